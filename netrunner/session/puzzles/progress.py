"""The player's tries at puzzles, and the rating and the streak that follow from them."""

from collections.abc import Sequence
from functools import cached_property

from attrs import frozen

from netrunner.session.home import records
from netrunner.session.puzzles.rating import Rating, updated

_PUZZLE_DEVIATION = 100
"""A puzzle's rating is an estimate too."""
_RATINGS = range(1, 4000)


@frozen
class Try:
    name: str
    rating: int
    """The puzzle's. 0 for one of the player's own mistakes, which is never rated."""
    solved: bool


@frozen(slots=False)
class Progress:
    tries: Sequence[Try]

    @cached_property
    def rated(self) -> list[Try]:
        """The first try at each puzzle that has a rating."""
        firsts: dict[str, Try] = {}
        for each in self.tries:
            firsts.setdefault(each.name, each)
        return [each for each in firsts.values() if each.rating in _RATINGS]

    @cached_property
    def rating(self) -> Rating:
        rating = Rating()
        for each in self.rated:
            rating = updated(rating, [(Rating(each.rating, _PUZZLE_DEVIATION), each.solved)])
        return rating

    @property
    def points(self) -> int:
        return round(self.rating.value)

    @property
    def streak(self) -> int:
        return self._streaks[-1]

    @property
    def best_streak(self) -> int:
        return max(self._streaks)

    @property
    def _streaks(self) -> list[int]:
        return [len(row) for row in "".join("+" if each.solved else " " for each in self.rated).split(" ")]

    @cached_property
    def latest(self) -> dict[str, int]:
        """The place of the last try at each puzzle."""
        return {each.name: place for place, each in enumerate(self.tries)}

    def is_solved(self, name: str) -> bool | None:
        """At the last try. None if there has been none."""
        return self.tries[self.latest[name]].solved if name in self.latest else None


def read() -> Progress:
    return Progress(records.read("puzzle", Try))


def note(attempt: Try) -> None:
    records.add("puzzle", attempt)
