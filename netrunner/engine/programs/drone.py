"""Launching a drone. The row of the same name in `assets/opponents.toml` says what it is."""

from collections.abc import Callable, Iterator

from netrunner.engine import arsenal, sides
from netrunner.engine.components import Copy, Gate, Haul, Place, Task
from netrunner.engine.programs.launching import launch
from netrunner.engine.rule import Effect, Offer, moot
from netrunner.engine.scene import Scene
from netrunner.engine.systems import access, cargo, drones, knowledge
from netrunner.engine.turn import Turn
from netrunner.engine.verbs.trading import destinations, terms_of_delivery
from netrunner.protocol.actions import Note
from netrunner.values import evolve


def offers(scene: Scene, copy: Copy) -> Iterator[Offer]:
    world, out = scene.world, drones.find(scene.world, scene.actor, copy.program)
    is_out = out is not None and world.has(out, Place)
    for offer in _ORDERS.get(copy.program, _here)(scene, copy):
        shut_in = None if scene.can_route else Note("no-route")
        yield evolve(offer, blocked=Note("running", copy.program) if is_out else shut_in or offer.blocked)


def land(turn: Turn, task: Task) -> None:
    world, copy = turn.world, arsenal.copy_of(turn.world, task.actor, task.action.program)
    if copy is None:
        moot(turn, task)
        return
    drone = drones.launch(turn, task.actor, copy, task.action.target or "")
    if _ORDERS.get(copy.program) is _to_a_fence:
        goods, held = cargo.bound_for(world, task.actor, task.subject), world.get(task.actor, Haul).cargo
        world.update(task.actor, Haul, cargo=tuple(each for each in held if each not in goods))
        world.update(drone, Haul, cargo=tuple(goods))
    turn.tell(task.actor, "drone-out", who=sides.name_of(world, drone))


def _here(scene: Scene, copy: Copy) -> Iterator[Offer]:
    yield launch(scene, copy, "deck", scene.here)


def _nearby(scene: Scene, copy: Copy) -> Iterator[Offer]:
    for area in () if scene.foreseen else scene.system.areas:
        if area != scene.area:
            bar = access.known_bar(scene.world, scene.dossier, Gate(area=area))
            yield launch(scene, copy, "area", scene.here, area, blocked=Note("barred", bar.name) if bar else None)
    for _, known in scene.neighbours:
        if knowledge.routes(scene.world, known) and known.system != scene.line[0]:
            yield launch(scene, copy, "system", known.system, scene.name_of(known.system))


def _to_a_fence(scene: Scene, copy: Copy) -> Iterator[Offer]:
    for system, blocked in destinations(scene):
        notes = (*terms_of_delivery(scene, system), Note("lost-if-caught"))
        yield launch(scene, copy, "system", system, scene.name_of(system), notes=notes, blocked=blocked)


_ORDERS: dict[str, Callable[[Scene, Copy], Iterator[Offer]]] = {"decoy": _nearby, "courier": _to_a_fence}

EFFECT = Effect(offers, land)
