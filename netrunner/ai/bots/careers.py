"""What bots do between the jobs of a career, and playing a whole career out."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from attrs import frozen

from netrunner import content
from netrunner.ai.bots.playing import MAX_DECISIONS, Bot, Playthrough, play_out
from netrunner.ai.run import Run
from netrunner.career.state import Career
from netrunner.content.career import book
from netrunner.content.gear import Capability
from netrunner.core.luck import Stream, seed_key
from netrunner.protocol.actions import RefusedError
from netrunner.protocol.career import Choice, Life, Posting
from netrunner.text.narration import NarratedEvent
from netrunner.text.words import refusal_text

Plan: TypeAlias = Callable[[Life, Sequence[Choice]], str]
"""Picks one of the open choices, and gives its text."""

JACK_IN = "jack in"
_WANTED: tuple[Capability, ...] = (
    *("guesses-passwords", "corrodes", "silences", "blocks-sever", "scans", "slows-ice", "hides", "severs"),
    *("misdirects", "absorbs-harm", "promotes", "picks-locks", "wears-down", "erases-logs", "dodges"),
    *("disguises", "lures"),
)
"""The expert's shopping list. After these comes any program that stands in for others."""
_HARDWARE = ("quality", "top-line", "state-of-the-art", "vr-jack", "optic", "full-vr")
_LUXURIES = ("speed-card", "power-card", "data-card", "hardening", "core")
_AWKWARD = {"overwatch": 2, "unmask": 1, "scrub": 1, "divert": 1, "wiretap": 1}
_SIDES = ("keep", "spare", "listen", "free")
_HURT, _GOOD_ODDS, _RESERVE, _HARD_TIER, _ENOUGH_TALK = 6, 0.45, 20_000, 3, 13


def novice(life: Life, choices: Sequence[Choice]) -> str:
    """The best pay, the newest deck, and no legwork."""
    texts = [each.text for each in choices]
    if life.stage == "board":
        return f"take {max(life.board, key=lambda each: each.pay).name}"
    return next((text for text in (*(f"buy {each}" for each in _HARDWARE[:3]), "fence") if text in texts), texts[0])


def random_plan(seed: str) -> Plan:
    stream = Stream(seed_key(seed), "random career")
    return lambda _life, choices: stream.pick([each.text for each in choices if each.text != "retire"])


@frozen
class Expert:
    does_legwork: bool = True
    renews: bool = True
    """It updates programs, and buys better copies of those that it has."""

    def __call__(self, life: Life, choices: Sequence[Choice]) -> str:
        open_now = {each.text: each for each in choices}
        if life.stage == "board":
            return f"take {min(life.board, key=_risk).name}"
        wishes = [f"choose {side}" for side in _SIDES] + ["begin", "fence"]
        if life.stage == "legwork":
            wishes += ["open haven"] if life.heat >= book().heat.raid_at else ["close haven"]
            needs, wants = self._shopping(life)
            wishes += [*needs, *(_legwork(life, open_now) if self.does_legwork else []), *wants]
        return next((text for text in wishes if text in open_now), JACK_IN)

    def _shopping(self, life: Life) -> tuple[list[str], list[str]]:
        """What comes before any legwork that costs money, and what comes after."""
        multitools = [name for name, row in content.programs().items() if row.stands_in]
        wanted = [*content.programs_that(*_WANTED), *multitools]
        owned = [name for name in wanted if life.program(name)]
        lacking = [f"buy {name}" for name in wanted if name not in owned]
        wares = {each.name: each for each in life.market}
        better = [name for name in owned if name in wares and wares[name].price + _RESERVE < life.money]
        updates = [f"update {name}" for name in owned if self.renews]
        doubted = [f"test {name}" for name in owned]
        hardware = [f"buy {name}" for name in _HARDWARE if (name, life.gear.rig) != ("vr-jack", "full-vr")]
        upgrades = [f"buy {name}" for name in better[:3] if self.renews]
        needs = [*doubted, *hardware[:3], *upgrades, *updates[:4], *hardware[3:], *updates[4:10], *lacking[:2]]
        return needs, [*lacking[2:], *updates[10:], *(f"buy {name}" for name in _LUXURIES)]


