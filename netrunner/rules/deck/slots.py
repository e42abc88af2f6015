"""The loadout. Editing it takes no time until the clock starts; after that, a Phase swaps in a carried spare."""

from collections.abc import Iterator

from attrs import evolve

from netrunner import content
from netrunner.core.caching import cache_by_identity
from netrunner.core.ecs import ROOT, Entity
from netrunner.protocol.actions import Action, Note
from netrunner.rules import queries
from netrunner.rules.deck.components import Copy, Deck, Legwork, Loadout
from netrunner.rules.jobs.components import Job
from netrunner.rules.knowledge import sight
from netrunner.rules.turns.components import Task
from netrunner.rules.turns.offers import ActionContext, Offer, Verb
from netrunner.rules.turns.turn import Turn


@cache_by_identity
def carried(loadout: Loadout) -> tuple[Copy, ...]:
    """The spares that come along: the first few, and any found on the way."""
    own = [copy for copy in loadout.spares if not copy.found][: content.rules().carried_spares]
    return tuple(copy for copy in loadout.spares if copy.found or copy in own)


def add_find(turn: Turn, decker: Entity, find: Copy) -> None:
    others = (copy for copy in carried(turn.world.get(decker, Loadout)) if copy.program != find.program)
    turn.world.update(decker, Loadout, spares=(find, *others))
    turn.tell(decker, "program-found", program=find.program)


def _edits(context: ActionContext, verb: str, copies: tuple[Copy, ...], blocked: Note | None = None) -> Iterator[Offer]:
    if queries.now_ms(context.world) == 0:
        for copy in copies:
            yield Offer(Action(verb, copy.program), "slot", context.actor, time_ms=0, blocked=blocked)


def _replaced_by(context: ActionContext, program: str) -> Copy | None:
    """The copy that loading `program` replaces: the same program, or the lowest ranked idle one if slots are full."""
    slots, busy = context.loadout.slots, context.running
    same = [copy for copy in slots if copy.program == program]
    is_full = len(slots) >= context.world.get(context.actor, Deck).slots
    return next(iter(same or [copy for copy in reversed(slots) if is_full and copy.program not in busy]), None)


def _load_offers(context: ActionContext) -> Iterator[Offer]:
    is_full = len(context.loadout.slots) >= context.world.get(context.actor, Deck).slots
    if queries.now_ms(context.world) == 0:
        yield from _edits(context, "load", context.loadout.spares, Note("slots-full") if is_full else None)
        return
    spares = carried(context.loadout)
    for copy in context.loadout.slots:
        if copy.worn and all(spare.program != copy.program for spare in spares):
            notes = (Note("restores", amount=copy.worn),)
            yield Offer(Action("load", copy.program), "deck", context.actor, context.phase_ms, notes=notes)
    for copy in spares:
        leaving = _replaced_by(context, copy.program)
        swap = (Note("swaps-out", leaving.program),) if leaving else ()
        blocked = Note("running", copy.program) if copy.program in context.running else None
        yield Offer(Action("load", copy.program), "deck", context.actor, context.phase_ms, notes=swap, blocked=blocked)


def _split(copies: tuple[Copy, ...], task: Task) -> tuple[tuple[Copy, ...], Copy, tuple[Copy, ...]]:
    index = [copy.program for copy in copies].index(task.program)
    return copies[:index], copies[index], copies[index + 1 :]


def _mark_replaced(turn: Turn, task: Task) -> None:
    """Ranks the program to be replaced last, so that it is still the one replaced when the load ends."""
    context = ActionContext(turn.world, task.actor)
    leaving = _replaced_by(context, task.program)
    if leaving and leaving.program != task.action.program:
        staying = (each for each in context.loadout.slots if each != leaving)
        turn.world.update(task.actor, Loadout, slots=(*staying, leaving))


