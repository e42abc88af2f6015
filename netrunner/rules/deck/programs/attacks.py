"""Programs that one decker runs at another: aimed ice and black programs, Derez, and Burnout."""

from collections.abc import Iterator
from itertools import cycle, islice

from attrs import evolve

from netrunner import content
from netrunner.content.gear import Capability, Program
from netrunner.core.dice import Attempt
from netrunner.core.ecs import Entity, World
from netrunner.protocol.actions import Note
from netrunner.rules import queries
from netrunner.rules.deck import arsenal, hardware, memory
from netrunner.rules.deck.components import Copy, Deck, Decker, Loadout
from netrunner.rules.deck.launching import botch, launch, launch_ms, strike, strike_offer, targets, with_damage_warnings
from netrunner.rules.detection import alert, evidence
from netrunner.rules.detection.components import Located
from netrunner.rules.ice import black_ice, damage, effects, player_ice
from netrunner.rules.ice.components import Condition, Ice, Launch, PlayerIce, Snared
from netrunner.rules.knowledge import dossiers
from netrunner.rules.net import access, outages
from netrunner.rules.opponents import contacts, duels, exits, sides
from netrunner.rules.opponents.components import Baseline, Contact
from netrunner.rules.turns import attempts
from netrunner.rules.turns.components import Task, Timer
from netrunner.rules.turns.offers import ActionContext, Offer, ProgramEffect, fizzle, roll
from netrunner.rules.turns.turn import Turn, shown_odds

_GUARDS: dict[str, Capability] = {"sever": "blocks-sever", "snare": "dodges", "confuse": "cuts-own-line"}
"""What guards against each effect."""


def _aim_offers(context: ActionContext, copy: Copy) -> Iterator[Offer]:
    world, row = context.world, content.programs()[copy.program]
    for other in context.nearby:
        if context.wants(name := context.name_of_decker(other)) and _works_on(world, row, other.who):
            lands_in_ms = launch_ms(context, row, context.pace)
            attempt = _aim_attempt(context, copy, other.who, lands_in_ms)
            is_rolled = row.harms or row.effect == "sever" or attempt.against is not None
            notes = (*_warnings(context, row, other.who, attempt), *duels.truce_notes(other))
            blocked = _unless_needed(context, copy, other.who)
            yield launch(
                context, copy, "decker", other.who, name, attempt if is_rolled else None, notes=notes, blocked=blocked
            )


def _land_aim(turn: Turn, task: Task) -> None:
    world, copy = turn.world, arsenal.copy_of(turn.world, task.actor, task.action.program)
    if copy is None:
        fizzle(turn, task)
    elif duels.reaches(turn, task):
        attempt = task.attempt or _aim_attempt(ActionContext(world, task.actor), copy, task.subject)
        piece = player_ice.place(world, task.actor, copy.program, attempt.total, task.subject)
        if (content.programs()[copy.program].burns_out or 0) > 1:
            slots = world.get(task.actor, Loadout).slots
            world.update(task.actor, Loadout, slots=tuple(each for each in slots if each.program != copy.program))
        effects.land(turn, piece, Launch(victim=task.subject))


def _works_on(world: World, row: Program, victim: Entity) -> bool:
    kind = sides.kind_of(world, victim)
    if row.effect == "trace":
        return sides.is_intruder(world, victim)
    return not kind.machine or row.effect == "snare" or (row.effect == "sever" and kind.drone)


def _aim_attempt(context: ActionContext, copy: Copy, victim: Entity, lands_in_ms: int = 0) -> Attempt:
    world, row = context.world, content.programs()[copy.program]
    named = _GUARDS.get(row.effect or "")
    guard = black_ice.best_guard(world, victim) if row.harms else named and _guard(world, victim, named, lands_in_ms)
    against = duels.resisting(world, victim, guard or None, black_ice.bare_defence(world, victim, row))
    return context.retried(context.attempt(copy.skill, against), copy.program, victim)


def _guard(world: World, victim: Entity, tag: Capability, in_ms: int) -> Copy | None:
    """The one that he has up, or is raising and will have up in time."""
    by_ms = queries.now_ms(world) + in_ms
    due = (task.action for timer, task in queries.tasks_of(world, victim) if world.get(timer, Timer).due_ms <= by_ms)
    rising = next((each.program for each in due if each.verb == "run" and content.does(each.program, tag)), None)
    return arsenal.raised(world, victim, tag) or (arsenal.copy_of(world, victim, rising) if rising else None)


def _warnings(context: ActionContext, row: Program, victim: Entity, attempt: Attempt) -> Iterator[Note]:
    world, theirs = context.world, context.world.get(victim, Decker)
    if row.harms:
        yield Note("winds-up-first")
    elif row.effect == "confuse":
        wits = theirs.wits + effects.habituation(world, context.actor, victim)
        yield Note("wits-hold", amount=round(100 * shown_odds(world, attempts.own(world, victim, wits))))
    elif row.effect == "snare":
        struggle = evolve(attempts.own(world, victim, theirs.hacking), against=attempt.total)
        yield Note("struggles-free", amount=round(100 * shown_odds(world, struggle)))
    elif row.effect == "sever" and sides.is_sysop(world, victim):
        yield Note("drops-key")


def _unless_needed(context: ActionContext, copy: Copy, victim: Entity) -> Note | None:
    world, effect = context.world, content.programs()[copy.program].effect
    if player_ice.is_standing(world, context.actor, copy.program):
        return Note("running", copy.program)
    if effect == "trace" and world.has(victim, Located):
        return Note("already-located")
    is_held = (
        world.has(victim, Snared) if effect == "snare" else effect == "confuse" and duels.is_stunned(world, victim)
    )
    return Note("already-held") if is_held else None


def _derez_offers(context: ActionContext, copy: Copy) -> Iterator[Offer]:
    for other in context.nearby:
        yield _derez_at_decker(context, copy, other)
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


def _derez_at_decker(context: ActionContext, copy: Copy, other: Contact) -> Offer:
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
            evidence.leave(turn, task.actor, task.system)
        alert.raise_once(turn, task.system, task.actor, "attack")
    if not throw.success:
        return
    worn = world.get(piece, Condition).worn + throw.margin
    if worn >= content.fights().thrown_out:
        dossiers.announce_of(turn, piece, "ice-thrown-out")
        damage.kill(turn, task.actor, piece)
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
    # Against a program that is worn out already, the margin is far more than there is to lose.
    lost = min(throw.margin, max(1, newest.skill))
    turn.tell(victim, "program-worn", program=newest.program, amount=lost)
    contacts.announce(turn, victim, "other-worn", program=newest.program, amount=lost)
    if worn >= content.fights().thrown_out:
        memory.close(turn, victim, newest.program)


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
        _slow_system(turn, task)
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


def _slow_system(turn: Turn, task: Task) -> None:
    world, rules, throw = turn.world, content.fights(), roll(turn, task, "burnout")
    access.measure_login(world, task.actor, task.system)
    if not throw.success:
        botch(turn, task, throw)
        return
    percent = 100 + rules.slowing_percent * min(throw.margin, rules.thrown_out)
    evidence.leave(turn, task.actor, task.system)
    outages.slow(turn, task.actor, task.system, percent)


EFFECTS = {
    "aim": ProgramEffect(_aim_offers, _land_aim),
    "derez": ProgramEffect(_derez_offers, _land_derez),
    "burnout": ProgramEffect(_burnout_offers, _land_burnout),
}
