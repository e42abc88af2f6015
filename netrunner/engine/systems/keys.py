"""Finding keys, and losing them when an owner changes its own."""

from netrunner.ecs import Entity, World
from netrunner.engine import queries, sides
from netrunner.engine.components import Atlas, Dossier, File, Key, Keyring, Line, Owner, System
from netrunner.engine.systems import footholds, keepers, knowledge
from netrunner.engine.turn import Turn
from netrunner.protocol.view import Access, KeyKind
from netrunner.values import evolve


def key_for(world: World, decker: Entity, gate: Entity) -> Key | None:
    """The best key that the decker holds to a gate."""
    fitting = [key for each in world.get(decker, Keyring).held if (key := world.get(each, Key)).opens == gate]
    return max(fitting, key=lambda key: key.kind == "admin", default=None)


def held(world: World, decker: Entity, kind: KeyKind) -> list[Key]:
    return [key for each in world.get(decker, Keyring).held if (key := world.get(each, Key)).kind == kind]


def learn_of(world: World, decker: Entity, key: Entity) -> None:
    known = world.get(decker, Keyring).known
    if key not in known:
        world.update(decker, Keyring, known=(*known, key))


def take(turn: Turn, decker: Entity, entity: Entity) -> None:
    world, key = turn.world, turn.world.get(entity, Key)
    ring = world.get(decker, Keyring).held
    if entity in ring:
        return
    learn_of(world, decker, entity)
    world.update(decker, Keyring, held=(*ring, entity))
    if key.kind == "address":
        knowledge.chart(world, decker, key.opens)
    if known := knowledge.find_dossier(world, decker, key.system):
        knowledge.amend(world, decker, key.system, **knowledge.taught_by(key, known))
    system = world.get(key.system, System).name
    turn.tell(decker, "key-found", key=key.kind, door=key.door, system=system, edge=key.strength)


def change(turn: Turn, owner: Entity, by: Entity | None = None) -> None:
    """Stolen passwords stop working, and so does every login that is not open on a line or kept by a foothold."""
    world, systems = turn.world, turn.world.get(owner, Owner).systems
    for decker in sides.intruders(world):
        if decker == by:
            continue
        _end_lockouts(turn, decker, systems)
        ring = world.get(decker, Keyring).held
        stale = [
            each
            for each in ring
            if (key := world.get(each, Key)).system in systems and key.kind in ("password", "admin")
        ]
        # One that was overheard, or came with the briefing, is nowhere to be read again.
        lost = [key for key in stale if not any(key in file.keys for _, file in world.each(File))]
        findable = tuple(key for key in world.get(decker, Keyring).known if key not in lost)
        world.put(decker, Keyring(tuple(key for key in ring if key not in stale), findable))
        _mark_unread(world, decker, stale)
        known = [system for system in systems if knowledge.find_dossier(world, decker, system)]
        lines = [line.systems for each in sides.crew(world, decker) if (line := world.find(each, Line))]
        for system in known:
            if not any(system in line for line in lines):
                _log_out(world, decker, system)
        if known:
            turn.tell(decker, "keys-changed", owner=world.get(owner, Owner).name)


def _end_lockouts(turn: Turn, decker: Entity, systems: tuple[Entity, ...]) -> None:
    for system in systems:
        if footholds.has(turn.world, decker, system, "lockout"):
            footholds.lose(turn.world, decker, system, "lockout")
            keepers.page(turn, system)


def _mark_unread(world: World, decker: Entity, stale: list[Entity]) -> None:
    # Whoever wrote the old key down has written the new one down too.
    for entity in world.get(decker, Atlas).dossiers.values():
        known = world.get(entity, Dossier)
        files = tuple(
            evolve(note, read=False) if any(key in stale for key in world.get(note.file, File).keys) else note
            for note in known.files
        )
        knowledge.amend(world, decker, known.system, files=files)


def _log_out(world: World, decker: Entity, system: Entity) -> None:
    known = knowledge.dossier(world, decker, system)
    if "backdoor" in known.footholds:
        return
    ice = tuple(
        evolve(sighting, passed=False) if queries.program_of(world, sighting.ice).gate == "password" else sighting
        for sighting in known.ice
    )
    outsider: Access = "guest" if world.get(system, System).security == "public" else "denied"
    knowledge.amend(world, decker, system, access="user" if "account" in known.footholds else outsider, ice=ice)
