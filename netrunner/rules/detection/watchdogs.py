"""Watchdogs challenge whoever connects. A Disguise can fool them."""

from netrunner import content
from netrunner.core.dice import Attempt
from netrunner.core.ecs import Entity, World
from netrunner.protocol.view import HUNTING
from netrunner.rules import queries
from netrunner.rules.deck import arsenal
from netrunner.rules.deck.components import Decker
from netrunner.rules.detection import evidence, traces
from netrunner.rules.ice import wires
from netrunner.rules.ice.components import Launch, Wiring
from netrunner.rules.knowledge import dossiers
from netrunner.rules.net import movement
from netrunner.rules.net.components import Line
from netrunner.rules.opponents import exits, sides
from netrunner.rules.opponents.components import Drone
from netrunner.rules.turns import attempts
from netrunner.rules.turns.turn import Turn


def challenge(turn: Turn, decker: Entity) -> None:
    *_, caller, system = turn.world.get(decker, Line).systems
    if turn.world.has(decker, Drone):
        _challenge_drone(turn, decker, system)
    else:
        known = dossiers.dossier(turn.world, decker, system)
        _challenge_decker(turn, decker, system, stranger=not movement.is_trusted(turn.world, known, caller))


def disguise_attempt(world: World, decker: Entity, watchdog: Entity, system: Entity) -> Attempt | None:
    disguise, known = arsenal.raised(world, decker, "disguises"), dossiers.dossier(world, decker, system)
    if disguise is None or not known.profiled:
        return None
    retry = queries.dice_model(world).retry_step(content.rules().retry)
    return attempts.contest(world, decker, disguise, watchdog).plus(
        "retry", retry * queries.misses(world, decker, "disguise", watchdog)
    )


def _challenge_drone(turn: Turn, drone: Entity, system: Entity) -> None:
    """A Watchdog that beats a drone sends any Trace down the drone's line."""
    world, launcher = turn.world, sides.principal(turn.world, drone)
    for watchdog in queries.running_ice(world, system, "watches"):
        attempt = attempts.against_ice(world, drone, world.get(drone, Decker).hacking, watchdog)
        if not turn.throw(drone, "slip", watchdog, attempt).success:
            dossiers.expose(world, watchdog)
            turn.tell(launcher, "drone-barked", who=sides.name_of(world, drone), system=queries.name_of(world, system))
            for trace in queries.running_ice(world, system, "traces")[:1]:
                traces.follow_back(turn, trace, launcher, world.get(drone, Line).systems)
            exits.defeat(turn, drone, None)
            return


def _challenge_decker(turn: Turn, decker: Entity, system: Entity, *, stranger: bool) -> None:
    world = turn.world
    for watchdog in queries.running_ice(world, system, "watches"):
        if not _fools(turn, decker, watchdog, system):
            turn.tell(decker, "logged", ice=dossiers.name_of(world, decker, watchdog))
            evidence.leave(turn, decker, system)
            if any(wire.when == "connect" for wire in world.get(watchdog, Wiring).wires):
                wires.launch(turn, watchdog, Launch(stranger=stranger))
    if queries.alert_level(world, system) >= HUNTING:
        wires.launch_each(turn, system, "traces")


def _fools(turn: Turn, decker: Entity, watchdog: Entity, system: Entity) -> bool:
    world = turn.world
    sighting = dossiers.sighting_of(world, decker, watchdog)
    attempt = disguise_attempt(world, decker, watchdog, system)
    dossiers.expose(world, watchdog)
    if attempt is None:
        return False
    throw = turn.throw(decker, "disguise", watchdog, attempt)
    shown, name = bool(sighting and sighting.measured), dossiers.name_of(world, decker, watchdog)
    turn.tell_roll(decker, attempt, throw, mine=True, shown=shown, what="disguise", target=name)
    if not throw.success:
        turn.count_miss(decker, "disguise", watchdog)
        if throw.critical:
            wires.trip_alarms(turn, system)
    return throw.success
