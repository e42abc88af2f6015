"""What a wire does when it lands: each ice `effect` in `assets/programs.toml`, and each order."""

from collections.abc import Callable, Iterator
from functools import partial

from attrs import evolve

from netrunner import content
from netrunner.core.ecs import Entity, World
from netrunner.protocol.actions import Action
from netrunner.protocol.view import IceState
from netrunner.rules import queries
from netrunner.rules.deck import arsenal, hardware
from netrunner.rules.deck.components import Decker
from netrunner.rules.detection import alert, key_changes, schedule, traces
from netrunner.rules.detection.components import Located, Tracing
from netrunner.rules.files import draws
from netrunner.rules.ice import black_ice, player_ice, splices, wires
from netrunner.rules.ice.components import Condition, Fake, Gate, Ice, Launch, Snared, Spliced, Surging
from netrunner.rules.jobs import prize
from netrunner.rules.knowledge import dossiers
from netrunner.rules.net import outages
from netrunner.rules.net.components import Down, Line, Place, System
from netrunner.rules.opponents import contacts, exits, keepers, sides
from netrunner.rules.turns import attempts, tasks
from netrunner.rules.turns.components import Task, Timer
from netrunner.rules.turns.offers import ActionContext, Offer, Verb, fizzle, roll
from netrunner.rules.turns.turn import Turn, speed_rank


def land_launch(turn: Turn, piece: Entity, launch: Launch) -> None:
    """Lands a piece of a system's own ice. A splice turns it on its victim, and is spent."""
    splice = turn.world.find(piece, Spliced)
    if splice is None:
        land(turn, piece, launch)
        return
    victim = splices.announce(turn, piece)
    if victim is not None or turn.world.has(piece, Fake):
        land(turn, piece, Launch(victim=victim or splice.by))
    splices.lift(turn.world, piece)
    turn.cue(splice.by, "springs", piece)


def land(turn: Turn, piece: Entity, launch: Launch) -> None:
    program = queries.program_of(turn.world, piece)
    # A Bluff of black ice keeps up the pretence through its wind-up.
    if turn.world.has(piece, Fake) and not program.harms:
        dossiers.unmask(turn, piece)
    else:
        EFFECTS["black_ice" if program.harms else program.effect or ""](turn, piece, launch)


def _land_alarm(turn: Turn, alarm: Entity, _launch: Launch) -> None:
    dossiers.expose(turn.world, alarm)
    dossiers.announce_of(turn, alarm, "alarm")
    system = turn.world.get(alarm, Ice).system
    alert.raise_once(turn, system, alarm, "alarm")
    wires.fire(turn, alarm, "sound")
    for decker in dossiers.callers(turn.world, system):
        schedule.make_noise(turn, decker, schedule.noise_ms(turn.world, decker, "alarm"))
        turn.cue(decker, "alarm", alarm)


def _land_watchdog(turn: Turn, watchdog: Entity, launch: Launch) -> None:
    dossiers.announce_of(turn, watchdog, "barks")
    wires.fire(turn, watchdog, "connect", stranger=launch.stranger)


def _land_trace(turn: Turn, trace: Entity, launch: Launch) -> None:
    world, system = turn.world, turn.world.get(trace, Ice).system
    quarry = wires.victim_of(world, trace, launch, lambda each: not world.has(each, Located))
    if quarry is None:
        return
    line = world.get(quarry, Line).systems
    world.put(trace, Tracing(quarry, line[line.index(system) :: -1], turn.now_ms))
    dossiers.tell_victim(turn, trace, quarry, "trace-starts")
    traces.keep_going(turn, trace)
    turn.cue(quarry, "traced", trace)


