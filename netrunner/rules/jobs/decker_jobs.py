"""The jobs that are about another decker: Unmask and Liberate."""

from collections.abc import Iterator

from netrunner.core.ecs import ROOT, Entity, World
from netrunner.protocol.job import GoalView
from netrunner.rules.detection.components import Tracing
from netrunner.rules.ice import player_ice
from netrunner.rules.ice.components import Ice
from netrunner.rules.jobs.components import Job
from netrunner.rules.jobs.goals import JobRules, admin_goal, goal
from netrunner.rules.net.components import Line
from netrunner.rules.opponents import contacts, rivals, sides
from netrunner.rules.opponents.components import Contract
from netrunner.rules.turns.turn import Turn


def _unmask_goals(world: World, job: Job) -> Iterator[GoalView]:
    """A rival is traced to his home: by the decker's own Trace, or by one that the decker is there to watch."""
    assert job.mark is not None
    system = world.get(job.mark, Contract).drop if rivals.holds_it(world, job.mark) else job.target
    yield goal(world, "trace", system, job.achieved, sides.name_of(world, job.mark))


def _on_traced(turn: Turn, trace: Entity) -> None:
    world, job = turn.world, turn.world.get(ROOT, Job)
    is_watched = world.get(trace, Ice).system in world.get(job.player, Line).systems
    if world.get(trace, Tracing).quarry == job.mark and (
        is_watched or player_ice.runner_of(world, trace) == job.player
    ):
        world.update(ROOT, Job, achieved=True)
        turn.tell(job.player, "mark-found", who=sides.name_of(world, job.mark))


def _liberate_goals(world: World, job: Job) -> Iterator[GoalView]:
    """An AI is rewritten."""
    assert job.mark is not None
    known, name = contacts.of(world, job.player, job.mark), sides.name_of(world, job.mark)
    is_rooted = known is not None and known.rooted
    yield admin_goal(world, job, is_rooted)
    yield goal(world, "root", job.target, is_rooted, name)
    yield goal(world, "rewrite", job.target, job.achieved, name)


def _on_rewritten(turn: Turn, ai: Entity) -> None:
    if ai == turn.world.get(ROOT, Job).mark:
        turn.world.update(ROOT, Job, achieved=True)


KINDS = {
    "unmask": JobRules(_unmask_goals, {"traced": _on_traced}),
    "liberate": JobRules(_liberate_goals, {"rewritten": _on_rewritten}),
}
