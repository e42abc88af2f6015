"""The jobs that are about a system: Plant, Crash, Overwatch and Wiretap."""

from collections.abc import Iterator

from attrs import evolve

from netrunner import content
from netrunner.core.ecs import ROOT, Entity, World
from netrunner.protocol.job import GoalView
from netrunner.protocol.view import HUNTING
from netrunner.rules import queries
from netrunner.rules.detection import alert
from netrunner.rules.detection.components import Alert
from netrunner.rules.files.components import Device
from netrunner.rules.jobs.components import Call, Escort, Job
from netrunner.rules.jobs.goals import JobRules, admin_goal, goal
from netrunner.rules.net import footholds
from netrunner.rules.net.components import Line, System
from netrunner.rules.turns.turn import DEADLINE, Turn


def _plant_goals(world: World, job: Job) -> Iterator[GoalView]:
    """A Monitor or a backdoor is installed, by a decker who has raised the Alert no more than once."""
    is_planted = any(footholds.has(world, job.player, job.target, each) for each in ("monitor", "backdoor"))
    yield admin_goal(world, job, is_planted)
    yield goal(world, "plant", job.target, is_planted)
    caused = world.get(world.get(job.target, System).owner, Alert).caused
    yield goal(world, "calm", job.target, is_planted and caused < HUNTING)


def _crash_goals(world: World, job: Job) -> Iterator[GoalView]:
    """The system is brought down by a decker who is not routed through it."""
    yield admin_goal(world, job, job.achieved)
    yield goal(world, "crash", job.target, job.achieved)


def _on_crashed(turn: Turn, system: Entity) -> None:
    job = turn.world.get(ROOT, Job)
    if system == job.target and system not in turn.world.get(job.player, Line).systems:
        turn.world.update(ROOT, Job, achieved=True)
    elif system == job.target and not job.achieved:
        turn.tell(job.player, "routed-through")


def _overwatch_goals(world: World, _job: Job) -> Iterator[GoalView]:
    """A team on the ground follows a route, and each device must be switched just before the team reaches it."""
    escort = world.get(ROOT, Escort)
    for place, (entity, after_ms) in enumerate(zip(escort.devices, escort.after_ms, strict=True)):
        device = world.get(entity, Device)
        step = evolve(goal(world, "switch", device.system, place < escort.passed, device.name), after_ms=after_ms)
        if escort.started_ms is None or step.done:
            yield step
        else:
            by_ms = escort.started_ms + after_ms
            yield evolve(step, done=_is_set(device, by_ms), from_ms=by_ms - content.rules().cue_hold_ms, by_ms=by_ms)


def _on_switched(turn: Turn, device: Entity) -> None:
    escort = turn.world.get(ROOT, Escort)
    if escort.started_ms is None and device == escort.devices[0]:
        turn.world.update(ROOT, Escort, started_ms=turn.now_ms, passed=1)
        turn.tell(turn.world.get(ROOT, Job).player, "team-sets-out")
        for entity, after_ms in zip(escort.devices[1:], escort.after_ms[1:], strict=True):
            turn.schedule("job", entity, after_ms, DEADLINE, name="cue")


def _cue(turn: Turn, entity: Entity) -> None:
    world, job, device = turn.world, turn.world.get(ROOT, Job), turn.world.get(entity, Device)
    escort = world.get(ROOT, Escort)
    if _is_set(device, turn.now_ms):
        world.update(ROOT, Escort, passed=escort.passed + 1)
        turn.tell(job.player, "team-out" if entity == escort.devices[-1] else "team-passes", device=device.label)
        return
    for each in escort.devices:
        turn.cancel(each, "job")
    world.update(ROOT, Escort, started_ms=None, passed=0)
    turn.tell(job.player, "team-falls-back", device=device.label)
    alert.raise_alert(turn, device.system, "team")


def _is_set(device: Device, by_ms: int) -> bool:
    return device.switched_ms is not None and device.switched_ms >= by_ms - content.rules().cue_hold_ms


def _wiretap_goals(world: World, job: Job) -> Iterator[GoalView]:
    """A call is recorded at the telco when it is made. The subscriber calls again and again."""
    call = world.get(ROOT, Call)
    name, is_tapped = queries.name_of(world, call.subscriber), footholds.has(world, job.player, call.subscriber, "tap")
    yield admin_goal(world, job, is_tapped)
    yield goal(world, "tap", job.target, is_tapped, name)
    step = goal(world, "record", job.target, job.achieved, name)
    yield step if job.achieved else evolve(step, from_ms=call.next_ms, by_ms=call.next_ms + call.length_ms)


def _await_call(turn: Turn, _root: Entity) -> None:
    turn.schedule("job", ROOT, turn.world.get(ROOT, Call).next_ms - turn.now_ms, DEADLINE, name="call-starts")


def _call_starts(turn: Turn, _root: Entity) -> None:
    world, job = turn.world, turn.world.get(ROOT, Job)
    turn.tell(job.player, "call-starts" if _can_hear(world) else "call-unheard")
    if _can_hear(world):
        turn.schedule("job", ROOT, world.get(ROOT, Call).length_ms, DEADLINE, name="call-ends")
    else:
        _next_call(turn)


def _call_ends(turn: Turn, _root: Entity) -> None:
    turn.tell(turn.world.get(ROOT, Job).player, "call-recorded")
    turn.world.update(ROOT, Job, achieved=True)


def _on_moved(turn: Turn, _system: Entity) -> None:
    is_recording = any(timer.name == "call-ends" for _, timer in queries.timers(turn.world, "job", ROOT))
    if is_recording and not _can_hear(turn.world):
        turn.cancel(ROOT, "job")
        turn.tell(turn.world.get(ROOT, Job).player, "call-broken")
        _next_call(turn)


def _next_call(turn: Turn) -> None:
    call = turn.world.get(ROOT, Call)
    turn.world.update(ROOT, Call, next_ms=call.next_ms + call.every_ms)
    _await_call(turn, ROOT)


def _can_hear(world: World) -> bool:
    job = world.get(ROOT, Job)
    is_tapped = footholds.has(world, job.player, world.get(ROOT, Call).subscriber, "tap")
    return is_tapped and job.target in world.get(job.player, Line).systems


KINDS = {
    "plant": JobRules(_plant_goals),
    "crash": JobRules(_crash_goals, {"crashed": _on_crashed}),
    "overwatch": JobRules(_overwatch_goals, {"switched": _on_switched}, {"cue": _cue}),
    "wiretap": JobRules(
        _wiretap_goals,
        {"begin": _await_call, "moved": _on_moved},
        {"call-starts": _call_starts, "call-ends": _call_ends},
    ),
}
