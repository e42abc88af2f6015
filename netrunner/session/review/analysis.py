"""A run, decision by decision: the chance of winning, what each choice lost, and what luck did."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from hashlib import blake2b

from attrs import frozen

from netrunner.ai.coach import evaluator, troubles
from netrunner.ai.coach.position import Position
from netrunner.ai.coach.verdicts import FAULTS, Judgement, Verdict
from netrunner.ai.run import Run
from netrunner.protocol.actions import is_edit
from netrunner.protocol.view import View
from netrunner.rules import version
from netrunner.session.home import records
from netrunner.session.practice.drills import RunCosts
from netrunner.session.replay import Replay
from netrunner.session.review.cases import Turn, case_of, stretches_of, turn_of
from netrunner.session.review.judging import ProgressCallback, judge_all, part_of
from netrunner.session.review.positions import follow
from netrunner.text.narration import NarratedEvent

EFFORT_A_DECISION, FEWEST_DECISIONS = 800, 40
"""A short run gets the effort of a longer one."""
_MOST_EFFORT = 50_000
"""It keeps the review of any run to about half a minute on two cores."""
_DECISIONS_TO_SHOW = 3
_READING = 0.05
"""The share of the work that comes before any playout."""
_OLD_RULES = "This run began under rules {}. The coach judges it by rules {}, so a verdict may be unfair."


@frozen
class Decision:
    step: int
    """The step of the main line just before it."""
    clock_ms: int
    at: str
    action: str
    best: str
    reason: str
    verdict: Verdict
    chance: float
    """From 0 to 1, before it. The rest are points."""
    loss: float
    error: float
    luck: float
    change: float
    """In the chance, by the next decision."""
    line: tuple[str, ...] = ()
    """The actions of the coach's plan, from `best` on."""
    stretch: int = 1
    """How many decisions, from this one on, share the verdict."""
    cause: str = ""
    """Of a fault, as `Judgement` has it."""


@frozen
class Review:
    decisions: tuple[Decision, ...]
    costs: dict[str, int]
    notice: str = ""
    """What limits it, if anything does."""

    @property
    def faults(self) -> list[Decision]:
        return [each for each in self.decisions if each.verdict in FAULTS]


def review(replay: Replay, on_progress: ProgressCallback = lambda _share: None, jobs: int | None = None) -> Review:
    seen = list[tuple[Run, Position]]()
    for each in follow(replay):
        on_progress(_READING * len(seen) / len(replay.main_line))
        seen.append(each)
    turns = [turn_of(replay, seen, steps) for steps in replay.decisions]
    swings = [_swing(replay, seen, steps) for steps in replay.decisions]
    # Edits of the kit come first, and are not judged.
    edits = sum(is_edit(turn.action, turn.run.view.clock_ms) for turn in turns)
    falls = [-each.change for each in swings[edits:]]
    judged = [
        *((Judgement("unclear", (turn.action,)), 1) for turn in turns[:edits]),
        *_judged(replay, turns[edits:], falls, part_of(on_progress, _READING, 1), jobs),
    ]
    swings = list(_charged(swings, judged, is_over=seen[-1][0].outcome is not None))
    decisions = tuple(_decision(turn, swing, *each) for turn, swing, each in zip(turns, swings, judged, strict=True))
    if replay.has_old_rules:
        # Its seed now gives another net, so no pattern can be blamed.
        return Review(decisions, {}, _OLD_RULES.format(replay.header.rules, version.RULES_VERSION))
    return Review(decisions, _costs(replay, turns, decisions))


def _judged(
    replay: Replay, turns: Sequence[Turn], falls: Sequence[float], on_progress: ProgressCallback, jobs: int | None
) -> list[tuple[Judgement, int]]:
    """Each with the number of decisions that it covers. A stretch is blamed only where none of its moves is."""
    cases = [case_of(replay, turns, place, place, fall) for place, fall in enumerate(falls)]
    stretches = list(stretches_of(replay, turns, falls))
    effort = min(_MOST_EFFORT, EFFORT_A_DECISION * max(FEWEST_DECISIONS, len(turns)))
    singles, wholes = judge_all(cases, stretches, effort, on_progress, jobs)
    judged = [(each, 1) for each in singles]
    for (first, *rest), whole in zip((each.members for each in stretches), wholes, strict=True):
        if whole and whole.verdict in FAULTS and all(singles[place].verdict not in FAULTS for place in (first, *rest)):
            judged[first] = whole, rest[-1] - first + 1
    return judged


