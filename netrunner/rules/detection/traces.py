"""How a Trace moves along a line, what can hold or lose it, and the forecast of when it will get home."""

from fractions import Fraction
from functools import lru_cache
from typing import TypeAlias

from netrunner import content
from netrunner.core.dice import Attempt, Model, odds
from netrunner.core.ecs import Entity, World
from netrunner.protocol.view import TraceView
from netrunner.rules import queries
from netrunner.rules.deck import hardware
from netrunner.rules.detection.components import Located, Log, Misdirecting, Tracing
from netrunner.rules.ice import dropped, wires
from netrunner.rules.ice.components import Ice, PlayerIce
from netrunner.rules.jobs import ending
from netrunner.rules.knowledge import dossiers
from netrunner.rules.mods import passives
from netrunner.rules.net import access
from netrunner.rules.net.components import Down, Line, Link, System
from netrunner.rules.opponents import sides
from netrunner.rules.turns import attempts
from netrunner.rules.turns.components import Timer
from netrunner.rules.turns.turn import Turn, speed_rank


def keep_going(turn: Turn, trace: Entity, held_ms: int = 0) -> None:
    rank = speed_rank(queries.system_of(turn.world, trace).phase_ms)
    turn.cancel(trace, "trace")
    turn.schedule("trace", trace, queries.trace_hop_ms(turn.world, trace) + held_ms, rank)


def follow_back(turn: Turn, trace: Entity, quarry: Entity, line: tuple[Entity, ...]) -> None:
    """Starts a Trace along a drone's line. The quarry is not on that line, so he cannot outrun it."""
    world = turn.world
    if not (world.has(trace, Tracing) or turn.is_pending("launch", trace) or world.has(quarry, Located)):
        world.put(trace, Tracing(quarry, line[::-1], turn.now_ms, cut=True))
        dossiers.sight(world, quarry, trace, measured=True)
        ice, system = dossiers.name_of(world, quarry, trace), queries.name_of(world, line[-1])
        turn.tell(quarry, "trace-starts", ice=ice, system=system)
        keep_going(turn, trace)


def hops_left(world: World, tracing: Tracing) -> int:
    return sum(hops_after(world, tracing, step) for step in range(tracing.step, len(tracing.path) - 1)) - tracing.hop


def hops_after(world: World, tracing: Tracing, step: int) -> int:
    """The hops in the link after `step`. The quarry's connection can lengthen the last link."""
    extra = hardware.connection_of(world, tracing.quarry).trace_hops if step + 2 == len(tracing.path) else 0
    return world.get(queries.link_between(world, *tracing.path[step : step + 2]), Link).hops + extra


def lead(world: World, tracing: Tracing) -> int:
    """How many hops the Trace is from the line that its quarry still holds."""
    line = world.get(tracing.quarry, Line).systems
    if tracing.cut or tracing.path[tracing.step] in line:
        return 0
    joins = next(step for step in range(tracing.step, len(tracing.path)) if tracing.path[step] in line)
    return max(0, sum(hops_after(world, tracing, step) for step in range(tracing.step, joins)) - tracing.hop)


def is_at_step(tracing: Tracing) -> bool:
    return tracing.step > 0 and tracing.hop == 0


def next_check(world: World, trace: Entity, tracing: Tracing) -> Attempt | None:
    """What it must roll for its next hop; None when that hop is sure."""
    rules, behind = content.rules(), lead(world, tracing)
    if not (is_at_step(tracing) or behind) or tracing.misses >= rules.trace_tries - 1:
        return None
    cover = world.get(tracing.path[tracing.step], System).cover if is_at_step(tracing) else 0
    retry = queries.dice_model(world).retry_step(rules.trace_retry) * tracing.misses
    return (
        attempts.by_ice(world, trace, tracing.quarry).plus("cover", -cover).plus("lead", -behind).plus("retry", retry)
    )


