"""The system is brought down by a decker who is not routed through it."""

from collections.abc import Iterator

from netrunner.core.ecs import ROOT, Entity, World
from netrunner.protocol.job import GoalView
from netrunner.rules.jobs.components import Job
from netrunner.rules.jobs.goals import JobRules, admin_goal, goal
from netrunner.rules.net.components import Line
from netrunner.rules.turns.turn import Turn


def goals(world: World, job: Job) -> Iterator[GoalView]:
    yield admin_goal(world, job, job.achieved)
    yield goal(world, "crash", job.target, job.achieved)


def crashed(turn: Turn, system: Entity) -> None:
    job = turn.world.get(ROOT, Job)
    if system == job.target and system not in turn.world.get(job.player, Line).systems:
        turn.world.update(ROOT, Job, achieved=True)
    elif system == job.target and not job.achieved:
        turn.tell(job.player, "routed-through")


RULES = JobRules(goals, {"crashed": crashed})
