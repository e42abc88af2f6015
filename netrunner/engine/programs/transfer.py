from collections.abc import Iterator

from netrunner.engine.components import Copy, Task
from netrunner.engine.programs.launching import launch
from netrunner.engine.rule import Effect, Offer, moot, roll
from netrunner.engine.scene import Scene
from netrunner.engine.systems import cargo
from netrunner.engine.turn import Turn
from netrunner.engine.verbs.trading import destinations, terms_of_delivery
from netrunner.protocol.actions import Note


def offers(scene: Scene, copy: Copy) -> Iterator[Offer]:
    for system, blocked in destinations(scene):
        attempt = scene.retried(scene.attempt(copy.skill), copy.program, system)
        notes = (*terms_of_delivery(scene, system), Note("lost-if-blocked"))
        yield launch(scene, copy, "system", system, scene.name_of(system), attempt, notes=notes, blocked=blocked)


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
