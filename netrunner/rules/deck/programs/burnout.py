"""Damages hardware: a decker's deck, or the system that it is run on."""

from collections.abc import Iterator
from itertools import cycle, islice

from attrs import evolve

from netrunner import content
from netrunner.core.ecs import Entity, World
from netrunner.protocol.actions import Note
from netrunner.rules import queries
from netrunner.rules.deck import hardware, memory
from netrunner.rules.deck.components import Copy, Deck, Decker, Loadout
from netrunner.rules.deck.launching import botch, launch
from netrunner.rules.detection import evidence
from netrunner.rules.knowledge import dossiers
from netrunner.rules.net import access
from netrunner.rules.net.components import System
from netrunner.rules.opponents import contacts, duels
from netrunner.rules.turns import attempts
from netrunner.rules.turns.components import Task
from netrunner.rules.turns.context import ActionContext
from netrunner.rules.turns.offers import Offer, ProgramEffect, roll
from netrunner.rules.turns.turn import Turn

_HIT = "scorch"
"""Hits are counted like misses, so that repeated Burnouts get harder and cannot destroy a deck outright."""


def _burnout_offers(context: ActionContext, copy: Copy) -> Iterator[Offer]:
    world = context.world
    for other in context.nearby:
        attempt = context.retried(context.attempt(copy.skill, _firewall(world, other.who)), copy.program, other.who)
        attempt = attempt.plus(
            "scorched", content.rules().retry * queries.misses(world, context.actor, _HIT, other.who)
        )
        notes = duels.truce_notes(other)
        yield launch(context, copy, "decker", other.who, context.name_of_decker(other), attempt, notes=notes)
    login = context.dossier.sighting(access.login_of(world, context.here))
    if login and not context.dossier.slowed and not context.dossier.staff:
        attempt = context.retried(context.edged(context.against_system(copy.skill)), copy.program, context.here)
        notes = (Note("slows-system"), *context.evidence("evidence"))
        name = context.system.name
        yield launch(context, copy, "system", context.here, name, attempt, notes=notes, odds_known=login.measured)


def _land_burnout(turn: Turn, task: Task) -> None:
    if task.subject == task.system:
        _slow(turn, task)
    elif duels.reaches(turn, task):
        throw = duels.contest(turn, task, _firewall(turn.world, task.subject), "burnout")
        turn.count_miss(task.actor, _HIT if throw.success else task.program, task.subject)
        if throw.success:
            _burn_deck(turn, task.subject, throw.margin)


def _firewall(world: World, victim: Entity) -> int:
    firewall = (
        content.gear().decks[world.get(victim, Deck).model].firewall + attempts.legwork_of(world, victim).firewall
    )
    return duels.armoured(world, victim, content.fights().firewall_base + firewall)


def _burnt(deck: Deck, points: int) -> Deck:
    rules = content.fights()
    floors = {"speed_index": rules.least_speed_index, "memory": rules.least_memory, "slots": rules.least_slots}
    for part in islice(cycle(floors), max(0, points - len(deck.cards))):
        deck = evolve(deck, **{part: getattr(deck, part) - (getattr(deck, part) > floors[part])})
    return evolve(deck, cards=deck.cards[points:])


def _burn_deck(turn: Turn, victim: Entity, points: int) -> None:
    world, deck = turn.world, _burnt(turn.world.get(victim, Deck), points)
    for copy in world.get(victim, Loadout).slots[deck.slots :]:
        memory.close(turn, victim, copy.program)
    world.put(victim, deck)
    world.update(victim, Loadout, slots=world.get(victim, Loadout).slots[: deck.slots])
    memory.make_fit(turn, victim)
    phase_ms = hardware.phase_ms(world, victim)
    turn.tell(victim, "deck-burnt", phase_ms=phase_ms, memory=deck.memory, slots=deck.slots)
    contacts.announce(turn, victim, "other-burnt", phase_ms=phase_ms)


def _slow(turn: Turn, task: Task) -> None:
    world, rules, throw = turn.world, content.fights(), roll(turn, task, "burnout")
    access.measure_login(world, task.actor, task.system)
    if not throw.success:
        botch(turn, task, throw)
        return
    percent = 100 + rules.slowing_percent * min(throw.margin, rules.thrown_out)
    phase_ms = world.get(task.system, System).phase_ms * percent // 100
    world.update(task.system, System, phase_ms=phase_ms)
    evidence.leave(world, task.actor, task.system)
    for decker, _ in world.each(Decker):
        if dossiers.find_dossier(world, decker, task.system):
            dossiers.amend(world, decker, task.system, slowed=True)
    turn.tell(task.actor, "system-slowed", system=queries.name_of(world, task.system), phase_ms=phase_ms)


EFFECTS = {"burnout": ProgramEffect(_burnout_offers, _land_burnout)}
