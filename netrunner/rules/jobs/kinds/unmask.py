"""A rival is traced to his home: by the decker's own Trace, or by one that the decker is there to watch."""

from collections.abc import Iterator

from netrunner.core.ecs import ROOT, Entity, World
from netrunner.protocol.job import GoalView
from netrunner.rules.detection.components import Tracing
from netrunner.rules.ice import player_ice
from netrunner.rules.ice.components import Ice
from netrunner.rules.jobs.components import Job
from netrunner.rules.jobs.goals import JobRules, goal
from netrunner.rules.net.components import Line
from netrunner.rules.opponents import rivals, sides
from netrunner.rules.opponents.components import Contract
from netrunner.rules.turns.turn import Turn


def goals(world: World, job: Job) -> Iterator[GoalView]:
    assert job.mark is not None
    system = world.get(job.mark, Contract).drop if rivals.holds_it(world, job.mark) else job.target
    yield goal(world, "trace", system, job.achieved, sides.name_of(world, job.mark))


def traced(turn: Turn, trace: Entity) -> None:
    world, job = turn.world, turn.world.get(ROOT, Job)
    is_watched = world.get(trace, Ice).system in world.get(job.player, Line).systems
    if world.get(trace, Tracing).quarry == job.mark and (
        is_watched or player_ice.runner_of(world, trace) == job.player
    ):
        world.update(ROOT, Job, achieved=True)
        turn.tell(job.player, "mark-found", who=sides.name_of(world, job.mark))


RULES = JobRules(goals, {"traced": traced})
