"""Writing evidence to a system's log, and cleaning it out."""

from netrunner.core.ecs import Entity, World
from netrunner.rules import queries
from netrunner.rules.detection.components import Log, LogEntry
from netrunner.rules.knowledge import dossiers
from netrunner.rules.net.components import Place, System
from netrunner.rules.opponents import sides
from netrunner.rules.turns.turn import Turn


def leave(world: World, decker: Entity, system: Entity) -> None:
    log, place = world.find(system, Log), world.get(decker, Place)
    if log and sides.is_intruder(world, decker):
        area = place.area if place.system == system else world.get(system, System).areas[0]
        world.update(system, Log, entries=(*log.entries, LogEntry(decker, area, queries.now_ms(world))), unaudited=True)
        dossiers.amend(world, decker, system, evidence=dossiers.dossier(world, decker, system).evidence + 1)


def clean(turn: Turn, decker: Entity, system: Entity, *, for_good: bool = False) -> None:
    """Removes the decker's own entries, recoverably. `for_good` deletes everyone's, beyond recovery."""
    log = turn.world.get(system, Log)
    kept = () if for_good else tuple(entry for entry in log.entries if entry.by != decker)
    erased = () if for_good else (*log.erased, *log.on(decker))
    unaudited = log.unaudited and bool(kept)
    turn.world.update(system, Log, entries=kept, unaudited=unaudited, cleaned_ms=turn.now_ms, erased=erased)


def read_log(world: World, decker: Entity, system: Entity) -> int:
    evidence = len(world.get(system, Log).on(decker))
    dossiers.amend(world, decker, system, evidence=evidence, log_unsure=False)
    return evidence


def none_left(world: World, decker: Entity) -> bool:
    return not any(log.on(decker) for _, log in world.each(Log))
