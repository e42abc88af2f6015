"""Random numbers for generating a net, with a log of each roll for `net --explain`."""

from collections.abc import Sequence
from typing import TypeVar

from netrunner.content.nets import DiceRow
from netrunner.core.luck import Stream
from netrunner.netgen.plan import RollRecord

T = TypeVar("T")


class LoggedRng:
    """Each step has a stream of its own, so changing one table leaves the rest of a seed alone.

    A step's name seeds its stream: renaming one changes every net.
    """

    def __init__(self, key: int, name: tuple[str | int, ...], rolls: list[RollRecord] | None = None) -> None:
        self._key, self._name = key, name
        self._step = " ".join(part for part in name if isinstance(part, str))
        self.stream = Stream(key, "net", *name)
        self.rolls = [] if rolls is None else rolls

    def step(self, *name: str | int) -> "LoggedRng":
        return LoggedRng(self._key, (*self._name, *name), self.rolls)

    def record(self, what: str, rolled: str, result: object) -> None:
        self.rolls.append(RollRecord(self._step, what, rolled, str(result)))

    def three_dice(self) -> int:
        """In one draw, since a net takes thousands."""
        faces = self.stream.below(6**3)
        return 3 + faces % 6 + faces // 6 % 6 + faces // 36

    def between(self, what: str, low: int, high: int) -> int:
        number = self.stream.between(low, high)
        self.record(what, f"{low}–{high}", number)
        return number

    def pick(self, what: str, choices: Sequence[T], label: str | None = None) -> T:
        index = self.stream.below(len(choices))
        choice = choices[index]
        if len(choices) > 1:
            self.record(what, f"1d{len(choices)} = {index + 1}", getattr(choice, label) if label else choice)
        return choice

    def at_most(self, what: str, limit: int) -> bool:
        rolled = self.three_dice()
        self.record(what, f"3d6 = {rolled}, against {limit}", "yes" if rolled <= limit else "no")
        return rolled <= limit

    def table(self, what: str, rows: Sequence[DiceRow], shift: int = 0) -> str:
        rolled = self.three_dice() + shift
        result = self.stream.pick(next(row for row in rows if rolled <= row.to).picks)
        self.record(what, f"3d6{shift:+} = {rolled}" if shift else f"3d6 = {rolled}", result)
        return result