def _risk(job: Posting) -> tuple[int, int]:
    hazards = (job.twist is not None) + (job.security == "secure") + job.government
    return 3 * job.tier + _AWKWARD.get(job.kind, 0) + hazards, -job.weeks


def _legwork(life: Life, open_now: dict[str, Choice]) -> list[str]:
    job, rules = life.posting, book().heat
    assert job is not None
    rest = "rest" if life.body <= _HURT or life.numbed > 0 else None
    lie_low = "lie low" if life.heat >= rules.police_at + (2 if job.tier <= _HARD_TIER else 0) else None
    has_edge = life.gain("trojan") or life.gain("exploit") or life.gain("notes")
    edges = [] if has_edge else ["source exploit-4", "trash" if job.bins_outside else None, "source exploit-2"]
    talk = ["train talk"] if life.skills["talk"] < _ENOUGH_TALK else []
    training = [*talk, "train hacking", "train talk", "train wits", "train programming"]
    if job.tier >= _HARD_TIER:
        # From inside, the rest of the net lies behind the owner's systems.
        inside = None if job.kind in _AWKWARD else "go on-site"
        wishes = [inside, *edges, "hire partner" if job.tier > _HARD_TIER else None, *training]
    else:
        wishes = [training[0], *(edges if job.tier > 1 else []), *training, "route bank", "route shop"]
    good_odds = {text for text, choice in open_now.items() if choice.odds >= _GOOD_ODDS}
    return [text for text in (rest, lie_low, "recover", *wishes) if text and text in good_odds]


PLANS: dict[str, Callable[[str], Plan]] = {
    "random": random_plan,
    "novice": lambda _seed: novice,
    "expert": lambda _seed: Expert(),
    "master": lambda _seed: Expert(),
}


@frozen
class CareerBot:
    between_jobs: Callable[[Career, Sequence[NarratedEvent]], str]
    in_a_run: Callable[[Run, Sequence[NarratedEvent]], Playthrough]
    """Each is also given the news that led there."""


def with_plan(plan: Plan, bot: Bot, seed: str) -> CareerBot:
    return CareerBot(
        lambda career, _news: plan(career.life, [each for each in career.choices if not each.blocked]),
        lambda run, _news: play_out(run, bot(seed)),
    )


@frozen
class CareerPlaythrough:
    career: Career
    """As the bot left it."""
    result: str
    """The outcome's, or `bot_error` or `stalled`."""
    actions: tuple[str, ...]
    runs: tuple[Playthrough, ...]
    error: str | None = None


def play_career(career: Career, player: CareerBot) -> CareerPlaythrough:
    actions, runs, news = list[str](), list[Playthrough](), tuple[NarratedEvent, ...]()

    def ended(result: str, error: str | None = None) -> CareerPlaythrough:
        return CareerPlaythrough(career, result, tuple(actions), tuple(runs), error)

    for _ in range(MAX_DECISIONS):
        if career.outcome:
            return ended(career.outcome.result)
        if career.life.stage == "run":
            state, briefed = career.run()
            runs.append(played := player.in_a_run(Run(state), (*news, *briefed)))
            actions += played.actions
            if played.run.outcome is None:
                return ended(played.result, played.error)
            step = career.after(played.run.state)
        else:
            try:
                text = player.between_jobs(career, news)
            except Exception as error:
                return ended("bot_error", repr(error))
            try:
                step = career.act(text)
            except RefusedError as refusal:
                return ended("bot_error", f"`{text}` was refused: {refusal_text(refusal)}")
            actions.append(step.action)
        career, news = step.career, step.news
    return ended("stalled")
