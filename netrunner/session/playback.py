"""A recording to look at, whether it is over or still being played."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from netrunner.protocol.events import Roll
from netrunner.protocol.view import SystemView, View
from netrunner.session.home import bookmarks
from netrunner.session.journal.damage import MISSHAPEN, whole
from netrunner.session.journal.reel import Frame, Reel
from netrunner.session.journal.store import Journal
from netrunner.session.racing import seen_nets
from netrunner.session.racing.tapes import Tape, shown
from netrunner.text.events import Told, Tone

if TYPE_CHECKING:
    from netrunner.protocol.career import Life

ALARMS = ("alarm", "alert-up", "trace-starts", "located")
LOOK_EVERY_S = 0.1


class Playback:
    """Anything here may raise SaveError."""

    def __init__(self, path: Path) -> None:
        self.path, self._lines = path, Journal.follow(path)
        self.tape = Tape.of(path, Reel.of(path, next(self._lines)))
        self.told = list[Told]()
        """Every event so far."""
        self.told_before = [0]
        """For each frame and one more, how many events came before it."""
        self._read_events()

    @property
    def frames(self) -> list[Frame]:
        return self.tape.reel.frames

    def note_seen(self) -> None:
        """No later race on its nets is blind."""
        seen_nets.note_recording(
            self.tape, is_copy=self.tape.race is not None and bookmarks.points_away_from(self.path)
        )

    def look_again(self) -> bool:
        """Whether the player has moved since."""
        lines = next(self._lines, [])
        with whole(self.path):
            self.tape.reel.extend(lines)
        self._read_events()
        if any(line["type"] == "checkpoint" for line in lines):
            self.note_seen()
        return bool(lines)

    def view(self, frame: int) -> View:
        with whole(self.path):
            return shown.structure(self.frames[frame].view, View)

    def system_at(self, frame: int) -> SystemView | None:
        """The one where the player stood."""
        with whole(self.path):
            view = self.frames[frame].view
            here = next((each for each in view["systems"] if each["name"] == view["at"]), None)
            return here and shown.structure(here, SystemView)

    def life(self, frame: int) -> "Life | None":
        """None unless that frame is between the jobs of a career."""
        from netrunner.protocol.career import Life

        with whole(self.path):
            view = self.frames[frame].view
            return shown.structure(view, Life) if "handle" in view else None

    def morgue_of_career(self) -> list[str]:
        from netrunner.text.career import morgue

        with whole(self.path):
            life = next(filter(None, map(self.life, reversed(range(len(self.frames))))))
            return list(morgue(life, self.tape.options.seed, self.told))

    def news(self, frame: int) -> list[Told]:
        return self.told[self.told_before[frame] : self.told_before[frame + 1]]

    def close(self) -> None:
        self._lines.close()

    def _read_events(self) -> None:
        with whole(self.path):
            for frame in self.frames[len(self.told_before) - 1 :]:
                self.told += map(_told, frame.events)
                self.told_before.append(len(self.told))


def _told(event: dict[str, Any]) -> Told:
    fields = event["kind"], event["at_ms"], event["text"], event["tone"]
    kind, at_ms, text, tone = shown.structure(fields, tuple[str, int, str, Tone])
    try:
        roll = shown.structure(event, Roll) if kind == "roll" else None
        return Told(kind, at_ms, text, tone, {name: _fact(value) for name, value in event["facts"].items()}, roll)
    except MISSHAPEN:
        # Only a module needs the facts, and it can do with the text.
        return Told(kind, at_ms, text, tone, {})


def _fact(value: object) -> str | int:
    return value if isinstance(value, int) else shown.structure(value, str)
