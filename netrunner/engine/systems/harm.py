"""Ice that goes for the decker: winding up, surging, the Fuse, and stuns."""

from netrunner import content
from netrunner.dice import Throw
from netrunner.ecs import Entity, World
from netrunner.engine import arsenal, attempts, hardware, queries
from netrunner.engine.components import Chain, Copy, Decker, Ice, Line, Sham, Surging, Timer
from netrunner.engine.systems import damage, ending, knowledge, line
from netrunner.engine.turn import DEADLINE, Turn
from netrunner.protocol.actions import chain_text


def before_turn(turn: Turn, decker: Entity) -> None:
    """A wind-up is timed from its victim's turn, so that nothing can take away the chance to answer it."""
    world = turn.world
    for key, timer in queries.timers(world, "fuse", decker):
        if not _will_blow(world, timer):
            turn.drop(key)
    for piece, surging in world.each(Surging):
        if surging.victim != decker:
            continue
        if not _in_reach(world, piece, decker):
            _stop_surging(turn, piece)
        elif not turn.is_pending("surge", piece):
            in_ms = hardware.phase_ms(world, decker) + hardware.unplug_range_ms(world, decker)[1]
            turn.schedule("surge", piece, in_ms, DEADLINE)


def surge(turn: Turn, timer: Timer) -> None:
    world, piece = turn.world, timer.subject
    victim = world.get(piece, Surging).victim
    world.update(piece, Surging, begun=True)
    if _in_reach(world, piece, victim):
        _test_fuse(turn, piece, victim)
    if not _in_reach(world, piece, victim):
        _stop_surging(turn, piece)
    elif world.has(piece, Sham):
        knowledge.unmask(turn, piece)
    else:
        _strike(turn, piece, victim)
        _go_on(turn, piece)


def blow_fuse(turn: Turn, timer: Timer) -> None:
    assert timer.by is not None
    if _will_blow(turn.world, timer):
        _blow(turn, timer.subject, timer.by)


def stun(turn: Turn, decker: Entity, stun_ms: int) -> None:
    """Puts off the decker's turn, and with it any wind-up, which must still leave time to answer."""
    world = turn.world
    for key, _ in queries.timers(world, "chain", decker):
        turn.tell(decker, "aborted", action=chain_text(world.get(key, Chain).actions))
        turn.drop(key)
        line.give_turn(turn, decker, 0)
    line.shift_turn(turn, decker, stun_ms)
    for piece, surging in world.each(Surging):
        if surging.victim == decker and not surging.begun:
            for key, timer in queries.timers(world, "surge", piece):
                world.update(key, Timer, due_ms=timer.due_ms + stun_ms)
    turn.tell(decker, "stunned", in_ms=stun_ms)


def attack(turn: Turn, piece: Entity, victim: Entity, guard: Copy | None, effect: str) -> Throw:
    attempt = attempts.on_decker(turn.world, piece, victim, guard)
    throw = turn.throw(piece, effect, victim, attempt)
    name = knowledge.name_of(turn.world, victim, piece)
    if guard:
        turn.tell_roll(victim, attempt, throw, mine=False, shown=True, what="guard", ice=name, program=guard.program)
    else:
        turn.tell_roll(victim, attempt, throw, mine=False, shown=True, what="surge", ice=name)
    return throw


def burn(turn: Turn, source: Entity, victim: Entity) -> None:
    """A die of harm, as much of it as the rig lets through."""
    world, decker = turn.world, turn.world.get(victim, Decker)
    harm = -(-turn.roll_amount(source, "harm", victim, dice=1) * hardware.rig_of(world, victim).harm_percent // 100)
    if harm:
        world.update(victim, Decker, body=max(0, decker.body - harm))
        turn.tell(victim, "harmed", harm=harm, body=max(0, decker.body - harm))
    if harm >= decker.body:
        ending.end(turn, "flatlined", "body")


def _go_on(turn: Turn, piece: Entity) -> None:
    surges = turn.world.get(piece, Surging).surges + 1
    turn.world.update(piece, Surging, surges=surges)
    if surges == queries.program_of(turn.world, piece).burns_out:
        knowledge.announce_of(turn, piece, "burnt-out")
        damage.stop(turn, piece, "dead")
    else:
        turn.schedule("surge", piece, queries.system_of(turn.world, piece).phase_ms, DEADLINE)


def _in_reach(world: World, piece: Entity, victim: Entity) -> bool:
    return world.get(piece, Ice).system in world.get(victim, Line).systems


def _will_blow(world: World, fuse: Timer) -> bool:
    """A slow Fuse is called off by closing it, or by getting out of reach."""
    is_up = arsenal.raised(world, fuse.subject, "fuse") is not None
    return is_up and fuse.by is not None and _in_reach(world, fuse.by, fuse.subject)


def _stop_surging(turn: Turn, piece: Entity) -> None:
    turn.tell(turn.world.get(piece, Surging).victim, "out-of-reach")
    turn.world.remove(piece, Surging)
    turn.cancel(piece, "surge")


def _test_fuse(turn: Turn, piece: Entity, victim: Entity) -> None:
    world, fuse = turn.world, arsenal.raised(turn.world, victim, "fuse")
    if fuse is None or world.get(piece, Surging).met_fuse:
        return
    world.update(piece, Surging, met_fuse=True)
    attempt = attempts.contest(world, victim, fuse, piece)
    throw = turn.throw(victim, "fuse", piece, attempt)
    turn.tell_roll(victim, attempt, throw, mine=True, shown=True, what="fuse")
    if throw.success:
        _blow(turn, victim, piece)
    elif not throw.critical:
        late_ms = max(1, -throw.margin) * queries.system_of(world, piece).phase_ms
        turn.schedule("fuse", victim, late_ms, DEADLINE - 1, by=piece)


def _blow(turn: Turn, victim: Entity, piece: Entity) -> None:
    line.cut_off(turn, victim, 1000 * turn.roll_amount(victim, "fuse-stun", piece, content.rules().fuse_stun_dice))


def _strike(turn: Turn, piece: Entity, victim: Entity) -> None:
    world = turn.world
    guard = arsenal.raised(world, victim, "evade") or arsenal.raised(world, victim, "armour")
    if not attack(turn, piece, victim, guard, "surge").success:
        world.update(piece, Surging, hits=0)
        return
    burn(turn, piece, victim)
    decker, hits = world.get(victim, Decker), world.get(piece, Surging).hits + 1
    world.update(piece, Surging, hits=hits)
    streak = queries.program_of(world, piece).streak if hits == content.rules().streak_hits and decker.body else None
    if streak == "overwrite":
        ending.end(turn, "flatlined", "overwritten")
    elif streak == "maim":
        world.update(victim, Decker, hacking=decker.hacking + content.rules().maiming)
        turn.tell(victim, "maimed")
