"""Editing the slots. It takes no time, and is open until the clock starts."""

from collections.abc import Iterator

from netrunner.engine import queries
from netrunner.engine.components import Copy, Deck, Loadout, Task
from netrunner.engine.rule import Offer, Verb
from netrunner.engine.scene import Scene
from netrunner.engine.systems import sight
from netrunner.engine.turn import Turn
from netrunner.protocol.actions import Action, Note


def _offers(scene: Scene, verb: str, copies: tuple[Copy, ...], blocked: Note | None = None) -> Iterator[Offer]:
    if queries.now_ms(scene.world) == 0:
        for copy in copies:
            yield Offer(Action(verb, copy.program), "slot", scene.actor, time_ms=0, blocked=blocked)


def _load_offers(scene: Scene) -> Iterator[Offer]:
    full = len(scene.loadout.slots) >= scene.world.get(scene.actor, Deck).slots
    return _offers(scene, "load", scene.loadout.spares, Note("slots-full") if full else None)


def _split(copies: tuple[Copy, ...], task: Task) -> tuple[tuple[Copy, ...], Copy, tuple[Copy, ...]]:
    index = [copy.program for copy in copies].index(task.action.program or "")
    return copies[:index], copies[index], copies[index + 1 :]


def _load(turn: Turn, task: Task) -> None:
    loadout = turn.world.get(task.actor, Loadout)
    before, copy, after = _split(loadout.spares, task)
    turn.world.put(task.actor, Loadout((*loadout.slots, copy), (*before, *after)))
    turn.tell(task.actor, "loaded", program=copy.program)
    sight.look_around(turn, task.actor)


def _unload(turn: Turn, task: Task) -> None:
    loadout = turn.world.get(task.actor, Loadout)
    before, copy, after = _split(loadout.slots, task)
    turn.world.put(task.actor, Loadout((*before, *after), (copy, *loadout.spares)))
    turn.tell(task.actor, "unloaded", program=copy.program)


def _raise(turn: Turn, task: Task) -> None:
    before, copy, after = _split(turn.world.get(task.actor, Loadout).slots, task)
    turn.world.update(task.actor, Loadout, slots=(*before[:-1], copy, before[-1], *after))
    turn.tell(task.actor, "ranked", program=copy.program, rank=len(before))


LOAD = Verb(_load_offers, _load)
UNLOAD = Verb(lambda scene: _offers(scene, "unload", scene.loadout.slots), _unload)
RAISE = Verb(lambda scene: _offers(scene, "raise", scene.loadout.slots[1:]), _raise)
