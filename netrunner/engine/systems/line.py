"""A decker's line: connecting, moving back, and being cut off."""

from netrunner import content
from netrunner.dice import Attempt
from netrunner.ecs import Entity, World
from netrunner.engine import arsenal, attempts, hardware, jobs, queries, sides
from netrunner.engine.components import (
    Chain,
    Decker,
    Drone,
    Launch,
    Line,
    Loadout,
    Place,
    Snared,
    Standby,
    System,
    Timer,
    Tracing,
    Wiring,
)
from netrunner.engine.queries import HUNTING
from netrunner.engine.systems import (
    access,
    calls,
    contacts,
    dropped,
    evidence,
    exits,
    knowledge,
    partners,
    presence,
    riding,
    sight,
    tasks,
    traces,
    wires,
)
from netrunner.engine.turn import TURN, Turn
from netrunner.protocol.actions import chain_text


def extended(line: tuple[Entity, ...], system: Entity) -> tuple[Entity, ...]:
    return line[: line.index(system) + 1] if system in line else (*line, system)


def stand_in(world: World, decker: Entity, system: Entity) -> None:
    line = extended(world.get(decker, Line).systems, system)
    world.put(decker, Line(line), Place(system, world.get(system, System).areas[0]))
    closing = left_behind(world, decker)
    world.update(decker, Loadout, up=tuple(each for each in world.get(decker, Loadout).up if each not in closing))
    world.remove(decker, Snared)


def left_behind(world: World, decker: Entity) -> list[str]:
    """The programs that close when the decker leaves this system."""
    return [program for program in world.get(decker, Loadout).up if content.programs()[program].local]


def stand_at(world: World, decker: Entity, area: str) -> None:
    world.update(decker, Place, area=area)


def walk_to(turn: Turn, decker: Entity, area: str) -> None:
    stand_at(turn.world, decker, area)
    turn.tell(decker, "entered", area=area)
    sight.look_around(turn, decker)
    _arrive(turn, decker)


def move_to(turn: Turn, decker: Entity, system: Entity, *, greeted: bool = True) -> None:
    world, before = turn.world, turn.world.get(decker, Line).systems
    first_visit = not knowledge.dossier(world, decker, system).visited
    tasks.abort(turn, decker, lambda _task: True)
    _leave_for(turn, decker, system)
    knowledge.amend(world, decker, system, visited=True, down=False)
    name = world.get(system, System).name
    turn.tell(decker, "moved-back" if system in before else "connected", system=name)
    if first_visit:
        sight.second_look(turn, decker, system)
    sight.look_around(turn, decker)
    known = knowledge.dossier(world, decker, system)
    if greeted and system not in before and "backdoor" not in known.footholds and not known.staff:
        if world.has(decker, Drone) and _catches(turn, decker, system):
            return
        if not world.has(decker, Drone):
            _greet(turn, decker, system, stranger=not calls.is_trusted(world, known, before[-1]))
    access.walk_in(turn, decker)
    _arrive(turn, decker)


def disguise_attempt(world: World, decker: Entity, watchdog: Entity, system: Entity) -> Attempt | None:
    disguise, known = arsenal.raised(world, decker, "disguise"), knowledge.dossier(world, decker, system)
    if disguise is None or not known.profiled:
        return None
    retry = queries.dice_model(world).retry_step(content.rules().retry)
    return attempts.contest(world, decker, disguise, watchdog).plus(
        "retry", retry * queries.misses(world, decker, "disguise", watchdog)
    )


