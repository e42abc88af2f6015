"""Regenerate looks at a damaged piece, and rebuilds it."""

from netrunner.engine import attempts, queries
from netrunner.engine.components import Condition, Ice, Timer
from netrunner.engine.systems import damage, knowledge, wires
from netrunner.engine.turn import Turn, speed_rank


def inspect(turn: Turn, timer: Timer) -> None:
    world, piece, nurse = turn.world, timer.subject, timer.by
    assert nurse is not None
    is_dead = world.get(piece, Condition).state == "dead"
    if is_dead:
        is_found = not damage.is_answered_for(turn, piece)
    else:
        is_found = turn.throw(nurse, "inspect", piece, attempts.by_ice(world, nurse)).success
    if is_found:
        phase_ms = queries.system_of(world, nurse).phase_ms
        turn.cancel(piece, "inspect")
        turn.schedule("rebuild", piece, damage.mending_ms(world, piece, phase_ms), speed_rank(phase_ms), by=nurse)
        knowledge.expose(world, nurse)
        knowledge.announce_of(turn, piece, "damage-found")
    else:
        damage.schedule_inspections(turn, world.get(piece, Ice).system)


def rebuild(turn: Turn, timer: Timer) -> None:
    assert timer.by is not None
    damage.restore(turn, timer.subject)
    knowledge.announce_of(turn, timer.subject, "rebuilt")
    wires.fire(turn, timer.by, "damage")
