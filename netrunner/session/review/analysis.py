"""A run, decision by decision: the chance of winning, what each choice lost, and what luck did."""

from collections import Counter
from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import Any

from attrs import evolve, frozen

from netrunner.ai.coach import evaluator, reasons, troubles
from netrunner.ai.coach.judging import FAULTS, Judgement, Verdict
from netrunner.ai.coach.playouts import Position
from netrunner.ai.run import Run
from netrunner.protocol.view import View
from netrunner.session.practice import progress
from netrunner.session.recording import Recording
from netrunner.session.review import following
from netrunner.session.review.cases import Case, Progress, judge_all, part_of
from netrunner.text.events import Told

EFFORT_A_DECISION, FEWEST_DECISIONS = 450, 60
"""A short run gets the effort of a longer one."""
_MOST_WAITS = 30
_READING = 0.05
"""The share of the work that comes before any playout."""


@frozen
class Decision:
    page: int
    """Of the recording, just before it."""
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

    @property
    def faults(self) -> list[Decision]:
        return [each for each in self.decisions if each.verdict in FAULTS]


@frozen
class _Turn:
    page: int
    run: Run
    action: str
    chance: float
    change: float
    """In the chance, by the next decision."""
    surprise: float
    position: Position | None = None
    case: Case | None = None


def review(recording: Recording, tell: Progress = lambda _share: None, jobs: int | None = None) -> Review:
    seen = list[tuple[Run, Position]]()
    for each in following.positions(recording):
        tell(_READING * len(seen) / len(recording.pages))
        seen.append(each)
    turns = [_turn(recording, seen, pages) for pages in recording.decisions]
    cases, effort = [turn.case for turn in turns if turn.case], EFFORT_A_DECISION * max(FEWEST_DECISIONS, len(turns))
    judged = iter(judge_all(cases, effort, part_of(tell, _READING, 1), jobs))
    decisions = tuple(_decision(turn, next(judged) if turn.case else Judgement(turn.action)) for turn in turns)
    return Review(decisions, _costs(recording, turns, decisions))


def keep(recording: Recording, done: Review) -> None:
    """Adds what the run cost to the records."""
    played = repr((recording.options, recording.deeds())).encode(errors="backslashreplace")
    progress.note_costs(blake2b(played, digest_size=8).hexdigest(), done.costs)


def _turn(recording: Recording, seen: Sequence[tuple[Run, Position]], pages: list[int]) -> _Turn:
    """A wait is judged at the first Phase at which the expert would have stopped waiting."""
    before, after, action = seen[pages[0] - 1][0], seen[pages[-1]][0], recording.pages[pages[0]].action or ""
    chance, told = evaluator.chance_in(before), [each for page in pages for each in recording.pages[page].told]
    turn = _Turn(
        pages[0] - 1, before, action, chance, evaluator.chance_in(after) - chance, _surprise(before, after, told)
    )
    for place, page in enumerate(pages if after.view.clock_ms else []):
        run, position = seen[page - 1]
        if position.expert_text != action:
            way = (action,) * min(_MOST_WAITS, len(pages) - place)
            case = Case(
                run.world, position.notebook, way, -turn.change, is_generated=recording.options.scenario is None
            )
            return evolve(turn, page=page - 1, run=run, position=position, case=case)
    return turn


def _surprise(before: Run, after: Run, told: Sequence[Told]) -> float:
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
        turn.page, view.clock_ms, view.at, turn.action, judged.best, reason, verdict, round(turn.chance, 3), *points
    )


def _costs(recording: Recording, turns: list[_Turn], decisions: Iterable[Decision]) -> dict[str, int]:
    """Each fault, and each stroke of bad luck as large, is shared among what the player was up against just then."""
    net, costs = recording.net_options.net(), Counter[str]()
    for turn, each in zip(turns, decisions, strict=True):
        points = each.loss * (each.verdict in FAULTS) - each.luck * (-each.luck >= 100 * min(FAULTS.values()))
        causes = troubles.facing(net, turn.run.view, turn.action) if points else []
        costs.update(dict.fromkeys(causes, round(points / max(1, len(causes)))))
    return dict(costs.most_common())


def as_data(done: Review) -> dict[str, Any]:
    keys = ("action", "best", "loss", "luck", "verdict", "error", "chance", "clock_ms", "at", "reason")
    return {"decisions": [{key: getattr(each, key) for key in keys} for each in done.decisions], "costs": done.costs}
