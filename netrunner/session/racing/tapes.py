"""A recording as a race: its code, its outcome, its splits and its ghost. None of it needs the rules."""

from functools import cached_property
from pathlib import Path

from attrs import frozen
from cattrs import Converter

from netrunner.content.convert import exact_converter
from netrunner.core.text import printable
from netrunner.netgen.options import RunOptions
from netrunner.protocol.events import Outcome
from netrunner.session.journal.damage import whole
from netrunner.session.journal.reel import Reel
from netrunner.session.racing.codes import RULES_VERSIONS, Code
from netrunner.session.racing.splits import Split, Splits

MOST_NAME = 16


def _as_text(value: object, _kind: type) -> str:
    if not isinstance(value, str):
        raise TypeError(f"expected text, found {value!r}")
    return value if value.isprintable() else printable(value)


shown: Converter = exact_converter(forbid_extra_keys=False)
"""For what a stranger's recording puts on the screen: its text stays text, and keys from later releases are let by."""
shown.register_structure_hook(str, _as_text)


@frozen
class Stop:
    net: int
    clock_ms: int
    system: str | None
    """None once the run has ended."""


@frozen
class Ghost:
    name: str
    stops: tuple[Stop, ...]
    splits: tuple[Split, ...]
    result: str | None
    ranked_ms: int | None
    is_own: bool = False

    def where(self, net: int, clock_ms: int) -> str | None:
        """At that time in that net."""
        passed = [stop.system for stop in self.stops if stop.net == net and stop.clock_ms <= clock_ms]
        return passed[-1] if passed else None


@frozen
class Race:
    """What the header of a race holds besides its options. It is taken on trust."""

    started: str
    """In UTC, as ISO 8601."""
    blind: bool
    daily: str | None = None
    ghost: Ghost | None = None


class Tape:
    def __init__(self, reel: Reel) -> None:
        self.reel, self.rules = reel, shown.structure(reel.header["rules"], int)
        self.options = _typed.structure(reel.header["options"], RunOptions)
        self.race = shown.structure(reel.header["race"], Race) if "race" in reel.header else None
        self._splits = Splits(self.options.nets)
        if self.rules not in RULES_VERSIONS:
            raise ValueError("no code can hold that version of the rules")

    @classmethod
    def open(cls, path: Path) -> "Tape":
        """Raises SaveError."""
        return cls.of(path, Reel.open(path))

    @classmethod
    def of(cls, path: Path, reel: Reel) -> "Tape":
        with whole(path):
            tape = cls(reel)
            _ = tape.outcome, tape.code and tape.code.text, tape.ghost("")
        return tape

    @cached_property
    def net_code(self) -> Code | None:
        """Whatever became of the kit."""
        return Code.of(self.options, self.rules) if self.options.scenario is None and not self.options.career else None

    @property
    def code(self) -> Code | None:
        return None if self.reel.is_edited else self.net_code

    @property
    def outcome(self) -> Outcome | None:
        return shown.structure(self.reel.outcome, Outcome) if self.reel.outcome else None

    @property
    def claims_rank(self) -> bool:
        """It says that it is a ranked win of a code."""
        outcome = self.outcome
        return self.code is not None and outcome is not None and outcome.ranked and outcome.ranked_ms is not None

    @property
    def is_practice(self) -> bool:
        return self.options.practice or self.reel.was_helped

    @property
    def is_blind(self) -> bool:
        return self.race is not None and self.race.blind and not self.reel.was_shown

    @property
    def real_ms(self) -> int | None:
        return self.reel.frames[-1].real_ms

    @property
    def splits(self) -> Splits:
        if self.options.career:
            return self._splits
        return self._splits.follow(self.reel.frames, self.reel.settled or 1)

    def ghost(self, name: str, *, is_own: bool = False) -> Ghost:
        stops = list[Stop]()
        for frame in self.reel.frames:
            at = None if frame.tells_of("end") else shown.structure(frame.view["at"], str)
            while stops and (stops[-1].net, stops[-1].clock_ms) >= (frame.net, frame.clock_ms):
                stops.pop()
            if not stops or (stops[-1].net, stops[-1].system) != (frame.net, at):
                stops.append(Stop(frame.net, frame.clock_ms, at))
        outcome, splits = self.outcome, tuple(Split(printable(each.name), each.at_ms) for each in self.splits.all)
        result, ranked_ms = (outcome.result, outcome.ranked_ms) if outcome else (None, None)
        return Ghost(printable(name)[:MOST_NAME], tuple(stops), splits, result, ranked_ms, is_own)


_typed = exact_converter(forbid_extra_keys=False)
"""A seed must keep its every character."""
