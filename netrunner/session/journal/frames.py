"""What each line of a journal left on the screen, worked out from view patches alone."""

from typing import Any, TypeVar

from attrs import evolve, fields, frozen

from netrunner.protocol.actions import HINT, REWIND
from netrunner.protocol.career import Life
from netrunner.protocol.events import Outcome
from netrunner.protocol.view import SystemView, View
from netrunner.session.journal.lines import CareerCheckpoint, CareerStep, PlayLine, Rewind, RunCheckpoint, RunStep
from netrunner.session.journal.patches import patched
from netrunner.session.loading import InvalidDataError, require, structure

Shown = TypeVar("Shown", View, Life)

_TIMES_MS = range(2**40)


@frozen
class Frame:
    line: PlayLine
    view_data: dict[str, Any]
    """The view as JSON, which the next line patches."""
    view: View | Life
    """A `Life` between the jobs of a career."""
    net: int
    """From 0."""
    earlier_ms: int
    """The ranked time of the nets before this one."""
    real_ms: int | None
    outcome: Outcome | None = None

    @property
    def action(self) -> str | None:
        """None at a checkpoint."""
        if isinstance(self.line, RunCheckpoint | CareerCheckpoint):
            return None
        return REWIND if isinstance(self.line, Rewind) else self.line.action

    @property
    def turn(self) -> str | None:
        """The action, unless it is a hint or a rewind."""
        return None if self.action in (HINT, REWIND) else self.action

    @property
    def run_view(self) -> View:
        assert isinstance(self.view, View)
        return self.view

    @property
    def clock_ms(self) -> int:
        return self.view.clock_ms if isinstance(self.view, View) else 0

    @property
    def total_ms(self) -> int:
        return self.earlier_ms + self.clock_ms

    def has_event(self, *kinds: str) -> bool:
        return any(event.kind in kinds for event in self.line.events)


def next_frame(last: Frame | None, line: PlayLine) -> Frame:
    """Raises InvalidDataError."""
    if isinstance(line, RunCheckpoint | CareerCheckpoint):
        view = structure(line.view, View) if isinstance(line, RunCheckpoint) else structure(line.view, Life)
        check_times(*(outcome.ranked_ms for outcome in line.earlier))
        earlier_ms = sum(outcome.ranked_ms or 0 for outcome in line.earlier)
        frame = Frame(line, line.view, view, len(line.earlier), earlier_ms, last.real_ms if last else None)
    elif last and isinstance(last.view, View) and isinstance(line, RunStep | Rewind):
        data = patched(last.view_data, line.view)
        frame = Frame(line, data, _updated(last.view, last.view_data, data), last.net, last.earlier_ms, line.real_ms)
    elif last and isinstance(last.view, Life) and isinstance(line, CareerStep):
        data = patched(last.view_data, line.view)
        frame = Frame(line, data, _updated(last.view, last.view_data, data), 0, 0, None)
    else:
        raise InvalidDataError("a step follows no checkpoint of its kind")
    check_times(frame.clock_ms, frame.real_ms or 0)
    if isinstance(view := frame.view, View):
        require(any(system.name == view.at for system in view.systems), "the player is in no known system")
    return frame


def check_times(*times_ms: int | None) -> None:
    require(all(each is not None and each in _TIMES_MS for each in times_ms), "a time is out of range")


def _updated(view: Shown, before: dict[str, Any], after: dict[str, Any]) -> Shown:
    """Structures only what a patch has replaced, so that a step costs its own size and not the view's."""
    changes = dict[str, Any]()
    for field in fields(type(view)):
        old, new = before.get(field.name), after.get(field.name)
        if new is old:
            continue
        if field.name == "systems" and isinstance(view, View) and isinstance(new, list):
            known = dict(zip(map(id, old or ()), view.systems, strict=True))
            changes[field.name] = tuple(known.get(id(each)) or structure(each, SystemView) for each in new)
        else:
            changes[field.name] = structure(new, field.type)
    return evolve(view, **changes)
