"""A call is recorded at the telco when it is made. The subscriber calls again and again."""

from collections.abc import Iterator

from attrs import evolve

from netrunner.core.ecs import ROOT, Entity, World
from netrunner.protocol.job import GoalView
from netrunner.rules import queries
from netrunner.rules.jobs.components import Call, Job
from netrunner.rules.jobs.goals import JobRules, admin_goal, goal
from netrunner.rules.net import footholds
from netrunner.rules.net.components import Line
from netrunner.rules.turns.turn import DEADLINE, Turn


def goals(world: World, job: Job) -> Iterator[GoalView]:
    call = world.get(ROOT, Call)
    name, is_tapped = queries.name_of(world, call.subscriber), footholds.has(world, job.player, call.subscriber, "tap")
    yield admin_goal(world, job, is_tapped)
    yield goal(world, "tap", job.target, is_tapped, name)
    step = goal(world, "record", job.target, job.achieved, name)
    yield step if job.achieved else evolve(step, from_ms=call.next_ms, by_ms=call.next_ms + call.length_ms)


def await_call(turn: Turn, _root: Entity) -> None:
    turn.schedule("job", ROOT, turn.world.get(ROOT, Call).next_ms - turn.now_ms, DEADLINE, name="call-starts")


def call_starts(turn: Turn, _root: Entity) -> None:
    world, job = turn.world, turn.world.get(ROOT, Job)
    turn.tell(job.player, "call-starts" if _can_hear(world) else "call-unheard")
    if _can_hear(world):
        turn.schedule("job", ROOT, world.get(ROOT, Call).length_ms, DEADLINE, name="call-ends")
    else:
        _next_call(turn)


def call_ends(turn: Turn, _root: Entity) -> None:
    turn.tell(turn.world.get(ROOT, Job).player, "call-recorded")
    turn.world.update(ROOT, Job, achieved=True)


def moved(turn: Turn, _system: Entity) -> None:
    is_recording = any(timer.name == "call-ends" for _, timer in queries.timers(turn.world, "job", ROOT))
    if is_recording and not _can_hear(turn.world):
        turn.cancel(ROOT, "job")
        turn.tell(turn.world.get(ROOT, Job).player, "call-broken")
        _next_call(turn)


def _next_call(turn: Turn) -> None:
    call = turn.world.get(ROOT, Call)
    turn.world.update(ROOT, Call, next_ms=call.next_ms + call.every_ms)
    await_call(turn, ROOT)


def _can_hear(world: World) -> bool:
    job = world.get(ROOT, Job)
    is_tapped = footholds.has(world, job.player, world.get(ROOT, Call).subscriber, "tap")
    return is_tapped and job.target in world.get(job.player, Line).systems


RULES = JobRules(goals, {"begin": await_call, "moved": moved}, {"call-starts": call_starts, "call-ends": call_ends})
