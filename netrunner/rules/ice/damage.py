"""Stopping and restoring ice, questions between pieces, and Regenerate's repairs."""

from attrs import evolve

from netrunner import content
from netrunner.core.ecs import Entity, World
from netrunner.protocol.view import IceState
from netrunner.rules import queries
from netrunner.rules.deck import arsenal
from netrunner.rules.detection import traces
from netrunner.rules.detection.components import Tracing
from netrunner.rules.ice import player_ice, splices, wires
from netrunner.rules.ice.components import Condition, Gate, Ice, PlayerIce, Snared, Surging, Wiring
from netrunner.rules.jobs import prize
from netrunner.rules.knowledge import dossiers, sight
from netrunner.rules.mods import passives
from netrunner.rules.net import access
from netrunner.rules.net.components import Contents, Place, System
from netrunner.rules.turns import attempts
from netrunner.rules.turns.components import Timer
from netrunner.rules.turns.turn import Turn, speed_rank


def stop(turn: Turn, piece: Entity, state: IceState, *, concealed: bool = False) -> None:
    if turn.world.has(piece, PlayerIce):
        player_ice.end(turn, piece)
    else:
        _stop(turn, piece, state, concealed)


def _stop(turn: Turn, piece: Entity, state: IceState, concealed: bool) -> None:
    world, system = turn.world, turn.world.get(piece, Ice).system
    corroding = state == "silenced" and world.get(piece, Condition).corroding
    dossiers.set_condition(world, piece, Condition(state, corroding, concealed))
    turn.cancel(piece, "launch", "lapse", "trace", "surge")
    world.remove(piece, Surging)
    splices.lift(world, piece)
    for decker, snared in world.each(Snared):
        if snared.by == piece:
            world.remove(decker, Snared)
    if not corroding:
        turn.cancel(piece, "corrode")
    if state == "off":
        turn.cancel(piece, "inspect", "rebuild")
    for key, timer in world.each(Timer):
        if timer.by == piece:
            turn.drop(key)
    if queries.destroys_prize(world, piece):
        prize.erase(turn, system)
    _start_asking(turn, piece)
    schedule_inspections(turn, system)
    for decker in dossiers.callers(world, system):
        if world.get(decker, Place).system == system:
            _see_effects_of_stop(turn, decker, piece)


def restore(turn: Turn, piece: Entity) -> None:
    world = turn.world
    gate, was_stopped = world.find(piece, Gate), queries.is_stopped(world, piece)
    turn.cancel(piece, "corrode", "inspect", "rebuild", "ask")
    if not was_stopped:
        dossiers.set_condition(world, piece, Condition(world.get(piece, Condition).state))
    elif gate and queries.program_of(world, piece).gate == "wall":
        dossiers.set_condition(world, piece, Condition("lapsed"))
        if gate.area:
            wires.launch(turn, piece)
    else:
        dossiers.set_condition(world, piece, Condition())
    if was_stopped:
        _start_asking(turn, piece)
        if world.has(piece, Tracing):
            traces.keep_going(turn, piece)
    schedule_inspections(turn, world.get(piece, Ice).system)


def kill(turn: Turn, killer: Entity | None, piece: Entity) -> None:
    was_tracing = turn.world.find(piece, Tracing)
    stop(turn, piece, "dead")
    if killer is not None:
        turn.cue(killer, "kills", piece)
    if was_tracing:
        turn.cue(was_tracing.quarry, "trace-ends", piece)


def start_corroding(turn: Turn, decker: Entity, piece: Entity) -> None:
    """The delay is the point of Corrode: time to leave, and time for Regenerate to notice."""
    world, system = turn.world, turn.world.get(piece, Ice).system
    seconds = turn.roll_amount(decker, "corrosion", piece, dice=1)
    in_ms = max(1, seconds * 10 * passives.percent(world, decker, "hastens-corrosion"))
    passives.flash(turn, decker, "hastens-corrosion")
    dossiers.set_condition(world, piece, evolve(world.get(piece, Condition), corroding=True))
    turn.schedule("corrode", piece, in_ms, speed_rank(world.get(system, System).phase_ms, player=True), by=decker)
    dossiers.announce_of(turn, piece, "corroding", in_ms=in_ms)
    schedule_inspections(turn, system)


def corrode_through(turn: Turn, timer: Timer) -> None:
    dossiers.announce_of(turn, timer.subject, "corroded")
    kill(turn, timer.by, timer.subject)


def give_up_asking(turn: Turn, timer: Timer) -> None:
    assert timer.by is not None
    if is_answered_for(turn, timer.subject):
        _ask(turn, timer.by, timer.subject)
    else:
        wires.fire(turn, timer.by, "no-answer", asked=timer.subject)


