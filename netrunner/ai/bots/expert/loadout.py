"""Before leaving home: the gear, the programs in the slots, and the spares to carry."""

from itertools import pairwise

from netrunner import content
from netrunner.ai.planner.context import DecisionContext, first
from netrunner.protocol.actions import Action

_CONNECTION = "optic"
_PLAINER_RIG = {"immersion": "full-vr"}
"""Immersion is a little faster, but can take longer to unplug than an optic line's raid takes to come."""


def choose_loadout(ctx: DecisionContext) -> Action | None:
    if ctx.view.clock_ms or ctx.blackboard.keeps_its_gear:
        return None
    ctx.blackboard.kit = ctx.blackboard.kit or _likeliest_kit(ctx)
    if fit := ctx.can_do("fit", _CONNECTION) or ctx.can_do("fit", _PLAINER_RIG.get(ctx.view.deck.rig)):
        return fit
    slots, spares = _wanted(ctx, content.kits()[ctx.blackboard.kit].pack(ctx.job.tier))
    carried = {slot.program for slot in ctx.view.deck.programs if slot.carried}
    if not ctx.blackboard.is_repacking and carried >= set(slots):
        return None
    ctx.blackboard.is_repacking = True
    return _pack_spares(ctx, slots, spares) or _fill_slots(ctx, slots)


def aim_the_dish(ctx: DecisionContext) -> Action | None:
    """A dish has no line until it dials, and where an uplink is shows only then."""
    return first(call.action for call in ctx.menu.of("dial")) if len(ctx.view.line) == 1 else None


def _likeliest_kit(ctx: DecisionContext) -> str:
    """A view does not name the kit, but the order of its programs gives it away."""
    pairs = set(pairwise(slot.program for slot in ctx.view.deck.programs))
    packs = {name: kit.pack(ctx.job.tier) for name, kit in content.kits().items()}
    return max(packs, key=lambda name: len(pairs & set(pairwise(packs[name]))))


def _wanted(ctx: DecisionContext, pack: list[str]) -> tuple[list[str], list[str]]:
    """The programs for the slots, and the spares. Those that the job needs come first."""
    deck, count = ctx.view.deck, content.rules().carried_spares
    owned = [slot.program for slot in deck.programs]
    needed = content.jobs()[ctx.job.kind].programs + content.programs_that("decrypts")[: ctx.has_goal("decrypt")]
    # A career's decker may lack some of the pack, and makes up with what he has.
    usual = [each for each in dict.fromkeys((*needed, *pack, *sorted(owned))) if each in owned]
    size = min(deck.slots, len({*needed, *pack}) - count) if set(pack) <= set(owned) else deck.slots
    return usual[:size], usual[size : size + count]


def _pack_spares(ctx: DecisionContext, slots: list[str], wanted: list[str]) -> Action | None:
    """The spares that come along are the last to be unloaded, so they pass through a slot after all else is out."""
    loaded = _loaded(ctx)
    unwanted = first(each for each in loaded if each not in (*slots, *wanted))
    if program := unwanted or first(each for each in loaded if each in wanted):
        return Action("unload", program)
    spares = [slot for slot in ctx.view.deck.programs if slot.state == "spare"]
    # One copy is enough, where a scenario gives two.
    at_home = {slot.program for slot in spares} - {slot.program for slot in spares if slot.carried}
    left_behind = [each for each in wanted if each in at_home]
    if not left_behind:
        return None
    # Raising one past another that is wanted would only change which is left behind.
    overtaking = [slot.program for above, slot in pairwise(spares) if above.program not in wanted]
    raising = (ctx.can(Action("raise", each)) for each in (*left_behind, *wanted) if each in overtaking)
    return ctx.can(Action("load", left_behind[0])) or next(raising, None)


def _fill_slots(ctx: DecisionContext, slots: list[str]) -> Action | None:
    """A program is loaded into the last slot. That one gives way to spares, so the pack's last must end up in it."""
    load = first(ctx.can(Action("load", program)) for program in slots)
    return load or (Action("unload", slots[-1]) if slots and slots[-1] in _loaded(ctx)[:-1] else None)


def _loaded(ctx: DecisionContext) -> list[str]:
    return [slot.program for slot in ctx.view.deck.programs if slot.state != "spare"]
