"""A Monitor or a backdoor is installed, and its owner is not Hunting."""

from collections.abc import Iterator

from netrunner.core.ecs import World
from netrunner.protocol.job import GoalView
from netrunner.rules import queries
from netrunner.rules.jobs.components import Job
from netrunner.rules.jobs.goals import JobRules, admin_goal, goal
from netrunner.rules.net import footholds
from netrunner.rules.queries import HUNTING


def goals(world: World, job: Job) -> Iterator[GoalView]:
    is_planted = any(footholds.has(world, job.player, job.target, each) for each in ("monitor", "backdoor"))
    yield admin_goal(world, job, is_planted)
    yield goal(world, "plant", job.target, is_planted)
    yield goal(world, "calm", job.target, is_planted and queries.alert_level(world, job.target) < HUNTING)


RULES = JobRules(goals)
