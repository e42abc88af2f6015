"""Times at a job's milestones: reaching it, getting in, each of its goals, and getting out."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from attrs import frozen

from netrunner.session.journal.reel import Frame

REACH, ENTER, OUT = "reach", "enter", "out"


@frozen
class Split:
    name: str
    """The same in every run of a code. It names nothing in the net."""
    at_ms: int | None = None
    """None if it was passed by, or is still to come."""


class Splits:
    """Those of the nets so far. `done` have been reached or passed by, and the rest are to come."""

    def __init__(self, nets: int) -> None:
        self.all = list[Split]()
        self.done = 0
        self.frames = dict[str, int]()
        """Where in the reel each was reached."""
        self._nets, self._fed = nets, 0
        self._marks = list[tuple[str, int]]()
        """What each split of this net waits for: a kind of goal, and how many of them."""

    def follow(self, frames: Sequence[Frame], count: int) -> "Splits":
        """The first `count` of them. They start with those that it has seen."""
        for frame in frames[self._fed : count]:
            if frame.action is None:
                self._begin_net(frame)
            elif frame.tells_of("rewound"):
                self._take_back(frame)
            else:
                self._advance(frame)
            self._fed += 1
        return self

    def _begin_net(self, frame: Frame) -> None:
        if self.all:
            self._reach(len(self.all) - 1, frame.earlier_ms)
        goals, counts = frame.view["job"]["goals"], Counter[str]()
        self._marks = [(REACH, 1), (ENTER, 1)]
        for goal in (goal for goal in goals if not goal["done"]):
            counts[goal["kind"]] += 1
            self._marks.append((goal["kind"], counts[goal["kind"]]))
        self._marks.append((OUT, 1))
        net = f"{frame.net + 1}: " * (self._nets > 1)
        self.all += [Split(f"{net}{kind}{f' {nth}' * (counts[kind] > 1)}") for kind, nth in self._marks]

    def _advance(self, frame: Frame) -> None:
        first, met = len(self.all) - len(self._marks), _met(frame.view)
        for place, (kind, nth) in enumerate(self._marks[self.done - first :], self.done):
            if met[kind] >= nth:
                self._reach(place, frame.total_ms)
            elif kind not in (REACH, ENTER):
                break
        if frame.outcome and frame.outcome["ranked_ms"] is not None:
            self._reach(len(self.all) - 1, frame.outcome["ranked_ms"])

    def _reach(self, place: int, at_ms: int) -> None:
        name = self.all[place].name
        self.all[place], self.done, self.frames[name] = Split(name, at_ms), place + 1, self._fed

    def _take_back(self, frame: Frame) -> None:
        first = len(self.all) - len(self._marks)
        while self.done > first and ((at_ms := self.all[self.done - 1].at_ms) is None or at_ms > frame.total_ms):
            self.done -= 1
            self.all[self.done] = Split(self.all[self.done].name)


def _met(view: dict[str, Any]) -> Counter[str]:
    goals = view["job"]["goals"]
    met = Counter(goal["kind"] for goal in goals if goal["done"])
    if goals and view["at"] == goals[0]["system"]:
        access = next(system["access"] for system in view["systems"] if system["name"] == view["at"])
        met.update({REACH: 1, ENTER: int(access != "denied")})
    return met


def times(splits: Iterable[Split]) -> dict[str, int]:
    return {split.name: split.at_ms for split in splits if split.at_ms is not None}


def segments(splits: Sequence[Split]) -> dict[str, int]:
    """From the split before. One that follows a split passed by has none."""
    starts = (0, *(split.at_ms for split in splits))
    return {
        split.name: split.at_ms - start_ms
        for split, start_ms in zip(splits, starts, strict=False)
        if split.at_ms is not None and start_ms is not None
    }