def _land_sever(turn: Turn, sever: Entity, launch: Launch) -> None:
    world, victim = turn.world, wires.victim_of(turn.world, sever, launch)
    dossiers.expose(world, sever)
    if victim is None:
        return
    if world.has(sever, Spliced):
        # Nobody keeps a guard up against his own ice.
        exits.cut_off(turn, victim)
        return
    shield = arsenal.raised(world, victim, "blocks-sever")
    attempt = attempts.on_decker(world, sever, victim, shield).plus("chain", launch.penalty)
    throw = turn.throw(sever, "sever", victim, attempt)
    turn.tell_roll(victim, attempt, throw, mine=False, shown=True, what="shield" if shield else "sever")
    player_ice.report(turn, sever, attempt, throw)
    if throw.success:
        exits.cut_off(turn, victim, by=player_ice.runner_of(world, sever))
    else:
        wires.fire(turn, sever, "fail")
        if shield:
            turn.cue(victim, "shields", sever)


def _land_snare(turn: Turn, snare: Entity, launch: Launch) -> None:
    world, system = turn.world, turn.world.get(snare, Ice).system
    dossiers.expose(world, snare)
    victim = wires.victim_of(world, snare, launch, lambda each: _is_in_reach(world, each, system))
    if victim is None:
        return
    evade = arsenal.raised(world, victim, "dodges")
    if evade and not black_ice.attack(turn, snare, victim, evade, "snare").success:
        wires.fire(turn, snare, "fail")
        return
    world.put(victim, Snared(snare, turn.now_ms))
    dossiers.tell_victim(turn, snare, victim, "snared")
    _stop_moving(turn, victim)
    wires.fire(turn, snare, "sound")
    turn.cue(victim, "snared", snare)


def _is_in_reach(world: World, decker: Entity, system: Entity) -> bool:
    """Whether a Snare can catch him. A move is safe after its first Phase, or a fast keeper could hold him for ever."""
    since_ms = queries.now_ms(world) - hardware.phase_ms(world, decker)
    has_left = any(
        task.action.verb == "go" and task.started_ms < since_ms for _, task in queries.tasks_of(world, decker)
    )
    return world.get(decker, Place).system == system and not has_left and not world.has(decker, Snared)


def _stop_moving(turn: Turn, decker: Entity) -> None:
    """Aborts a move, and refunds the time of the hops that had not started."""
    for key, task in queries.tasks_of(turn.world, decker):
        if task.action.verb == "go":
            left_ms = turn.world.get(key, Timer).due_ms - turn.now_ms
            tasks.shift_turn(turn, decker, left_ms % hardware.phase_ms(turn.world, decker) - left_ms)
    tasks.abort(turn, decker, lambda task: task.action.verb == "go")


_TRIED = "daze"


def habituation(world: World, runner: Entity, victim: Entity) -> int:
    """The victim's bonus against Confuse. It grows with each try, so that nobody can be kept stunned for ever."""
    return content.fights().habituation * queries.misses(world, runner, _TRIED, victim)


def _land_confuse(turn: Turn, piece: Entity, launch: Launch) -> None:
    world, victim = turn.world, wires.victim_of(turn.world, piece, launch)
    dossiers.expose(world, piece)
    if victim is None:
        return
    fuse = arsenal.raised(world, victim, "cuts-own-line")
    if not hardware.rig_of(world, victim).harm_percent:
        dossiers.tell_victim(turn, piece, victim, "immune")
    elif fuse is None or black_ice.attack(turn, piece, victim, fuse, "confuse").success:
        attempt = attempts.own(world, victim, world.get(victim, Decker).wits)
        if (runner := player_ice.runner_of(world, piece)) is not None:
            attempt = attempt.plus("used to it", habituation(world, runner, victim))
            turn.count_miss(runner, _TRIED, victim)
        throw = turn.throw(victim, "wits", piece, attempt)
        turn.tell_roll(victim, attempt, throw, mine=True, shown=True, what="wits")
        if throw.success:
            contacts.announce(turn, victim, "shakes-it-off")
        else:
            black_ice.stun(turn, victim, 1000 * turn.roll_amount(piece, "daze", victim, dice=1))


