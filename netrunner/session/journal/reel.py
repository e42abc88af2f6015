"""A journal as the player saw it. It reads only events and view patches: it needs no rules, and holds no secrets."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from attrs import evolve, frozen

from netrunner.protocol.actions import HINT, REWIND, is_edit
from netrunner.session.journal.damage import whole
from netrunner.session.journal.patches import patched
from netrunner.session.journal.store import Entry, Journal

_LONGEST_MS = 2**40


@frozen
class Frame:
    """What one line of the journal left on the screen."""

    view: dict[str, Any]
    events: list[dict[str, Any]]
    action: str | None
    """None at the start of a net."""
    clock_ms: int
    net: int
    """From 0."""
    earlier_ms: int
    """The ranked time of the nets before this one."""
    real_ms: int | None = None
    outcome: dict[str, Any] | None = None

    @property
    def total_ms(self) -> int:
        return self.earlier_ms + self.clock_ms

    def tells_of(self, *kinds: str) -> bool:
        return any(event["kind"] in kinds for event in self.events)


class Reel:
    def __init__(self, entries: list[Entry]) -> None:
        self.header = entries[0]
        self.frames = list[Frame]()
        self.is_edited = False
        """The kit was changed before the clock started."""
        self.was_helped = False
        """By a hint or a rewind."""
        self.was_shown = False
        """A race's net was shown by something else before the race ended."""
        self.extend(entries[1:])

    @classmethod
    def open(cls, path: Path) -> "Reel":
        return cls.of(path, Journal.read(path))

    @classmethod
    def of(cls, path: Path, entries: list[Entry]) -> "Reel":
        with whole(path):
            reel = cls(entries)
            _ = reel.outcome
        return reel

    @property
    def outcome(self) -> dict[str, Any] | None:
        return self.frames[-1].outcome

    def extend(self, entries: Iterable[Entry]) -> None:
        for entry in entries:
            if entry["type"] == "checkpoint":
                self._begin_net(entry)
            elif entry["type"] in ("step", "rewind"):
                self._add_step(entry)
            elif entry["type"] == "end":
                _milliseconds(entry["outcome"]["ranked_ms"] or 0)
                self.frames[-1] = evolve(self.frames[-1], outcome=entry["outcome"])

    def _begin_net(self, entry: Entry) -> None:
        earlier, view = entry["earlier"], entry["view"]
        earlier_ms = _milliseconds(sum(outcome["ranked_ms"] for outcome in earlier))
        real_ms = self.frames[-1].real_ms if self.frames else None
        self.frames.append(Frame(view, entry["events"], None, 0, len(earlier), earlier_ms, real_ms))

    def _add_step(self, entry: Entry) -> None:
        last, action = self.frames[-1], entry.get("action", REWIND)
        view = patched(last.view, entry["view"])
        real_ms = _milliseconds(entry["real_ms"]) if "real_ms" in entry else None
        clock_ms = _milliseconds(view["clock_ms"])
        self.frames.append(Frame(view, entry["events"], action, clock_ms, last.net, last.earlier_ms, real_ms))
        self.is_edited |= is_edit(action, last.clock_ms)
        self.was_helped |= action in (HINT, REWIND)
        self.was_shown |= "blind" in entry

    def messages(self, start: int = 0, stop: int | None = None) -> Iterator[dict[str, Any]]:
        """The protocol's objects, less `actions`. The step that ends one net and the start of the next are one."""
        events = list[dict[str, Any]]()
        for place, frame in enumerate(self.frames[start:stop], start):
            events += frame.events
            if not any(following.action is None for following in self.frames[place + 1 : place + 2]):
                yield {"clock_ms": frame.clock_ms, "view": frame.view, "events": events, "outcome": frame.outcome}
                events = []

    @property
    def settled(self) -> int:
        """How many frames are sure to stay as they are. One that ends a net waits for the line that follows it."""
        return len(self.frames) - (self.frames[-1].tells_of("end") and self.outcome is None)


def _milliseconds(value: object) -> int:
    if type(value) is not int or not 0 <= value < _LONGEST_MS:
        raise ValueError("not a time")
    return value
