"""A rival's job: jacking in, holding the file, handing it over, and giving up."""

from collections.abc import Iterator

from netrunner import content
from netrunner.core.ecs import ROOT, Entity, World
from netrunner.protocol.job import GoalView
from netrunner.protocol.view import FLOOR
from netrunner.rules import queries
from netrunner.rules.files import storage
from netrunner.rules.files.components import File, Haul
from netrunner.rules.jobs import ending, prize
from netrunner.rules.jobs.components import Job
from netrunner.rules.jobs.goals import goal
from netrunner.rules.knowledge import dossiers, sight
from netrunner.rules.net.components import Contents, Line, Place, System
from netrunner.rules.opponents import contacts, sides
from netrunner.rules.opponents.components import Contract, Persona
from netrunner.rules.turns import tasks
from netrunner.rules.turns.components import Timer
from netrunner.rules.turns.turn import DEADLINE, Turn


def wanted_by(world: World, rival: Entity) -> Entity:
    file = world.get(rival, Contract).file or world.get(ROOT, Job).prize
    assert file is not None
    return file


def is_bait(world: World, file: Entity) -> bool:
    """Whether the player's mark is after this file. The player may not take it, or the mark would leave."""
    mark = world.get(ROOT, Job).mark
    return mark is not None and world.has(mark, Contract) and wanted_by(world, mark) == file


def concerns_player(world: World, rival: Entity) -> bool:
    """Whether the rival wants the player's prize or is his mark. The player is then told what he does."""
    return world.get(rival, Contract).file is None or rival == world.get(ROOT, Job).mark


def holds_it(world: World, rival: Entity) -> bool:
    return wanted_by(world, rival) in world.get(rival, Haul).cargo


def goals(world: World, rival: Entity) -> Iterator[GoalView]:
    """A rival's goals. There are none once he has delivered the file, or it is out of his reach."""
    contract, entity, job = world.get(rival, Contract), wanted_by(world, rival), world.get(ROOT, Job)
    file = world.get(entity, File)
    is_there = entity in world.get(file.system, Contents).files and not (file.prize and job.secured)
    if entity in world.get(job.player, Haul).cargo:
        yield goal(world, "rob", file.system, False, sides.name_of(world, job.player))
    elif not contract.done and (is_there or holds_it(world, rival)):
        yield goal(world, "download", file.system, holds_it(world, rival), file.name)
        yield goal(world, "deliver", contract.drop, False, file.name)


def expect(turn: Turn, rival: Entity, in_ms: int) -> None:
    turn.schedule("jack-in", rival, in_ms, DEADLINE)


def jack_in(turn: Turn, timer: Timer) -> None:
    """Puts a rival on the net, with the ways to his file and to the drop already on his map."""
    world, rival = turn.world, timer.subject
    contract = world.get(rival, Contract)
    world.put(rival, Place(contract.home, FLOOR), Line((contract.home,)))
    world.update(rival, Persona, fate="present")
    dossiers.discover(world, rival, contract.home)
    dossiers.amend(world, rival, contract.home, scouted=True, visited=True)
    for system in (world.get(wanted_by(world, rival), File).system, contract.drop):
        dossiers.chart_way(world, rival, contract.home, system)
    sight.look_around(turn, rival)
    tasks.give_turn(turn, rival, 0)
    if concerns_player(world, rival):
        turn.tell(world.get(ROOT, Job).player, "rival-online", who=sides.name_of(world, rival))


def take(turn: Turn, rival: Entity, file: Entity) -> None:
    world, player = turn.world, turn.world.get(ROOT, Job).player
    storage.take_out(world, file)
    world.update(rival, Haul, cargo=(*world.get(rival, Haul).cargo, file))
    if file != wanted_by(world, rival):
        return
    if world.get(file, File).prize:
        prize.carry_off(turn, rival)
    label, drop = world.get(file, File).label, world.get(rival, Contract).drop
    if concerns_player(world, rival):
        front, who = world.get(drop, System), sides.name_of(world, rival)
        turn.tell(player, "rival-has-it", who=who, file=label, system=front.name, city=front.city)
        dossiers.tell_of(turn, player, dossiers.chart_way(world, player, world.get(player, Place).system, drop))
    else:
        contacts.announce(turn, rival, "rival-takes", file=label)


def is_at_the_drop(world: World, decker: Entity) -> bool:
    contract = world.find(decker, Contract)
    return contract is not None and holds_it(world, decker) and world.get(decker, Place).system == contract.drop


def hand_over(turn: Turn, rival: Entity) -> None:
    world, job = turn.world, turn.world.get(ROOT, Job)
    world.update(rival, Haul, cargo=())
    world.update(rival, Contract, done=True)
    world.update(rival, Persona, fate="finished")
    if world.get(rival, Contract).file is None:
        ending.end(turn, "late", "rival")
    elif rival == job.mark and not job.achieved:
        ending.end(turn, "late", "mark-gone")


def give_up(turn: Turn, rival: Entity) -> None:
    """A rival has left the net: the files that he held go back. If he is the player's mark, he returns later."""
    world, job = turn.world, turn.world.get(ROOT, Job)
    for entity in world.get(rival, Haul).cargo:
        file = world.get(entity, File)
        storage.put_back(world, entity)
        if file.prize:
            world.update(ROOT, Job, taken_by=None)
        if concerns_player(world, rival):
            turn.tell(job.player, "file-returned", file=file.label, system=queries.name_of(world, file.system))
        sight.look_around(turn, job.player)
    world.update(rival, Haul, cargo=())
    if rival == job.mark and not job.achieved:
        expect(turn, rival, content.fights().rival_returns_ms)
