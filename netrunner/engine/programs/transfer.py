from collections.abc import Iterator

from netrunner.engine.components import Atlas, Copy, Dossier, Haul, Task
from netrunner.engine.programs.launching import launch
from netrunner.engine.rule import Effect, Offer, moot, roll
from netrunner.engine.scene import Scene
from netrunner.engine.systems import cargo
from netrunner.engine.turn import Turn
from netrunner.engine.verbs.trading import terms_of_delivery
from netrunner.protocol.actions import Note


def offers(scene: Scene, copy: Copy) -> Iterator[Offer]:
    world = scene.world
    for name, entity in world.get(scene.actor, Atlas).dossiers.items() if world.get(scene.actor, Haul).cargo else ():
        system = world.get(entity, Dossier).system
        if system != scene.here and cargo.bound_for(world, scene.actor, system):
            is_open = cargo.has_route(world, scene.actor, scene.here, system, truly=False)
            attempt = scene.retried(scene.attempt(copy.skill), copy.program, system)
            notes = (*terms_of_delivery(scene, system), Note("lost-if-blocked"))
            blocked = None if is_open else Note("no-open-route", name)
            yield launch(scene, copy, "system", system, name, attempt, notes=notes, blocked=blocked)


def land(turn: Turn, task: Task) -> None:
    if not cargo.bound_for(turn.world, task.actor, task.subject):
        moot(turn, task)
    elif not roll(turn, task, "transfer").success:
        return
    elif cargo.has_route(turn.world, task.actor, task.system, task.subject, truly=True):
        cargo.deliver(turn, task.actor, task.subject)
    else:
        cargo.lose(turn, task.actor, task.subject)


EFFECT = Effect(offers, land)
