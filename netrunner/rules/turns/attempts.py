"""Builds attempts with the modifiers that many rolls share: gear, age, legwork and edges."""

from attrs import evolve

from netrunner import content
from netrunner.core.dice import Attempt, Modifier
from netrunner.core.ecs import ROOT, Entity, World, derived
from netrunner.rules import queries
from netrunner.rules.deck import arsenal, hardware
from netrunner.rules.deck.components import Copy, Deck, Legwork
from netrunner.rules.ice.components import Condition, Gate, Ice, PlayerIce
from netrunner.rules.jobs.components import Job
from netrunner.rules.knowledge import dossiers
from netrunner.rules.net.components import Place, System
from netrunner.rules.turns.turn import Turn


def own(world: World, decker: Entity, skill: int, against: int | None = None) -> Attempt:
    """The base of every roll that a decker makes, with his rig, legwork and connection."""
    return Attempt(skill, _own_modifiers(world, decker), against)


@derived(Deck, Legwork)
def _own_modifiers(world: World, decker: Entity) -> tuple[Modifier, ...]:
    attempt = Attempt(0).plus("rig", hardware.rig_of(world, decker).rolls)
    for modifier in legwork_of(world, decker).rolls:
        attempt = attempt.plus(*modifier)
    return attempt.plus("line", hardware.connection_of(world, decker).rolls).modifiers


def with_edges(world: World, decker: Entity, attempt: Attempt, system: Entity, studied: int = 0) -> Attempt:
    """Study, notes, an exploit or a trojan, and Loop, against one system. Together they have a ceiling."""
    known, room = dossiers.dossier(world, decker, system), content.rules().most_edges
    # Loop slows the system's rolls, and in a check it makes none.
    loop = 0 if attempt.against is None else _loop_edge(world, system, decker)
    edges = {"studied": studied, "exploit": known.exploit, "notes": known.notes, "loop": loop}
    if (trojan := _legwork_on(world, decker, system).trojan) > known.exploit:
        edges, room = {"trojan": trojan, **edges, "exploit": 0}, max(room, trojan)
    for name, edge in edges.items():
        if edge:
            attempt, room = attempt.plus(name, min(edge, room)), room - min(edge, room)
    return attempt


def against_ice(world: World, decker: Entity, skill: int, piece: Entity) -> Attempt:
    sighting = dossiers.sighting_of(world, decker, piece)
    studied = content.rules().studied if sighting and sighting.studied else 0
    # Wear that was mended out of sight still counts, as far as he knows.
    unseen_wear = sighting.worn - world.get(piece, Condition).worn if sighting else 0
    attempt = own(world, decker, skill, queries.ice_skill(world, piece) - unseen_wear)
    system = world.get(piece, Ice).system
    cold = _legwork_on(world, decker, system).cold if world.has(piece, Gate) else 0
    return with_edges(world, decker, attempt.plus("cold", cold), system, studied)


def contest(world: World, decker: Entity, copy: Copy, piece: Entity) -> Attempt:
    """A decker's program against a piece of ice."""
    attempt = against_ice(world, decker, copy.skill, piece)
    tailored = dict(_legwork_on(world, decker, world.get(piece, Ice).system).tailored).get(copy.program, 0)
    return attempt.plus("tailored", tailored).plus("age", arsenal.age_edge_on(world, copy.age_months, piece))


def by_ice(world: World, piece: Entity, against: Entity | None = None) -> Attempt:
    """The base of every roll that ice makes."""
    loop = 0 if world.has(piece, PlayerIce) else _loop_edge(world, world.get(piece, Ice).system, against)
    return Attempt(queries.ice_skill(world, piece)).plus("loop", -loop)


def on_decker(world: World, piece: Entity, decker: Entity, guard: Copy | None) -> Attempt:
    """A check by the ice, or a contest with the program that guards against it."""
    if guard is None:
        return by_ice(world, piece, decker)
    return on_program(world, piece, decker, own(world, decker, guard.skill).total, guard.age_months)


def on_program(world: World, piece: Entity, decker: Entity, skill: int, age_months: int) -> Attempt:
    return evolve(by_ice(world, piece, decker), against=skill).plus(
        "age", -arsenal.age_edge_on(world, age_months, piece)
    )


def _loop_edge(world: World, system: Entity, decker: Entity | None) -> int:
    """One decker's Loop is no help to another, whose odds would otherwise give him away."""
    if decker is None:
        is_looped = arsenal.raised_in(world, system, "slows-ice") is not None
    else:
        is_looped = bool(arsenal.raised(world, decker, "slows-ice")) and world.get(decker, Place).system == system
    return content.rules().loop_edge if is_looped else 0


_NO_LEGWORK = Legwork()


def legwork_of(world: World, decker: Entity) -> Legwork:
    return world.find(decker, Legwork) or _NO_LEGWORK


def _legwork_on(world: World, decker: Entity, system: Entity) -> Legwork:
    """The decker's legwork if `system` is the job's target, and none otherwise."""
    laid = world.find(decker, Legwork)
    return laid if laid and system == world.get(ROOT, Job).target else _NO_LEGWORK


def purge_trojans(turn: Turn, owner: Entity) -> None:
    world = turn.world
    for decker, laid in world.each(Legwork):
        if laid.trojan and world.get(world.get(ROOT, Job).target, System).owner == owner:
            world.update(decker, Legwork, trojan=0)
            turn.tell(decker, "trojan-purged")
