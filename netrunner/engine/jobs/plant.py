"""A Monitor or a backdoor is installed, and its owner is not Hunting."""

from collections.abc import Iterator

from netrunner.ecs import World
from netrunner.engine import queries
from netrunner.engine.components import Job
from netrunner.engine.jobs.terms import Terms, admin_goal
from netrunner.engine.queries import HUNTING
from netrunner.engine.steps import goal
from netrunner.engine.systems import footholds
from netrunner.protocol.job import GoalView


def goals(world: World, job: Job) -> Iterator[GoalView]:
    is_planted = any(footholds.has(world, job.player, job.target, each) for each in ("monitor", "backdoor"))
    yield admin_goal(world, job, is_planted)
    yield goal(world, "plant", job.target, is_planted)
    yield goal(world, "calm", job.target, is_planted and queries.alert_level(world, job.target) < HUNTING)


TERMS = Terms(goals)
