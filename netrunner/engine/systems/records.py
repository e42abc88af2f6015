"""The state of a file, and the owner's efforts to bring back what was deleted or edited out."""

from netrunner.dice import Attempt
from netrunner.ecs import Entity, World
from netrunner.engine import attempts, queries
from netrunner.engine.components import Contents, Decker, File, Haul, Log, System
from netrunner.engine.queries import HUNTING
from netrunner.engine.systems import evidence, knowledge
from netrunner.engine.turn import Turn
from netrunner.protocol.view import FileState


def set_state(world: World, file: Entity, state: FileState, by: Entity | None = None) -> None:
    world.update(file, File, state=state, deleted_by=by if state == "deleted" else None)
    for decker, _ in world.each(Decker):
        knowledge.amend_note(world, decker, file, state=state)


def take_out(world: World, file: Entity) -> None:
    system = world.get(file, File).system
    world.update(system, Contents, files=tuple(each for each in world.get(system, Contents).files if each != file))
    for decker, _ in world.each(Decker):
        if known := knowledge.find_dossier(world, decker, system):
            knowledge.amend(world, decker, system, files=tuple(note for note in known.files if note.file != file))


def put_back(world: World, file: Entity) -> None:
    system = world.get(file, File).system
    world.update(system, Contents, files=(*world.get(system, Contents).files, file))


def pocket(turn: Turn, decker: Entity, file: File, cut_percent: int = 0) -> None:
    """A file that has come into its full worth."""
    value = file.value * (100 - cut_percent) // 100
    turn.world.update(decker, Haul, loot=turn.world.get(decker, Haul).loot + value)
    if file.prize:
        turn.tell(decker, "delivered" if file.kind == "commodity" else "downloaded", file=file.label)
    else:
        turn.tell(decker, "looted", file=file.label, value=value)


def recover_at_audit(turn: Turn, system: Entity) -> None:
    """Any owner notices a file gone. Only one who is Hunting thinks to doubt the log."""
    world, log = turn.world, turn.world.find(system, Log)
    for entity in world.get(system, Contents).files:
        file = world.get(entity, File)
        if file.deleted_by is not None and _outdoes(turn, system, file.deleted_by, file.name):
            set_state(world, entity, "intact")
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