def is_answered_for(turn: Turn, piece: Entity) -> bool:
    """Whether somebody's Success answers in the place of a stopped piece, this once."""
    standing_in = arsenal.raised_in(turn.world, turn.world.get(piece, Ice).system, "answers-for-ice")
    if standing_in is None:
        return False
    decker, copy = standing_in
    attempt = attempts.own(turn.world, decker, copy.skill)
    throw = turn.throw(decker, "success", piece, attempt)
    name = dossiers.name_of(turn.world, decker, piece)
    turn.tell_roll(decker, attempt, throw, mine=True, shown=True, what="success", ice=name)
    return throw.success


def shows_damage(condition: Condition) -> bool:
    is_silenced = condition.state == "silenced" and not condition.concealed
    return condition.corroding or condition.worn > 0 or condition.state == "dead" or is_silenced


def repair_ms(world: World, piece: Entity, phase_ms: int) -> int:
    return queries.program_of(world, piece).complexity * phase_ms


def next_look_ms(turn_ms: int, cycle: list[Entity], piece: Entity, phase_ms: int) -> int:
    """When, after `turn_ms`, a Regenerate's fixed cycle next comes to a piece."""
    beat = turn_ms // phase_ms + 1
    return (beat + (cycle.index(piece) - beat) % len(cycle)) * phase_ms


def schedule_inspections(turn: Turn, system: Entity) -> None:
    # A look at sound ice changes nothing, so only looks at damaged ice get a timer.
    world, phase_ms = turn.world, turn.world.get(system, System).phase_ms
    for regenerate in queries.running_ice(world, system, "repairs-ice"):
        cycle = [piece for piece in world.get(system, Contents).ice if piece != regenerate]
        for piece in cycle:
            awaited = any(timer.by == regenerate for _, timer in queries.timers(world, "inspect", piece))
            if shows_damage(world.get(piece, Condition)) and not awaited and not turn.is_pending("rebuild", piece):
                in_ms = next_look_ms(turn.now_ms, cycle, piece, phase_ms) - turn.now_ms
                turn.schedule("inspect", piece, in_ms, speed_rank(phase_ms), by=regenerate)


def _start_asking(turn: Turn, piece: Entity) -> None:
    """Starts the timeout of each question to a stopped piece, when the piece has just stopped or its asker is back."""
    world = turn.world
    for asker in queries.running_ice(world, world.get(piece, Ice).system):
        for asked in dict.fromkeys(wire.asks for wire in world.get(asker, Wiring).wires):
            if asked is not None and piece in (asker, asked) and queries.is_stopped(world, asked):
                _ask(turn, asker, asked)


def _ask(turn: Turn, asker: Entity, asked: Entity) -> None:
    phase_ms = queries.system_of(turn.world, asker).phase_ms
    turn.schedule("ask", asked, content.rules().answer_phases * phase_ms, speed_rank(phase_ms), by=asker)


def _see_effects_of_stop(turn: Turn, decker: Entity, piece: Entity) -> None:
    world, system = turn.world, turn.world.get(piece, Ice).system
    access.walk_in(turn, decker)
    if queries.does(world, piece, "masks-ice"):
        sight.second_look(turn, decker, system)
    sight.look_around(turn, decker)


def inspect(turn: Turn, timer: Timer) -> None:
    world, piece, regenerate = turn.world, timer.subject, timer.by
    assert regenerate is not None
    is_dead = world.get(piece, Condition).state == "dead"
    if is_dead:
        is_found = not is_answered_for(turn, piece)
    else:
        is_found = turn.throw(regenerate, "inspect", piece, attempts.by_ice(world, regenerate)).success
    if is_found:
        phase_ms = queries.system_of(world, regenerate).phase_ms
        turn.cancel(piece, "inspect")
        turn.schedule("rebuild", piece, repair_ms(world, piece, phase_ms), speed_rank(phase_ms), by=regenerate)
        dossiers.expose(world, regenerate)
        dossiers.announce_of(turn, piece, "damage-found")
    else:
        schedule_inspections(turn, world.get(piece, Ice).system)


def rebuild(turn: Turn, timer: Timer) -> None:
    assert timer.by is not None
    restore(turn, timer.subject)
    dossiers.announce_of(turn, timer.subject, "rebuilt")
    cue_rebuilt(turn, timer.subject)
    wires.fire(turn, timer.by, "damage")


def cue_rebuilt(turn: Turn, piece: Entity) -> None:
    for decker in dossiers.callers(turn.world, turn.world.get(piece, Ice).system):
        turn.cue(decker, "rebuilt", piece)
