"""An owner changes its keys, which logs intruders out."""

from attrs import evolve

from netrunner.core.ecs import Entity, World
from netrunner.protocol.view import Access
from netrunner.rules import queries
from netrunner.rules.files.components import File
from netrunner.rules.knowledge import dossiers
from netrunner.rules.knowledge.components import Dossier, Keyring, KnownMap
from netrunner.rules.net import footholds
from netrunner.rules.net.components import Key, Line, Owner, System
from netrunner.rules.opponents import keepers, sides
from netrunner.rules.turns.turn import Turn


def change_keys(turn: Turn, owner: Entity, by: Entity | None = None) -> None:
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
        known = [system for system in systems if dossiers.find_dossier(world, decker, system)]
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
    for entity in world.get(decker, KnownMap).dossiers.values():
        known = world.get(entity, Dossier)
        files = tuple(
            evolve(note, read=False) if any(key in stale for key in world.get(note.file, File).keys) else note
            for note in known.files
        )
        dossiers.amend(world, decker, known.system, files=files)


def _log_out(world: World, decker: Entity, system: Entity) -> None:
    known = dossiers.dossier(world, decker, system)
    if "backdoor" in known.footholds:
        return
    ice = tuple(
        evolve(sighting, passed=False) if queries.program_of(world, sighting.ice).gate == "password" else sighting
        for sighting in known.ice
    )
    outsider: Access = "guest" if world.get(system, System).security == "public" else "denied"
    dossiers.amend(world, decker, system, access="user" if "account" in known.footholds else outsider, ice=ice)
