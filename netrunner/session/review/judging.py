"""Shares effort and cores among the decisions that the coach judges."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from functools import partial
from heapq import nlargest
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
    """Each case gets a first look, with long playouts if there is effort enough. The rest goes to those in doubt."""
    is_long = effort >= LONG_PLAYOUT_EFFORT * len(cases)
    first_effort = LONG_PLAYOUT_EFFORT * len(cases) if is_long else int(effort * _GLANCING)
    judged = list(_judge_some(cases, first_effort, part_of(on_progress, 0, _GLANCING), jobs))
    left = effort - sum(each.effort for each in judged)
    if is_long:
        doubts = {place: each.gap.mean for place, each in enumerate(judged) if each.open_against}
    else:
        falls = {place: max(judged[place].loss, case.fall) for place, case in enumerate(cases)}
        doubts = {place: fall for place, fall in falls.items() if fall >= _SUSPICIOUS}
    worst = nlargest(max(0, left) // (LONG_PLAYOUT_EFFORT if is_long else _A_SECOND_LOOK), doubts, doubts.__getitem__)
    again = [evolve(cases[place], so_far=judged[place]) if is_long else cases[place] for place in worst]
    for place, second in zip(worst, _judge_some(again, left, part_of(on_progress, _GLANCING, 1), jobs), strict=True):
        judged[place] = second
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
