"""Sharing a review's effort among the decisions that left the expert's way, and among the cores."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from functools import partial
from typing import TypeAlias

from attrs import evolve, frozen

from netrunner.ai.coach.advice import LONG_PLAYOUT_EFFORT, Judgement, judge
from netrunner.ai.coach.playouts import Position
from netrunner.ai.planner.context import Blackboard
from netrunner.ai.run import Run
from netrunner.core.ecs import World
from netrunner.rules.state import State
from netrunner.session.pool import over_items

ProgressCallback: TypeAlias = Callable[[float], None]
"""Called with the share that is done. It may raise, to stop the work."""

MOST_EFFORT = 25_000
_SUSPICIOUS = 0.03
_A_SECOND_LOOK = 1200
_GLANCING = 0.4
"""The share of the effort that goes on a first look at every case."""


@frozen
class Case:
    """A decision to judge, which can be sent to another process. The coach is shown only the view of its world."""

    world: World
    blackboard: Blackboard
    way: tuple[str, ...]
    fall: float
    """How far the chance to win fell after it. It earns more effort, and is no part of a verdict."""
    is_generated: bool = True
    so_far: Judgement | None = None


def part_of(on_progress: ProgressCallback, start: float, end: float) -> ProgressCallback:
    return lambda share: on_progress(start + share * (end - start))


def judge_all(cases: Sequence[Case], effort: int, on_progress: ProgressCallback, jobs: int | None) -> list[Judgement]:
    """If there are many, each gets a glance, and the rest of the effort goes to the most suspicious."""
    if effort >= LONG_PLAYOUT_EFFORT * len(cases):
        return _judge_closely(cases, effort, on_progress, jobs)
    judged = list(_judge_some(cases, int(effort * _GLANCING), part_of(on_progress, 0, _GLANCING), jobs))
    left = effort - sum(each.effort for each in judged)
    doubts = {place: max(judged[place].loss, case.fall) for place, case in enumerate(cases)}
    suspects = [place for place in sorted(doubts, key=doubts.__getitem__, reverse=True) if doubts[place] >= _SUSPICIOUS]
    suspects = suspects[: max(0, left) // _A_SECOND_LOOK]
    again = _judge_some([cases[place] for place in suspects], left, part_of(on_progress, _GLANCING, 1), jobs)
    for place, judgement in zip(suspects, again, strict=True):
        judged[place] = judgement
    return judged


def _judge_closely(
    cases: Sequence[Case], effort: int, on_progress: ProgressCallback, jobs: int | None
) -> list[Judgement]:
    """Each gets just enough for long playouts, and the rest goes to those still in doubt, the worst first."""
    judged = list(_judge_some(cases, LONG_PLAYOUT_EFFORT * len(cases), part_of(on_progress, 0, _GLANCING), jobs))
    left = effort - sum(each.effort for each in judged)
    doubted = [place for place, each in enumerate(judged) if each.open_against]
    doubted = sorted(doubted, key=lambda place: -judged[place].gap.mean)[: max(0, left) // LONG_PLAYOUT_EFFORT]
    reopened = [evolve(cases[place], so_far=judged[place]) for place in doubted]
    for place, judgement in zip(
        doubted, _judge_some(reopened, left, part_of(on_progress, _GLANCING, 1), jobs), strict=True
    ):
        judged[place] = judgement
    return judged


def _judge_some(
    cases: Sequence[Case], effort: int, on_progress: ProgressCallback, jobs: int | None
) -> Iterator[Judgement]:
    done, share = 0, min(MOST_EFFORT, effort // max(1, len(cases)))
    # Only work in this process can report, and so be stopped, in the middle of a case.
    tick = (lambda: on_progress(done / len(cases))) if jobs == 1 else _nothing
    with closing(over_items(partial(judge_one, share, tick), cases, jobs, is_urgent=True)) as results:
        for done, judgement in enumerate(results, start=1):
            on_progress(done / len(cases))
            yield judgement


def _nothing() -> None:
    pass


def judge_one(effort: int, tick: Callable[[], None], case: Case) -> Judgement:
    run = Run(State(case.world))
    position = Position(run.view, run.menu, case.blackboard, is_generated=case.is_generated)
    return judge(position, case.way, effort, tick, case.so_far)
