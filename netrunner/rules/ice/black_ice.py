"""Black ice, which harms the decker: winding up, surging, the Fuse, and stuns."""

from attrs import evolve

from netrunner import content
from netrunner.content.gear import Program
from netrunner.core.dice import Throw
from netrunner.core.ecs import Entity, World
from netrunner.protocol.actions import chain_text
from netrunner.rules import queries
from netrunner.rules.deck import arsenal, hardware
from netrunner.rules.deck.components import Copy, Decker
from netrunner.rules.ice import damage, player_ice
from netrunner.rules.ice.components import Fake, Ice, Stunned, Surging
from netrunner.rules.knowledge import dossiers
from netrunner.rules.net.components import Line
from netrunner.rules.opponents import contacts, exits
from netrunner.rules.turns import attempts, tasks
from netrunner.rules.turns.components import Chain, Timer
from netrunner.rules.turns.turn import DEADLINE, Turn


def before_turn(turn: Turn, decker: Entity) -> None:
    """Starts wind-ups and drops stale ones. One is timed from its victim's turn, so that he can always answer it."""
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
    elif world.has(piece, Fake):
        dossiers.unmask(turn, piece)
    else:
        _strike(turn, piece, victim)
        if world.has(piece, Surging):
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
        tasks.give_turn(turn, decker, 0)
    tasks.shift_turn(turn, decker, stun_ms)
    for piece, surging in world.each(Surging):
        if surging.victim == decker and not surging.begun:
            for key, timer in queries.timers(world, "surge", piece):
                world.update(key, Timer, due_ms=timer.due_ms + stun_ms)
    world.put(decker, Stunned(turn.now_ms + stun_ms))
    turn.tell(decker, "stunned", in_ms=stun_ms)
    contacts.announce(turn, decker, "other-stunned", in_ms=stun_ms)


def best_guard(world: World, victim: Entity) -> Copy | None:
    return arsenal.raised(world, victim, "dodges") or arsenal.raised(world, victim, "absorbs-harm")


def bare_defence(world: World, victim: Entity, program: Program) -> int | None:
    """What a black program must beat even with no guard up."""
    decker = world.get(victim, Decker)
    return None if program.drains is None else decker.wits if program.drains == "wits" else decker.deck_operation


def attack(turn: Turn, piece: Entity, victim: Entity, guard: Copy | None, effect: str) -> Throw:
    attempt = attempts.on_decker(turn.world, piece, victim, guard)
    if (least := bare_defence(turn.world, victim, queries.program_of(turn.world, piece))) is not None:
        attempt = evolve(attempt, against=max(least, attempt.against or 0))
    throw = turn.throw(piece, effect, victim, attempt)
    name = dossiers.name_of(turn.world, victim, piece)
    player_ice.report(turn, piece, attempt, throw)
    if guard:
        turn.tell_roll(victim, attempt, throw, mine=False, shown=True, what="guard", ice=name, program=guard.program)
    else:
        turn.tell_roll(victim, attempt, throw, mine=False, shown=True, what="surge", ice=name)
    return throw


def burn(turn: Turn, source: Entity, victim: Entity) -> None:
    _drain(turn, source, victim, "body", turn.roll_amount(source, "harm", victim, dice=1))


def _drain(turn: Turn, source: Entity, victim: Entity, what: str, amount: int) -> None:
    """Reduces Body, Wits or speed by as much of `amount` as the rig lets through."""
    world, decker = turn.world, turn.world.get(victim, Decker)
    harm = -(-amount * hardware.rig_of(world, victim).harm_percent // 100)
    if not harm:
        return
    if what == "speed":
        world.update(victim, Decker, numbed=decker.numbed + harm)
        turn.tell(victim, "numbed", percent=harm * content.fights().numbing_percent)
        contacts.announce(turn, victim, "other-harmed", harm=harm, what=what, left=0)
        return
    left = max(0, getattr(decker, what) - harm)
    world.update(victim, Decker, **{what: left})
    if what == "body":
        turn.tell(victim, "harmed", harm=harm, body=left)
    else:
        turn.tell(victim, "mindwiped", harm=harm, wits=left)
    contacts.announce(turn, victim, "other-harmed", harm=harm, what=what, left=left)
    if not left:
        exits.knock_out(turn, victim, "body" if what == "body" else "mindwiped", player_ice.runner_of(world, source))


def _go_on(turn: Turn, piece: Entity) -> None:
    surges = turn.world.get(piece, Surging).surges + 1
    turn.world.update(piece, Surging, surges=surges)
    if turn.world.get(piece, Surging).once:
        turn.world.remove(piece, Surging)
    elif surges == queries.program_of(turn.world, piece).burns_out:
        if surges > 1:
            dossiers.announce_of(turn, piece, "burnt-out")
        damage.stop(turn, piece, "dead")
    else:
        turn.schedule("surge", piece, queries.system_of(turn.world, piece).phase_ms, DEADLINE)


def _in_reach(world: World, piece: Entity, victim: Entity) -> bool:
    return world.get(piece, Ice).system in world.get(victim, Line).systems


def _will_blow(world: World, fuse: Timer) -> bool:
    """Whether a delayed Fuse still blows. Closing it, or getting out of the ice's reach, prevents that."""
    is_up = arsenal.raised(world, fuse.subject, "cuts-own-line") is not None
    return is_up and fuse.by is not None and _in_reach(world, fuse.by, fuse.subject)


def _stop_surging(turn: Turn, piece: Entity) -> None:
    turn.tell(turn.world.get(piece, Surging).victim, "out-of-reach")
    turn.world.remove(piece, Surging)
    turn.cancel(piece, "surge")


def _test_fuse(turn: Turn, piece: Entity, victim: Entity) -> None:
    world, fuse = turn.world, arsenal.raised(turn.world, victim, "cuts-own-line")
    if fuse is None or world.get(piece, Surging).met_fuse or queries.program_of(world, piece).drains:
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
    exits.cut_off(turn, victim, 1000 * turn.roll_amount(victim, "fuse-stun", piece, content.rules().fuse_stun_dice))


def _strike(turn: Turn, piece: Entity, victim: Entity) -> None:
    world, program = turn.world, queries.program_of(turn.world, piece)
    throw = attack(turn, piece, victim, best_guard(world, victim), "surge")
    hits = world.get(piece, Surging).hits + 1 if throw.success else 0
    world.update(piece, Surging, hits=hits)
    if throw.success and program.drains:
        _drain(turn, piece, victim, program.drains, min(throw.margin, content.fights().worst_drain))
    elif throw.success:
        burn(turn, piece, victim)
    decker = world.get(victim, Decker)
    streak = program.streak if hits == content.rules().streak_hits and decker.body and world.has(victim, Line) else None
    if streak == "overwrite":
        exits.knock_out(turn, victim, "overwritten", None)
    elif streak == "maim":
        world.update(victim, Decker, hacking=decker.hacking + content.rules().maiming)
        turn.tell(victim, "maimed")
