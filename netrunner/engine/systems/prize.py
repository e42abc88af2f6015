"""Losing the prize. It turns up once more, so that one bad roll never ends the job."""

from netrunner.ecs import ROOT, Entity
from netrunner.engine import queries, sides
from netrunner.engine.components import File, Job, Misled, Place, System, Tag
from netrunner.engine.systems import ending, knowledge, records, sight, tasks, wires
from netrunner.engine.turn import Turn
from netrunner.protocol.view import FLOOR, VAULT
from netrunner.values import evolve


def erase(turn: Turn, system: Entity) -> None:
    prize = turn.world.get(ROOT, Job).prize
    assert prize is not None
    if not turn.world.get(prize, File).copied:
        lose(turn, "prize-erased")
        return
    set_copied(turn, prize, copied=False)
    knowledge.announce(turn, system, "copy-survives")


def move(turn: Turn, system: Entity) -> None:
    prize = turn.world.get(ROOT, Job).prize
    assert prize is not None
    if turn.world.get(prize, File).state == "deleted":
        knowledge.announce(turn, system, "nothing-to-move")
    else:
        lose(turn, "prize-moved")


def set_copied(turn: Turn, file: Entity, *, copied: bool) -> None:
    turn.world.update(file, File, copied=copied)
    for decker in knowledge.watchers(turn.world, turn.world.get(file, File).system):
        knowledge.amend_note(turn.world, decker, file, copied=copied)


def secure(turn: Turn, file: Entity) -> None:
    """Nothing, unless the file is the prize."""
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
    world.put(backup, Tag(f"{world.get(job.backup, Tag).name}:backup"))
    world.update(ROOT, Job, prize=backup, target=job.backup, backup=None, secured=False)
    world.remove(ROOT, Misled)
    records.take_out(world, job.prize)
    records.put_back(world, backup)
    for decker in sides.intruders(world):
        tasks.abort(turn, decker, lambda task: task.subject == job.prize)
        turn.tell(decker, how, system=world.get(job.backup, System).name, city=world.get(job.backup, System).city)
        if world.has(decker, Place):
            sight.look_around(turn, decker)


def _call_off_orders(turn: Turn, system: Entity) -> None:
    for key, timer in queries.timers(turn.world, "order", system):
        if timer.name in wires.PRIZE_ORDERS:
            turn.drop(key)