def false_trail(world: World, tracing: Tracing) -> Misdirecting | None:
    laid = world.find(tracing.quarry, Misdirecting)
    return laid if laid and is_at_step(tracing) and laid.system == tracing.path[tracing.step] else None


def next_link(world: World, tracing: Tracing) -> Entity:
    return queries.link_between(world, *tracing.path[tracing.step : tracing.step + 2])


def dropped_wall(world: World, tracing: Tracing) -> Entity | None:
    return dropped.on_link(world, next_link(world, tracing)) if tracing.hop == 0 else None


def sniff(world: World, hound: Entity, quarry: Entity) -> Attempt:
    """A Bloodhound's next try at a false trail. Its retries cost nothing."""
    laid = world.get(quarry, Misdirecting)
    misses = queries.misses(world, hound, "sniff", laid.system)
    retry = queries.dice_model(world).retry_step(0) * misses
    unaided = content.rules().batter_penalty if world.has(hound, PlayerIce) else 0
    attempt = attempts.on_program(world, hound, quarry, laid.skill, laid.age_months)
    return attempt.plus("unaided", unaided).plus("retry", retry)


def advance(turn: Turn, timer: Timer) -> None:
    world, trace = turn.world, timer.subject
    tracing = world.get(trace, Tracing)
    here = tracing.path[tracing.step]
    turn.interrupt(tracing.quarry)
    if is_at_step(tracing) and (world.has(here, Down) or _is_cleaned(world, here, tracing)):
        _finish(turn, trace, "trace-cold")
        return
    walled = tracing.hop == 0 and access.wall_on(world, next_link(world, tracing))
    if walled or not _slips_false_trail(turn, trace, tracing) or not _breaks_through(turn, trace, tracing):
        keep_going(turn, trace)
    elif _passes(turn, trace, tracing):
        _hop(turn, trace, tracing)
    elif lead(world, tracing) > content.rules().trace_sight_hops:
        _finish(turn, trace, "trace-lost")
    else:
        world.update(trace, Tracing, misses=tracing.misses + 1)
        keep_going(turn, trace)


def _is_cleaned(world: World, step: Entity, tracing: Tracing) -> bool:
    log = world.find(step, Log)
    return bool(log and log.cleaned_ms is not None and log.cleaned_ms >= tracing.started_ms)


def steps_ahead(tracing: Tracing) -> tuple[Entity, ...]:
    """The Steps that it has yet to leave."""
    return tracing.path[max(1, tracing.step + bool(tracing.hop)) : -1]


def would_end_at(world: World, quarry: Entity, step: Entity) -> bool:
    """Whether cleaning this Step's log would end a Trace on him that nothing else has ended."""
    after_him = (each for _, each in world.each(Tracing) if each.quarry == quarry and step in steps_ahead(each))
    return any(not any(_is_cleaned(world, other, each) for other in steps_ahead(each)) for each in after_him)


def _slips_false_trail(turn: Turn, trace: Entity, tracing: Tracing) -> bool:
    world, laid = turn.world, false_trail(turn.world, tracing)
    if laid is None:
        return True
    hounds = queries.running_ice(world, world.get(trace, Ice).system, "sniffs-trails")
    for hound in [trace] if world.has(trace, PlayerIce) else hounds:
        attempt = sniff(world, hound, tracing.quarry)
        throw = turn.throw(hound, "bloodhound", laid.system, attempt)
        dossiers.sight(world, tracing.quarry, hound, measured=True)
        turn.tell_roll(tracing.quarry, attempt, throw, mine=False, shown=True, what="bloodhound")
        if throw.success:
            world.remove(tracing.quarry, Misdirecting)
            return True
        turn.count_miss(hound, "sniff", laid.system)
    return False


