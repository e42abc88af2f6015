"""Logs, and the audits that read them."""

from attrs import evolve

from netrunner.ecs import ROOT, Entity, World
from netrunner.engine.components import (
    Alert,
    Atlas,
    Condition,
    Contents,
    Decker,
    Dossier,
    Job,
    Log,
    Owner,
    System,
    Timer,
    Tries,
)
from netrunner.engine.systems import alert, knowledge, records
from netrunner.engine.turn import DEADLINE, Turn


def leave(world: World, decker: Entity, system: Entity) -> None:
    if log := world.find(system, Log):
        world.update(system, Log, evidence=log.evidence + 1, unaudited=True)
        knowledge.amend(world, decker, system, evidence=knowledge.dossier(world, decker, system).evidence + 1)


def clean(turn: Turn, system: Entity, *, for_good: bool = False) -> None:
    log = turn.world.get(system, Log)
    erased = 0 if for_good else log.erased + log.evidence
    turn.world.update(system, Log, evidence=0, unaudited=False, cleaned_ms=turn.now_ms, erased=erased)


def read_log(world: World, decker: Entity, system: Entity) -> int:
    evidence = world.get(system, Log).evidence
    knowledge.amend(world, decker, system, evidence=evidence, log_unsure=False)
    return evidence


def none_left(world: World) -> bool:
    return not any(log.evidence for _, log in world.each(Log))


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
        for decker, _ in world.each(Decker):
            if knowledge.find_dossier(world, decker, finds[0]):
                turn.tell(decker, "audit-finds", system=world.get(finds[0], System).name)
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
