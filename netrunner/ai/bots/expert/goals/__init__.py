"""The job itself: for each kind of goal, how the expert goes about it and how long it expects that to take."""

from collections.abc import Callable
from typing import TypeAlias

from attrs import frozen

from netrunner import content
from netrunner.ai.bots.expert.goals import deckers, files, systems
from netrunner.ai.planner.context import DecisionContext
from netrunner.protocol.actions import WAIT, Action, Move
from netrunner.protocol.job import GoalKind, GoalView

Estimate: TypeAlias = Callable[[DecisionContext, GoalView], int]


@frozen
class GoalPlan:
    next_move: Callable[[DecisionContext, GoalView], Move | None]
    """It works from anywhere in the net."""
    estimate_ms: Estimate
    """How long it will take once the goals before it are done. A Trace is weighed against this."""


def _phases(count: int) -> Estimate:
    return lambda ctx, _goal: count * ctx.phase_ms


_FILE_WORK = GoalPlan(files.work_on_a_file, files.file_work_ms)
PLANS: dict[GoalKind, GoalPlan] = {
    "download": _FILE_WORK,
    "lift": _FILE_WORK,
    "alter": _FILE_WORK,
    "wipe": _FILE_WORK,
    "decrypt": GoalPlan(lambda ctx, goal: files.decrypt(ctx, goal.thing), files.decryption_ms),
    "deliver": GoalPlan(lambda ctx, goal: files.send(ctx, goal.system, goal.city), _phases(12)),
    "clean": GoalPlan(systems.clean, _phases(10)),
    "calm": GoalPlan(systems.calm, _phases(8)),
    "admin": GoalPlan(systems.become_admin, lambda _ctx, _goal: 5000),
    "plant": GoalPlan(systems.plant, _phases(5)),
    "crash": GoalPlan(systems.crash, lambda _ctx, _goal: 3000),
    "tap": GoalPlan(systems.tap, _phases(3)),
    "record": GoalPlan(systems.record, lambda ctx, goal: (goal.by_ms or 0) - ctx.view.clock_ms),
    "switch": GoalPlan(systems.switch_on_cue, systems.cues_ms),
    "rob": GoalPlan(deckers.rob_or_trace, _phases(20)),
    "trace": GoalPlan(deckers.rob_or_trace, lambda _ctx, _goal: content.fights().handover_ms),
    "root": GoalPlan(deckers.hack_an_ai, _phases(15)),
    "rewrite": GoalPlan(deckers.hack_an_ai, _phases(20)),
}


def pursue(ctx: DecisionContext) -> Move | None:
    goal = ctx.job.next_goal
    return PLANS[goal.kind].next_move(ctx, goal) if goal else None


def wait_for_work(ctx: DecisionContext) -> Action | None:
    return WAIT if ctx.is_working else None


def is_only_waiting(ctx: DecisionContext) -> bool:
    """Whether the job is waiting on something that the decker need not stay for."""
    goal = ctx.job.next_goal
    return goal is not None and files.will_move_first(ctx, goal)


def work_left_ms(ctx: DecisionContext) -> int:
    """A guess at how long the job will take from here."""
    return sum(PLANS[goal.kind].estimate_ms(ctx, goal) for goal in ctx.job.goals if not goal.done)
