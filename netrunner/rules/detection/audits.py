"""What a beat does: owners check their logs and recover files, misses are forgotten, and the Alert moves."""

from attrs import evolve

from netrunner.core.dice import Attempt
from netrunner.core.ecs import ROOT, Entity, World
from netrunner.protocol.view import HUNTING, WARY
from netrunner.rules import queries
from netrunner.rules.deck.components import Decker
from netrunner.rules.detection import alert, evidence
from netrunner.rules.detection.components import Alert, Log
from netrunner.rules.files import storage
from netrunner.rules.files.components import File
from netrunner.rules.ice.components import Condition
from netrunner.rules.jobs.components import Job
from netrunner.rules.knowledge import dossiers
from netrunner.rules.knowledge.components import Dossier, KnownMap
from netrunner.rules.net.components import Contents, Owner, System
from netrunner.rules.opponents import keepers, sides
from netrunner.rules.turns import attempts
from netrunner.rules.turns.components import Timer, Tries
from netrunner.rules.turns.turn import DEADLINE, Turn

_FLOORS = {"wary": WARY, "hunting": HUNTING}


def _recover(turn: Turn, system: Entity) -> None:
    """The owner tries to restore deleted files and, if he is Hunting, erased log entries."""
    world, log = turn.world, turn.world.find(system, Log)
    for entity in world.get(system, Contents).files:
        file = world.get(entity, File)
        if file.deleted_by is not None and _outdoes(turn, system, file.deleted_by, file.name):
            storage.set_state(world, entity, "intact")
            turn.tell(file.deleted_by, "file-recovered", file=file.label, system=queries.name_of(world, system))
    if log and log.erased and queries.alert_level(world, system) >= HUNTING:
        world.update(system, Log, erased=())
        for decker in dict.fromkeys(entry.by for entry in log.erased):
            if _outdoes(turn, system, decker, "log"):
                entries = (*(entry for entry in log.erased if entry.by == decker), *world.get(system, Log).entries)
                world.update(system, Log, entries=entries, unaudited=True)
                evidence.read_log(world, decker, system)
                turn.tell(decker, "log-recovered", system=queries.name_of(world, system))


def _outdoes(turn: Turn, system: Entity, decker: Entity, what: str) -> bool:
    hacking = attempts.own(turn.world, decker, turn.world.get(decker, Decker).hacking).total
    attempt = Attempt(turn.world.get(system, System).ice_skill, against=hacking)
    return turn.throw(system, f"recover {what}", decker, attempt).success


def audit(turn: Turn, _timer: Timer) -> None:
    """The one beat of a net with no schedule. It repeats, and noise does not move it."""
    _check_logs(turn, "audit")
    turn.schedule("audit", ROOT, turn.world.get(ROOT, Job).audit_ms, DEADLINE)


def beat(turn: Turn, timer: Timer) -> None:
    target = turn.world.get(ROOT, Job).target
    _check_logs(turn, timer.name)
    if timer.name == "keeper":
        keepers.log_on(turn, target)
    alert.set_floor(turn, target, _FLOORS.get(timer.name, 0))


def _check_logs(turn: Turn, kind: str) -> None:
    """Only an audit raises the Alert for what it finds. At any other beat, the noise has been paid for already."""
    world = turn.world
    for decker, _ in world.each(Decker):
        start_afresh(world, decker)
        if kind == "audit":
            turn.tell(decker, "audit")
        else:
            turn.tell(decker, "beat", beat=kind)
        turn.cue(decker, "beat", ROOT)
    for entity, owner in world.each(Owner):
        if world.get(entity, Alert).distracted:
            world.update(entity, Alert, distracted=False)
            continue
        for system in owner.systems:
            _recover(turn, system)
        finds = [system for system in owner.systems if _inspect(world, system)]
        if not finds:
            is_targets = world.get(ROOT, Job).target in owner.systems
            alert.calm(turn, entity, least=_FLOORS.get(kind, 0) * is_targets)
        elif kind == "audit":
            _report_find(turn, finds[0])
            alert.raise_alert(turn, finds[0], "audit")


def _report_find(turn: Turn, system: Entity) -> None:
    for decker in sides.intruders(turn.world):
        if known := dossiers.find_dossier(turn.world, decker, system):
            whose = "yours" if known.visited else "others"
            turn.tell(decker, "audit-finds", system=queries.name_of(turn.world, system), whose=whose)


def _inspect(world: World, system: Entity) -> bool:
    """Whether the system has new evidence or damage. Marks what it finds as audited."""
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


def start_afresh(world: World, decker: Entity) -> None:
    """Misses are forgotten, and exploits patched."""
    world.update(decker, Tries, missed={})
    for entity in world.get(decker, KnownMap).dossiers.values():
        known = world.get(entity, Dossier)
        if known.exploit or any(sighting.misses for sighting in known.ice):
            world.update(entity, Dossier, exploit=0, ice=tuple(evolve(sighting, misses=0) for sighting in known.ice))