def _breaks_through(turn: Turn, trace: Entity, tracing: Tracing) -> bool:
    wall = dropped_wall(turn.world, tracing)
    if wall is None:
        return True
    attempt = dropped.battering(turn.world, trace, wall)
    throw = turn.throw(trace, "batter", wall, attempt)
    turn.tell_roll(tracing.quarry, attempt, throw, mine=False, shown=True, what="batter")
    if throw.success:
        dropped.remove(turn, wall)
    else:
        turn.count_miss(trace, "batter", wall)
    return throw.success


def _passes(turn: Turn, trace: Entity, tracing: Tracing) -> bool:
    attempt, here = next_check(turn.world, trace, tracing), tracing.path[tracing.step]
    name = turn.world.get(here, System).name
    if attempt is None:
        if tracing.misses:
            turn.tell(tracing.quarry, "trace-passes", system=name)
        return True
    throw = turn.throw(trace, "trace", here, attempt)
    turn.tell_roll(tracing.quarry, attempt, throw, mine=False, shown=True, what="trace", system=name)
    return throw.success


def moved_on(world: World, tracing: Tracing) -> Tracing:
    arrives = tracing.hop + 1 == hops_after(world, tracing, tracing.step)
    step, hop = (tracing.step + 1, 0) if arrives else (tracing.step, tracing.hop + 1)
    return Tracing(tracing.quarry, tracing.path, tracing.started_ms, step, hop, cut=tracing.cut)


def _hop(turn: Turn, trace: Entity, tracing: Tracing) -> None:
    world, moved = turn.world, moved_on(turn.world, tracing)
    if moved.step == len(moved.path) - 1:
        turn.publish("traced", trace)
        _tell_runner(turn, trace, "home")
        world.remove(trace, Tracing)
        ending.locate(turn, tracing.quarry)
        wires.fire(turn, trace, "report")
        return
    world.put(trace, moved)
    if false_trail(world, moved):
        turn.tell(moved.quarry, "trace-held", system=world.get(moved.path[moved.step], System).name)
        _tell_runner(turn, trace, "held")
    step = moved.path[moved.step]
    held_ms = hold_ms(world, moved.quarry, step) if is_at_step(moved) else 0
    keep_going(turn, trace, held_ms)
    if held_ms:
        passives.flash(turn, moved.quarry, "holds-traces")
        turn.tell(moved.quarry, "trace-scrambled", system=queries.name_of(world, step), in_ms=held_ms)
    if is_at_step(moved):
        turn.cue(moved.quarry, "trace-steps", trace)


def hold_ms(world: World, quarry: Entity, step: Entity) -> int:
    """How long a Trace is held as it arrives at a Step, by the quarry's scrambler there and by his mods."""
    known = dossiers.find_dossier(world, quarry, step)
    return (known.trace_hold_ms if known else 0) + passives.total(world, quarry, "holds-traces")


def _finish(turn: Turn, trace: Entity, how: str) -> None:
    tracing = turn.world.get(trace, Tracing)
    _tell_runner(turn, trace, "lost")
    turn.world.remove(trace, Tracing)
    turn.tell(tracing.quarry, how, system=turn.world.get(tracing.path[tracing.step], System).name)
    wires.fire(turn, trace, "fail")
    turn.cue(tracing.quarry, "trace-ends", trace)


def _tell_runner(turn: Turn, trace: Entity, news: str) -> None:
    if loose := turn.world.find(trace, PlayerIce):
        turn.tell(loose.by, "your-trace", who=sides.name_of(turn.world, loose.victim), news=news)


_Tries: TypeAlias = tuple[tuple[int, int | None], ...]
"""A series of attempts, each as its skill and the skill that it must beat."""
_LONGEST_HOLD = 20
"""Tries of a Bloodhound beyond which an estimate says nothing useful."""


