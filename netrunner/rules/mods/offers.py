"""How mods change an offer, and the notes that tell the player beforehand which mods an action would cue."""

from collections.abc import Callable, Iterable, Iterator

from attrs import evolve

from netrunner import content
from netrunner.content.mods import Cue, ModRule
from netrunner.core.ecs import Entity, World
from netrunner.protocol.actions import Note
from netrunner.rules import queries
from netrunner.rules.mods import passives
from netrunner.rules.mods.components import Mods
from netrunner.rules.net.components import Line
from netrunner.rules.turns.offers import ActionContext, Offer
from netrunner.rules.turns.turn import Turn

AT_ONCE_MS = 1
"""A free move still takes a millisecond, so that no set of mods can stop the clock."""
_NEVER_FREE = ("wait", "tailgate", "jack out")
_CUES: dict[str, tuple[Cue, ...]] = {
    "corrodes": ("corrodes", "kills"),
    "breaks-walls": ("kills",),
    "silences": ("silences",),
    "scans": ("studies",),
    "tailgate": ("opens",),
    "download": ("downloads",),
    "severs": ("beats-foe",),
}
"""What a verb, or a program with a tag, cues when it works."""


def adjusted(context: ActionContext, offers: Iterable[Offer]) -> Iterable[Offer]:
    mods = passives.mods_of(context.world, context.actor)
    rules = _changing_rules(context.world, context.actor)
    # A chain has its one Phase, whatever its links would have cost.
    is_hastened = (mods.free_moves or mods.primed) and context.chosen_ms == queries.now_ms(context.world)
    if not (rules or is_hastened):
        return offers
    changed = (_with_passives(offer, rules) for offer in offers)
    return (_hastened(offer, mods, context.phase_ms) for offer in changed) if is_hastened else changed


def _changing_rules(world: World, decker: Entity) -> list[tuple[str, ModRule]]:
    if passives.passives_of(passives.mods_of(world, decker).held).isdisjoint(_CHANGES):
        return []
    return [(name, rule) for name, rule in passives.applying(world, decker, "always") if rule.does in _CHANGES]


def _means(offer: Offer) -> tuple[str, ...]:
    """The words that a rule's `of` can name it by."""
    verb, program = offer.action.verb, offer.action.program
    if verb == "run" and program:
        return verb, f"run-{offer.about}", *content.programs()[program].tags
    return verb, f"{verb}-{offer.about}"


def _with_passives(offer: Offer, rules: list[tuple[str, ModRule]]) -> Offer:
    for name, rule in rules:
        if not set(rule.of).isdisjoint(_means(offer)) and (changed := _CHANGES[rule.does](offer, rule)) != offer:
            offer = evolve(changed, mods=(*offer.mods, (name, rule)))
    return offer


def _quickened(offer: Offer, rule: ModRule) -> Offer:
    time_ms = max(AT_ONCE_MS, offer.time_ms * rule.amount // 100)
    return evolve(offer, time_ms=time_ms, hold_ms=time_ms) if offer.time_ms else offer


def _within_reach(offer: Offer, _rule: ModRule) -> Offer:
    is_far = offer.about == "ice" and offer.blocked is not None and offer.blocked.kind == "elsewhere"
    return evolve(offer, blocked=None) if is_far else offer


def _waived(offer: Offer, rule: ModRule) -> Offer:
    if offer.attempt is None:
        return offer
    kept = tuple(each for each in offer.attempt.modifiers if each.name != rule.modifier or each.amount > 0)
    return evolve(offer, attempt=evolve(offer.attempt, modifiers=kept))


_CHANGES: dict[str, Callable[[Offer, ModRule], Offer]] = {
    "quickens": _quickened,
    "reaches": _within_reach,
    "waives": _waived,
}


def _hastened(offer: Offer, mods: Mods, phase_ms: int) -> Offer:
    if offer.time_ms <= AT_ONCE_MS or offer.action.verb in _NEVER_FREE:
        return offer
    if mods.primed and offer.action.verb == "run":
        return evolve(offer, time_ms=AT_ONCE_MS, hold_ms=AT_ONCE_MS, notes=(Note("primed"), *offer.notes))
    if not mods.free_moves:
        return offer
    time_ms = max(AT_ONCE_MS, offer.time_ms - phase_ms)
    return evolve(offer, time_ms=time_ms, hold_ms=AT_ONCE_MS, notes=(Note("free-move"), *offer.notes))


def spend(turn: Turn, actor: Entity, offer: Offer) -> None:
    """Uses up what made an offer quicker, and shows the mods that changed it."""
    for name, rule in offer.mods:
        passives.announce(turn, actor, name, rule)
    if Note("primed") in offer.notes:
        turn.world.update(actor, Mods, primed=False)
    elif Note("free-move") in offer.notes:
        turn.world.update(actor, Mods, free_moves=turn.world.get(actor, Mods).free_moves - 1)


def foretold(world: World, decker: Entity, offer: Offer, fired: Iterable[tuple[Cue, bool]]) -> tuple[Note, ...]:
    """A note for each rule that has changed an offer, or that it may cue. `fired` are the cues of its wires."""
    heeded = passives.cues_heeded(passives.mods_of(world, decker).held)
    felt = _felt_passives(world, decker, offer) if "always" in heeded else []
    cued = [(rule, False) for rule in (*offer.mods, *felt)]
    if heeded - {"always"}:
        for cue, on_miss in dict.fromkeys((*_cues_of(world, decker, offer), *fired)):
            if cue in heeded:
                cued += [(rule, on_miss) for rule in passives.applying(world, decker, cue, offer.subject)]
    if not cued:
        return ()
    notes = (
        Note("miss-mod" if on_miss else "mod", name, content.mods()[name].rules.index(rule))
        for (name, rule), on_miss in cued
        if offer.action.verb != "use" or name == offer.action.target
    )
    return tuple(dict.fromkeys(notes))


def _felt_passives(world: World, decker: Entity, offer: Offer) -> list[tuple[str, ModRule]]:
    rules = passives.applying(world, decker, "always") if "corrodes" in _means(offer) else []
    return [(name, rule) for name, rule in rules if rule.does == "hastens-corrosion"]


def _cues_of(world: World, decker: Entity, offer: Offer) -> Iterator[tuple[Cue, bool]]:
    """Each cue, and whether it takes a miss."""
    means = _means(offer)
    if offer.about in ("ice", "file", "decker"):
        yield from ((cue, False) for each in means for cue in _CUES.get(each, ()))
    conditions: dict[tuple[Cue, bool], object] = {
        ("opens", False): any(trigger.when == "open" for trigger in offer.triggers),
        ("connects", False): "go-system" in means and offer.subject not in world.get(decker, Line).systems,
        ("attacks", False): "run-decker" in means,
        ("used", False): "use" in means,
        ("misses", True): offer.about == "ice" and offer.attempt,
        ("misses-foe", True): "run-decker" in means and offer.attempt,
    }
    yield from filter(conditions.get, conditions)
