"""A team on the ground follows a route, and each device must be switched just before the team reaches it."""

from collections.abc import Iterator

from attrs import evolve

from netrunner import content
from netrunner.core.ecs import ROOT, Entity, World
from netrunner.protocol.job import GoalView
from netrunner.rules.detection import alert
from netrunner.rules.files.components import Device
from netrunner.rules.jobs.components import Escort, Job
from netrunner.rules.jobs.goals import JobRules, goal
from netrunner.rules.turns.turn import DEADLINE, Turn


def goals(world: World, _job: Job) -> Iterator[GoalView]:
    escort = world.get(ROOT, Escort)
    for place, (entity, after_ms) in enumerate(zip(escort.devices, escort.after_ms, strict=True)):
        device = world.get(entity, Device)
        step = evolve(goal(world, "switch", device.system, place < escort.passed, device.name), after_ms=after_ms)
        if escort.started_ms is None or step.done:
            yield step
        else:
            by_ms = escort.started_ms + after_ms
            yield evolve(step, done=_is_set(device, by_ms), from_ms=by_ms - content.rules().cue_hold_ms, by_ms=by_ms)


def switched(turn: Turn, device: Entity) -> None:
    escort = turn.world.get(ROOT, Escort)
    if escort.started_ms is None and device == escort.devices[0]:
        turn.world.update(ROOT, Escort, started_ms=turn.now_ms, passed=1)
        turn.tell(turn.world.get(ROOT, Job).player, "team-sets-out")
        for entity, after_ms in zip(escort.devices[1:], escort.after_ms[1:], strict=True):
            turn.schedule("job", entity, after_ms, DEADLINE, name="cue")


def cue(turn: Turn, entity: Entity) -> None:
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
    alert.raise_alert(turn, device.system)


def _is_set(device: Device, by_ms: int) -> bool:
    return device.switched_ms is not None and device.switched_ms >= by_ms - content.rules().cue_hold_ms


RULES = JobRules(goals, {"switched": switched}, {"cue": cue})
