"""Before leaving home: the gear, the programs in the slots, and the spares to carry."""

from itertools import pairwise

from attrs import frozen

from netrunner import content
from netrunner.ai.planner.situation import Situation


@frozen
class Loadout:
    slots: tuple[str, ...]
    """The last gives way to a spare, so it is one whose work is soon done."""
    spares: tuple[str, ...]


_GEAR = ("optic",)
_PLAINER_RIG = {"immersion": "full-vr"}
"""Immersion is a little faster, but can take longer to unplug than an optic line's raid takes to come."""
_FOR_GOALS = {
    "decrypt": "decrypt",
    "deliver": "courier",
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
    now.notebook.kit = now.notebook.kit or _likeliest_kit(now)
    wanted = _for_the_job(now, content.kits()[now.notebook.kit].pack(now.view.job.tier))
    gear = (*_GEAR, _PLAINER_RIG.get(now.view.deck.rig))
    fitting = next((text for each in gear if (text := now.can(f"fit {each}"))), None)
    return fitting or _pack_spares(now, wanted) or _fill_slots(now, wanted)


def aim_the_dish(now: Situation) -> str | None:
    """A dish has no line until it dials, and where an uplink is shows only then."""
    calls = now.options.of("dial") if len(now.view.line) == 1 else ()
    return next((call.text for call in calls), None)


def _likeliest_kit(now: Situation) -> str:
    """A view does not name the kit, but the order of its programs gives it away."""
    neighbours = set(pairwise(slot.program for slot in now.view.deck.programs))
    packs = {name: kit.pack(now.view.job.tier) for name, kit in content.kits().items()}
    return max(packs, key=lambda name: len(neighbours & set(pairwise(packs[name]))))


def _for_the_job(now: Situation, pack: list[str]) -> Loadout:
    """What the goals call for comes along in place of the last spare, unless it is as good improvised."""
    deck, room = now.view.deck, content.rules().carried_spares
    improvised = _ROLL_FREE if content.gear().rigs[deck.rig].improvises else ()
    owned = [slot.program for slot in deck.programs]
    if now.must("trace"):
        pack = list(dict.fromkeys(_FOR_A_MANHUNT.get(each, each) for each in pack))
    # A career's decker may lack some of the pack, and makes up with what he has.
    usual = [each for each in dict.fromkeys((*pack, *sorted(owned))) if each in owned]
    slots, spares = usual[: deck.slots], usual[deck.slots :]
    called_for = (_FOR_GOALS.get(goal.kind, "") for goal in now.view.job.goals)
    extra = [each for each in called_for if each in spares and each not in improvised]
    return Loadout(tuple(slots), tuple(dict.fromkeys((*extra, *spares)))[:room])


def _pack_spares(now: Situation, wanted: Loadout) -> str | None:
    """The spares that come along are the last to be unloaded, so they pass through a slot after all else is out."""
    slots = _slots(now)
    if unwanted := [program for program in slots if program not in (*wanted.slots, *wanted.spares)]:
        return f"unload {unwanted[0]}"
    for slot in now.view.deck.programs:
        if slot.program in wanted.spares and slot.state != "spare":
            return f"unload {slot.program}"
    spares = [slot for slot in now.view.deck.programs if slot.state == "spare"]
    # One copy is enough, where a scenario gives two.
    at_home = {slot.program for slot in spares} - {slot.program for slot in spares if slot.carried}
    left_behind = [each for each in wanted.spares if each in at_home]
    if not left_behind:
        return None
    # Raising one past another that is wanted would only change which is left behind.
    overtaking = [slot.program for above, slot in pairwise(spares) if above.program not in wanted.spares]
    raising = (now.can(f"raise {each}") for each in (*left_behind, *wanted.spares) if each in overtaking)
    return now.can(f"load {left_behind[0]}") or next(raising, None)


def _fill_slots(now: Situation, wanted: Loadout) -> str | None:
    """A program is loaded into the last slot."""
    if not wanted.slots:
        return None
    last = wanted.slots[-1]
    loading = next((text for program in wanted.slots if (text := now.can(f"load {program}"))), None)
    return loading or (f"unload {last}" if last in _slots(now)[:-1] else None)


def _slots(now: Situation) -> list[str]:
    return [slot.program for slot in now.view.deck.programs if slot.state != "spare"]
