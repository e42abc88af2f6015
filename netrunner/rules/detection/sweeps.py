"""The `sweep` and `tripwire` verbs, which find hidden deckers."""

from collections.abc import Iterator

from netrunner import content
from netrunner.core.ecs import Entity, World
from netrunner.protocol.actions import Action, Note
from netrunner.rules.detection import presence
from netrunner.rules.detection.components import Tripwire
from netrunner.rules.net.components import Place
from netrunner.rules.opponents import contacts, riding
from netrunner.rules.turns.components import Task
from netrunner.rules.turns.offers import ActionContext, Offer, Verb
from netrunner.rules.turns.turn import Turn


def _is_abroad(context: ActionContext) -> bool:
    return context.dossier.staff or not context.at_home


def _sweep_offers(context: ActionContext) -> Iterator[Offer]:
    if _is_abroad(context):
        attempt, notes = context.attempt(context.decker.hacking, against=0), (Note("finds-hidden"),)
        yield Offer(
            Action("sweep"), "self", context.actor, context.phase_ms, attempt=attempt, odds_known=False, notes=notes
        )


def _sweep(turn: Turn, task: Task) -> None:
    has_thrown = riding.check_for_riders(turn, task.actor)
    if not presence.sweep(turn, task.actor) and not has_thrown:
        turn.tell(task.actor, "swept")


def _own_wires(world: World, decker: Entity) -> list[tuple[Entity, Tripwire]]:
    return [(entity, wire) for entity, wire in world.each(Tripwire) if wire.by == decker]


def _tripwire_offers(context: ActionContext) -> Iterator[Offer]:
    wires = [wire for _, wire in _own_wires(context.world, context.actor)]
    is_last = len(wires) == content.fights().tripwires
    if _is_abroad(context) and all((wire.system, wire.area) != (context.here, context.area) for wire in wires):
        lifted = [Note("replaces", context.name_of(wire.system)) for wire in wires[:1] if is_last]
        yield Offer(
            Action("tripwire"), "self", context.actor, context.phase_ms, notes=(Note("reports-comers"), *lifted)
        )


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
