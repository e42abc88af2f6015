"""A rival is traced to his home: by the decker's own Trace, or by one that the decker is there to watch."""

from collections.abc import Iterator

from netrunner.ecs import ROOT, Entity, World
from netrunner.engine import sides
from netrunner.engine.components import Contract, Ice, Job, Line, Tracing
from netrunner.engine.jobs.terms import Terms
from netrunner.engine.steps import goal
from netrunner.engine.systems import contracts, loose
from netrunner.engine.turn import Turn
from netrunner.protocol.job import GoalView


def goals(world: World, job: Job) -> Iterator[GoalView]:
    assert job.mark is not None
    system = world.get(job.mark, Contract).drop if contracts.holds_it(world, job.mark) else job.target
    yield goal(world, "trace", system, job.achieved, sides.name_of(world, job.mark))


def traced(turn: Turn, trace: Entity) -> None:
    world, job = turn.world, turn.world.get(ROOT, Job)
    is_watched = world.get(trace, Ice).system in world.get(job.player, Line).systems
    if world.get(trace, Tracing).quarry == job.mark and (is_watched or loose.runner_of(world, trace) == job.player):
        world.update(ROOT, Job, achieved=True)
        turn.tell(job.player, "mark-found", who=sides.name_of(world, job.mark))


TERMS = Terms(goals, {"traced": traced})
