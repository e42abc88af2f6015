"""Losing the prize. It turns up once more, so that one bad roll never ends the job."""

from attrs import evolve

from netrunner.ecs import ROOT, Entity
from netrunner.engine import queries
from netrunner.engine.components import Contents, Decker, File, Job, System
from netrunner.engine.systems import ending, knowledge, sight, tasks
from netrunner.engine.systems.wires import PRIZE_ORDERS
from netrunner.engine.turn import Turn
from netrunner.protocol.view import FLOOR, VAULT


def erase(turn: Turn, system: Entity) -> None:
    prize = turn.world.get(ROOT, Job).prize
    if not turn.world.get(prize, File).copied:
        _lose(turn, "prize-erased")
        return
    set_copied(turn, prize, copied=False)
    knowledge.announce(turn, system, "copy-survives")


def move(turn: Turn, _system: Entity) -> None:
    _lose(turn, "prize-moved")


def set_copied(turn: Turn, file: Entity, *, copied: bool) -> None:
    world, system = turn.world, turn.world.get(file, File).system
    world.update(file, File, copied=copied)
    for decker in knowledge.watchers(world, system):
        notes = knowledge.dossier(world, decker, system).files
        files = tuple(evolve(note, copied=copied) if note.file == file else note for note in notes)
        knowledge.amend(world, decker, system, files=files)


def call_off_orders(turn: Turn, system: Entity) -> None:
    for key, timer in queries.timers(turn.world, "order", system):
        if timer.name in PRIZE_ORDERS:
            turn.drop(key)


def _lose(turn: Turn, how: str) -> None:
    world, job = turn.world, turn.world.get(ROOT, Job)
    lost = world.get(job.prize, File)
    if job.backup is None:
        ending.end(turn, "late", how)
        return
    call_off_orders(turn, lost.system)
    area = VAULT if VAULT in world.get(job.backup, System).areas else FLOOR
    backup = world.spawn(evolve(lost, system=job.backup, area=area, copied=False))
    world.update(ROOT, Job, prize=backup, backup=None)
    world.update(
        lost.system, Contents, files=tuple(f for f in world.get(lost.system, Contents).files if f != job.prize)
    )
    world.update(job.backup, Contents, files=(*world.get(job.backup, Contents).files, backup))
    for decker, _ in world.each(Decker):
        tasks.abort(turn, decker, lambda task: task.subject == job.prize)
        if known := knowledge.find_dossier(world, decker, lost.system):
            files = tuple(note for note in known.files if note.file != job.prize)
            knowledge.amend(world, decker, lost.system, files=files)
        turn.tell(decker, how, system=world.get(job.backup, System).name, city=world.get(job.backup, System).city)
        sight.look_around(turn, decker)
