"""The loadout. Editing it takes no time until the clock starts; after that, a Phase swaps in a carried spare."""

from collections.abc import Iterator

from netrunner import content
from netrunner.ecs import ROOT
from netrunner.engine import queries
from netrunner.engine.components import Copy, Deck, Groundwork, Job, Loadout, Task
from netrunner.engine.rule import Offer, Verb
from netrunner.engine.scene import Scene
from netrunner.engine.systems import sight
from netrunner.engine.turn import Turn
from netrunner.protocol.actions import Action, Note
from netrunner.values import cache_by_identity, evolve


@cache_by_identity
def carried(loadout: Loadout) -> tuple[Copy, ...]:
    """The spares that come along: the first few, and any found on the way."""
    own = [copy for copy in loadout.spares if not copy.found][: content.rules().carried_spares]
    return tuple(copy for copy in loadout.spares if copy.found or copy in own)


def _edits(scene: Scene, verb: str, copies: tuple[Copy, ...], blocked: Note | None = None) -> Iterator[Offer]:
    if queries.now_ms(scene.world) == 0:
        for copy in copies:
            yield Offer(Action(verb, copy.program), "slot", scene.actor, time_ms=0, blocked=blocked)


def _giving_way(scene: Scene, program: str) -> Copy | None:
    """The same program if it is in a slot; else, with every slot full, the lowest ranked that is idle."""
    slots, busy = scene.loadout.slots, scene.running
    same = [copy for copy in slots if copy.program == program]
    is_full = len(slots) >= scene.world.get(scene.actor, Deck).slots
    return next(iter(same or [copy for copy in reversed(slots) if is_full and copy.program not in busy]), None)


def _load_offers(scene: Scene) -> Iterator[Offer]:
    is_full = len(scene.loadout.slots) >= scene.world.get(scene.actor, Deck).slots
    if queries.now_ms(scene.world) == 0:
        yield from _edits(scene, "load", scene.loadout.spares, Note("slots-full") if is_full else None)
        return
    spares = carried(scene.loadout)
    for copy in scene.loadout.slots:
        if copy.worn and all(spare.program != copy.program for spare in spares):
            notes = (Note("restores", amount=copy.worn),)
            yield Offer(Action("load", copy.program), "deck", scene.actor, scene.phase_ms, notes=notes)
    for copy in spares:
        leaving = _giving_way(scene, copy.program)
        swap = (Note("swaps-out", leaving.program),) if leaving else ()
        blocked = Note("running", copy.program) if copy.program in scene.running else None
        yield Offer(Action("load", copy.program), "deck", scene.actor, scene.phase_ms, notes=swap, blocked=blocked)


def _split(copies: tuple[Copy, ...], task: Task) -> tuple[tuple[Copy, ...], Copy, tuple[Copy, ...]]:
    index = [copy.program for copy in copies].index(task.action.program or "")
    return copies[:index], copies[index], copies[index + 1 :]


def _mark_leaver(turn: Turn, task: Task) -> None:
    """Ranks last the program that the option named, so that it still gives way if a lower one falls idle meanwhile."""
    scene = Scene(turn.world, task.actor)
    leaving = _giving_way(scene, task.action.program or "")
    if leaving and leaving.program != task.action.program:
        staying = (each for each in scene.loadout.slots if each != leaving)
        turn.world.update(task.actor, Loadout, slots=(*staying, leaving))


def _reload(turn: Turn, task: Task) -> None:
    slots = turn.world.get(task.actor, Loadout).slots
    fresh = tuple(evolve(copy, worn=0) if copy.program == task.action.program else copy for copy in slots)
    turn.world.update(task.actor, Loadout, slots=fresh)
    turn.tell(task.actor, "reloaded", program=task.action.program or "")


def _load(turn: Turn, task: Task) -> None:
    scene = Scene(turn.world, task.actor)
    if turn.now_ms and all(copy.program != task.action.program for copy in carried(scene.loadout)):
        _reload(turn, task)
        return
    # Those left at home are struck off, or they would move up into the place that this one leaves.
    before, copy, after = _split(carried(scene.loadout) if turn.now_ms else scene.loadout.spares, task)
    slots, spares = scene.loadout.slots, (*before, *after)
    if leaving := _giving_way(scene, copy.program):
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


def _fit_offers(scene: Scene) -> Iterator[Offer]:
    if queries.now_ms(scene.world) == 0 and not scene.world.has(scene.actor, Groundwork):
        deck = scene.world.get(scene.actor, Deck)
        for name, part in fittings(scene.world.get(ROOT, Job).tier).items():
            if part == "rig" and deck.rig_is_fixed:
                continue
            blocked = Note("fitted") if getattr(deck, part) == name else None
            is_dish = part == "connection" and content.gear().connections[name].dish
            if is_dish and not queries.providers(scene.world, "uplink"):
                blocked = Note("no-uplink")
            yield Offer(Action("fit", target=name), "slot", scene.actor, time_ms=0, blocked=blocked)


def _fit(turn: Turn, task: Task) -> None:
    name = task.action.target or ""
    turn.world.update(task.actor, Deck, **{fittings(turn.world.get(ROOT, Job).tier)[name]: name})
    turn.tell(task.actor, "fitted", gear=name)


LOAD = Verb(_load_offers, _load, _mark_leaver)
UNLOAD = Verb(lambda scene: _edits(scene, "unload", scene.loadout.slots), _unload)
RAISE = Verb(lambda scene: _edits(scene, "raise", scene.loadout.slots[1:] + scene.loadout.spares[1:]), _raise)
FIT = Verb(_fit_offers, _fit)
