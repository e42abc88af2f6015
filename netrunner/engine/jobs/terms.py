"""The shape of a job's rules."""

from collections.abc import Callable, Iterable
from typing import Literal, TypeAlias

from attrs import field

from netrunner.ecs import Entity, World
from netrunner.engine.components import File, Job
from netrunner.engine.steps import goal
from netrunner.engine.systems import briefing, knowledge
from netrunner.engine.turn import Turn
from netrunner.protocol.job import GoalKind, GoalView
from netrunner.values import frozen

Deed: TypeAlias = Literal[
    "begin", "moved", "lifted", "delivered", "wiped", "switched", "crashed", "traced", "rewritten"
]
Reaction: TypeAlias = Callable[[Turn, Entity], None]


@frozen
class Terms:
    goals: Callable[[World, Job], Iterable[GoalView]]
    """As far as the decker knows."""
    on_deed: dict[Deed, Reaction] = field(factory=dict)
    on_timer: dict[str, Reaction] = field(factory=dict)
    truth: Callable[[World, Job], bool] | None = None
    """Where the job can be done without the decker's knowing it."""


def prize_of(world: World, job: Job) -> File:
    assert job.prize is not None
    return world.get(job.prize, File)


def prize_goal(world: World, job: Job, kind: GoalKind, done: bool) -> GoalView:
    return goal(world, kind, briefing.believed_target(world), done, prize_of(world, job).name)


def admin_goal(world: World, job: Job, is_past: bool) -> GoalView:
    known = knowledge.find_dossier(world, job.player, job.target)
    return goal(world, "admin", job.target, is_past or (known is not None and known.access == "admin"))
