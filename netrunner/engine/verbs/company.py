"""Hailing another intruder, trading with him, and riding anyone."""

from collections.abc import Iterator

from netrunner import content
from netrunner.engine import sides
from netrunner.engine.components import Atlas, Contact, Keyring, Place, Riding, Snared, Task
from netrunner.engine.programs import duelling
from netrunner.engine.rule import Offer, Verb, moot, roll
from netrunner.engine.scene import Scene
from netrunner.engine.systems import contacts, keys, knowledge, presence, riding
from netrunner.engine.turn import Turn
from netrunner.protocol.actions import Action, Note
from netrunner.values import evolve


def _with(scene: Scene, verb: str, other: Contact, note: Note) -> Offer:
    return Offer(Action(verb, target=scene.name_of_decker(other)), "decker", other.who, scene.phase_ms, notes=(note,))


def _hail_offers(scene: Scene) -> Iterator[Offer]:
    for other in scene.in_sight if sides.is_intruder(scene.world, scene.actor) else ():
        if sides.is_intruder(scene.world, other.who) and not other.hailed:
            yield _with(scene, "hail", other, Note("accepts-truce" if other.hails else "offers-truce"))


def _hail(turn: Turn, task: Task) -> None:
    world, other = turn.world, task.subject
    if not world.has(other, Place):
        moot(turn, task)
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


def _trade_offers(scene: Scene) -> Iterator[Offer]:
    for other in scene.in_sight:
        if sides.is_intruder(scene.world, other.who) and sides.is_intruder(scene.world, scene.actor):
            offer = _with(scene, "trade", other, Note("swaps-keys"))
            yield offer if other.truce else evolve(offer, blocked=Note("no-truce"))


def _trade(turn: Turn, task: Task) -> None:
    world, known = turn.world, contacts.of(turn.world, task.actor, task.subject)
    if known is None or not known.truce or not world.has(task.subject, Place):
        moot(turn, task)
        return
    for giver, taker in ((task.subject, task.actor), (task.actor, task.subject)):
        turn.tell(taker, "traded", who=sides.name_of(world, giver))
        found = [new for link in world.get(giver, Atlas).links for new in knowledge.chart(world, taker, link)]
        knowledge.tell_of(turn, taker, found)
        for key in world.get(giver, Keyring).held:
            keys.take(turn, taker, key)


def _ride_offers(scene: Scene) -> Iterator[Offer]:
    world, rules = scene.world, content.fights()
    is_free = sides.is_intruder(world, scene.actor) and not world.has(scene.actor, Riding)
    for other in scene.at_hand if is_free else ():
        if sides.kind_of(world, other.who).drone:
            continue
        offer, is_snared = _with(scene, "ride", other, Note("through-gates")), world.has(other.who, Snared)
        if not other.truce:
            attempt = scene.attempt(scene.decker.hacking, other.skill).plus(
                *(("snared", rules.ride_snared) if is_snared else ("unaware", rules.ride_unaware))
            )
            offer = evolve(offer, attempt=scene.retried(attempt, "ride", other.who, rules.retry))
        is_watching = scene.is_seen_by(other) and not other.truce and not is_snared
        is_too_fast = other.phase_ms < scene.phase_ms and not is_snared
        yield evolve(offer, blocked=Note("too-fast") if is_too_fast else Note("unwilling") if is_watching else None)


def _ride(turn: Turn, task: Task) -> None:
    world, horse = turn.world, task.subject
    # When two try for each other at once, the player wins the tie as ever.
    is_beaten_to_it = sides.is_player(world, horse) and world.find(horse, Riding) == Riding(task.actor)
    if is_beaten_to_it or world.find(horse, Place) != world.get(task.actor, Place):
        moot(turn, task)
    elif task.attempt and not roll(turn, task, "ride").success:
        duelling.betray(turn, task.actor, horse)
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
