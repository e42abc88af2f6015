"""Programs that act on carried files: Decrypt and Transfer."""

from collections.abc import Iterator

from attrs import evolve

from netrunner import content
from netrunner.protocol.actions import Note
from netrunner.protocol.ciphers import decrypt_ms
from netrunner.rules.deck.components import Copy, Deck
from netrunner.rules.deck.launching import launch
from netrunner.rules.files import cargo
from netrunner.rules.files.components import Haul
from netrunner.rules.files.trading import destinations, terms_of_delivery
from netrunner.rules.turns.components import Task
from netrunner.rules.turns.context import ActionContext
from netrunner.rules.turns.offers import Offer, ProgramEffect, fizzle, roll
from netrunner.rules.turns.turn import Turn


def _decrypt_offers(context: ActionContext, copy: Copy) -> Iterator[Offer]:
    deck, base_ms = context.world.get(context.actor, Deck), content.rules().decrypt_ms
    for entity, file in cargo.sealed(context.world, context.actor):
        own_ms = decrypt_ms(base_ms, file.cipher, deck.complexity, deck.cores)
        lent_ms = decrypt_ms(base_ms, file.cipher, context.system.complexity, context.system.cores)
        borrows = context.can_route and context.dossier.surveyed and lent_ms < own_ms
        notes = (Note("borrows", context.system.name) if borrows else Note("own-deck"),)
        offer = launch(
            context, copy, "cargo", entity, file.name, notes=notes, blocked=Note("pad") if file.pad else None
        )
        yield evolve(offer, time_ms=max(context.phase_ms, lent_ms if borrows else own_ms))


def _land_decrypt(turn: Turn, task: Task) -> None:
    if task.subject in turn.world.get(task.actor, Haul).cargo:
        cargo.unseal(turn, task.actor, task.subject)
    else:
        fizzle(turn, task)


def _transfer_offers(context: ActionContext, copy: Copy) -> Iterator[Offer]:
    for system, blocked in destinations(context):
        attempt = context.retried(context.attempt(copy.skill), copy.program, system)
        notes = (*terms_of_delivery(context, system), Note("lost-if-blocked"))
        yield launch(context, copy, "system", system, context.name_of(system), attempt, notes=notes, blocked=blocked)


def _land_transfer(turn: Turn, task: Task) -> None:
    if not cargo.bound_for(turn.world, task.actor, task.subject):
        fizzle(turn, task)
    elif not roll(turn, task, "transfer").success:
        return
    elif cargo.has_route(turn.world, task.actor, task.system, task.subject, truly=True):
        cargo.deliver(turn, task.actor, task.subject)
    else:
        cargo.lose(turn, task.actor, task.subject)


EFFECTS = {
    "decrypt": ProgramEffect(_decrypt_offers, _land_decrypt),
    "transfer": ProgramEffect(_transfer_offers, _land_transfer),
}
