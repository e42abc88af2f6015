"""Before the clock starts: the gear, the programs in the slots, and the spares to carry."""

from itertools import pairwise

from attrs import evolve, frozen

from netrunner import content
from netrunner.minds.planner.situation import Situation


@frozen
class Loadout:
    slots: tuple[str, ...]
    """The last gives way to a spare, so it is one whose work is soon done."""
    spares: tuple[str, ...] = ()
    gear: tuple[str, ...] = ()


_ALWAYS = ("recon", "webster", "corrode", "silence")
_GUARDED = (*_ALWAYS, "shield", "stealth", "loop")
_ARMED = (*_ALWAYS, "shield", "stealth", "sever", "armour")
"""From here on the rig can improvise a Loop."""
_BY_TIER = {
    1: Loadout((*_ALWAYS, "shield", "crumble", "erase", "misdirection")),
    2: Loadout((*_GUARDED, "disguise", "misdirection"), ("skeleton-key-i", "erase"), ("optic",)),
    3: Loadout((*_ARMED, "misdirection"), ("skeleton-key-ii", "disguise"), ("optic",)),
    4: Loadout((*_ARMED, "icepick", "misdirection"), ("evade", "swap"), ("optic",)),
    # Immersion is a little faster, but can take longer to unplug than an optic line's raid takes to come.
    5: Loadout((*_ARMED, "icepick", "evade", "disguise", "misdirection"), ("fuse", "promote"), ("optic", "full-vr")),
}
_FOR_GOALS = {
    "decrypt": "decrypt",
    "clean": "erase",
    "plant": "monitor",
    "crash": "crash",
    "switch": "crumble",
    "root": "derez",
    "rewrite": "decoy",
}
_FOR_A_MANHUNT = {"corrode": "trace", "silence": "snare"}
"""It opens no vault."""
_ROLL_FREE = ("decrypt", "monitor")


def kit_out(now: Situation) -> str | None:
    if now.view.clock_ms or now.notebook.keeps_its_gear:
        return None
    wanted = _for_the_job(now, _BY_TIER[now.view.job.tier])
    fitting = next((text for gear in wanted.gear if (text := now.can(f"fit {gear}"))), None)
    return fitting or _pack_spares(now, wanted) or _fill_slots(now, wanted)


def _for_the_job(now: Situation, usual: Loadout) -> Loadout:
    """What the goals call for comes along in place of the last spare, unless it is as good improvised."""
    improvised = _ROLL_FREE if content.gear().rigs[now.view.deck.rig].improvises else ()
    owned = [slot.program for slot in now.view.deck.programs]
    called_for = [_FOR_GOALS.get(goal.kind, "") for goal in now.view.job.goals]
    extra = [
        each
        for each in dict.fromkeys(called_for)
        if each in owned and each not in (*usual.slots, *usual.spares, *improvised)
    ]
    slots = tuple(_FOR_A_MANHUNT.get(each, each) for each in usual.slots) if now.must("trace") else usual.slots
    return evolve(usual, slots=slots, spares=(*extra, *usual.spares)[: content.rules().carried_spares])


def _pack_spares(now: Situation, wanted: Loadout) -> str | None:
    """The spares that come along are the last to be unloaded, so they pass through a slot after all else is out."""
    slots = _slots(now)
    if unwanted := [program for program in slots if program not in (*wanted.slots, *wanted.spares)]:
        return f"unload {unwanted[0]}"
    for slot in now.view.deck.programs:
        if slot.program in wanted.spares and slot.state != "spare":
            return f"unload {slot.program}"
    spares = [slot for slot in now.view.deck.programs if slot.state == "spare"]
    left_behind = [each for each in wanted.spares if any(slot.program == each and not slot.carried for slot in spares)]
    if not left_behind:
        return None
    # Raising one past another that is wanted would only change which is left behind.
    overtaking = [slot.program for above, slot in pairwise(spares) if above.program not in wanted.spares]
    raising = (now.can(f"raise {each}") for each in (*left_behind, *wanted.spares) if each in overtaking)
    return now.can(f"load {left_behind[0]}") or next(raising, None)


def _fill_slots(now: Situation, wanted: Loadout) -> str | None:
    """A program is loaded into the last slot."""
    last = wanted.slots[-1]
    loading = next((text for program in wanted.slots if (text := now.can(f"load {program}"))), None)
    return loading or (f"unload {last}" if last in _slots(now)[:-1] else None)


def _slots(now: Situation) -> list[str]:
    return [slot.program for slot in now.view.deck.programs if slot.state != "spare"]