def _land_codewall(turn: Turn, wall: Entity, launch: Launch) -> None:
    world, system = turn.world, turn.world.get(wall, Ice).system
    on_a_door = world.get(wall, Gate).area is not None
    if not on_a_door:
        caller = wires.victim_of(world, wall, launch)
        if caller is None:
            return
        line = world.get(caller, Line).systems
        world.put(wall, Gate(link=queries.link_between(world, system, line[line.index(system) - 1])))
        dossiers.expose(world, wall)
    _set_wall_state(turn, wall, "running")
    dossiers.announce_of(turn, wall, "wall-renewed" if on_a_door else "line-closed")
    turn.cancel(wall, "lapse")
    turn.schedule("lapse", wall, content.rules().codewall_ms, speed_rank(queries.system_of(world, wall).phase_ms))


def lapse_codewall(turn: Turn, timer: Timer) -> None:
    wall = timer.subject
    _set_wall_state(turn, wall, "lapsed")
    dossiers.announce_of(turn, wall, "wall-lapses")
    if turn.world.get(wall, Gate).area is not None:
        wires.launch(turn, wall)


def _set_wall_state(turn: Turn, wall: Entity, state: IceState) -> None:
    dossiers.set_condition(turn.world, wall, evolve(turn.world.get(wall, Condition), state=state))


def _land_black_ice(turn: Turn, piece: Entity, launch: Launch) -> None:
    world, victim = turn.world, wires.victim_of(turn.world, piece, launch)
    if victim is None:
        return
    if hardware.rig_of(world, victim).harm_percent:
        world.put(piece, Surging(victim, once=world.has(piece, Spliced)))
        dossiers.tell_victim(turn, piece, victim, "winds-up")
    else:
        dossiers.tell_victim(turn, piece, victim, "immune")


EFFECTS: dict[str, Callable[[Turn, Entity, Launch], None]] = {
    "alarm": _land_alarm,
    "watchdog": _land_watchdog,
    "trace": _land_trace,
    "sever": _land_sever,
    "snare": _land_snare,
    "confuse": _land_confuse,
    "codewall": _land_codewall,
    "black_ice": _land_black_ice,
}


def _struggle_offers(context: ActionContext) -> Iterator[Offer]:
    if snared := context.world.find(context.actor, Snared):
        phases = (queries.now_ms(context.world) - snared.since_ms) // context.phase_ms
        attempt = attempts.against_ice(context.world, context.actor, context.decker.hacking, snared.by).plus(
            "time", phases
        )
        yield Offer(Action("struggle"), "self", snared.by, context.phase_ms, attempt=attempt)


def _struggle(turn: Turn, task: Task) -> None:
    if not turn.world.has(task.actor, Snared):
        fizzle(turn, task)
    elif (throw := roll(turn, task, "struggle")).success:
        turn.world.remove(task.actor, Snared)
        contacts.announce(turn, task.actor, "breaks-free")
        if (runner := player_ice.runner_of(turn.world, task.subject)) is not None:
            turn.count_miss(runner, "snare", task.actor)
    elif throw.critical and sides.is_intruder(turn.world, task.actor):
        wires.trip_alarms(turn, task.system)


STRUGGLE = Verb(_struggle_offers, _struggle)


def carry_out_order(turn: Turn, timer: Timer) -> None:
    _ORDERS[timer.name](turn, timer.subject)


def _shut_down(turn: Turn, system: Entity) -> None:
    if not turn.world.has(system, Down):
        dossiers.announce(turn, system, "shut-down")
        outages.take_down(turn, system, content.rules().reboot_ms)


def _change_keys(turn: Turn, system: Entity) -> None:
    key_changes.change_keys(turn, turn.world.get(system, System).owner)


_ORDERS: dict[str, Callable[[Turn, Entity], None]] = {
    "page": keepers.page,
    "raise-alert": partial(alert.raise_alert, cause="wire"),
    "change-keys": _change_keys,
    "erase-prize": prize.erase,
    "move-prize": prize.move,
    "shut-down": _shut_down,
    "erase-draw": draws.erase,
}
