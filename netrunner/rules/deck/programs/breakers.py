"""Programs that get through ice: Corrode, Silence, Crumble, Webster, the Skeleton Keys and Promote."""

from collections.abc import Iterator
from functools import partial

from attrs import evolve

from netrunner import content
from netrunner.protocol.actions import Note
from netrunner.rules import queries
from netrunner.rules.deck.components import Copy
from netrunner.rules.deck.launching import (
    gate_offer,
    launch,
    strike,
    strike_offer,
    succeeds,
    targets,
    try_gate,
    with_damage_warnings,
)
from netrunner.rules.ice import damage, wires
from netrunner.rules.ice.components import Gate
from netrunner.rules.knowledge import dossiers
from netrunner.rules.mods import passives
from netrunner.rules.net import access
from netrunner.rules.turns.components import Task
from netrunner.rules.turns.offers import ActionContext, Offer, ProgramEffect, WireTrigger, fizzle
from netrunner.rules.turns.turn import Turn


def _corrode_offers(context: ActionContext, copy: Copy) -> Iterator[Offer]:
    next_miss = queries.misses(context.world, context.actor, "corrode", context.here) + 1
    second_ms = 10 * passives.percent(context.world, context.actor, "hastens-corrosion")
    soonest_ms, latest_ms = (second_ms * each for each in queries.dice_model(context.world).amount_range(1))
    for piece in targets(context, copy):
        offer = with_damage_warnings(context, strike_offer(context, copy, piece), kills=True, dies_in_ms=soonest_ms)
        offer = evolve(offer, notes=(*offer.notes, Note("dies-within", amount=max(1, latest_ms))))
        if next_miss >= content.rules().corrode_misses_to_alarm:
            trips = WireTrigger("sound", context.here, on_miss=True, launches=True)
            offer = evolve(offer, notes=(Note("miss-trips"), *offer.notes), triggers=(*offer.triggers, trips))
        yield evolve(offer, blocked=Note("corroding")) if piece.corroding else offer


def _land_corrode(turn: Turn, task: Task) -> None:
    piece, throw = task.subject, strike(turn, task, "corrode")
    if throw and throw.success:
        damage.start_corroding(turn, task.actor, piece)
        turn.cue(task.actor, "corrodes", piece)
    elif throw:
        count = turn.count_miss(task.actor, "corrode", task.system)
        if count >= content.rules().corrode_misses_to_alarm and not throw.critical:
            wires.trip_alarms(turn, task.system)


def _strike_offers(context: ActionContext, copy: Copy, *, kills: bool) -> Iterator[Offer]:
    for piece in targets(context, copy):
        yield with_damage_warnings(context, strike_offer(context, copy, piece), kills=kills)


def _land_silence(turn: Turn, task: Task) -> None:
    throw = strike(turn, task, "silence")
    if throw and throw.success:
        damage.stop(turn, task.subject, "silenced", concealed=throw.critical)
        turn.cue(task.actor, "silences", task.subject)


def _land_crumble(turn: Turn, task: Task) -> None:
    throw = strike(turn, task, "crumble")
    if throw and throw.success:
        damage.kill(turn, task.actor, task.subject)


def _webster_offers(context: ActionContext, copy: Copy) -> Iterator[Offer]:
    rules = content.rules()
    for password in targets(context, copy):
        # A Password whose line has been cut guards nothing.
        gate = context.world.find(password.ice, Gate) or Gate()
        secure = ("secure", rules.secure_webster if context.system.security == "secure" else 0)
        offer = gate_offer(context, copy, password, secure, (gate.rating, rules.ratings[gate.rating]))
        is_hopeless = not rules.locks[gate.lock].guessable and offer.blocked != Note("open")
        yield evolve(offer, blocked=Note("unguessable", gate.lock)) if is_hopeless else offer


def _skeleton_key_offers(context: ActionContext, copy: Copy) -> Iterator[Offer]:
    for datalock in targets(context, copy):
        yield gate_offer(context, copy, datalock)


def _promote_offers(context: ActionContext, copy: Copy) -> Iterator[Offer]:
    rules, rung = content.rules(), context.dossier.access
    if context.at_home or rung == "admin":
        return
    # A chain can be planned into a system whose machine is not known yet.
    is_known = context.dossier.surveyed
    attempt = (
        context.attempt(copy.skill)
        .plus("complexity", -context.system.complexity * is_known)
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
        odds_known=is_known,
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
    "corrode": ProgramEffect(_corrode_offers, _land_corrode),
    "silence": ProgramEffect(partial(_strike_offers, kills=False), _land_silence),
    "crumble": ProgramEffect(partial(_strike_offers, kills=True), _land_crumble),
    "webster": ProgramEffect(_webster_offers, lambda turn, task: try_gate(turn, task, "webster")),
    "skeleton_key": ProgramEffect(_skeleton_key_offers, lambda turn, task: try_gate(turn, task, "skeleton-key")),
    "promote": ProgramEffect(_promote_offers, _land_promote),
}
