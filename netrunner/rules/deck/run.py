"""The `run` and `close` verbs, which hand each program to its effect."""

from collections.abc import Iterator
from functools import cache

from attrs import evolve

from netrunner import content
from netrunner.protocol.actions import Action, Note
from netrunner.rules import queries
from netrunner.rules.deck import arsenal, memory
from netrunner.rules.deck.components import Copy, Decker
from netrunner.rules.deck.programs import attacks, breakers, placed, scouting, splicing, support, utilities
from netrunner.rules.ice.components import Ice
from netrunner.rules.net.components import System
from netrunner.rules.opponents import sides
from netrunner.rules.opponents.components import Habits
from netrunner.rules.turns.components import Task
from netrunner.rules.turns.offers import ActionContext, Offer, ProgramEffect, Verb
from netrunner.rules.turns.turn import Turn


def offers(context: ActionContext, only: str | None = None) -> Iterator[Offer]:
    for copy in arsenal.runnable(context.world, context.actor):
        if (only is None or only == copy.program) and (launches := list(effect_of(copy.program).offers(context, copy))):
            yield from _as_memory_allows(context, copy, launches)


def _as_memory_allows(context: ActionContext, copy: Copy, launches: list[Offer]) -> list[Offer]:
    running = context.running
    if copy.program in running:
        return [evolve(offer, blocked=Note("running", copy.program)) for offer in launches]
    closing = memory.displaced(context.world, context.actor, running, copy.program) if running else ()
    notes = [Note("closes", program) for program in closing] + ([Note("improvised")] if copy.improvised else [])
    return [evolve(offer, notes=(*notes, *offer.notes)) for offer in launches] if notes else launches


def _start(turn: Turn, task: Task) -> None:
    running = queries.in_memory(turn.world, task.actor)
    for program in memory.displaced(turn.world, task.actor, running, task.program):
        memory.close(turn, task.actor, program)
    owner = turn.world.get(task.system, System).owner
    if (habits := turn.world.find(owner, Habits)) and task.attempt and sides.is_intruder(turn.world, task.actor):
        program = task.program
        turn.world.put(owner, Habits({**habits.launches, program: habits.launches.get(program, 0) + 1}))
    if task.subject != task.actor and turn.world.has(task.subject, Decker):
        turn.cue(task.actor, "attacks", task.subject)


def _land(turn: Turn, task: Task) -> None:
    effect_of(task.program).land(turn, task)


def _close_offers(context: ActionContext) -> Iterator[Offer]:
    running = context.running
    for copy in arsenal.runnable(context.world, context.actor):
        if copy.program in running:
            rest = [each for each in running if each != copy.program]
            notes = tuple(Note("closes", each) for each in memory.overflow(context.world, context.actor, rest, []))
            yield Offer(Action("close", copy.program), "deck", context.actor, time_ms=0, notes=notes)


@cache
def effect_of(program: str) -> ProgramEffect:
    row = content.programs()[program]
    return _EFFECTS["drop" if row.drops else "aim" if row.aim_tier else row.effect or ""]


def _icepick_offers(context: ActionContext, copy: Copy) -> Iterator[Offer]:
    """Icepick does the work of whichever of its stand-in programs suits the target."""
    for role in content.programs()[copy.program].stands_in:
        for offer in effect_of(role).offers(context, evolve(copy, role=role)):
            if _role_for(copy.program, context.world.find(offer.subject, Ice)) == role:
                yield offer


def _land_icepick(turn: Turn, task: Task) -> None:
    effect_of(_role_for(task.program, turn.world.find(task.subject, Ice))).land(turn, task)


def _role_for(program: str, target: Ice | None) -> str:
    """The stand-in to use: the first that suits the target or, with no target, the one that stays up."""
    rows = {name: content.programs()[name] for name in content.programs()[program].stands_in}
    if target is None:
        return next(name for name, row in rows.items() if row.up)
    return next(name for name, row in rows.items() if not row.up and (target.program in row.targets or not row.targets))


_EFFECTS = {"icepick": ProgramEffect(_icepick_offers, _land_icepick)}
for _group in (attacks, breakers, placed, scouting, splicing, support, utilities):
    _EFFECTS |= _group.EFFECTS

RUN = Verb(offers, _land, _start)
CLOSE = Verb(_close_offers, lambda turn, task: memory.close(turn, task.actor, task.program))
