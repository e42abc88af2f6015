"""An AI is rewritten."""

from collections.abc import Iterator

from netrunner.ecs import ROOT, Entity, World
from netrunner.engine import sides
from netrunner.engine.components import Job
from netrunner.engine.jobs.terms import Terms, admin_goal
from netrunner.engine.steps import goal
from netrunner.engine.systems import contacts
from netrunner.engine.turn import Turn
from netrunner.protocol.job import GoalView


def goals(world: World, job: Job) -> Iterator[GoalView]:
    assert job.mark is not None
    known, name = contacts.of(world, job.player, job.mark), sides.name_of(world, job.mark)
    is_rooted = known is not None and known.rooted
    yield admin_goal(world, job, is_rooted)
    yield goal(world, "root", job.target, is_rooted, name)
    yield goal(world, "rewrite", job.target, job.achieved, name)


def rewritten(turn: Turn, ai: Entity) -> None:
    if ai == turn.world.get(ROOT, Job).mark:
        turn.world.update(ROOT, Job, achieved=True)


TERMS = Terms(goals, {"rewritten": rewritten})
