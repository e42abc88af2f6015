"""How a decker leaves the net or is thrown off it: unplugged, cut off, defeated, arrested or destroyed."""

from netrunner import content
from netrunner.core.ecs import ROOT, Entity
from netrunner.protocol.actions import chain_text
from netrunner.protocol.opponents import Fate
from netrunner.rules import queries
from netrunner.rules.deck import hardware
from netrunner.rules.detection import presence
from netrunner.rules.detection.components import Located, Misdirecting, Tracing, Tripwire
from netrunner.rules.files.components import File, Haul
from netrunner.rules.ice import dropped, player_ice
from netrunner.rules.ice.components import Dropped, Snared, Stunned, Surging
from netrunner.rules.jobs import ending, prize
from netrunner.rules.jobs.components import Job
from netrunner.rules.mods import sockets
from netrunner.rules.net import movement
from netrunner.rules.net.components import Line, Place
from netrunner.rules.opponents import contacts, drones, keepers, riding, rivals, sides
from netrunner.rules.opponents.components import Baseline, Contract, Drone, Persona, Riding, Standby
from netrunner.rules.turns import tasks
from netrunner.rules.turns.components import Chain, Holding, Timer
from netrunner.rules.turns.turn import Turn


def leave(turn: Turn, decker: Entity) -> None:
    """An opponent unplugs by choice. A resident one goes on standby instead."""
    world, contract = turn.world, turn.world.find(decker, Contract)
    if sides.kind_of(world, decker).resident:
        world.put(decker, Standby())
    else:
        withdraw(turn, decker, "finished" if contract and contract.done else "left")


def fade(turn: Turn, timer: Timer) -> None:
    withdraw(turn, timer.subject, "left")


def knock_out(turn: Turn, victim: Entity, cause: str, victor: Entity | None) -> None:
    """Flatlines the player, or defeats an opponent."""
    if sides.is_player(turn.world, victim):
        ending.end(turn, "flatlined", cause)
    else:
        defeat(turn, victim, victor)


def defeat(turn: Turn, victim: Entity, victor: Entity | None) -> None:
    world = turn.world
    if sides.kind_of(world, victim).drone:
        _destroy_drone(turn, victim, victor)
        return
    withdraw(turn, victim, "beaten")
    if sides.is_staff(world, victim):
        keepers.expect(turn, victim, content.fights().beaten_ms)
        if victor is not None and not sides.is_staff(world, victor):
            keepers.give_up_key(turn, victim, sides.principal(world, victor))
    _reward(turn, victor, victim)


def _reward(turn: Turn, victor: Entity | None, victim: Entity) -> None:
    if victor is not None and turn.world.has(victor, Place):
        sockets.seize(turn, sides.principal(turn.world, victor), victim)
        turn.cue(victor, "beats-foe", victim)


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
    fresh = world.get(decker, Baseline)
    world.remove(decker, Place, Line, Snared, Stunned, Riding, Standby, Located, Misdirecting, Holding)
    world.put(decker, fresh.decker, fresh.deck, fresh.loadout)
    world.update(decker, Persona, fate=fate)
    if world.has(decker, Drone):
        drones.report_back(turn, decker)
    elif world.has(decker, Contract):
        rivals.give_up(turn, decker)


def _call_off_ice(turn: Turn, decker: Entity) -> None:
    world = turn.world
    player_ice.end_all(turn, decker)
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


def cut_off(turn: Turn, decker: Entity, stun_ms: int | None = None, by: Entity | None = None) -> None:
    """Sends an intruder home, stunned. Anyone else has no home on the net, and is defeated instead."""
    world = turn.world
    if not sides.is_intruder(world, decker):
        defeat(turn, decker, by)
        return
    contacts.announce(turn, decker, "thrown-off")
    riding.dismount(turn, decker)
    riding.throw_all(turn, decker)
    stun_ms = (stun_ms or content.rules().stun_ms) * hardware.rig_of(world, decker).stun_factor
    tasks.abort(turn, decker, lambda task: task.action.verb != "jack out")
    for key, _ in queries.timers(world, "chain", decker):
        turn.tell(decker, "aborted", action=chain_text(world.get(key, Chain).actions))
    movement.switch_system(turn, decker, world.get(decker, Line).systems[0])
    for trace, tracing in world.each(Tracing):
        if tracing.quarry == decker:
            world.update(trace, Tracing, cut=True)
    turn.tell(decker, "cut-off", in_ms=stun_ms)
    presence.moved(turn, decker, chased=False)
    drones.bring_partner(turn, decker)
    if not queries.tasks_of(world, decker):
        turn.cancel(decker, "turn", "chain")
        tasks.give_turn(turn, decker, stun_ms)
    _reward(turn, by, decker)


def _destroy_drone(turn: Turn, drone: Entity, victor: Entity | None) -> None:
    """The drone's cargo is lost, and the victor learns where its launcher is."""
    world, launcher = turn.world, sides.principal(turn.world, drone)
    cargo = [world.get(each, File) for each in world.get(drone, Haul).cargo]
    for each in world.get(drone, Haul).cargo:
        turn.cancel(each, "job")
    world.put(drone, Haul())
    withdraw(turn, drone, "destroyed")
    if victor is not None and launcher != drone and not sides.are_allies(world, victor, launcher):
        contacts.glimpse(world, victor, launcher)
        turn.tell(launcher, "tracked-back", who=sides.name_of(world, victor))
    for file in cargo:
        turn.tell(launcher, "cargo-lost", file=file.label)
        if file.prize:
            prize.lose(turn, "prize-erased")


def raid(turn: Turn, timer: Timer) -> None:
    if timer.subject == turn.world.get(ROOT, Job).player:
        ending.end(turn, "arrested", "raid")
    else:
        withdraw(turn, timer.subject, "arrested")
