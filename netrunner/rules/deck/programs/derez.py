"""Takes skill off a program: a piece of ice, a machine, or what a person has in Memory."""

from collections.abc import Iterator

from attrs import evolve

from netrunner import content
from netrunner.core.ecs import Entity, World
from netrunner.protocol.actions import Note
from netrunner.rules import queries
from netrunner.rules.deck import arsenal, memory
from netrunner.rules.deck.components import Copy, Decker, Loadout
from netrunner.rules.deck.launching import launch, strike, strike_offer, targets, with_damage_warnings
from netrunner.rules.detection import alert, evidence
from netrunner.rules.ice import damage
from netrunner.rules.ice.components import Condition, Ice, PlayerIce
from netrunner.rules.knowledge import dossiers
from netrunner.rules.opponents import contacts, duels, exits, sides
from netrunner.rules.opponents.components import Baseline, Contact
from netrunner.rules.turns import attempts
from netrunner.rules.turns.components import Task
from netrunner.rules.turns.context import ActionContext
from netrunner.rules.turns.offers import Offer, ProgramEffect, fizzle
from netrunner.rules.turns.turn import Turn


def _derez_offers(context: ActionContext, copy: Copy) -> Iterator[Offer]:
    for other in context.nearby:
        yield _at_decker(context, copy, other)
    for piece in () if context.dossier.staff else targets(context, copy):
        offer = with_damage_warnings(context, strike_offer(context, copy, piece), kills=True)
        noticed = () if context.world.has(piece.ice, PlayerIce) else (Note("raises-alert"),)
        yield evolve(offer, notes=(*noticed, _dies_at(piece.worn), *offer.notes))


def _land_derez(turn: Turn, task: Task) -> None:
    if turn.world.has(task.subject, Ice):
        _wear_ice(turn, task)
    elif not duels.reaches(turn, task):
        return
    elif sides.kind_of(turn.world, task.subject).machine:
        _wear_machine(turn, task)
    else:
        _wear_program(turn, task)


def _dies_at(worn: int) -> Note:
    return Note("out-at", amount=content.fights().thrown_out - worn)


def _newest(world: World, decker: Entity) -> Copy | None:
    """The program most recently put in Memory. Improvised programs are skipped, since they cannot be worn down."""
    copies = (arsenal.loaded(world, decker, program) for program in reversed(queries.in_memory(world, decker)))
    return next(filter(None, copies), None)


def _wear_of(world: World, machine: Entity) -> int:
    return world.get(machine, Baseline).decker.hacking - world.get(machine, Decker).hacking


def _at_decker(context: ActionContext, copy: Copy, other: Contact) -> Offer:
    world, victim, blocked = context.world, other.who, None
    if sides.kind_of(world, victim).machine:
        against, notes = world.get(victim, Decker).hacking, [_dies_at(_wear_of(world, victim))]
    elif newest := _newest(world, victim):
        against = duels.armoured(world, victim, attempts.own(world, victim, newest.skill).total)
        notes = [Note("hits-program", newest.program), _dies_at(newest.worn)]
    else:
        against, notes, blocked = 0, [], Note("nothing-running")
    attempt = context.retried(context.attempt(copy.skill, against), copy.program, victim)
    notes += duels.truce_notes(other)
    name = context.name_of_decker(other)
    return launch(context, copy, "decker", victim, name, attempt, notes=tuple(notes), blocked=blocked)


def _wear_ice(turn: Turn, task: Task) -> None:
    world, piece = turn.world, task.subject
    throw = strike(turn, task, "derez")
    if throw is None:
        return
    if not world.has(piece, PlayerIce):
        if throw.success:
            evidence.leave(world, task.actor, task.system)
        alert.raise_once(turn, task.system, task.actor)
    if not throw.success:
        return
    worn = world.get(piece, Condition).worn + throw.margin
    if worn >= content.fights().thrown_out:
        dossiers.announce_of(turn, piece, "ice-thrown-out")
        damage.stop(turn, piece, "dead")
    else:
        dossiers.set_condition(world, piece, evolve(world.get(piece, Condition), worn=worn))
        dossiers.announce_of(turn, piece, "ice-worn", amount=throw.margin)
        damage.schedule_inspections(turn, task.system)


def _wear_machine(turn: Turn, task: Task) -> None:
    world, machine = turn.world, task.subject
    skill = world.get(machine, Decker).hacking
    throw = duels.contest(turn, task, skill, "derez")
    if not throw.success:
        turn.count_miss(task.actor, task.program, machine)
        return
    world.update(machine, Decker, hacking=skill - throw.margin)
    slots = world.get(machine, Loadout).slots
    world.update(machine, Loadout, slots=tuple(evolve(each, skill=each.skill - throw.margin) for each in slots))
    contacts.announce(turn, machine, "machine-worn", amount=throw.margin)
    if _wear_of(world, machine) >= content.fights().thrown_out:
        exits.defeat(turn, machine, task.actor)


def _wear_program(turn: Turn, task: Task) -> None:
    world, victim, newest = turn.world, task.subject, _newest(turn.world, task.subject)
    if newest is None:
        fizzle(turn, task)
        return
    against = duels.armoured(world, victim, attempts.own(world, victim, newest.skill).total)
    throw = duels.contest(turn, task, against, "derez")
    if not throw.success:
        turn.count_miss(task.actor, task.program, victim)
        return
    worn, slots = newest.worn + throw.margin, world.get(victim, Loadout).slots
    slots = tuple(evolve(each, worn=worn) if each.program == newest.program else each for each in slots)
    world.update(victim, Loadout, slots=slots)
    turn.tell(victim, "program-worn", program=newest.program, amount=throw.margin)
    contacts.announce(turn, victim, "other-worn", program=newest.program, amount=throw.margin)
    if worn >= content.fights().thrown_out:
        memory.close(turn, victim, newest.program)


EFFECTS = {"derez": ProgramEffect(_derez_offers, _land_derez)}
