"""Memory: what running programs use, and which close when it is full."""

from functools import lru_cache

from netrunner import content
from netrunner.core.ecs import Entity, World
from netrunner.rules import queries
from netrunner.rules.deck import arsenal
from netrunner.rules.deck.components import Deck, Loadout
from netrunner.rules.detection import presence
from netrunner.rules.turns import tasks
from netrunner.rules.turns.components import Timer
from netrunner.rules.turns.turn import Turn


def memory_used(programs: list[str]) -> int:
    return sum(content.programs()[program].complexity for program in programs)


def displaced(world: World, decker: Entity, running: list[str], program: str) -> list[str]:
    """What must close for a launch: Stealth for a Power program, then the lowest ranked until it fits."""
    is_loud = content.programs()[program].category == "power"
    closing = [each for each in running if is_loud and content.does(each, "hides")]
    return closing + overflow(world, decker, [each for each in running if each not in closing], [program])


def overflow(world: World, decker: Entity, running: list[str], coming: list[str]) -> list[str]:
    if _net_memory(*running, *coming) <= world.get(decker, Deck).memory:
        return []
    ranked = [copy.program for copy in arsenal.runnable(world, decker) if copy.program in running]
    # Closing what lends Memory would make no room.
    staying, closing = sorted(ranked, key=lambda each: not content.programs()[each].lends_memory), []
    while staying and _net_memory(*staying, *coming) > world.get(decker, Deck).memory:
        closing.append(staying.pop())
    return closing


@lru_cache(maxsize=1024)
def _net_memory(*programs: str) -> int:
    """The Memory that the programs use, less the Memory that they add."""
    rows = [content.programs()[program] for program in programs]
    return sum(row.complexity - row.lends_memory for row in rows)


def close(turn: Turn, decker: Entity, program: str) -> None:
    up = turn.world.get(decker, Loadout).up
    tasks.abort(turn, decker, lambda task: task.action.verb == "run" and task.action.program == program)
    if program in up:
        turn.world.update(decker, Loadout, up=tuple(each for each in up if each != program))
        turn.tell(decker, "closed", program=program)
        if content.does(program, "hides", "disguises"):
            presence.uncloak(turn, decker)
    for key, timer in queries.timers(turn.world, "expire", decker):
        if timer.name == program:
            turn.drop(key)
    make_fit(turn, decker)


def make_fit(turn: Turn, decker: Entity) -> None:
    """Closes programs, lowest ranked first, until the rest fit in Memory."""
    for other in overflow(turn.world, decker, queries.in_memory(turn.world, decker), [])[:1]:
        close(turn, decker, other)


def expire(turn: Turn, timer: Timer) -> None:
    close(turn, timer.subject, timer.name)
