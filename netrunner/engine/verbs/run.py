"""Launching and closing programs, and the Memory that they hold."""

from collections.abc import Iterator
from functools import lru_cache

from netrunner import content
from netrunner.ecs import Entity, World
from netrunner.engine import arsenal, queries, sides
from netrunner.engine.components import Copy, Deck, Habits, Loadout, System, Task, Timer
from netrunner.engine.programs import effect_of
from netrunner.engine.rule import Offer, Verb
from netrunner.engine.scene import Scene
from netrunner.engine.systems import presence, tasks
from netrunner.engine.turn import Turn
from netrunner.protocol.actions import Action, Note
from netrunner.values import evolve


def memory_used(programs: list[str]) -> int:
    return sum(content.programs()[program].complexity for program in programs)


def displaced(world: World, decker: Entity, running: list[str], program: str) -> list[str]:
    """What must close for a launch: Stealth for a Power program, then the lowest ranked until it fits."""
    closing = ["stealth"] if content.programs()[program].category == "power" and "stealth" in running else []
    return closing + _overflow(world, decker, [each for each in running if each not in closing], [program])


def _overflow(world: World, decker: Entity, running: list[str], coming: list[str]) -> list[str]:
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
    """What they hold, less what they lend."""
    rows = [content.programs()[program] for program in programs]
    return sum(row.complexity - row.lends_memory for row in rows)


def offers(scene: Scene, only: str | None = None) -> Iterator[Offer]:
    for copy in arsenal.runnable(scene.world, scene.actor):
        if only in (None, copy.program) and (launches := list(effect_of(copy.program).offers(scene, copy))):
            yield from _as_memory_allows(scene, copy, launches)


def _as_memory_allows(scene: Scene, copy: Copy, launches: list[Offer]) -> list[Offer]:
    running = scene.running
    if copy.program in running:
        return [evolve(offer, blocked=Note("running", copy.program)) for offer in launches]
    closing = displaced(scene.world, scene.actor, running, copy.program) if running else ()
    notes = [Note("closes", program) for program in closing] + [Note("improvised")] * copy.improvised
    return [evolve(offer, notes=(*notes, *offer.notes)) for offer in launches] if notes else launches


def _start(turn: Turn, task: Task) -> None:
    running = queries.in_memory(turn.world, task.actor)
    for program in displaced(turn.world, task.actor, running, task.action.program or ""):
        close(turn, task.actor, program)
    owner = turn.world.get(task.system, System).owner
    if (habits := turn.world.find(owner, Habits)) and task.attempt and sides.is_intruder(turn.world, task.actor):
        program = task.action.program or ""
        turn.world.put(owner, Habits({**habits.launches, program: habits.launches.get(program, 0) + 1}))


def _land(turn: Turn, task: Task) -> None:
    effect_of(task.action.program or "").land(turn, task)


def close(turn: Turn, decker: Entity, program: str) -> None:
    up = turn.world.get(decker, Loadout).up
    tasks.abort(turn, decker, lambda task: task.action.verb == "run" and task.action.program == program)
    if program in up:
        turn.world.update(decker, Loadout, up=tuple(each for each in up if each != program))
        turn.tell(decker, "closed", program=program)
        if program == "stealth" or content.programs()[program].needs_profile:
            presence.uncloak(turn, decker)
    for key, timer in queries.timers(turn.world, "expire", decker):
        if timer.name == program:
            turn.drop(key)
    make_fit(turn, decker)


def make_fit(turn: Turn, decker: Entity) -> None:
    """After Memory has shrunk."""
    for other in _overflow(turn.world, decker, queries.in_memory(turn.world, decker), [])[:1]:
        close(turn, decker, other)


def expire(turn: Turn, timer: Timer) -> None:
    close(turn, timer.subject, timer.name)


def _close_offers(scene: Scene) -> Iterator[Offer]:
    running = scene.running
    for copy in arsenal.runnable(scene.world, scene.actor):
        if copy.program in running:
            rest = [each for each in running if each != copy.program]
            notes = tuple(Note("closes", each) for each in _overflow(scene.world, scene.actor, rest, []))
            yield Offer(Action("close", copy.program), "deck", scene.actor, time_ms=0, notes=notes)


RUN = Verb(offers, _land, _start)
CLOSE = Verb(_close_offers, lambda turn, task: close(turn, task.actor, task.action.program or ""))
