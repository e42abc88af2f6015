"""Times at a job's milestones: reaching it, getting in, each of its goals, and getting out."""

from collections import Counter
from collections.abc import Iterable, Sequence

from netrunner.protocol.view import View
from netrunner.session.journal.frames import Frame
from netrunner.session.journal.lines import Split

REACH, ENTER, OUT = "reach", "enter", "out"
_SIGNS = {
    REACH: "connected",
    ENTER: "connected access",
    "admin": "access",
    "download": "downloaded rob",
    "decrypt": "downloaded decrypt",
    "deliver": "delivered",
    "alter": "altered",
    "clean": "altered erase log-clean",
    "wipe": "wiped",
    "plant": "foothold",
    "calm": "foothold erase alert-down",
    "crash": "crash wreck",
    "switch": "switched",
    "record": "call-recorded",
    "trace": "mark-found",
}
"""The kinds of event, or of roll, that meet each milestone. Any other is met by a roll of its own name."""


class Splits:
    """The splits of the nets so far. The first `done` have been reached or skipped, and the rest are to come."""

    def __init__(self, nets: int) -> None:
        self.all = list[Split]()
        self.done = 0
        self.frames = dict[str, int]()
        """The frame at which each was reached."""
        self._nets, self._fed = nets, 0
        self._marks = list[tuple[str, int]]()
        """What each split of this net waits for: a kind of goal, and how many of them."""

    def follow(self, frames: Sequence[Frame], count: int) -> "Splits":
        """Catches up with the first `count` frames. Earlier calls must have had the same first frames."""
        for frame in frames[self._fed : count]:
            if frame.action is None:
                self._begin_net(frame)
            elif frame.has_event("rewound"):
                self._take_back(frame)
            else:
                self._advance(frame)
            self._fed += 1
        return self

    def _begin_net(self, frame: Frame) -> None:
        if self.all:
            self._reach(len(self.all) - 1, frame.earlier_ms)
        goals, counts = frame.run_view.job.goals, Counter[str]()
        self._marks = [(REACH, 1), (ENTER, 1)]
        for goal in (goal for goal in goals if not goal.done):
            counts[goal.kind] += 1
            self._marks.append((goal.kind, counts[goal.kind]))
        self._marks.append((OUT, 1))
        net = f"{frame.net + 1}: " if self._nets > 1 else ""
        self.all += [Split(f"{net}{kind} {nth}" if counts[kind] > 1 else f"{net}{kind}") for kind, nth in self._marks]

    def _advance(self, frame: Frame) -> None:
        first, met = len(self.all) - len(self._marks), _met(frame.run_view)
        for place, (kind, nth) in enumerate(self._marks[self.done - first :], self.done):
            if met[kind] >= nth:
                self._reach(place, max(_met_at_ms(kind, frame), *times(self.all).values(), 0))
            elif kind not in (REACH, ENTER):
                break
        if frame.outcome and frame.outcome.ranked_ms is not None:
            self._reach(len(self.all) - 1, frame.outcome.ranked_ms)

    def _reach(self, place: int, at_ms: int) -> None:
        name = self.all[place].name
        self.all[place], self.done, self.frames[name] = Split(name, at_ms), place + 1, self._fed

    def _take_back(self, frame: Frame) -> None:
        first = len(self.all) - len(self._marks)
        while self.done > first and ((at_ms := self.all[self.done - 1].at_ms) is None or at_ms > frame.total_ms):
            self.done -= 1
            self.all[self.done] = Split(self.all[self.done].name)


def _met(view: View) -> Counter[str]:
    goals = view.job.goals
    met = Counter[str](goal.kind for goal in goals if goal.done)
    # Goals of one kind, such as wiping a file and its copy, may be met in either order.
    if any((goal.system, goal.kind) == (view.at, goals[0].kind) for goal in goals):
        met.update({REACH: 1, ENTER: int(view.here.access != "denied")})
    return met


def _met_at_ms(kind: str, frame: Frame) -> int:
    """The player's next turn may come much later, as when a download ends while he unplugs."""
    signs = _SIGNS.get(kind, kind).split()
    told = (each for each in frame.line.events if (each.facts.get("what") if each.roll else each.kind) in signs)
    return frame.earlier_ms + min(frame.clock_ms, max((each.at_ms for each in told), default=frame.clock_ms))


def times(splits: Iterable[Split]) -> dict[str, int]:
    return {split.name: split.at_ms for split in splits if split.at_ms is not None}


def segments(splits: Sequence[Split]) -> dict[str, int]:
    """The time of each split from the one before. One that follows a skipped split has none."""
    starts = (0, *(split.at_ms for split in splits))
    return {
        split.name: split.at_ms - start_ms
        for split, start_ms in zip(splits, starts, strict=False)
        if split.at_ms is not None and start_ms is not None
    }