def _reload(turn: Turn, task: Task) -> None:
    slots = turn.world.get(task.actor, Loadout).slots
    fresh = tuple(evolve(copy, worn=0) if copy.program == task.action.program else copy for copy in slots)
    turn.world.update(task.actor, Loadout, slots=fresh)
    turn.tell(task.actor, "reloaded", program=task.program)


def _load(turn: Turn, task: Task) -> None:
    context = ActionContext(turn.world, task.actor)
    if turn.now_ms and all(copy.program != task.action.program for copy in carried(context.loadout)):
        _reload(turn, task)
        return
    # Those left at home are struck off, or they would move up into the place that this one leaves.
    before, copy, after = _split(carried(context.loadout) if turn.now_ms else context.loadout.spares, task)
    slots, spares = context.loadout.slots, (*before, *after)
    if leaving := _replaced_by(context, copy.program):
        slots = tuple(copy if each == leaving else each for each in slots)
        if all(each.program != leaving.program for each in (copy, *spares)):
            spares = (evolve(leaving, found=copy.found, worn=0), *spares)
    else:
        slots = (*slots, copy)
    turn.world.update(task.actor, Loadout, slots=slots, spares=spares)
    turn.tell(task.actor, "swapped-in" if turn.now_ms else "loaded", program=copy.program)
    sight.look_around(turn, task.actor)


def _unload(turn: Turn, task: Task) -> None:
    loadout = turn.world.get(task.actor, Loadout)
    before, copy, after = _split(loadout.slots, task)
    turn.world.put(task.actor, Loadout((*before, *after), (copy, *loadout.spares)))
    turn.tell(task.actor, "unloaded", program=copy.program)


def _raise(turn: Turn, task: Task) -> None:
    loadout = turn.world.get(task.actor, Loadout)
    group = "slots" if any(copy.program == task.action.program for copy in loadout.slots[1:]) else "spares"
    # The first of a group cannot rise, though it may be another copy of the same program.
    first, *rest = getattr(loadout, group)
    between, copy, after = _split(tuple(rest), task)
    before = first, *between
    turn.world.update(task.actor, Loadout, **{group: (*before[:-1], copy, before[-1], *after)})
    turn.tell(task.actor, "ranked", program=copy.program, rank=len(before))


def fittings(tier: int) -> dict[str, str]:
    """Each piece of gear on offer at a tier, with the field of the deck that it goes in."""
    gear = content.gear()
    rigs = list(gear.rigs)[: list(gear.rigs).index(content.tiers()[tier].rig) + 1]
    groups = {"rig": rigs, "connection": list(gear.connections), "specialty": list(gear.specialties)}
    return {name: part for part, names in groups.items() for name in names}


def _fit_offers(context: ActionContext) -> Iterator[Offer]:
    if queries.now_ms(context.world) == 0 and not context.world.has(context.actor, Legwork):
        deck = context.world.get(context.actor, Deck)
        for name, part in fittings(context.world.get(ROOT, Job).tier).items():
            if part == "rig" and deck.rig_is_fixed:
                continue
            blocked = Note("fitted") if getattr(deck, part) == name else None
            is_dish = part == "connection" and content.gear().connections[name].dish
            if is_dish and not queries.providers(context.world, "uplink"):
                blocked = Note("no-uplink")
            yield Offer(Action("fit", target=name), "slot", context.actor, time_ms=0, blocked=blocked)


def _fit(turn: Turn, task: Task) -> None:
    name = task.target
    turn.world.update(task.actor, Deck, **{fittings(turn.world.get(ROOT, Job).tier)[name]: name})
    turn.tell(task.actor, "fitted", gear=name)


LOAD = Verb(_load_offers, _load, _mark_replaced)
UNLOAD = Verb(lambda context: _edits(context, "unload", context.loadout.slots), _unload)
RAISE = Verb(lambda context: _edits(context, "raise", context.loadout.slots[1:] + context.loadout.spares[1:]), _raise)
FIT = Verb(_fit_offers, _fit)
