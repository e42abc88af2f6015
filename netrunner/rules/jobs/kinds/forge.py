"""A record is altered, with no evidence left on its system."""

from collections.abc import Iterator

from netrunner.core.ecs import World
from netrunner.protocol.job import GoalView
from netrunner.rules.detection.components import Log
from netrunner.rules.jobs.components import Job
from netrunner.rules.jobs.goals import JobRules, prize_goal
from netrunner.rules.knowledge import dossiers


def goals(world: World, job: Job) -> Iterator[GoalView]:
    yield prize_goal(world, job, "alter", job.secured)
    is_clean = job.secured and not dossiers.dossier(world, job.player, job.target).evidence
    yield prize_goal(world, job, "clean", is_clean)


def truth(world: World, job: Job) -> bool:
    """An Erase counts whether or not the player has read its result."""
    return job.secured and not world.get(job.target, Log).on(job.player)


RULES = JobRules(goals, truth=truth)
