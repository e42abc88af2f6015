"""Which pane has the keys, and what is picked in each."""

from typing import Literal, TypeAlias

from netrunner.protocol.view import View
from netrunner.session.macros import newly_facing
from netrunner.ui.tui.maps.net import COLUMN, ROW, NetMap
from netrunner.ui.tui.rows import cycled
from netrunner.ui.tui.targets import (
    DECK_COLUMNS,
    Target,
    deck_programs,
    decker_named,
    deckers_in,
    deckers_in_order,
    suggested_target,
    target_of,
    targets_inside,
)

Pane: TypeAlias = Literal["net", "inside", "deck"]

MOVES = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
"""For each arrow, the steps across and down."""
LEAVING = ("quit", "cancel")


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
