"""Random numbers for generating a net, with a log of each roll for `net --explain`."""

from collections.abc import Collection, Sequence
from functools import cache
from itertools import chain, product
from math import lcm
from typing import TypeVar

from netrunner.content.nets import DiceRow
from netrunner.core.luck import Stream
from netrunner.netgen.plan import RollRecord

T = TypeVar("T")
_THROWS = [sum(faces) for faces in product(range(1, 7), repeat=3)]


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
        return self.stream.pick(_THROWS)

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

    def table_among(self, what: str, rows: Sequence[DiceRow], allowed: Collection[str], shift: int = 0) -> str:
        """As `table`, rolled again until it gives one of `allowed`. If it never would, any of them."""
        throws = _throws_of(tuple(rows), shift)
        if not (fitting := list(chain.from_iterable(throws.get(name, ()) for name in allowed))):
            return self.pick(what, list(allowed))
        rolled, result = self.stream.pick(fitting)
        self.record(what, f"3d6{shift:+} = {rolled}" if shift else f"3d6 = {rolled}", result)
        return result


@cache
def _throws_of(rows: tuple[DiceRow, ...], shift: int) -> dict[str, list[tuple[int, str]]]:
    """Each result with the rolls that give it, each as often as it is likely."""
    shares, throws = lcm(*(len(row.picks) for row in rows)), dict[str, list[tuple[int, str]]]()
    for rolled in (each + shift for each in _THROWS):
        picks = next(row for row in rows if rolled <= row.to).picks
        for name in picks:
            throws.setdefault(name, []).extend([(rolled, name)] * (shares // len(picks)))
    return throws
