"""Programs that get access: Webster, the Skeleton Keys and Promote."""

from collections.abc import Iterator

from attrs import evolve

from netrunner import content
from netrunner.protocol.actions import Note
from netrunner.rules.deck.components import Copy
from netrunner.rules.deck.launching import gate_offer, launch, succeeds, targets, try_gate
from netrunner.rules.ice.components import Gate
from netrunner.rules.knowledge import dossiers
from netrunner.rules.net import access
from netrunner.rules.turns.components import Task
from netrunner.rules.turns.offers import ActionContext, Offer, ProgramEffect, WireTrigger, fizzle
from netrunner.rules.turns.turn import Turn


def _webster_offers(context: ActionContext, copy: Copy) -> Iterator[Offer]:
    rules = content.rules()
    for password in targets(context, copy):
        gate = context.world.get(password.ice, Gate)
        secure = ("secure", rules.secure_webster if context.system.security == "secure" else 0)
        offer = gate_offer(context, copy, password, secure, (gate.rating, rules.ratings[gate.rating]))
        is_hopeless = not rules.locks[gate.lock].guessable and offer.blocked != Note("open")
        yield evolve(offer, blocked=Note("unguessable", gate.lock)) if is_hopeless else offer


def _land_webster(turn: Turn, task: Task) -> None:
    try_gate(turn, task, "webster")


def _skeleton_key_offers(context: ActionContext, copy: Copy) -> Iterator[Offer]:
    for datalock in targets(context, copy):
        yield gate_offer(context, copy, datalock)


def _land_skeleton_key(turn: Turn, task: Task) -> None:
    try_gate(turn, task, "skeleton-key")


def _promote_offers(context: ActionContext, copy: Copy) -> Iterator[Offer]:
    rules, rung = content.rules(), context.dossier.access
    if context.at_home or rung == "admin" or not context.dossier.surveyed:
        return
    attempt = (
        context.attempt(copy.skill)
        .plus("complexity", -context.system.complexity)
        .plus("guest", rules.access["guest"] if rung == "guest" else 0)
        .plus("secure", rules.secure_promote if context.system.security == "secure" else 0)
    )
    login = context.dossier.sighting(access.login_of(context.world, context.here))
    yield launch(
        context,
        copy,
        "system",
        context.here,
        context.system.name,
        context.retried(context.edged(attempt), copy.program, context.here),
        notes=context.evidence("miss-evidence"),
        triggers=(WireTrigger("miss", context.here, login.name, on_miss=True),) if login else (),
        blocked=Note("needs-access", "guest") if rung == "denied" else None,
    )


def _land_promote(turn: Turn, task: Task) -> None:
    rung = dossiers.dossier(turn.world, task.actor, task.system).access
    if rung == "admin":
        fizzle(turn, task)
        return
    if succeeds(turn, task, "promote"):
        access.grant(turn, task.actor, task.system, "user" if rung == "guest" else "admin")
    elif (login := access.login_of(turn.world, task.system)) is not None:
        access.wrong_try(turn, task.actor, login)


EFFECTS = {
    "webster": ProgramEffect(_webster_offers, _land_webster),
    "skeleton_key": ProgramEffect(_skeleton_key_offers, _land_skeleton_key),
    "promote": ProgramEffect(_promote_offers, _land_promote),
}
