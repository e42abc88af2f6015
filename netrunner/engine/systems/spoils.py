"""A file comes into a decker's hands, by download or by robbery."""

from netrunner.ecs import Entity
from netrunner.engine import sides
from netrunner.engine.components import Contract, File, Haul, Loadout
from netrunner.engine.systems import contracts, prize, records, tasks
from netrunner.engine.turn import Turn
from netrunner.engine.verbs import slots


def receive(turn: Turn, decker: Entity, entity: Entity) -> None:
    world, file, haul = turn.world, turn.world.get(entity, File), turn.world.get(decker, Haul)
    for other in sides.intruders(world):
        tasks.abort(turn, other, lambda task: task.subject == entity and task.actor != decker)
    if world.has(decker, Contract):
        contracts.take(turn, decker, entity)
        return
    if file.prize:
        prize.secure(turn, entity)
    else:
        records.take_out(world, entity)
    if file.cipher:
        world.update(decker, Haul, cargo=(*haul.cargo, entity))
        turn.tell(decker, "sealed", file=file.label)
    elif file.program:
        spares = slots.carried(world.get(decker, Loadout))
        others = (copy for copy in spares if copy.program != file.program.program)
        world.update(decker, Loadout, spares=(file.program, *others))
        turn.tell(decker, "program-found", program=file.program.program)
    elif file.exploit:
        world.update(decker, Haul, exploits=tuple(sorted((*haul.exploits, file.exploit), reverse=True)))
        turn.tell(decker, "exploit-found", edge=file.exploit)
    else:
        records.pocket(turn, decker, file)
