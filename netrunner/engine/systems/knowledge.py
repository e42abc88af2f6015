"""Keeping dossiers: who sees what, and what each thing is called."""

from typing import Any

from attrs import evolve

from netrunner.ecs import Entity, World
from netrunner.engine import queries
from netrunner.engine.components import (
    Atlas,
    Condition,
    Contents,
    Dossier,
    File,
    Gate,
    Ice,
    Key,
    Keyring,
    Line,
    Link,
    Sighting,
    Surging,
    System,
)
from netrunner.engine.turn import Turn
from netrunner.protocol.view import UNKNOWN


def find_dossier(world: World, decker: Entity, system: Entity) -> Dossier | None:
    entity = world.get(decker, Atlas).dossiers.get(world.get(system, System).name)
    return None if entity is None else world.get(entity, Dossier)


def dossier(world: World, decker: Entity, system: Entity) -> Dossier:
    return world.get(_dossier_entity(world, decker, system), Dossier)


def amend(world: World, decker: Entity, system: Entity, **fields: object) -> None:
    entity = _dossier_entity(world, decker, system)
    amended = evolve(world.get(entity, Dossier), **fields)  # type: ignore[arg-type]
    # An unchanged dossier keeps its identity, and with it its cached view.
    if amended != world.get(entity, Dossier):
        world.put(entity, amended)


def routes(world: World, known: Dossier) -> bool:
    return known.access in ("user", "admin") or world.get(known.system, System).security == "public"


def taught_by(key: Key, known: Dossier) -> dict[str, Any]:
    """What holding a key adds to the dossier on its system."""
    lessons: dict[str, dict[str, Any]] = {
        "profile": {"profiled": True},
        "driver": {"driver": True},
        "notes": {"notes": max(known.notes, key.strength)},
    }
    return lessons.get(key.kind, {})


def discover(world: World, decker: Entity, system: Entity) -> bool:
    """Opens a dossier, and says whether it is new."""
    atlas, front = world.get(decker, Atlas), world.get(system, System)
    if front.name in atlas.dossiers:
        return False
    known = Dossier(system, "guest" if front.security == "public" else "denied")
    for held in world.get(decker, Keyring).held:
        if (key := world.get(held, Key)).system == system:
            known = evolve(known, **taught_by(key, known))
    entity = world.spawn(known)
    world.update(decker, Atlas, dossiers={**atlas.dossiers, front.name: entity})
    return True


def chart(world: World, decker: Entity, link: Entity) -> list[Entity]:
    """Adds a link to the map, and returns those of its ends that are new."""
    links = world.get(decker, Atlas).links
    if link in links:
        return []
    world.update(decker, Atlas, links=(*links, link))
    return [end for end in world.get(link, Link).ends if discover(world, decker, end)]


def chart_way(world: World, decker: Entity, start: Entity, goal: Entity) -> list[Entity]:
    """Adds the shortest way that needs no unfound hidden line to the map, and returns the new systems."""
    ways: dict[Entity, tuple[Entity, ...]] = {start: ()}
    frontier, charted = [start], world.get(decker, Atlas).links
    for system in frontier:
        for link in world.get(system, Contents).links:
            far = queries.other_end(world, link, system)
            if far not in ways and (link in charted or not world.get(link, Link).camouflaged):
                ways[far] = (*ways[system], link)
                frontier.append(far)
    return [found for link in ways.get(goal, ()) for found in chart(world, decker, link)]


def tell_of(turn: Turn, decker: Entity, found: list[Entity]) -> None:
    if found:
        turn.tell(decker, "systems-seen", names=", ".join(queries.name_of(turn.world, each) for each in found))


def amend_note(world: World, decker: Entity, file: Entity, **fields: Any) -> None:
    if known := find_dossier(world, decker, world.get(file, File).system):
        notes = tuple(evolve(note, **fields) if note.file == file else note for note in known.files)
        amend(world, decker, known.system, files=notes)


def watchers(world: World, system: Entity) -> list[Entity]:
    """A decker has in sight every system on the line."""
    return [decker for decker, line in world.each(Line) if system in line.systems]


def sees_keeper_of(world: World, decker: Entity, system: Entity) -> bool:
    known = find_dossier(world, decker, system)
    return system in world.get(decker, Line).systems or (known is not None and "monitor" in known.footholds)


def sighting_of(world: World, decker: Entity, piece: Entity) -> Sighting | None:
    known = find_dossier(world, decker, world.get(piece, Ice).system)
    return known.sighting(piece) if known else None


def name_of(world: World, decker: Entity, piece: Entity) -> str:
    sighting = sighting_of(world, decker, piece)
    return sighting.name if sighting else UNKNOWN


def sight(world: World, decker: Entity, piece: Entity, **learned: Any) -> None:
    """Sees a piece as it now is, naming it if it is new."""
    ice, condition, gate = world.get(piece, Ice), world.get(piece, Condition), world.find(piece, Gate)
    known = dossier(world, decker, ice.system)
    before = known.sighting(piece)
    is_fake = learned.get("unmasked") or (before is not None and before.unmasked)
    after = evolve(
        before or Sighting(piece, _next_name(world, known, ice.program), condition.state),
        state="fake" if is_fake else condition.state,
        corroding=condition.corroding,
        link=gate.link if gate else None,
        **learned,
    )
    sightings = tuple(after if each is before else each for each in known.ice) if before else (*known.ice, after)
    amend(world, decker, ice.system, ice=sightings)


def set_condition(world: World, piece: Entity, condition: Condition) -> None:
    """Changes a piece, in view of whoever has found it and has it in sight."""
    world.put(piece, condition)
    for decker in watchers(world, world.get(piece, Ice).system):
        if sighting_of(world, decker, piece):
            sight(world, decker, piece)


def announce(turn: Turn, system: Entity, kind: str, /, **facts: str | int) -> None:
    for decker in watchers(turn.world, system):
        turn.tell(decker, kind, system=turn.world.get(system, System).name, **facts)


def announce_of(turn: Turn, piece: Entity, kind: str, /, **facts: str | int) -> None:
    """Tells of a piece, to those who have found it and have it in sight."""
    system = turn.world.get(piece, Ice).system
    for decker in watchers(turn.world, system):
        if sighting := sighting_of(turn.world, decker, piece):
            turn.tell(decker, kind, ice=sighting.name, system=turn.world.get(system, System).name, **facts)


def expose(world: World, piece: Entity) -> None:
    """Ice that acts gives itself away."""
    for decker in watchers(world, world.get(piece, Ice).system):
        sight(world, decker, piece, measured=True)


def is_unmasked(world: World, piece: Entity) -> bool:
    sightings = (sighting_of(world, decker, piece) for decker in watchers(world, world.get(piece, Ice).system))
    return any(sighting and sighting.unmasked for sighting in sightings)


def unmask(turn: Turn, piece: Entity) -> None:
    """A fake that has been seen through gives up its act."""
    turn.cancel(piece, "launch", "surge")
    turn.world.remove(piece, Surging)
    for decker in watchers(turn.world, turn.world.get(piece, Ice).system):
        sight(turn.world, decker, piece, measured=True, unmasked=True)
    announce_of(turn, piece, "unmasked")


def _dossier_entity(world: World, decker: Entity, system: Entity) -> Entity:
    return world.get(decker, Atlas).dossiers[world.get(system, System).name]


def _next_name(world: World, known: Dossier, program: str) -> str:
    earlier = sum(world.get(sighting.ice, Ice).program == program for sighting in known.ice)
    return f"{program}-{earlier + 1}" if earlier else program
