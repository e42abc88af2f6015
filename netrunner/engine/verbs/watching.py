"""Looking for who is hidden: a sweep of this area, and a tripwire left in it."""

from collections.abc import Iterator

from netrunner import content
from netrunner.ecs import Entity, World
from netrunner.engine.components import Place, Task, Tripwire
from netrunner.engine.rule import Offer, Verb
from netrunner.engine.scene import Scene
from netrunner.engine.systems import contacts, presence, riding
from netrunner.engine.turn import Turn
from netrunner.protocol.actions import Action, Note


def _is_abroad(scene: Scene) -> bool:
    return scene.dossier.staff or not scene.at_home


def _sweep_offers(scene: Scene) -> Iterator[Offer]:
    if _is_abroad(scene):
        attempt, notes = scene.attempt(scene.decker.hacking, against=0), (Note("finds-hidden"),)
        yield Offer(
            Action("sweep"), "self", scene.actor, scene.phase_ms, attempt=attempt, odds_known=False, notes=notes
        )


def _sweep(turn: Turn, task: Task) -> None:
    has_thrown = riding.check_for_riders(turn, task.actor)
    if not presence.sweep(turn, task.actor) and not has_thrown:
        turn.tell(task.actor, "swept")


def _own_wires(world: World, decker: Entity) -> list[tuple[Entity, Tripwire]]:
    return [(entity, wire) for entity, wire in world.each(Tripwire) if wire.by == decker]


def _tripwire_offers(scene: Scene) -> Iterator[Offer]:
    wires = [wire for _, wire in _own_wires(scene.world, scene.actor)]
    is_last = len(wires) == content.fights().tripwires
    if _is_abroad(scene) and all((wire.system, wire.area) != (scene.here, scene.area) for wire in wires):
        lifted = [Note("replaces", scene.name_of(wire.system)) for wire in wires[:1] if is_last]
        yield Offer(Action("tripwire"), "self", scene.actor, scene.phase_ms, notes=(Note("reports-comers"), *lifted))


def _plant(turn: Turn, task: Task) -> None:
    world, place = turn.world, turn.world.get(task.actor, Place)
    watchers = tuple(contacts.onlookers(world, task.actor))
    world.spawn(Tripwire(task.actor, place.system, place.area, watchers))
    for entity, _ in _own_wires(world, task.actor)[: -content.fights().tripwires]:
        world.remove(entity, Tripwire)
    turn.tell(task.actor, "tripwire-set", area=place.area)
    contacts.announce(turn, task.actor, "tripwire-seen", area=place.area)


SWEEP = Verb(_sweep_offers, _sweep)
TRIPWIRE = Verb(_tripwire_offers, _plant)
