"""Lifting a commodity, handing it over, and parking loot in a haven."""

from collections.abc import Iterator

from attrs import evolve

from netrunner import content
from netrunner.core.ecs import Entity
from netrunner.protocol.actions import Action, Note
from netrunner.rules import queries
from netrunner.rules.deck.launching import succeeds
from netrunner.rules.files import cargo, handling, storage
from netrunner.rules.files.components import File, Haul
from netrunner.rules.jobs import prize
from netrunner.rules.knowledge.components import Dossier, KnownMap
from netrunner.rules.opponents import rivals
from netrunner.rules.turns.components import Task
from netrunner.rules.turns.context import ActionContext
from netrunner.rules.turns.offers import Offer, Verb, fizzle
from netrunner.rules.turns.turn import Turn


def _lift_offers(context: ActionContext) -> Iterator[Offer]:
    for note in context.dossier.files:
        file = context.world.get(note.file, File)
        if file.kind == "commodity" and note.state == "intact":
            attempt = context.edged(context.attempt(context.decker.hacking))
            recalled = [Note("recalled-in", amount=content.rules().recall_ms)] if file.prize else []
            yield evolve(
                handling.offer(context, "lift", note.file, file.download_ms),
                background=True,
                attempt=context.retried(attempt, "lift", note.file),
                notes=(*recalled, *context.evidence("evidence")),
            )


def _lift(turn: Turn, task: Task) -> None:
    if not succeeds(turn, task, "lift"):
        return
    storage.take_out(turn.world, task.subject)
    turn.world.update(task.actor, Haul, cargo=(*turn.world.get(task.actor, Haul).cargo, task.subject))
    prize.secure(turn, task.subject)
    turn.publish("lifted", task.subject)


def terms_of_delivery(context: ActionContext, system: Entity) -> tuple[Note, ...]:
    """A note on the cost of delivering here. The prize needs none: the fence takes no cut of the job's pay."""
    goods = (context.world.get(each, File) for each in cargo.bound_for(context.world, context.actor, system))
    cut = cargo.cut_percent(context.world, system)
    terms = Note("fence-cut", amount=cut) if cut else Note("source-evidence")
    return (terms,) if any(file.value for file in goods) else ()


def destinations(context: ActionContext) -> Iterator[tuple[Entity, Note | None]]:
    """The other systems that would take the commodities in hand, and what stands in the way."""
    world = context.world
    for name, entity in (
        world.get(context.actor, KnownMap).dossiers.items() if world.get(context.actor, Haul).cargo else ()
    ):
        system = world.get(entity, Dossier).system
        if system != context.here and cargo.bound_for(world, context.actor, system):
            is_open = cargo.has_route(world, context.actor, context.here, system, truly=False)
            yield system, None if is_open else Note("no-open-route", name)


def _deliver_offers(context: ActionContext) -> Iterator[Offer]:
    if rivals.is_at_the_drop(context.world, context.actor):
        action, time_ms = Action("deliver", target=context.system.name), content.fights().handover_ms
        yield Offer(action, "system", context.here, time_ms, background=True, blocked=context.unless_idle("deliver"))
    elif cargo.bound_for(context.world, context.actor, context.here):
        yield Offer(
            Action("deliver", target=context.system.name),
            "system",
            context.here,
            context.phase_ms,
            notes=terms_of_delivery(context, context.here),
            blocked=None if context.can_route else Note("needs-access", "user"),
        )


def _deliver(turn: Turn, task: Task) -> None:
    if rivals.is_at_the_drop(turn.world, task.actor):
        rivals.hand_over(turn, task.actor)
    elif cargo.bound_for(turn.world, task.actor, task.system):
        cargo.deliver(turn, task.actor, task.system)
    else:
        fizzle(turn, task)


def _park_offers(context: ActionContext) -> Iterator[Offer]:
    haul = context.world.get(context.actor, Haul)
    if haul.loot > haul.parked and queries.offers_service(context.world, context.here, "haven"):
        yield Offer(
            Action("park", target=context.system.name),
            "system",
            context.here,
            context.phase_ms,
            notes=(Note("keeps-safe", amount=haul.loot),),
            blocked=None if context.can_route else Note("needs-access", "user"),
        )


def _park(turn: Turn, task: Task) -> None:
    loot = turn.world.get(task.actor, Haul).loot
    turn.world.update(task.actor, Haul, parked=loot)
    turn.tell(task.actor, "parked", value=loot)


LIFT = Verb(_lift_offers, _lift, handling.tamper)
DELIVER = Verb(_deliver_offers, _deliver)
PARK = Verb(_park_offers, _park)
