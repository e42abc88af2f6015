"""`JobRules`, which each kind of job defines, and helpers for building goals."""

from collections.abc import Callable, Iterable

from attrs import field, frozen

from netrunner.core.ecs import Entity, World
from netrunner.protocol.job import GoalKind, GoalView
from netrunner.rules.files.components import File
from netrunner.rules.jobs import briefing
from netrunner.rules.jobs.components import Job
from netrunner.rules.knowledge import dossiers
from netrunner.rules.net.components import System
from netrunner.rules.turns.turn import Listener, Signal


@frozen
class JobRules:
    goals: Callable[[World, Job], Iterable[GoalView]]
    """The job's goals, as far as the decker knows."""
    on_signal: dict[Signal, Listener] = field(factory=dict)
    on_timer: dict[str, Listener] = field(factory=dict)
    truth: Callable[[World, Job], bool] | None = None
    """Whether the job is really done, for a job that can be done without the decker knowing it."""


def prize_of(world: World, job: Job) -> File:
    assert job.prize is not None
    return world.get(job.prize, File)


def prize_goal(world: World, job: Job, kind: GoalKind, done: bool) -> GoalView:
    return goal(world, kind, briefing.believed_target(world), done, prize_of(world, job).name)


def admin_goal(world: World, job: Job, is_past: bool) -> GoalView:
    known = dossiers.find_dossier(world, job.player, job.target)
    return goal(world, "admin", job.target, is_past or (known is not None and known.access == "admin"))


def goal(world: World, kind: GoalKind, system: Entity, done: bool, thing: str = "") -> GoalView:
    front = world.get(system, System)
    return GoalView(kind, front.name, front.city, thing, done)
