from netrunner import content
from netrunner.ecs import Entity
from netrunner.engine import queries
from netrunner.engine.components import Condition, Gate, Ice, Launch, Line, Timer
from netrunner.engine.systems import knowledge, wires
from netrunner.engine.turn import Turn, speed_rank
from netrunner.protocol.view import IceState
from netrunner.values import evolve


def land(turn: Turn, wall: Entity, launch: Launch) -> None:
    world, system = turn.world, turn.world.get(wall, Ice).system
    on_a_door = world.get(wall, Gate).area is not None
    if not on_a_door:
        caller = wires.victim_of(world, wall, launch)
        if caller is None:
            return
        line = world.get(caller, Line).systems
        world.put(wall, Gate(link=queries.link_between(world, system, line[line.index(system) - 1])))
        knowledge.expose(world, wall)
    _set_state(turn, wall, "running")
    knowledge.announce_of(turn, wall, "wall-renewed" if on_a_door else "line-closed")
    turn.cancel(wall, "lapse")
    turn.schedule("lapse", wall, content.rules().codewall_ms, speed_rank(queries.system_of(world, wall).phase_ms))


def lapse(turn: Turn, timer: Timer) -> None:
    wall = timer.subject
    _set_state(turn, wall, "lapsed")
    knowledge.announce_of(turn, wall, "wall-lapses")
    if turn.world.get(wall, Gate).area is not None:
        wires.launch(turn, wall)


def _set_state(turn: Turn, wall: Entity, state: IceState) -> None:
    knowledge.set_condition(turn.world, wall, evolve(turn.world.get(wall, Condition), state=state))
