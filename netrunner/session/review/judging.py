"""Shares effort and cores among the decisions that the coach judges."""

from collections.abc import Callable, Sequence
from contextlib import closing
from functools import partial
from heapq import nlargest
from typing import TypeAlias

from attrs import frozen

from netrunner.ai.coach.position import Plan, Position
from netrunner.ai.coach.verdicts import DEEP_EFFORT, FAULTS, STUDY_EFFORT, Judgement, Played, judge
from netrunner.ai.planner.context import Blackboard
from netrunner.ai.run import Run
from netrunner.core.ecs import World
from netrunner.rules.state import State
from netrunner.session.pool import over_items

ProgressCallback: TypeAlias = Callable[[float], None]
"""Called with the share that is done. It may raise, to stop the work."""

_GLANCING = 0.4
"""The most of the effort that goes on a first look at every case."""
_STUDYING, _DEEP_CASES = 0.6, 2
_A_GLANCE, _USUAL_SHARE = 600, 0.4
"""At a move that is not the usual one; and the share of that for one that is."""
_MOST_EFFORT = 16_000
_A_RIVAL_PLAN = 0.1
"""The lead at a glance that makes a plan worth studying against the usual move."""


@frozen
class Case:
    """Moves to judge, which can be sent to another process. The coach is shown only the view of its world."""

    world: World
    blackboard: Blackboard
    played: Played
    is_usual: bool
    fall: float
    """How far the chance to win fell after it. It earns more effort, and is no part of a verdict."""
    is_generated: bool = True
    promised: Plan = ()


@frozen
class Stretch:
    """Several decisions, judged as one in case they lose between them what none loses alone."""

    case: Case
    members: tuple[int, ...]
    """The places of its decisions' own cases."""


def part_of(on_progress: ProgressCallback, start: float, end: float) -> ProgressCallback:
    return lambda share: on_progress(start + share * (end - start))


def judge_all(
    cases: Sequence[Case], stretches: Sequence[Stretch], effort: int, on_progress: ProgressCallback, jobs: int | None
) -> tuple[list[Judgement], list[Judgement | None]]:
    """Every case gets a glance. The rest of the effort goes on studying those in doubt, and the stretches.

    Besides that, the unusual moves that are still most in doubt are played far out.
    """
    shares = [_USUAL_SHARE if case.is_usual else 1 for case in cases]
    glance = min(_A_GLANCE, _GLANCING * effort / max(1, sum(shares)))
    tasks = [(case, int(glance * share)) for case, share in zip(cases, shares, strict=True)]
    glances = _judge_some(tasks, part_of(on_progress, 0, _GLANCING * _STUDYING), jobs)
    doubts = [*map(_doubt, cases, glances), *(_doubt_of_stretch(each, glances) for each in stretches)]
    left = max(0, effort - sum(each.effort for each in glances))
    worst = nlargest(left // STUDY_EFFORT, (place for place, doubt in enumerate(doubts) if doubt), doubts.__getitem__)
    every, study = [*cases, *(each.case for each in stretches)], min(_MOST_EFFORT, left // max(1, len(worst)))
    tasks = [(every[place], study) for place in worst]
    studies = _judge_some(tasks, part_of(on_progress, _GLANCING * _STUDYING, _STUDYING), jobs)
    studied = dict(zip(worst, studies, strict=True))
    singles = [studied.get(place, each) for place, each in enumerate(glances)]
    return (
        _deepened(
            cases, singles, min(_DEEP_CASES, 2 * effort // DEEP_EFFORT), part_of(on_progress, _STUDYING, 1), jobs
        ),
        [studied.get(len(cases) + place) for place in range(len(stretches))],
    )


def _deepened(
    cases: Sequence[Case], judged: list[Judgement], count: int, on_progress: ProgressCallback, jobs: int | None
) -> list[Judgement]:
    def is_open(case: Case, each: Judgement) -> bool:
        return not case.is_usual and bool(each.gap.samples) and each.verdict not in FAULTS

    unsure = [place for place, pair in enumerate(zip(cases, judged, strict=True)) if is_open(*pair)]
    places = nlargest(count, unsure, lambda place: judged[place].gap.high)
    deep = _judge_some([(cases[place], DEEP_EFFORT) for place in places], on_progress, jobs)
    on_progress(1)
    again = dict(zip(places, deep, strict=True))
    return [again.get(place, each) for place, each in enumerate(judged)]


def _doubt(case: Case, glance: Judgement) -> float:
    """How much the move may have lost. 0 if it needs no study."""
    if case.is_usual:
        return glance.gap.mean / 2 if glance.gap.mean >= _A_RIVAL_PLAN else 0
    most = max(glance.gap.mean + glance.gap.error, case.fall / 2)
    return most if most >= min(FAULTS.values()) / 2 and glance.gap.samples else 0


def _doubt_of_stretch(stretch: Stretch, glances: Sequence[Judgement]) -> float:
    most = max(sum(glances[place].loss for place in stretch.members), stretch.case.fall / 2)
    return most if most >= min(FAULTS.values()) else 0


def _judge_some(tasks: Sequence[tuple[Case, int]], on_progress: ProgressCallback, jobs: int | None) -> list[Judgement]:
    judged: list[Judgement] = []
    # Only work in this process can report, and so be stopped, in the middle of a case.
    tick = (lambda share: on_progress((len(judged) + share) / len(tasks))) if jobs == 1 else _nothing
    with closing(over_items(partial(_judge_one, tick), tasks, jobs, is_urgent=True)) as results:
        for judgement in results:
            judged.append(judgement)
            on_progress(len(judged) / len(tasks))
    return judged


def _nothing(_share: float) -> None:
    pass


def _judge_one(tick: ProgressCallback, task: tuple[Case, int]) -> Judgement:
    case, effort = task
    run = Run(State(case.world))
    position = Position(run.view, run.menu, case.blackboard, is_generated=case.is_generated, promised=case.promised)
    return judge(position, case.played, effort, tick)
