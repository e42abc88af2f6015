from collections.abc import Iterator

from netrunner.engine import arsenal, attempts
from netrunner.engine.components import Copy, Misdirecting, System, Task
from netrunner.engine.programs.launching import launch
from netrunner.engine.rule import Effect, Offer
from netrunner.engine.scene import Scene
from netrunner.engine.turn import Turn
from netrunner.protocol.actions import Note


def offers(scene: Scene, copy: Copy) -> Iterator[Offer]:
    laid = scene.world.find(scene.actor, Misdirecting)
    if laid and laid.system == scene.here:
        return
    blocked = Note("at-home") if scene.at_home else None if scene.can_route else Note("no-route")
    notes = (Note("replaces", scene.world.get(laid.system, System).name),) if laid else ()
    yield launch(scene, copy, "deck", scene.here, notes=notes, blocked=blocked)


def land(turn: Turn, task: Task) -> None:
    copy = arsenal.copy_of(turn.world, task.actor, task.action.program)
    assert copy is not None
    skill = attempts.own(turn.world, task.actor, copy.skill).total
    turn.world.put(task.actor, Misdirecting(task.system, skill, copy.age_months))
    turn.tell(task.actor, "trail-laid", system=turn.world.get(task.system, System).name)


EFFECT = Effect(offers, land)
