"""Hailing another intruder, trading with him, and riding anyone."""

from collections.abc import Iterator

from attrs import evolve

from netrunner import content
from netrunner.protocol.actions import Action, Note
from netrunner.rules.detection import presence
from netrunner.rules.ice.components import Snared
from netrunner.rules.knowledge import dossiers
from netrunner.rules.knowledge.components import Keyring, KnownMap
from netrunner.rules.net import keys
from netrunner.rules.net.components import Place
from netrunner.rules.opponents import contacts, duels, riding, sides
from netrunner.rules.opponents.components import Contact, Riding
from netrunner.rules.turns.components import Task
from netrunner.rules.turns.offers import ActionContext, Offer, Verb, fizzle, roll
from netrunner.rules.turns.turn import Turn


def _with(context: ActionContext, verb: str, other: Contact, note: Note) -> Offer:
    return Offer(
        Action(verb, target=context.name_of_decker(other)), "decker", other.who, context.phase_ms, notes=(note,)
    )


def _hail_offers(context: ActionContext) -> Iterator[Offer]:
    for other in context.in_sight if sides.is_intruder(context.world, context.actor) else ():
        if sides.is_intruder(context.world, other.who) and not other.hailed:
            yield _with(context, "hail", other, Note("accepts-truce" if other.hails else "offers-truce"))


def _hail(turn: Turn, task: Task) -> None:
    world, other = turn.world, task.subject
    if not world.has(other, Place):
        fizzle(turn, task)
        return
    if world.get(other, Place) == world.get(task.actor, Place):
        presence.spot(turn, other, task.actor)
    contacts.glimpse(world, other, task.actor, hails=True)
    contacts.amend(world, task.actor, other, hailed=True)
    known = contacts.of(world, task.actor, other)
    for decker, partner in ((task.actor, other), (other, task.actor)):
        who = sides.name_of(world, partner)
        if known and known.truce:
            turn.tell(decker, "truce", who=who)
        else:
            turn.tell(decker, "hailed" if decker == other else "hailing", who=who)


def _trade_offers(context: ActionContext) -> Iterator[Offer]:
    for other in context.in_sight:
        if sides.is_intruder(context.world, other.who) and sides.is_intruder(context.world, context.actor):
            offer = _with(context, "trade", other, Note("swaps-keys"))
            yield offer if other.truce else evolve(offer, blocked=Note("no-truce"))


def _trade(turn: Turn, task: Task) -> None:
    world, known = turn.world, contacts.of(turn.world, task.actor, task.subject)
    if known is None or not known.truce or not world.has(task.subject, Place):
        fizzle(turn, task)
        return
    for giver, taker in ((task.subject, task.actor), (task.actor, task.subject)):
        turn.tell(taker, "traded", who=sides.name_of(world, giver))
        found = [new for link in world.get(giver, KnownMap).links for new in dossiers.chart(world, taker, link)]
        dossiers.tell_of(turn, taker, found)
        for key in world.get(giver, Keyring).held:
            keys.take(turn, taker, key)


def _ride_offers(context: ActionContext) -> Iterator[Offer]:
    world, rules = context.world, content.fights()
    is_free = sides.is_intruder(world, context.actor) and not world.has(context.actor, Riding)
    for other in context.nearby if is_free else ():
        if sides.kind_of(world, other.who).drone:
            continue
        offer, is_snared = _with(context, "ride", other, Note("through-gates")), world.has(other.who, Snared)
        if not other.truce:
            attempt = context.attempt(context.decker.hacking, other.skill).plus(
                *(("snared", rules.ride_snared) if is_snared else ("unaware", rules.ride_unaware))
            )
            offer = evolve(offer, attempt=context.retried(attempt, "ride", other.who, rules.retry))
        is_watching = context.is_seen_by(other) and not other.truce and not is_snared
        is_too_fast = other.phase_ms < context.phase_ms and not is_snared
        yield evolve(offer, blocked=Note("too-fast") if is_too_fast else Note("unwilling") if is_watching else None)


def _ride(turn: Turn, task: Task) -> None:
    world, horse = turn.world, task.subject
    # When two try for each other at once, the player wins the tie as ever.
    is_beaten_to_it = sides.is_player(world, horse) and world.find(horse, Riding) == Riding(task.actor)
    if is_beaten_to_it or world.find(horse, Place) != world.get(task.actor, Place):
        fizzle(turn, task)
    elif task.attempt and not roll(turn, task, "ride").success:
        duels.reveal_attacker(turn, task.actor, horse)
    else:
        # Whoever was riding the new rider, or the horse's own mount, would make a ring of it.
        riding.dismount(turn, horse)
        riding.throw_all(turn, task.actor)
        world.put(task.actor, Riding(horse))
        turn.tell(task.actor, "mounted", who=sides.name_of(world, horse))
        if contacts.is_close(world, horse, task.actor):
            turn.tell(horse, "ridden", who=sides.name_of(world, task.actor))


HAIL = Verb(_hail_offers, _hail)
TRADE = Verb(_trade_offers, _trade)
RIDE = Verb(_ride_offers, _ride)
