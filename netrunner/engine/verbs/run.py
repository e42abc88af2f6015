"""Launching and closing programs, and the Memory that they hold."""

from collections.abc import Iterator

from attrs import evolve

from netrunner import content
from netrunner.ecs import Entity, World
from netrunner.engine import queries
from netrunner.engine.components import Deck, Loadout, Task
from netrunner.engine.programs import effect_of
from netrunner.engine.rule import Offer, Verb
from netrunner.engine.scene import Scene
from netrunner.engine.systems import keepers, tasks
from netrunner.engine.turn import Turn
from netrunner.protocol.actions import Action, Note


def memory_used(programs: list[str]) -> int:
    return sum(content.programs()[program].complexity for program in programs)


def displaced(world: World, decker: Entity, program: str) -> list[str]:
    """What must close for a launch: Stealth for a Power program, then the lowest ranked until it fits."""
    running = queries.in_memory(world, decker)
    closing = ["stealth"] if content.programs()[program].power and "stealth" in running else []
    ranked = [copy.program for copy in world.get(decker, Loadout).slots]
    staying = [each for each in ranked if each in running and each not in closing]
    while staying and memory_used([*staying, program]) > world.get(decker, Deck).memory:
        closing.append(staying.pop())
    return closing


def _offers(scene: Scene) -> Iterator[Offer]:
    running = queries.in_memory(scene.world, scene.actor)
    for copy in scene.loadout.slots:
        offers = list(effect_of(copy.program).offers(scene, copy))
        if copy.program in running:
            yield from (evolve(offer, blocked=Note("running", copy.program)) for offer in offers)
        elif offers and running and (closing := displaced(scene.world, scene.actor, copy.program)):
            notes = tuple(Note("closes", program) for program in closing)
            yield from (evolve(offer, notes=(*notes, *offer.notes)) for offer in offers)
        else:
            yield from offers


def _start(turn: Turn, task: Task) -> None:
    for program in displaced(turn.world, task.actor, task.action.program or ""):
        _close(turn, task.actor, program)


def _land(turn: Turn, task: Task) -> None:
    effect_of(task.action.program or "").land(turn, task)


def _close(turn: Turn, decker: Entity, program: str) -> None:
    up = turn.world.get(decker, Loadout).up
    tasks.abort(turn, decker, lambda task: task.action.verb == "run" and task.action.program == program)
    if program in up:
        turn.world.update(decker, Loadout, up=tuple(each for each in up if each != program))
        turn.tell(decker, "closed", program=program)
        if program == "stealth":
            keepers.meet(turn, decker)


def _close_offers(scene: Scene) -> Iterator[Offer]:
    running = queries.in_memory(scene.world, scene.actor)
    for copy in scene.loadout.slots:
        if copy.program in running:
            yield Offer(Action("close", copy.program), "deck", scene.actor, time_ms=0)


RUN = Verb(_offers, _land, _start)
CLOSE = Verb(_close_offers, lambda turn, task: _close(turn, task.actor, task.action.program or ""))
