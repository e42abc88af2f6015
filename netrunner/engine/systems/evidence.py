"""Logs, and the audits that read them."""

from netrunner.ecs import ROOT, Entity, World
from netrunner.engine import queries, sides
from netrunner.engine.components import (
    Alert,
    Atlas,
    Condition,
    Contents,
    Decker,
    Dossier,
    Entry,
    Job,
    Log,
    Owner,
    Place,
    System,
    Timer,
    Tries,
)
from netrunner.engine.systems import alert, knowledge, records
from netrunner.engine.turn import DEADLINE, Turn
from netrunner.values import evolve


def leave(world: World, decker: Entity, system: Entity) -> None:
    log, place = world.find(system, Log), world.get(decker, Place)
    if log and sides.is_intruder(world, decker):
        area = place.area if place.system == system else world.get(system, System).areas[0]
        world.update(system, Log, entries=(*log.entries, Entry(decker, area, queries.now_ms(world))), unaudited=True)
        knowledge.amend(world, decker, system, evidence=knowledge.dossier(world, decker, system).evidence + 1)


def clean(turn: Turn, decker: Entity, system: Entity, *, for_good: bool = False) -> None:
    """Editing a log takes out the decker's own lines. Deleting it takes everyone's."""
    log = turn.world.get(system, Log)
    kept = () if for_good else tuple(entry for entry in log.entries if entry.by != decker)
    erased = () if for_good else (*log.erased, *log.on(decker))
    unaudited = log.unaudited and bool(kept)
    turn.world.update(system, Log, entries=kept, unaudited=unaudited, cleaned_ms=turn.now_ms, erased=erased)


def read_log(world: World, decker: Entity, system: Entity) -> int:
    evidence = len(world.get(system, Log).on(decker))
    knowledge.amend(world, decker, system, evidence=evidence, log_unsure=False)
    return evidence


def none_left(world: World, decker: Entity) -> bool:
    return not any(log.on(decker) for _, log in world.each(Log))


def suspect(world: World, system: Entity, among: list[Entity]) -> Entity | None:
    """Whom a system's ice goes for: the last of them to be written in its log."""
    log = world.find(system, Log)
    logged = [entry.by for entry in (log.entries if log else ()) if entry.by in among]
    return logged[-1] if logged else next(iter(among), None)


def audit(turn: Turn, _timer: Timer) -> None:
    world = turn.world
    for decker, _ in world.each(Decker):
        _start_afresh(world, decker)
        turn.tell(decker, "audit")
    for entity, owner in world.each(Owner):
        if world.get(entity, Alert).distracted:
            world.update(entity, Alert, distracted=False)
            continue
        for system in owner.systems:
            records.recover_at_audit(turn, system)
        finds = [system for system in owner.systems if _inspect(world, system)]
        if not finds:
            alert.lower_alert(turn, entity)
            continue
        for decker in sides.intruders(world):
            if known := knowledge.find_dossier(world, decker, finds[0]):
                whose = "yours" if known.visited else "others"
                turn.tell(decker, "audit-finds", system=world.get(finds[0], System).name, whose=whose)
        alert.raise_alert(turn, finds[0])
    turn.schedule("audit", ROOT, world.get(ROOT, Job).audit_ms, DEADLINE)


def _inspect(world: World, system: Entity) -> bool:
    """Whether there is anything new to find here. What is found is not new again."""
    log = world.find(system, Log)
    found = log is not None and log.unaudited
    if found:
        world.update(system, Log, unaudited=False)
    for piece in world.get(system, Contents).ice:
        condition = world.get(piece, Condition)
        if condition.state in ("dead", "off") and not condition.audited:
            world.update(piece, Condition, audited=True)
            found = True
    return found


def _start_afresh(world: World, decker: Entity) -> None:
    """Misses are forgotten, and exploits patched."""
    world.update(decker, Tries, missed={})
    for entity in world.get(decker, Atlas).dossiers.values():
        known = world.get(entity, Dossier)
        if known.exploit or any(sighting.misses for sighting in known.ice):
            world.update(entity, Dossier, exploit=0, ice=tuple(evolve(sighting, misses=0) for sighting in known.ice))
