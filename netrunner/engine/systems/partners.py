"""A hired decker, who rides the player through every gate."""

from netrunner.ecs import Entity
from netrunner.engine import sides
from netrunner.engine.components import Copy, Line, Partner, Persona, Place, Snared
from netrunner.engine.systems import drones, presence, tasks
from netrunner.engine.turn import Turn

KIND = "partner"


def hire(turn: Turn, player: Entity, name: str, skill: int) -> None:
    partner = drones.launch(turn, player, Copy(KIND, skill), order="")
    turn.cancel(partner, "fade")
    turn.world.put(partner, Partner())
    turn.world.update(partner, Persona, name=name)


def keep_up(turn: Turn, decker: Entity) -> None:
    world = turn.world
    for partner, _ in world.each(Partner):
        if partner in sides.drones_of(world, decker):
            tasks.abort(turn, partner, lambda _task: True)
            world.remove(partner, Snared)
            world.put(partner, world.get(decker, Place), world.get(decker, Line))
            presence.moved(turn, partner, chased=False)