def cut_off(turn: Turn, decker: Entity, stun_ms: int | None = None, by: Entity | None = None) -> None:
    """An intruder is sent home. Anyone else has no home on the net to go to."""
    world = turn.world
    if not sides.is_intruder(world, decker):
        exits.beat(turn, decker, by)
        return
    contacts.announce(turn, decker, "thrown-off")
    riding.dismount(turn, decker)
    riding.throw_all(turn, decker)
    stun_ms = (stun_ms or content.rules().stun_ms) * hardware.rig_of(world, decker).stun_factor
    tasks.abort(turn, decker, lambda task: task.action.verb != "jack out")
    for key, _ in queries.timers(world, "chain", decker):
        turn.tell(decker, "aborted", action=chain_text(world.get(key, Chain).actions))
    _leave_for(turn, decker, world.get(decker, Line).systems[0])
    for trace, tracing in world.each(Tracing):
        if tracing.quarry == decker:
            world.update(trace, Tracing, cut=True)
    turn.tell(decker, "cut-off", in_ms=stun_ms)
    presence.moved(turn, decker, chased=False)
    partners.keep_up(turn, decker)
    if not queries.tasks_of(world, decker):
        turn.cancel(decker, "turn", "chain")
        give_turn(turn, decker, stun_ms)


def give_turn(turn: Turn, decker: Entity, in_ms: int) -> None:
    if turn.world.has(decker, Place) and not turn.world.has(decker, Standby):
        # The player goes last on a millisecond, so that everyone's next move is already on the timeline.
        turn.schedule("turn", decker, in_ms, TURN + sides.is_player(turn.world, decker))


def shift_turn(turn: Turn, decker: Entity, by_ms: int) -> None:
    for key, timer in queries.timers(turn.world, "turn", decker):
        turn.world.update(key, Timer, due_ms=timer.due_ms + by_ms)


def _leave_for(turn: Turn, decker: Entity, system: Entity) -> None:
    for program in left_behind(turn.world, decker):
        turn.tell(decker, "closed", program=program)
    stand_in(turn.world, decker, system)
    jobs.notice(turn, "moved", system)


def _arrive(turn: Turn, decker: Entity) -> None:
    riding.carry(turn, decker)
    presence.moved(turn, decker)
    partners.keep_up(turn, decker)
    dropped.lure(turn, decker)


def _catches(turn: Turn, drone: Entity, system: Entity) -> bool:
    """A Watchdog that beats a drone sends any Trace down the drone's line."""
    world, launcher = turn.world, sides.principal(turn.world, drone)
    for watchdog in queries.running_ice(world, system, sense="watch"):
        attempt = attempts.against_ice(world, drone, world.get(drone, Decker).hacking, watchdog)
        if not turn.throw(drone, "slip", watchdog, attempt).success:
            knowledge.expose(world, watchdog)
            turn.tell(launcher, "drone-barked", who=sides.name_of(world, drone), system=queries.name_of(world, system))
            for trace in queries.running_ice(world, system, effect="trace")[:1]:
                traces.follow_back(turn, trace, launcher, world.get(drone, Line).systems)
            exits.beat(turn, drone, None)
            return True
    return False


def _greet(turn: Turn, decker: Entity, system: Entity, *, stranger: bool) -> None:
    world = turn.world
    for watchdog in queries.running_ice(world, system, sense="watch"):
        if not _fools(turn, decker, watchdog, system):
            turn.tell(decker, "logged", ice=knowledge.name_of(world, decker, watchdog))
            evidence.leave(world, decker, system)
            if any(wire.when == "connect" for wire in world.get(watchdog, Wiring).wires):
                wires.launch(turn, watchdog, Launch(stranger=stranger))
    if queries.alert_level(world, system) >= HUNTING:
        wires.launch_each(turn, system, "trace")


def _fools(turn: Turn, decker: Entity, watchdog: Entity, system: Entity) -> bool:
    world = turn.world
    sighting = knowledge.sighting_of(world, decker, watchdog)
    attempt = disguise_attempt(world, decker, watchdog, system)
    knowledge.expose(world, watchdog)
    if attempt is None:
        return False
    throw = turn.throw(decker, "disguise", watchdog, attempt)
    shown, name = bool(sighting and sighting.measured), knowledge.name_of(world, decker, watchdog)
    turn.tell_roll(decker, attempt, throw, mine=True, shown=shown, what="disguise", target=name)
    if not throw.success:
        turn.count_miss(decker, "disguise", watchdog)
        if throw.critical:
            trip_alarms(turn, system)
    return throw.success


def trip_alarms(turn: Turn, system: Entity) -> None:
    knowledge.announce(turn, system, "tripped")
    wires.launch_each(turn, system, "alarm")
