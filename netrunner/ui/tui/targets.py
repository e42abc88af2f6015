"""What the cursor can rest on, and which of those things most likely wants attention."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from netrunner import content
from netrunner.core.caching import cache_by_identity
from netrunner.protocol.job import GoalView
from netrunner.protocol.opponents import OpponentView
from netrunner.protocol.routes import barring, routes_onward
from netrunner.protocol.view import FLOOR, LOG, VAULT, DeviceView, FileView, IceView, KeyView, SystemView, View
from netrunner.text.opponents import everyone
from netrunner.text.systems import is_spent_paper, is_unread

DONE_TO_A_THING = ("download", "lift", "alter", "wipe", "switch")
DONE_TO_A_DECKER = ("rob", "trace", "root", "rewrite")


class Target(NamedTuple):
    kind: Literal["system", "area", "ice", "file", "device", "log", "deck", "decker"]
    system: str
    name: str = ""
    area: str = ""

    def decker(self, view: View) -> OpponentView | None:
        return decker_named(view, self.name) if self.kind == "decker" else None

    def piece(self, system: SystemView) -> IceView | None:
        return system.piece(self.name) if self.kind == "ice" else None


def target_of(view: View, other: OpponentView) -> Target:
    """An unknown area counts as the system's first, and an unknown system as home."""
    system = next((each for each in view.systems if each.name == other.system), view.systems[0])
    return Target("decker", system.name, other.name, other.area if other.area in system.areas else system.areas[0])


def decker_named(view: View, name: str) -> OpponentView | None:
    return next((each for each in everyone(view) if each.name == name), None)


def deckers_in_order(view: View) -> list[OpponentView]:
    """The nearest first, then those out of sight, then the decker's own."""
    near = sorted(view.opponents, key=lambda each: (not each.sees_you, not each.close, each.system != view.at))
    return [*near, *view.last_seen, *view.drones]


def deckers_in(view: View, system: str) -> list[Target]:
    return [target_of(view, each) for each in everyone(view) if each.system == system]


def is_hostile(other: OpponentView) -> bool:
    return other.side == "staff" or (other.grudge and not other.truce)


@cache_by_identity
def files_by_name(system: SystemView) -> dict[str, FileView]:
    return {file.name: file for file in reversed(system.files)}


@cache_by_identity
def devices_by_name(system: SystemView) -> dict[str, DeviceView]:
    return {device.name: device for device in reversed(system.devices)}


def targets_inside(system: SystemView, deckers: Sequence[Target] = ()) -> list[Target]:
    """Area by area, with gates last, since they lead on to the next. An area with nothing known stands for itself."""
    targets: list[Target] = []
    for area in system.areas:
        ice = sorted((piece for piece in system.ice if piece.area == area), key=lambda piece: piece.guards is not None)
        found = [Target("ice", system.name, piece.name, area) for piece in ice]
        files = (file for file in system.files if file.area == area and not is_spent_paper(system, file))
        found += [Target("file", system.name, file.name, area) for file in files]
        found += [Target("device", system.name, each.name, area) for each in system.devices if each.area == area]
        if system.log and system.log.area == area and system.access != "denied":
            found.append(Target("log", system.name, LOG, area))
        targets += [each for each in deckers if each.area == area]
        targets += found or [Target("area", system.name, area, area)]
    return targets


def suggested_target(view: View) -> Target | None:
    """What most likely wants attention in the system where the decker is. None if that is the system itself."""
    step = view.job.next_goal
    mark = decker_named(view, step.thing) if step and step.kind in DONE_TO_A_DECKER else None
    if mark and mark.close:
        return target_of(view, mark)
    here = view.here
    inside = targets_inside(here)
    if not routes_onward(here):
        return next((each for each in inside if (piece := here.piece(each.name)) and piece.guards == FLOOR), None)
    goal = goal_here(view)
    if goal and goal.kind == "clean" and here.log and here.log.evidence and not here.log.printed:
        return next(target for target in inside if target.kind == "log")
    # A draw's cards are the system's own, beside the ways on.
    kept = [key for key in view.keys if key.kept_at == here.name and here.reward is None and not view.job.done]
    if goal and goal.kind in DONE_TO_A_THING:
        names = [goal.thing]
    elif goal or not kept:
        return None
    else:
        # Every paper is offered in turn, so that the key that reads one never turns into a move halfway.
        names = [file.name for file in here.files if is_unread(file)]
        if not names and all(key.held for key in kept):
            return None
    if thing := next((each for each in inside if each.kind in ("file", "device") and each.name in names), None):
        is_far = thing.area not in (view.area, FLOOR)
        return _gate_to(here, thing.name) or (_gate_to(here, thing.area) if is_far else None) or thing
    if VAULT in here.areas and view.area != VAULT:
        return _gate_to(here, VAULT) or next(target for target in inside if target.area == VAULT)
    return None


def keeps_key(view: View, system: str) -> bool:
    return any(key.kept_at == system and not key.held for key in view.keys)


def goal_here(view: View) -> GoalView | None:
    """The next step if it is here; or a later one that should be made ready first."""
    undone = [goal for goal in view.job.goals if not goal.done]
    is_waiting = bool(undone) and undone[0].after_ms == 0
    if is_waiting and (unready := [goal for goal in undone if not is_ready(view, goal)]):
        return next((goal for goal in unready if goal.system == view.at), None)
    here = [goal for goal in undone if goal.system == view.at and (goal is undone[0] or goal.kind == "wipe")]
    return here[0] if here else None


def missing_driver(view: View) -> KeyView | None:
    """The driver without which the system of the next step cannot be called."""
    goal = view.job.next_goal
    return next(
        (key for key in view.keys if goal and (key.kind, key.system, key.held) == ("driver", goal.system, False)), None
    )


def bound_for(view: View) -> str:
    """The system of the next step. While a team waits, that is the first whose device is not ready."""
    goal = view.job.next_goal
    if goal is None or goal.kind in ("decrypt", "calm", "crash"):
        return view.at
    if driver := missing_driver(view):
        return driver.kept_at
    unready = [each for each in view.job.goals if goal.after_ms == 0 and not is_ready(view, each)]
    return (unready[0] if unready else goal).system


def is_ready(view: View, goal: GoalView) -> bool:
    """Whether nothing stands between the decker and a device but the walk."""
    system = next((system for system in view.systems if system.name == goal.system), None)
    device = devices_by_name(system).get(goal.thing) if system else None
    return bool(system and device and device.cleared and routes_onward(system) and not barring(system, device.area))


def _gate_to(system: SystemView, door: str) -> Target | None:
    gates = sorted(barring(system, door), key=lambda gate: content.programs()[gate.program].gate == "wall")
    return Target("ice", system.name, gates[0].name, gates[0].area) if gates else None


def deck_programs(view: View) -> list[str]:
    """The slots, the spares that came along, and what the rig can improvise."""
    names = [slot.program for slot in view.deck.programs if slot.carried]
    if content.gear().rigs[view.deck.rig].improvises:
        limits = view.job.tier, content.gear().decks[view.deck.model].complexity
        names += [name for name, row in content.programs().items() if row.can_be_improvised(*limits)]
    return list(dict.fromkeys(names))
