"""The cursor: which face of the stage is up, what it rests on, and where it goes by itself after a turn."""

from typing import Literal, TypeAlias

from netrunner.protocol.view import STOPPED, SystemView, View
from netrunner.session.news import newly_facing
from netrunner.text.draws import is_on_offer
from netrunner.ui.tui.rows import cycled
from netrunner.ui.tui.targets import Target, deckers_in, deckers_in_order, suggested_target, target_of, targets_inside

Face: TypeAlias = Literal["net", "board", "deck"]


class Cursor:
    """On the board, the system itself is a target too: its lines out."""

    def __init__(self, view: View) -> None:
        self.face: Face = "net"
        self.target = Target("system", view.at)
        self._before_deck: tuple[Face, Target] = self.face, self.target
        self._last_inside: Target | None = None

    def point_at(self, target: Target, face: Face | None = None) -> None:
        if target.kind == "deck" and self.face != "deck":
            self._before_deck = self.face, self.target
        self.target = target
        self.face = face or ("net" if target.kind == "system" else "deck" if target.kind == "deck" else "board")
        if self.face == "board":
            self._last_inside = target

    def slide_to(self, target: Target) -> None:
        """Moves within the face that is up, if the target is on it."""
        stays = self.face == "board" and target == Target("system", self.target.system)
        self.point_at(target, "board" if stays else None)

    def turn_over(self, view: View) -> None:
        """From the map to the picked system's board, and back."""
        system = self.target.system
        if self.face == "deck":
            self.toggle_deck(view)
        elif self.face == "board":
            self.point_at(Target("system", system))
        elif self._last_inside and self._last_inside.system == system:
            self.point_at(_still_there(view, self._last_inside), "board")
        else:
            here = suggested_target(view) or Target("system", system)
            self.point_at(here if system == view.at else targets_inside(view.system(system))[0], "board")

    def toggle_deck(self, view: View) -> None:
        if self.face == "deck":
            face, target = self._before_deck
            self.point_at(_still_there(view, target), face)
        else:
            self.point_at(Target("deck", view.at))

    def next_decker(self, view: View) -> None:
        targets = [target_of(view, each) for each in deckers_in_order(view)]
        self.point_at(cycled(targets, self.target, 1) if self.target in targets else targets[0])

    def go_to_action(self, view: View) -> None:
        """Rests on what most likely wants attention; else on the way on, with the board up while there is a fight."""
        self.point_at(
            suggested := suggested_target(view) or Target("system", view.at), "board" if is_eventful(view) else None
        )
        self._last_inside = suggested if self.face == "board" else None

    def follow(self, before: View, view: View) -> None:
        """After a turn: stays where it was put, unless the suggested target has changed."""
        suggested, was_on = suggested_target(view), self.target
        self.target = _still_there(view, was_on)
        other, was = was_on.decker(view), was_on.decker(before)
        has_new_suggestion = (suggested, view.job.next_goal) != (suggested_target(before), before.job.next_goal)
        has_stayed = (before.at, before.area) == (view.at, view.area)
        is_travelling = self.face == "net" and was_on.system not in (before.at, view.at) and len(view.line) > 1
        has_arrived = before.at != view.at and (suggested or is_eventful(view) or not is_travelling)
        if facing := (other if other and other.sees_you else newly_facing(before, view)):
            self.point_at(target_of(view, facing))
        elif other and was and (other.close or not was.close) and has_stayed:
            self.point_at(target_of(view, other))
        elif before.deck.dish != view.deck.dish:
            self.point_at(Target("system", view.at))
        elif was or has_arrived or (before.at == view.at == was_on.system and has_new_suggestion):
            self.go_to_action(view)
        elif was_on == Target("system", view.at) and is_eventful(before) != is_eventful(view):
            self.point_at(was_on, "board" if is_eventful(view) else "net")


def is_eventful(view: View) -> bool:
    """Whether something is going on inside the decker's system that only the board can show."""
    is_ice_acting = any(
        each.system == view.at and each.kind in ("launch", "surge", "corrode") for each in view.timeline
    )
    has_company = any(each.system == view.at and not each.asleep for each in view.opponents)
    return is_ice_acting or view.snared or has_company or _is_draw_trapped(view.here)


def _is_draw_trapped(system: SystemView) -> bool:
    live = (piece for piece in system.ice if piece.state not in STOPPED)
    return is_on_offer(system) and any(wire.when == "touch" for piece in live for wire in piece.wires)


def _still_there(view: View, target: Target) -> Target:
    """The target as it is now, or something near it if it has gone."""
    if target.kind == "deck":
        return target._replace(system=view.at)
    if other := target.decker(view):
        return target_of(view, other)
    if all(system.name != target.system for system in view.systems):
        return Target("system", view.at)
    targets = targets_inside(view.system(target.system), deckers_in(view, target.system))
    if target.kind == "system" or target in targets:
        return target
    return next((each for each in targets if each.area == target.area), targets[0])
