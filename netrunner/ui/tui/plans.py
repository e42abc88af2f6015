"""Actions that are shown and not played: what each aims at, and the pins that mark them on the stage."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from netrunner.protocol.view import View
from netrunner.text.words import action_label
from netrunner.ui.tui.cursor import Cursor, is_eventful
from netrunner.ui.tui.targets import Target, decker_named, target_of, targets_inside


class Pin(NamedTuple):
    sign: str
    label: str
    ink: str
    target: Target
    is_aimed: bool
    """False for an action with no target, which is pinned where the decker will be."""


def pins_for(view: View, plan: Sequence[str], ink: str = "friend", sign: str = "") -> tuple[Pin, ...]:
    """Numbered, unless they are given a sign."""
    return tuple(
        Pin(sign or str(number), action_label(action.partition(" + ")[0]), ink, *aim)
        for number, (action, aim) in enumerate(zip(plan, _aims(view, plan), strict=True), start=1)
    )


def cursor_on(view: View, action: str) -> Cursor:
    """On the action's target, and on the face of the stage that shows it best."""
    cursor, (target, is_aimed) = Cursor(view), next(_aims(view, [action]))
    cursor.go_to_action(view)
    if is_aimed:
        cursor.point_at(_restable(view, target))
    elif is_eventful(view):
        cursor.point_at(cursor.target, "board")
    return cursor


def _restable(view: View, target: Target) -> Target:
    """The cursor rests on a room only if nothing is in it."""
    if target.kind != "area":
        return target
    return next(each for each in targets_inside(view.system(target.system)) if each.area == target.area)


def _aims(view: View, plan: Sequence[str]) -> Iterator[tuple[Target, bool]]:
    """A chain aims where its first link does. A thing that the player has yet to find is no target."""
    system, area = view.here, view.area
    systems = {each.name: each for each in view.systems}
    for chain in plan:
        for place, (verb, *rest) in enumerate(link.split() for link in chain.split(" + ")):
            name = next(iter(rest[verb == "run" :]), "")
            other = decker_named(view, name)
            things = (each for each in targets_inside(system) if each.name == name and each.kind != "area")
            found = [
                *([Target("area", system.name, name, name)] if verb == "go" and name in system.areas else []),
                *([Target("system", name)] if verb in ("go", "dial") and name in systems else []),
                *things,
                *([target_of(view, other)] if other else []),
                *([Target("system", name)] if name in systems and name != system.name else []),
            ]
            if not place:
                yield (found[0], True) if found else (Target("area", system.name, area, area), False)
            if verb in ("go", "dial") and found:
                system = systems[found[0].system]
                area = found[0].area or system.areas[0]
