"""Damages hardware: a decker's deck, or the system that it is run on."""

from collections.abc import Iterator
from itertools import cycle, islice

from netrunner import content
from netrunner.ecs import Entity, World
from netrunner.engine import hardware, queries
from netrunner.engine.components import Copy, Deck, Decker, Loadout, System, Task
from netrunner.engine.programs import duelling
from netrunner.engine.programs.launching import botch, launch
from netrunner.engine.rule import Effect, Offer, roll
from netrunner.engine.scene import Scene
from netrunner.engine.systems import access, contacts, evidence, groundwork, knowledge
from netrunner.engine.turn import Turn
from netrunner.engine.verbs import run
from netrunner.protocol.actions import Note
from netrunner.values import evolve

_HIT = "scorch"
"""Hits are counted as misses are, so that one win does not lead to a deck burnt flat."""


def offers(scene: Scene, copy: Copy) -> Iterator[Offer]:
    world = scene.world
    for other in scene.at_hand:
        attempt = scene.retried(scene.attempt(copy.skill, _firewall(world, other.who)), copy.program, other.who)
        attempt = attempt.plus("scorched", content.rules().retry * queries.misses(world, scene.actor, _HIT, other.who))
        notes = (Note("ends-truce"),) * other.truce
        yield launch(scene, copy, "decker", other.who, scene.name_of_decker(other), attempt, notes=notes)
    login = scene.dossier.sighting(access.login_of(world, scene.here))
    if login and not scene.dossier.slowed and not scene.dossier.staff:
        attempt = scene.retried(scene.edged(scene.against_system(copy.skill)), copy.program, scene.here)
        notes = (Note("slows-system"), *scene.evidence("evidence"))
        name = scene.system.name
        yield launch(scene, copy, "system", scene.here, name, attempt, notes=notes, odds_known=login.measured)


def land(turn: Turn, task: Task) -> None:
    if task.subject == task.system:
        _slow(turn, task)
    elif duelling.reaches(turn, task):
        throw = duelling.contest(turn, task, _firewall(turn.world, task.subject), "burnout")
        turn.count_miss(task.actor, _HIT if throw.success else task.action.program or "", task.subject)
        if throw.success:
            _burn_deck(turn, task.subject, throw.margin)


def _firewall(world: World, victim: Entity) -> int:
    firewall = content.gear().decks[world.get(victim, Deck).model].firewall + groundwork.of(world, victim).firewall
    return duelling.armoured(world, victim, content.fights().firewall_base + firewall)


def _burnt(deck: Deck, points: int) -> Deck:
    rules = content.fights()
    floors = {"speed_index": rules.least_speed_index, "memory": rules.least_memory, "slots": rules.least_slots}
    for part in islice(cycle(floors), max(0, points - len(deck.cards))):
        deck = evolve(deck, **{part: getattr(deck, part) - (getattr(deck, part) > floors[part])})
    return evolve(deck, cards=deck.cards[points:])


def _burn_deck(turn: Turn, victim: Entity, points: int) -> None:
    world, deck = turn.world, _burnt(turn.world.get(victim, Deck), points)
    for copy in world.get(victim, Loadout).slots[deck.slots :]:
        run.close(turn, victim, copy.program)
    world.put(victim, deck)
    world.update(victim, Loadout, slots=world.get(victim, Loadout).slots[: deck.slots])
    run.make_fit(turn, victim)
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
        if knowledge.find_dossier(world, decker, task.system):
            knowledge.amend(world, decker, task.system, slowed=True)
    turn.tell(task.actor, "system-slowed", system=queries.name_of(world, task.system), phase_ms=phase_ms)


EFFECT = Effect(offers, land)
