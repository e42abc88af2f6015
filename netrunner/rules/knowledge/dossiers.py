"""Reading and updating dossiers: the systems, links and ice that each decker knows, and who is told of what."""

from collections.abc import Collection
from itertools import count
from typing import Any

from attrs import evolve

from netrunner.core.ecs import Entity, World
from netrunner.protocol.view import UNKNOWN
from netrunner.rules import queries
from netrunner.rules.files.components import File
from netrunner.rules.ice.components import Condition, Gate, Ice, Surging
from netrunner.rules.knowledge.components import Dossier, Keyring, KnownMap, Sighting
from netrunner.rules.net.components import Contents, Key, Line, Link, System
from netrunner.rules.opponents import sides
from netrunner.rules.opponents.components import Home
from netrunner.rules.turns.turn import Turn


def find_dossier(world: World, decker: Entity, system: Entity) -> Dossier | None:
    entity = world.get(decker, KnownMap).dossiers.get(world.get(system, System).name)
    return None if entity is None else world.get(entity, Dossier)


def dossier(world: World, decker: Entity, system: Entity) -> Dossier:
    return world.get(_dossier_entity(world, decker, system), Dossier)


def amend(world: World, decker: Entity, system: Entity, **fields: object) -> None:
    entity = _dossier_entity(world, decker, system)
    known = world.get(entity, Dossier)
    # An unchanged dossier keeps its identity, and with it its cached view.
    if any(getattr(known, name) != value for name, value in fields.items()):
        world.update(entity, Dossier, **fields)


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
    atlas, front = world.get(decker, KnownMap), world.get(system, System)
    if front.name in atlas.dossiers:
        return False
    known = Dossier(system, "guest" if front.security == "public" else "denied")
    if sides.is_staff(world, decker):
        known = Dossier(system, "admin", scouted=True, visited=True, driver=True, staff=True)
    for held in world.get(sides.principal(world, decker), Keyring).held:
        if (key := world.get(held, Key)).system == system:
            known = evolve(known, **taught_by(key, known))
    entity = world.spawn(known)
    _redraw(world, decker, evolve(atlas, dossiers={**atlas.dossiers, front.name: entity}))
    return True


def chart(world: World, decker: Entity, link: Entity) -> list[Entity]:
    """Adds a link to the map, and returns those of its ends that are new."""
    if link in world.get(decker, KnownMap).links or is_private(world, decker, link):
        return []
    add_links(world, decker, [link])
    return discover_ends(world, decker, link)


def add_links(world: World, decker: Entity, new: Collection[Entity]) -> None:
    if new:
        atlas = world.get(decker, KnownMap)
        _redraw(world, decker, evolve(atlas, links=(*atlas.links, *new)))


def discover_ends(world: World, decker: Entity, link: Entity) -> list[Entity]:
    return [end for end in world.get(link, Link).ends if discover(world, decker, end)]


def is_private(world: World, decker: Entity, link: Entity) -> bool:
    """Whether the link leads to another decker's home, and so is never shown."""
    for end in world.get(link, Link).ends:
        if (home := world.find(end, Home)) and home.decker != sides.principal(world, decker):
            return True
    return False


def chart_way(world: World, decker: Entity, start: Entity, *goals: Entity) -> list[Entity]:
    """Adds to the map the shortest way to each goal that needs no unfound hidden line. Returns the new systems."""
    arrivals = ways_from(world, decker, start)
    return [new for goal in goals for new in chart_along(world, decker, arrivals, goal)]


def ways_from(world: World, decker: Entity, start: Entity) -> dict[Entity, Entity | None]:
    """Each system that can be reached, with the last link of the shortest way to it."""
    arrivals: dict[Entity, Entity | None] = {start: None}
    frontier, charted = [start], set(world.get(decker, KnownMap).links)
    for system in frontier:
        for link in world.get(system, Contents).links:
            far = queries.other_end(world, link, system)
            is_hidden = world.get(link, Link).camouflaged or is_private(world, decker, link)
            if far not in arrivals and (link in charted or not is_hidden):
                arrivals[far] = link
                frontier.append(far)
    return arrivals


