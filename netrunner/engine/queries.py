"""Questions about a world that many rules ask."""

from netrunner import content
from netrunner.content.gear import Connection, Program, Rig
from netrunner.dice import MODELS, Attempt, Model
from netrunner.ecs import ROOT, Entity, World
from netrunner.engine import arsenal
from netrunner.engine.components import (
    Alert,
    Clock,
    Condition,
    Contents,
    Copy,
    Deck,
    File,
    Gate,
    Ice,
    Job,
    Line,
    Link,
    Loadout,
    Luck,
    Sham,
    System,
    Tag,
    Task,
    Timer,
    Tries,
)
from netrunner.protocol.view import STOPPED

WARY, HUNTING, LOCKDOWN = 1, 2, 3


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


def is_running(world: World, piece: Entity) -> bool:
    return world.get(piece, Condition).state == "running"


def is_stopped(world: World, piece: Entity) -> bool:
    return world.get(piece, Condition).state in STOPPED


def running_ice(world: World, system: Entity, *, sense: str = "", effect: str = "") -> list[Entity]:
    """A system's real running pieces: all of them, or those with one sense or effect."""
    return [
        piece
        for piece in world.get(system, Contents).ice
        if is_running(world, piece)
        and not world.has(piece, Sham)
        and (not sense or program_of(world, piece).sense == sense)
        and (not effect or program_of(world, piece).effect == effect)
    ]


def lockdown_bonus(world: World, system: Entity) -> int:
    return content.rules().lockdown_bonus if alert_level(world, system) == LOCKDOWN else 0


def ice_skill(world: World, piece: Entity) -> int:
    ice = world.get(piece, Ice)
    return ice.skill + lockdown_bonus(world, ice.system)


def prize_at_stake(world: World, system: Entity) -> bool:
    job = world.get(ROOT, Job)
    return not job.done and world.get(job.prize, File).system == system


def destroys_prize(world: World, piece: Entity) -> bool:
    """Whether stopping a piece would erase a prize that is still needed."""
    gate = world.find(piece, Gate)
    return gate is not None and gate.integral and prize_at_stake(world, world.get(piece, Ice).system)


def other_end(world: World, link: Entity, system: Entity) -> Entity:
    first, second = world.get(link, Link).ends
    return second if first == system else first


def link_between(world: World, system: Entity, other: Entity) -> Entity:
    return next(link for link in world.get(system, Contents).links if other_end(world, link, system) == other)


def lag_percent(world: World, decker: Entity) -> int:
    rules, steps = content.rules(), world.get(decker, Line).systems[1:]
    long_line = rules.step_lag_percent * max(0, len(steps) - rules.free_steps)
    programs = sum(content.programs()[name].lag_percent for name in world.get(decker, Loadout).up)
    return long_line + programs + sum(world.get(step, System).lag_percent for step in steps)


def phase_ms(world: World, decker: Entity) -> int:
    deck = world.get(decker, Deck)
    rig = content.gear().rigs[deck.rig]
    return 1000 * rig.phase_percent * (100 + lag_percent(world, decker)) // (deck.speed_index * 100 * 100)


def trace_hop_ms(world: World, trace: Entity) -> int:
    return max(content.rules().trace_hop_ms, system_of(world, trace).phase_ms)


def rig_of(world: World, decker: Entity) -> Rig:
    return content.gear().rigs[world.get(decker, Deck).rig]


def connection_of(world: World, decker: Entity) -> Connection:
    return content.gear().connections[world.get(decker, Deck).connection]


def unplug_range_ms(world: World, decker: Entity) -> tuple[int, int]:
    rig = rig_of(world, decker)
    least, most = dice_model(world).amount_range(rig.unplug_dice)
    return rig.unplug_ms + 1000 * least, rig.unplug_ms + 1000 * most


def memory_of(world: World, decker: Entity, programs: list[str]) -> int:
    """How much there is, with those programs in it."""
    return world.get(decker, Deck).memory + sum(content.programs()[name].lends_memory for name in programs)


def own_attempt(world: World, decker: Entity, skill: int, against: int | None = None) -> Attempt:
    """The start of every roll that a decker makes."""
    attempt = Attempt(skill, against=against).plus("rig", rig_of(world, decker).rolls)
    return attempt.plus("line", connection_of(world, decker).rolls)


def loop_edge(world: World, system: Entity) -> int:
    return content.rules().loop_edge if arsenal.raised_in(world, system, "loop") else 0


def contest(world: World, decker: Entity, copy: Copy, piece: Entity) -> Attempt:
    """A decker's program against a piece of ice."""
    attempt = own_attempt(world, decker, copy.skill, ice_skill(world, piece))
    attempt = attempt.plus("age", arsenal.age_edge_on(world, copy, piece))
    return attempt.plus("loop", loop_edge(world, world.get(piece, Ice).system))


def ice_attempt(world: World, piece: Entity, against: int | None = None) -> Attempt:
    """The start of every roll that ice makes."""
    return Attempt(ice_skill(world, piece), against=against).plus(
        "loop", -loop_edge(world, world.get(piece, Ice).system)
    )


def tasks_of(world: World, decker: Entity) -> list[tuple[Entity, Task]]:
    return [(timer, task) for timer, task in world.each(Task) if task.actor == decker]


def in_memory(world: World, decker: Entity) -> list[str]:
    launched = [task.action.program for _, task in tasks_of(world, decker) if task.action.verb == "run"]
    return [program for program in (*world.get(decker, Loadout).up, *launched) if program]


def try_key(world: World, what: str, target: Entity) -> str:
    return f"{what}>{world.get(target, Tag).name}"


def misses(world: World, actor: Entity, what: str, target: Entity) -> int:
    tries = world.find(actor, Tries)
    return tries.missed.get(try_key(world, what, target), 0) if tries else 0


def timers(world: World, kind: str, subject: Entity) -> list[tuple[Entity, Timer]]:
    return [(key, timer) for key, timer in world.each(Timer) if timer.kind == kind and timer.subject == subject]
