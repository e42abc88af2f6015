"""Questions about a world that many rules ask."""

from netrunner import content
from netrunner.content.gear import Capability, Program
from netrunner.core.dice import MODELS, Model
from netrunner.core.ecs import ROOT, Entity, World, derived
from netrunner.protocol.view import LOCKDOWN, STOPPED
from netrunner.rules.deck.components import Loadout
from netrunner.rules.detection.components import Alert
from netrunner.rules.files.components import File
from netrunner.rules.ice.components import Condition, Fake, Gate, Ice, PlayerIce
from netrunner.rules.jobs.components import Job
from netrunner.rules.net.components import Contents, Down, Link, System
from netrunner.rules.turns.components import Clock, Luck, RollKey, Task, Timer, Tries


def now_ms(world: World) -> int:
    return world.get(ROOT, Clock).now_ms


def dice_model(world: World) -> Model:
    return MODELS[world.get(ROOT, Luck).model]


def alert_level(world: World, system: Entity) -> int:
    return world.get(world.get(system, System).owner, Alert).level


def program_of(world: World, piece: Entity) -> Program:
    return content.programs()[world.get(piece, Ice).program]


def system_of(world: World, piece: Entity) -> System:
    return world.get(world.get(piece, Ice).system, System)


def name_of(world: World, system: Entity) -> str:
    return world.get(system, System).name


def offers_service(world: World, system: Entity, service: str) -> bool:
    return service in content.system_tables().kinds[world.get(system, System).kind].services


def providers(world: World, service: str) -> list[Entity]:
    return [system for system, _ in world.each(System) if offers_service(world, system, service)]


def is_wrecked(world: World, system: Entity) -> bool:
    return world.has(system, Down) and not timers(world, "reboot", system)


def next_staff_login_ms(world: World, system: Entity, after_ms: int) -> int:
    every_ms = world.get(ROOT, Job).staff_login_ms
    return after_ms + (world.get(system, System).staff_offset_ms - after_ms - 1) % every_ms + 1


def is_running(world: World, piece: Entity) -> bool:
    return world.get(piece, Condition).state == "running"


def is_stopped(world: World, piece: Entity) -> bool:
    return world.get(piece, Condition).state in STOPPED


def does(world: World, piece: Entity, tag: Capability) -> bool:
    return tag in program_of(world, piece).tags


def running_ice(world: World, system: Entity, tag: Capability | None = None) -> list[Entity]:
    """A system's real running pieces: all of them, or those with a capability."""
    return [
        piece
        for piece in world.get(system, Contents).ice
        if (tag is None or does(world, piece, tag)) and is_running(world, piece) and not world.has(piece, Fake)
    ]


def lockdown_bonus(world: World, system: Entity) -> int:
    return content.rules().lockdown_bonus if alert_level(world, system) == LOCKDOWN else 0


def ice_skill(world: World, piece: Entity) -> int:
    ice = world.get(piece, Ice)
    bonus = 0 if world.has(piece, PlayerIce) else lockdown_bonus(world, ice.system)
    return ice.skill + bonus - world.get(piece, Condition).worn


def prize_at_stake(world: World, system: Entity) -> bool:
    job = world.get(ROOT, Job)
    is_gone = job.secured or job.taken_by is not None
    return job.prize is not None and not is_gone and world.get(job.prize, File).system == system


def destroys_prize(world: World, piece: Entity) -> bool:
    """Whether stopping a piece would erase a prize that is still needed."""
    gate = world.find(piece, Gate)
    guards_prize = gate is not None and gate.integral and gate.file == world.get(ROOT, Job).prize
    return guards_prize and prize_at_stake(world, world.get(piece, Ice).system)


def other_end(world: World, link: Entity, system: Entity) -> Entity:
    first, second = world.get(link, Link).ends
    return second if first == system else first


def link_between(world: World, system: Entity, other: Entity) -> Entity:
    return next(link for link in world.get(system, Contents).links if other_end(world, link, system) == other)


def trace_hop_ms(world: World, trace: Entity) -> int:
    return max(content.rules().trace_hop_ms, system_of(world, trace).phase_ms)


@derived(Task)
def tasks_of(world: World, decker: Entity) -> list[tuple[Entity, Task]]:
    return [(timer, task) for timer, task in world.each(Task) if task.actor == decker]


@derived(Loadout, Task)
def in_memory(world: World, decker: Entity) -> list[str]:
    launches = [task.program for _, task in tasks_of(world, decker) if task.action.verb == "run" and task.program]
    return [*world.get(decker, Loadout).up, *launches]


def try_key(world: World, what: str, target: Entity) -> str:
    return f"{what}>{world.get(target, RollKey).name}"


def misses(world: World, actor: Entity, what: str, target: Entity) -> int:
    tries = world.find(actor, Tries)
    return tries.missed.get(try_key(world, what, target), 0) if tries and tries.missed else 0


def timers(world: World, kind: str, subject: Entity) -> list[tuple[Entity, Timer]]:
    return [(key, timer) for key, timer in world.each(Timer) if timer.kind == kind and timer.subject == subject]
