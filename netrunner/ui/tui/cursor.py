"""The cursor: what it can rest on, how keys move it, and where it goes by itself after a turn."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from netrunner import content
from netrunner.core.caching import cache_by_identity
from netrunner.protocol.job import GoalView
from netrunner.protocol.opponents import OpponentView
from netrunner.protocol.routes import barring, routes_onward
from netrunner.protocol.view import FLOOR, LOG, VAULT, DeviceView, FileView, IceView, SystemView, View
from netrunner.session.macros import newly_facing
from netrunner.text.opponents import everyone
from netrunner.text.systems import is_unread
from netrunner.ui.tui.boxes import cycled
from netrunner.ui.tui.maps.net import COLUMN, ROW, NetMap

Pane: TypeAlias = Literal["net", "inside", "deck"]

MOVES = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
"""For each arrow, the steps across and down."""
LEAVING = ("quit", "cancel")
HUNTING = 2
DECK_COLUMNS = 2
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


class Cursor:
    def __init__(
        self, view: View, panes: tuple[Pane, ...] = ("net", "inside", "deck"), net_map: NetMap | None = None
    ) -> None:
        self.pane: Pane = "net"
        self.system = view.at
        self.map = net_map or NetMap(view.systems[0].name)
        self.map.extend(view.links)
        self._panes = panes
        self._inside: Target | None = None
        self._program = ""

    def target(self, view: View) -> Target:
        if self.pane == "inside":
            return self.inside(view)
        return Target("deck", view.at, self._program) if self.pane == "deck" else Target("system", self.system)

    def inside(self, view: View) -> Target:
        picked = self._inside
        other = picked.decker(view) if picked else None
        if other and (target := target_of(view, other)).system == self.system:
            return target
        targets = targets_inside(view.system(self.system))
        if picked in targets:
            return picked
        area = picked.area if picked and picked.system == self.system else view.area
        return next((target for target in targets if target.area == area), targets[0])

    def point_at(self, target: Target) -> None:
        self.system = target.system
        self.pane = "net" if target.kind == "system" else "deck" if target.kind == "deck" else "inside"
        self._program = target.name if self.pane == "deck" else ""
        if self.pane == "inside":
            self._inside = target

    def next_decker(self, view: View) -> None:
        targets, current = [target_of(view, each) for each in deckers_in_order(view)], self.target(view)
        self.point_at(cycled(targets, current, 1) if current in targets else targets[0])

    def next_pane(self, step: int) -> None:
        self._program = ""
        self.pane = cycled(self._panes, self.pane, step)

    def move(self, view: View, across: int, down: int) -> None:
        if self.pane == "deck":
            names = ["", *deck_programs(view)]
            place = names.index(self._program) if self._program in names else 0
            self._program = names[(place + across + (DECK_COLUMNS if place else 1) * down) % len(names)]
            return
        if self.pane == "net":
            self.system = self._system_toward(across, down)
            return
        targets, current = targets_inside(view.system(self.system), deckers_in(view, self.system)), self.inside(view)
        if down:
            self._inside = cycled(targets, current, down) if current in targets else targets[0]
            return
        areas = view.system(self.system).areas
        index = areas.index(current.area) + across
        if index < 0:
            self.pane = "net"
        elif index < len(areas):
            self._inside = next(target for target in targets if target.area == areas[index])

    def follow(self, before: View, view: View) -> None:
        """After a turn: stays where it was put, unless the suggested target has changed."""
        self.map.extend(view.links)
        suggested, picked = suggested_target(view), self._inside if self.pane == "inside" else None
        watched = picked.name if picked and picked.kind == "decker" else ""
        other, was = decker_named(view, watched), decker_named(before, watched)
        has_new_suggestion = (suggested, view.job.next_goal) != (suggested_target(before), before.job.next_goal)
        default = suggested or Target("system", view.at)
        if facing := (other if other and other.sees_you else newly_facing(before, view)):
            self.point_at(target_of(view, facing))
        elif other and was and (other.close or not was.close) and (before.at, before.area) == (view.at, view.area):
            self.point_at(target_of(view, other))
        elif was:
            self.point_at(default)
        elif before.deck.dish != view.deck.dish:
            self.point_at(Target("system", view.at))
        elif before.at != view.at:
            still_travelling = self.pane == "net" and self.system not in (before.at, view.at) and len(view.line) > 1
            if suggested or not still_travelling:
                self.point_at(default)
        elif has_new_suggestion and self.system == view.at:
            self.point_at(default)

    def _system_toward(self, across: int, down: int) -> str:
        start = self.map.boxes[self.system]
        distances = {}
        for name, box in self.map.boxes.items():
            columns, rows = (box.x - start.x) // COLUMN, (box.y - start.y) // ROW
            ahead, aside = columns * across + rows * down, abs(columns * down) + abs(rows * across)
            if ahead > 0:
                distances[name] = ahead + 2 * aside, -rows
        return min(distances, key=distances.__getitem__, default=self.system)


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
        found += [Target("file", system.name, file.name, area) for file in system.files if file.area == area]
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
    if view.job.done or (goal and goal.kind == "clean"):
        is_dirty = here.log is not None and here.log.evidence > 0 and not here.log.printed
        is_dirty = is_dirty and not (view.job.done and (view.located or is_hunted(view)))
        return next(target for target in inside if target.kind == "log") if is_dirty else None
    kept = [key for key in view.keys if key.kept_at == here.name]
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


def is_hunted(view: View) -> bool:
    """Whether unplugging here would leave the line standing."""
    return view.alert(view.here.owner) >= HUNTING and not view.located


def goal_here(view: View) -> GoalView | None:
    """The next step if it is here; or a later one that should be made ready first."""
    undone = [goal for goal in view.job.goals if not goal.done]
    is_waiting = bool(undone) and undone[0].after_ms == 0
    if is_waiting and (unready := [goal for goal in undone if not is_ready(view, goal)]):
        return next((goal for goal in unready if goal.system == view.at), None)
    here = [goal for goal in undone if goal.system == view.at and (goal is undone[0] or goal.kind == "wipe")]
    return here[0] if here else None


def bound_for(view: View) -> str:
    """The system of the next step. While a team waits, that is the first whose device is not ready."""
    goal = view.job.next_goal
    if goal is None or goal.kind in ("decrypt", "calm", "crash"):
        return view.at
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
