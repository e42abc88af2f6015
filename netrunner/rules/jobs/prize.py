"""Securing and losing the prize. A lost prize has one backup, so that one bad roll never ends the job."""

from attrs import evolve

from netrunner import content
from netrunner.core.ecs import ROOT, Entity
from netrunner.protocol.view import FLOOR, VAULT
from netrunner.rules import queries
from netrunner.rules.files import storage
from netrunner.rules.files.components import File
from netrunner.rules.ice import wires
from netrunner.rules.jobs import ending
from netrunner.rules.jobs.components import Job, Misled
from netrunner.rules.knowledge import dossiers, sight
from netrunner.rules.net.components import Place, System
from netrunner.rules.opponents import sides
from netrunner.rules.turns import tasks
from netrunner.rules.turns.components import RollKey
from netrunner.rules.turns.turn import Turn


def erase(turn: Turn, system: Entity) -> None:
    prize = turn.world.get(ROOT, Job).prize
    assert prize is not None
    if not turn.world.get(prize, File).copied:
        destroy(turn)
        return
    set_copied(turn, prize, copied=False)
    dossiers.announce(turn, system, "copy-survives")


def destroy(turn: Turn) -> None:
    """The prize is erased by its own system. For a job that is to wipe it, that does the work."""
    job = turn.world.get(ROOT, Job)
    assert job.prize is not None
    if "wipe" in content.jobs()[job.kind].edits:
        wipe(turn, job.player, job.prize)
    else:
        lose(turn, "prize-erased")


def wipe(turn: Turn, decker: Entity, file: Entity) -> None:
    for each in sides.intruders(turn.world):
        tasks.abort(turn, each, lambda task: task.subject == file)
    storage.set_state(turn.world, file, "wiped")
    storage.take_out(turn.world, file)
    secure(turn, file)
    turn.tell(decker, "wiped", file=turn.world.get(file, File).label)
    turn.publish("wiped", file)


def move(turn: Turn, system: Entity) -> None:
    prize = turn.world.get(ROOT, Job).prize
    assert prize is not None
    if turn.world.get(prize, File).state == "deleted":
        dossiers.announce(turn, system, "nothing-to-move")
    else:
        lose(turn, "prize-moved")


def set_copied(turn: Turn, file: Entity, *, copied: bool) -> None:
    turn.world.update(file, File, copied=copied)
    for decker in dossiers.watchers(turn.world, turn.world.get(file, File).system):
        dossiers.amend_note(turn.world, decker, file, copied=copied)


def secure(turn: Turn, file: Entity) -> None:
    """Marks the prize as safe from being erased or moved. Any other file is ignored."""
    if file == turn.world.get(ROOT, Job).prize:
        turn.world.update(ROOT, Job, secured=True, taken_by=None)
        _call_off_orders(turn, turn.world.get(file, File).system)


def carry_off(turn: Turn, rival: Entity) -> None:
    turn.world.update(ROOT, Job, secured=False, taken_by=rival)
    turn.world.remove(ROOT, Misled)
    _call_off_orders(turn, turn.world.get(ROOT, Job).target)


def lose(turn: Turn, how: str) -> None:
    world, job = turn.world, turn.world.get(ROOT, Job)
    assert job.prize is not None
    lost = world.get(job.prize, File)
    if job.backup is None or queries.is_wrecked(world, job.backup):
        ending.end(turn, "late", how)
        return
    _call_off_orders(turn, lost.system)
    area = VAULT if VAULT in world.get(job.backup, System).areas else FLOOR
    backup = world.spawn(evolve(lost, system=job.backup, area=area, copied=False, state="intact", deleted_by=None))
    world.put(backup, RollKey(f"{world.get(job.backup, RollKey).name}:backup"))
    world.update(ROOT, Job, prize=backup, target=job.backup, backup=None, secured=False)
    world.remove(ROOT, Misled)
    storage.take_out(world, job.prize)
    storage.put_back(world, backup)
    for decker in sides.intruders(world):
        tasks.abort(turn, decker, lambda task: task.subject == job.prize)
        turn.tell(decker, how, system=world.get(job.backup, System).name, city=world.get(job.backup, System).city)
        if world.has(decker, Place):
            sight.look_around(turn, decker)


def _call_off_orders(turn: Turn, system: Entity) -> None:
    for key, timer in queries.timers(turn.world, "order", system):
        if timer.name in wires.PRIZE_ORDERS:
            turn.drop(key)