def keep(replay: Replay, done: Review) -> None:
    """Adds what the run cost to the records. Under older rules, any line that it has there stands."""
    if replay.has_old_rules:
        return
    played = repr((replay.options, replay.past_actions())).encode(errors="backslashreplace")
    records.add("costs", RunCosts(blake2b(played, digest_size=8).hexdigest(), done.costs))


@frozen
class _Swing:
    chance: float
    change: float
    """In the chance, by the next decision."""
    surprise: float


def _swing(replay: Replay, seen: Sequence[tuple[Run, Position]], steps: list[int]) -> _Swing:
    before, after = seen[steps[0] - 1][0], seen[steps[-1]][0]
    chance, told = evaluator.chance_in(before), [each for step in steps for each in replay.main_line[step].line.events]
    return _Swing(chance, evaluator.chance_in(after) - chance, _surprise(before, after, told))


def _charged(swings: Sequence[_Swing], judged: Sequence[tuple[Judgement, int]], *, is_over: bool) -> Iterator[_Swing]:
    """The estimate may not see a fault until its blow lands. Until then the chance is held down, luck aside."""
    ceiling, until = 1.0, 0
    for place, (swing, (judgement, stretch)) in enumerate(zip(swings, judged, strict=True)):
        chance, after = min(swing.chance, ceiling), swing.chance + swing.change
        if judgement.verdict in FAULTS:
            # No move can lose more than there was to lose, and playouts know the chance better than the estimate does.
            chance = judgement.chance if judgement.loss > chance else chance
            ceiling, until = chance - judgement.loss, place + stretch + _DECISIONS_TO_SHOW
        is_held = place < until and not (is_over and place == len(swings) - 1)
        ceiling = ceiling + swing.surprise * max(0, after - ceiling) if is_held else 1
        yield _Swing(chance, min(after, ceiling) - chance, swing.surprise)


def _surprise(before: Run, after: Run, told: Sequence[NarratedEvent]) -> float:
    """1 if something came to light; else how unlikely the least likely roll was."""

    def known(view: View) -> int:
        pieces = [piece for system in view.systems for piece in system.ice]
        return len(view.systems) + len(view.opponents) + sum(1 + len(piece.wires) for piece in pieces)

    rolls = [each.roll for each in told if each.roll]
    unlikely = (1 if roll.odds is None else abs(roll.success - roll.odds) for roll in rolls)
    return 1 if known(after.view) > known(before.view) else max(unlikely, default=0)


def _decision(turn: Turn, swing: _Swing, judged: Judgement, stretch: int) -> Decision:
    """Luck is the change that the choice does not explain, as far as it was a surprise."""
    view, loss = turn.run.view, 0.0 if judged.line[0] == turn.action and judged.verdict not in FAULTS else judged.loss
    loss = min(loss, swing.chance)
    shares = loss, judged.gap.error if judged.gap.samples else 0, (swing.change + loss) * swing.surprise, swing.change
    loss, error, luck, change = (round(100 * each, 1) + 0.0 for each in shares)
    said = judged.line[0], judged.reason, judged.verdict, round(swing.chance, 3)
    return Decision(
        turn.step,
        view.clock_ms,
        view.at,
        turn.action,
        *said,
        loss,
        error,
        luck,
        change,
        judged.line,
        stretch,
        judged.cause,
    )


def _costs(replay: Replay, turns: list[Turn], decisions: Iterable[Decision]) -> dict[str, int]:
    """Each fault, and each stroke of bad luck as large, is shared among what the player was up against just then."""
    net, costs = replay.net_options.net(), Counter[str]()
    for turn, each in zip(turns, decisions, strict=True):
        bad_luck = -each.luck if -each.luck >= 100 * min(FAULTS.values()) else 0
        points = bad_luck + (each.loss if each.verdict in FAULTS else 0)
        causes = troubles.facing(net, turn.run.view, turn.action) if points else []
        costs.update(dict.fromkeys(causes, round(points / max(1, len(causes)))))
    return dict(costs.most_common())