def chart_along(world: World, decker: Entity, arrivals: dict[Entity, Entity | None], goal: Entity) -> list[Entity]:
    """Takes each link out of `arrivals` as it is used, so that a later way stops where it meets this one."""
    way = []
    while (link := arrivals.pop(goal, None)) is not None:
        way.append(link)
        goal = queries.other_end(world, link, goal)
    return [new for link in reversed(way) for new in chart(world, decker, link)]


def tell_of(turn: Turn, decker: Entity, found: list[Entity]) -> None:
    if found:
        names = ", ".join(queries.name_of(turn.world, each) for each in found)
        turn.tell(sides.principal(turn.world, decker), "systems-seen", names=names)


def amend_note(world: World, decker: Entity, file: Entity, **fields: Any) -> None:
    if known := find_dossier(world, decker, world.get(file, File).system):
        notes = tuple(evolve(note, **fields) if note.file == file else note for note in known.files)
        amend(world, decker, known.system, files=notes)


def watchers(world: World, system: Entity) -> list[Entity]:
    """The deckers who have the system on their line, and so can see what happens in it."""
    return [decker for decker, line in world.each(Line) if system in line.systems]


def callers(world: World, system: Entity) -> list[Entity]:
    """The intruders who have the system on their line."""
    return [decker for decker in watchers(world, system) if sides.is_intruder(world, decker)]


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
    seen = {
        "state": "fake" if is_fake else "running" if known.staff and condition.concealed else condition.state,
        "worn": condition.worn,
        "corroding": condition.corroding,
        "link": gate.link if gate else None,
        **learned,
    }
    if before and [getattr(before, name) for name in seen] == list(seen.values()):
        return
    after = evolve(before or Sighting(piece, _next_name(world, known, ice.program), condition.state), **seen)
    sightings = tuple(after if each is before else each for each in known.ice) if before else (*known.ice, after)
    amend(world, decker, ice.system, ice=sightings)


def amend_sighting(world: World, decker: Entity, piece: Entity, **fields: Any) -> None:
    """Changes what he knows of a piece, without his seeing it afresh."""
    known = dossier(world, decker, world.get(piece, Ice).system)
    ice = tuple(evolve(each, **fields) if each.ice == piece else each for each in known.ice)
    amend(world, decker, known.system, ice=ice)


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


def tell_victim(turn: Turn, piece: Entity, victim: Entity, kind: str) -> None:
    """Tells the victim what a piece does. Other callers learn only that it has turned on him."""
    world, system = turn.world, turn.world.get(piece, Ice).system
    expose(world, piece)
    turn.tell(victim, kind, ice=name_of(world, victim, piece), system=queries.name_of(world, system))
    for decker in callers(world, system):
        if decker != victim:
            turn.tell(decker, "turns-on", ice=name_of(world, decker, piece), who=sides.name_of(world, victim))


def expose(world: World, piece: Entity) -> None:
    """Shows a piece, and its skill, to everyone who can see its system. Ice that acts reveals itself."""
    for decker in watchers(world, world.get(piece, Ice).system):
        sight(world, decker, piece, measured=True)


def is_unmasked(world: World, piece: Entity) -> bool:
    sightings = (sighting_of(world, decker, piece) for decker in callers(world, world.get(piece, Ice).system))
    return any(sighting and sighting.unmasked for sighting in sightings)


def unmask(turn: Turn, piece: Entity) -> None:
    """Reveals a piece as a fake, and cancels whatever it was pretending to do."""
    turn.cancel(piece, "launch", "surge")
    turn.world.remove(piece, Surging)
    for decker in callers(turn.world, turn.world.get(piece, Ice).system):
        sight(turn.world, decker, piece, measured=True, unmasked=True)
    announce_of(turn, piece, "unmasked")


def _redraw(world: World, decker: Entity, atlas: KnownMap) -> None:
    for member in dict.fromkeys((decker, *sides.crew(world, decker))):
        world.put(member, atlas)


def _dossier_entity(world: World, decker: Entity, system: Entity) -> Entity:
    return world.get(decker, KnownMap).dossiers[world.get(system, System).name]


def _next_name(world: World, known: Dossier, program: str) -> str:
    names = (program if number == 1 else f"{program}-{number}" for number in count(1))
    taken = {sighting.name for sighting in known.ice}
    return next(name for name in names if name not in taken)
