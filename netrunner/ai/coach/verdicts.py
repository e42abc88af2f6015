"""Judges recorded moves against the plan that `master` would have followed."""

from collections.abc import Callable
from statistics import fmean
from typing import Literal, TypeAlias

from attrs import field, frozen

from netrunner.ai.coach import advice, consequences, instinct, master, reasons, search
from netrunner.ai.coach.gaps import Gap
from netrunner.ai.coach.playouts import TO_THE_END, Playouts
from netrunner.ai.coach.position import Plan, Position, move_of
from netrunner.ai.coach.search import Choice
from netrunner.protocol.actions import WAIT, chain_text
from netrunner.text.words import listed

Verdict: TypeAlias = Literal["best", "good", "unclear", "inaccuracy", "mistake", "blunder"]

FAULTS: dict[Verdict, float] = {"blunder": 0.15, "mistake": 0.10, "inaccuracy": 0.05}
STUDY_EFFORT = 4000
"""From this effort on, a move is set against the whole of a hint's search, in long playouts."""
_STUDY_MS = 6000
"""How far playouts go on after the moves that were played."""
DEEP_EFFORT, _DEEP_PAIRS = 28_000, 24
"""With this much, playouts go to the end of the run, since a loss may come late."""
_FRESH = 300
"""The first sample of a comparison. A search has used those below, and its luck must not count again."""
_FEWEST_PAIRS, _PAIRS_TO_STUDY, _MOST_PAIRS, _PRECISE = 3, 10, 200, 0.03
_NOTHING = 0.005


@frozen
class Judgement:
    verdict: Verdict
    line: tuple[str, ...]
    """The better plan's actions; or only the move that was played, if none is better."""
    reason: str = ""
    gap: Gap = field(factory=Gap)
    """Of the coach's best other plan over the moves that were played."""
    cause: str = ""
    """Of a fault: one of `consequences.KINDS`, or `odds` or `time`. Empty if the playouts show none."""
    effort: int = 0
    chance: float = 0
    """Of the better plan, in the playouts that gave the gap."""

    @property
    def loss(self) -> float:
        return 0.0 if self.verdict in ("best", "unclear") else max(0.0, self.gap.mean)


@frozen
class Played:
    """Actions of a recording, as text."""

    moves: tuple[str, ...]
    """Those to judge: one action, several waits, or a stretch of decisions."""
    then: tuple[str, ...] = ()
    """The next few. A move is no fault if these make sense of it."""


def judge(
    position: Position, played: Played, effort: int, on_progress: Callable[[float], None] = lambda _share: None
) -> Judgement:
    """`on_progress` may raise, to stop the work."""
    playouts = Playouts(position, lambda spent: on_progress(min(1, spent / max(1, effort))))
    is_study, own = effort >= STUDY_EFFORT, tuple(map(move_of, played.moves))
    if is_study:
        choice = master.decide(playouts)
    else:
        choice = search.search(playouts, effort) if own == position.usual else Choice(position.usual)
    if _agrees(choice, own):
        return _agreement(playouts, choice)
    phase_ms = position.view.deck.phase_ms
    ahead_ms = TO_THE_END if effort >= DEEP_EFFORT else _STUDY_MS if is_study else search.HORIZON_PHASES * phase_ms
    horizon_ms = len(own) * phase_ms + ahead_ms
    gap = _compare(playouts, choice.plan, own, horizon_ms, effort)
    # What a hint would advise is never a fault.
    if not is_study and fault_of(gap) and _agrees(hinted := master.decide(playouts), own):
        return _agreement(playouts, hinted)
    if is_study and fault_of(gap) and played.then:
        whole = (*own, *map(move_of, played.then))
        fairer = playouts.gap(choice.plan, whole, _samples(min(len(gap.samples), 2 * _PAIRS_TO_STUDY)), horizon_ms)
        gap = gap if fairer.mean >= min(FAULTS.values()) / 2 or gap.mean - fairer.mean < gap.error else fairer
    return _judgement(playouts, choice.plan, own, gap, horizon_ms)


def _agrees(choice: Choice, own: Plan) -> bool:
    return own == choice.plan[: len(own)]


def _agreement(playouts: Playouts, choice: Choice) -> Judgement:
    has_won = len(choice.lead.samples) > 1 and choice.lead.mean > _NOTHING
    verdict: Verdict = "best" if has_won else "good" if choice.runner_up else "unclear"
    move, behind = choice.plan[0], Gap(tuple(-each for each in choice.lead.samples))
    reason = reasons.for_move(playouts.position, move)
    return Judgement(verdict, (chain_text(move),), reason, behind, effort=playouts.effort)


def _samples(count: int) -> range:
    return range(_FRESH, _FRESH + count)


def _compare(playouts: Playouts, better: Plan, own: Plan, horizon_ms: int, effort: int) -> Gap:
    gap, is_deep = Gap(), effort >= DEEP_EFFORT
    fewest = _DEEP_PAIRS if is_deep else _PAIRS_TO_STUDY if effort >= STUDY_EFFORT else _FEWEST_PAIRS
    for count in range(1, _MOST_PAIRS + 1):
        gap = playouts.gap(better, own, _samples(count), horizon_ms)
        is_harmless = gap.high < min(FAULTS.values()) or max(gap.samples, default=0) < _NOTHING
        is_plain = gap.error < _PRECISE or gap.low > (min if is_deep else max)(FAULTS.values())
        if playouts.effort >= effort or (count >= fewest and (is_harmless or (fault_of(gap) and is_plain))):
            break
    return gap


def fault_of(gap: Gap) -> Verdict | None:
    """Nothing is a fault that is within its own sampling error."""
    return next((name for name, least in FAULTS.items() if gap.low > 0 and gap.mean >= least), None)


def _judgement(playouts: Playouts, better: Plan, own: Plan, gap: Gap, horizon_ms: int) -> Judgement:
    position, played = playouts.position, (chain_text(own[0]),)
    if not gap.samples:
        return Judgement("unclear", played, effort=playouts.effort)
    # An unusual move must clearly beat the coach's, or any long shot could be best by luck.
    if gap.high < 0:
        return Judgement("best", played, gap=gap, effort=playouts.effort)
    reason, fault = reasons.for_move(position, better[0]), fault_of(gap)
    pairs = playouts.pairs(better, own, _samples(len(gap.samples)), horizon_ms)
    chance = max(gap.mean, fmean([each.value for each, _ in pairs] or [0]))
    if fault is None:
        return Judgement("good", tuple(map(chain_text, better)), reason, gap, "", playouts.effort, chance)
    cause, blame = reasons.against(position, own, consequences.likelier(position.view, pairs))
    line = advice.line_of(playouts, better)
    # After one wrong move a guard would still have gone up, so the point lies in the step behind it.
    is_routine = position.instinct == (better[0], instinct.keep_guards_up) and len({*own, WAIT}) <= 2
    if is_routine and line[1:] and line[1] != own[0] and position.ctx.open_option(line[1]):
        reason = reasons.for_second_step(position, line[1])
    said = listed(blame, reason, between=" ") or reasons.for_move(position, better[0])
    return Judgement(fault, tuple(map(chain_text, line)), said, gap, cause, playouts.effort, chance)
