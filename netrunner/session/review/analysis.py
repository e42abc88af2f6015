"""A run, decision by decision: the chance of winning, what each choice lost, and what luck did."""

from collections import Counter
from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import Any

from attrs import evolve, frozen

from netrunner.ai.coach import evaluator, reasons
from netrunner.ai.coach.advice import FAULTS, Judgement, Verdict
from netrunner.ai.coach.playouts import Position
from netrunner.ai.run import Run
from netrunner.protocol.view import View
from netrunner.rules import version
from netrunner.session.home import records
from netrunner.session.practice.drills import RunCosts
from netrunner.session.replay import Replay
from netrunner.session.review.judging import Case, ProgressCallback, judge_all, part_of
from netrunner.session.review.positions import follow
from netrunner.text.narration import NarratedEvent

EFFORT_A_DECISION, FEWEST_DECISIONS = 450, 60
"""A short run gets the effort of a longer one."""
_MOST_WAITS = 30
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


@frozen
class Review:
    decisions: tuple[Decision, ...]
    costs: dict[str, int]
    notice: str = ""
    """What limits it, if anything does."""

    @property
    def faults(self) -> list[Decision]:
        return [each for each in self.decisions if each.verdict in FAULTS]


@frozen
class _Turn:
    step: int
    run: Run
    action: str
    chance: float
    change: float
    """In the chance, by the next decision."""
    surprise: float
    position: Position | None = None
    case: Case | None = None


def review(replay: Replay, on_progress: ProgressCallback = lambda _share: None, jobs: int | None = None) -> Review:
    seen = list[tuple[Run, Position]]()
    for each in follow(replay):
        on_progress(_READING * len(seen) / len(replay.main_line))
        seen.append(each)
    turns = [_turn(replay, seen, steps) for steps in replay.decisions]
    cases, effort = [turn.case for turn in turns if turn.case], EFFORT_A_DECISION * max(FEWEST_DECISIONS, len(turns))
    judged = iter(judge_all(cases, effort, part_of(on_progress, _READING, 1), jobs))
    decisions = tuple(_decision(turn, next(judged) if turn.case else Judgement(turn.action)) for turn in turns)
    if replay.has_old_rules:
        # Its seed now gives another net, so no pattern can be blamed.
        return Review(decisions, {}, _OLD_RULES.format(replay.header.rules, version.RULES_VERSION))
    return Review(decisions, _costs(replay, turns, decisions))


def keep(replay: Replay, done: Review) -> None:
    """Adds what the run cost to the records. Under older rules, any line that it has there stands."""
    if replay.has_old_rules:
        return
    played = repr((replay.options, replay.past_actions())).encode(errors="backslashreplace")
    records.add("costs", RunCosts(blake2b(played, digest_size=8).hexdigest(), done.costs))


def _turn(replay: Replay, seen: Sequence[tuple[Run, Position]], steps: list[int]) -> _Turn:
    """A wait is judged at the first Phase at which the expert would have stopped waiting."""
    before, after, action = seen[steps[0] - 1][0], seen[steps[-1]][0], replay.main_line[steps[0]].turn or ""
    chance, told = evaluator.chance_in(before), [each for step in steps for each in replay.main_line[step].line.events]
    turn = _Turn(
        steps[0] - 1, before, action, chance, evaluator.chance_in(after) - chance, _surprise(before, after, told)
    )
    for place, step in enumerate(steps if after.view.clock_ms else []):
        run, position = seen[step - 1]
        if position.expert_text != action:
            way = (action,) * min(_MOST_WAITS, len(steps) - place)
            case = Case(run.world, position.blackboard, way, -turn.change, is_generated=replay.options.scenario is None)
            return evolve(turn, step=step - 1, run=run, position=position, case=case)
    return turn


def _surprise(before: Run, after: Run, told: Sequence[NarratedEvent]) -> float:
    """1 if something came to light; else how unlikely the least likely roll was."""

    def known(view: View) -> int:
        pieces = [piece for system in view.systems for piece in system.ice]
        return len(view.systems) + len(view.opponents) + sum(1 + len(piece.wires) for piece in pieces)

    rolls = [each.roll for each in told if each.roll]
    unlikely = (1 if roll.odds is None else abs(roll.success - roll.odds) for roll in rolls)
    return 1 if known(after.view) > known(before.view) else max(unlikely, default=0)


def _decision(turn: _Turn, judged: Judgement) -> Decision:
    """Luck is the change that the choice does not explain, as far as it was a surprise."""
    verdict, view = judged.verdict(turn.action), turn.run.view
    loss, reason = 0.0, ""
    if verdict != "best" and turn.position:
        loss = judged.loss
        reason = (
            turn.position.expert_reason
            if judged.best == turn.position.expert_text
            else reasons.by_playouts(turn.action, loss)
        )
    shares = loss, judged.gap.error if judged.gap.samples else 0, (turn.change + loss) * turn.surprise, turn.change
    points = (round(100 * each, 1) + 0.0 for each in shares)
    return Decision(
        turn.step, view.clock_ms, view.at, turn.action, judged.best, reason, verdict, round(turn.chance, 3), *points
    )


def _costs(replay: Replay, turns: list[_Turn], decisions: Iterable[Decision]) -> dict[str, int]:
    """Each fault, and each stroke of bad luck as large, is shared among what the player was up against just then."""
    net, costs = replay.net_options.net(), Counter[str]()
    for turn, each in zip(turns, decisions, strict=True):
        bad_luck = -each.luck if -each.luck >= 100 * min(FAULTS.values()) else 0
        points = bad_luck + (each.loss if each.verdict in FAULTS else 0)
        causes = reasons.facing(net, turn.run.view, turn.action) if points else []
        costs.update(dict.fromkeys(causes, round(points / max(1, len(causes)))))
    return dict(costs.most_common())


def as_data(done: Review) -> dict[str, Any]:
    keys = ("action", "best", "loss", "luck", "verdict", "error", "chance", "clock_ms", "at", "reason")
    return {"decisions": [{key: getattr(each, key) for key in keys} for each in done.decisions], "costs": done.costs}
