"""An AI is rewritten."""

from collections.abc import Iterator

from netrunner.core.ecs import ROOT, Entity, World
from netrunner.protocol.job import GoalView
from netrunner.rules.jobs.components import Job
from netrunner.rules.jobs.goals import JobRules, admin_goal, goal
from netrunner.rules.opponents import contacts, sides
from netrunner.rules.turns.turn import Turn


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


RULES = JobRules(goals, {"rewritten": rewritten})