def trace_view(world: World, trace: Entity, tracing: Tracing) -> TraceView:
    earliest_ms = likely_ms = None
    is_doomed = any(_is_cleaned(world, step, tracing) for step in steps_ahead(tracing))
    if not is_doomed and (ticks := queries.timers(world, "trace", trace)):
        first_ms, hop_ms = ticks[0][1].due_ms, queries.trace_hop_ms(world, trace)
        first_ms = max(first_ms, _wall_falls_ms(world, tracing))
        first_ms += sum(hold_ms(world, tracing.quarry, step) for step in tracing.path[tracing.step + 1 : -1])
        fewest, expected = _tries_to_home(world, trace, tracing)
        earliest_ms = first_ms + (fewest - 1) * hop_ms
        likely_ms = None if expected is None else first_ms + (round(expected) - 1) * hop_ms
    path = tuple(world.get(system, System).name for system in tracing.path)
    return TraceView(path[0], path, tracing.step, tracing.hop, earliest_ms, likely_ms)


def _wall_falls_ms(world: World, tracing: Tracing) -> int:
    wall = access.wall_on(world, next_link(world, tracing)) if tracing.hop == 0 else None
    seen = wall is not None and dossiers.sighting_of(world, tracing.quarry, wall)
    return max((timer.due_ms for _, timer in queries.timers(world, "lapse", wall or 0)), default=0) if seen else 0


def _tries_to_home(world: World, trace: Entity, tracing: Tracing) -> tuple[int, Fraction | None]:
    """The fewest and the mean ticks until it arrives. The mean is None if a false trail will hold it for good."""
    hound, hops, held = _known_hound(world, trace, tracing.quarry), 0, False
    sure, mean, model = 0, Fraction(0), queries.dice_model(world)
    while tracing.step < len(tracing.path) - 1:
        runs = [_checks(world, trace, tracing)]
        if false_trail(world, tracing):
            held = hound is None
            runs += [_retried(world, sniff(world, hound, tracing.quarry), _LONGEST_HOLD)] if hound else []
        if (wall := dropped_wall(world, tracing)) is not None:
            tries_left = _tries_at(world, trace, wall) - hops - sure
            runs.append(_retried(world, dropped.battering(world, trace, wall), tries_left))
        for tries in filter(None, runs):
            sure_misses, mean_misses = _misses(model, tries)
            sure, mean = sure + sure_misses, mean + mean_misses
        hops, tracing = hops + 1, moved_on(world, tracing)
    return hops + sure, None if held else hops + mean


def _tries_at(world: World, trace: Entity, wall: Entity) -> int:
    """How many times the Trace moves before a dropped wall lapses by itself."""
    left_ms = queries.timers(world, "dissolve", wall)[0][1].due_ms - queries.timers(world, "trace", trace)[0][1].due_ms
    return left_ms // queries.trace_hop_ms(world, trace) + 1


def _checks(world: World, trace: Entity, tracing: Tracing) -> _Tries:
    """Each check that it may have to make for its next hop."""
    rules, first = content.rules(), next_check(world, trace, tracing)
    return _retried(world, first, rules.trace_tries - 1 - tracing.misses, rules.trace_retry) if first else ()


def _retried(world: World, first: Attempt, count: int, penalty: int = 0) -> _Tries:
    step, skill = queries.dice_model(world).retry_step(penalty), first.total
    return tuple((skill + step * misses, first.against) for misses in range(count))


@lru_cache(maxsize=1024)
def _misses(model: Model, tries: _Tries) -> tuple[int, Fraction]:
    """The misses before the first success: how many are certain, and the mean."""
    all_missed, sure, mean = Fraction(1), 0, Fraction(0)
    for skill, against in tries:
        all_missed *= 1 - odds(model, Attempt(skill, against=against))
        sure, mean = sure + (all_missed == 1), mean + all_missed
    return sure, mean


def _known_hound(world: World, trace: Entity, quarry: Entity) -> Entity | None:
    if world.has(trace, PlayerIce):
        return trace
    for piece in dossiers.dossier(world, quarry, world.get(trace, Ice).system).ice:
        if piece.measured and piece.state == "running" and queries.does(world, piece.ice, "sniffs-trails"):
            return piece.ice
    return None
