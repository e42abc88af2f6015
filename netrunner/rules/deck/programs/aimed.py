"""Ice, and black programs, that one decker runs at another."""

from collections.abc import Iterator

from attrs import evolve

from netrunner import content
from netrunner.content.gear import Capability, Program
from netrunner.core.dice import Attempt
from netrunner.core.ecs import Entity, World
from netrunner.protocol.actions import Note
from netrunner.rules.deck import arsenal
from netrunner.rules.deck.components import Copy, Decker, Loadout
from netrunner.rules.deck.launching import launch
from netrunner.rules.detection.components import Located
from netrunner.rules.ice import black_ice, effects, player_ice
from netrunner.rules.ice.components import Launch, Snared
from netrunner.rules.opponents import duels, sides
from netrunner.rules.turns import attempts
from netrunner.rules.turns.components import Task
from netrunner.rules.turns.context import ActionContext
from netrunner.rules.turns.offers import Offer, ProgramEffect, fizzle
from netrunner.rules.turns.turn import Turn, shown_odds

_GUARDS: dict[str, Capability] = {"sever": "blocks-sever", "snare": "dodges", "confuse": "cuts-own-line"}
"""What guards against each effect."""


def _aim_offers(context: ActionContext, copy: Copy) -> Iterator[Offer]:
    world, row = context.world, content.programs()[copy.program]
    for other in context.nearby:
        if context.wants(name := context.name_of_decker(other)) and _works_on(world, row, other.who):
            attempt = _attempt(context, copy, other.who)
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
        attempt = task.attempt or _attempt(ActionContext(world, task.actor), copy, task.subject)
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


def _attempt(context: ActionContext, copy: Copy, victim: Entity) -> Attempt:
    world, row = context.world, content.programs()[copy.program]
    named = _GUARDS.get(row.effect or "")
    guard = (
        black_ice.best_guard(world, victim) if row.harms else arsenal.raised(world, victim, named) if named else None
    )
    against = duels.resisting(world, victim, guard, black_ice.bare_defence(world, victim, row))
    return context.retried(context.attempt(copy.skill, against), copy.program, victim)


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


EFFECTS = {"aim": ProgramEffect(_aim_offers, _land_aim)}
