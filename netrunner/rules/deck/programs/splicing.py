"""Splice, which turns a piece of ice on its own side. It works on the wire, and so from any area of the system."""

from collections.abc import Iterator

from attrs import evolve

from netrunner.protocol.actions import Note
from netrunner.protocol.view import STOPPED
from netrunner.rules.deck.components import Copy
from netrunner.rules.deck.launching import strike, strike_offer, targets
from netrunner.rules.ice import splices
from netrunner.rules.knowledge import dossiers
from netrunner.rules.opponents import sides
from netrunner.rules.turns.components import Task
from netrunner.rules.turns.offers import ActionContext, Offer, ProgramEffect
from netrunner.rules.turns.turn import Turn


def _offers(context: ActionContext, copy: Copy) -> Iterator[Offer]:
    world, wired = context.world, splices.launched_by_known_wires(context.world, context.dossier)
    lifted = [
        Note("lifts-splice", dossiers.name_of(world, context.actor, each))
        for each in splices.displaced(world, context.actor)
    ]
    for piece in targets(context, copy):
        if piece.ice in wired:
            offer, victim = strike_offer(context, copy, piece), splices.victim_for(world, context.actor, piece.ice)
            aim = Note("turns-on-nobody") if victim is None else Note("turns-on", sides.name_of(world, victim))
            blocked = Note("spliced") if piece.spliced else offer.blocked if piece.state in STOPPED else None
            yield evolve(offer, notes=(aim, *lifted, *offer.notes), blocked=blocked)


def _land(turn: Turn, task: Task) -> None:
    throw = strike(turn, task, "splice")
    if throw and throw.success:
        splices.lift(turn.world, task.subject)
        splices.lay(turn, task.actor, task.subject, splices.victim_for(turn.world, task.actor, task.subject))


EFFECTS = {"splice": ProgramEffect(_offers, _land)}
