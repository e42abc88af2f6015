"""How an opponent leaves the net: unplugged, beaten, arrested or destroyed."""

from netrunner import content
from netrunner.ecs import Entity
from netrunner.engine import sides
from netrunner.engine.components import (
    Contract,
    Drone,
    Dropped,
    Fresh,
    Line,
    Located,
    Misdirecting,
    Persona,
    Place,
    Riding,
    Snared,
    Standby,
    Stunned,
    Surging,
    Timer,
    Tracing,
    Tripwire,
)
from netrunner.engine.systems import contacts, contracts, drones, dropped, ending, keepers, loose, riding, tasks
from netrunner.engine.turn import Turn
from netrunner.protocol.opponents import Fate


def leave(turn: Turn, decker: Entity) -> None:
    """Of its own will. What cannot leave goes on standby."""
    world, contract = turn.world, turn.world.find(decker, Contract)
    if sides.kind_of(world, decker).resident:
        world.put(decker, Standby())
    else:
        withdraw(turn, decker, "finished" if contract and contract.done else "left")


def fade(turn: Turn, timer: Timer) -> None:
    withdraw(turn, timer.subject, "left")


def put_out(turn: Turn, victim: Entity, cause: str, victor: Entity | None) -> None:
    """For the player, the end. A keeper comes back, and a drone does not."""
    if sides.is_player(turn.world, victim):
        ending.end(turn, "flatlined", cause)
    else:
        beat(turn, victim, victor)


def beat(turn: Turn, victim: Entity, victor: Entity | None) -> None:
    world = turn.world
    if sides.kind_of(world, victim).drone:
        drones.caught(turn, victim, victor)
        return
    withdraw(turn, victim, "beaten")
    if sides.is_staff(world, victim):
        keepers.expect(turn, victim, content.fights().beaten_ms)
        if victor is not None and not sides.is_staff(world, victor):
            keepers.yield_key(turn, victim, sides.principal(world, victor))


def withdraw(turn: Turn, decker: Entity, fate: Fate) -> None:
    world = turn.world
    for drone in sides.drones_of(world, decker):
        withdraw(turn, drone, "left")
    contacts.announce(turn, decker, "gone", fate=fate)
    tasks.abort(turn, decker, lambda _task: True)
    turn.cancel(decker, "turn", "chain", "expire", "raid", "fuse", "fade")
    _call_off_ice(turn, decker)
    riding.throw_all(turn, decker)
    contacts.lose_touch(world, decker)
    fresh = world.get(decker, Fresh)
    world.remove(decker, Place, Line, Snared, Stunned, Riding, Standby, Located, Misdirecting)
    world.put(decker, fresh.decker, fresh.deck, fresh.loadout)
    world.update(decker, Persona, fate=fate)
    if world.has(decker, Drone):
        drones.report_back(turn, decker)
    elif world.has(decker, Contract):
        contracts.give_up(turn, decker)


def _call_off_ice(turn: Turn, decker: Entity) -> None:
    world = turn.world
    loose.end_all(turn, decker)
    for piece, tracing in world.each(Tracing):
        if tracing.quarry == decker:
            world.remove(piece, Tracing)
            turn.cancel(piece, "trace")
    for piece, surging in world.each(Surging):
        if surging.victim == decker:
            world.remove(piece, Surging)
            turn.cancel(piece, "surge")
    for entity, left in world.each(Dropped):
        if left.by == decker:
            dropped.remove(turn, entity)
    for entity, wire in world.each(Tripwire):
        if wire.by == decker:
            world.remove(entity, Tripwire)
