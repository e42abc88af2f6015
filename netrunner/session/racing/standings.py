"""What the results come to: bests, a table for each code, and the daily's streak."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import date, timedelta
from functools import cached_property

from attrs import frozen

from netrunner.session.racing import splits
from netrunner.session.racing.results import Result

CATEGORIES = ("any", "clean")


@frozen(slots=False)
class Standing:
    code: str
    results: tuple[Result, ...] = ()
    """Oldest first, friends' included."""

    @cached_property
    def own(self) -> list[Result]:
        return [each for each in self.results if each.is_own]

    @cached_property
    def wins(self) -> list[Result]:
        """The fastest first; and of two as fast, the earlier."""
        return sorted((each for each in self.results if each.ranked_ms), key=lambda each: each.ranked_ms or 0)

    def best(self, category: str = "any", *, blind: bool | None = None) -> Result | None:
        """Your own best."""
        return next((each for each in self.table(category, blind=blind) if each.is_own), None)

    def table(self, category: str = "any", *, blind: bool | None = None) -> list[Result]:
        """Each racer's best, the fastest first."""
        bests: dict[tuple[bool, str], Result] = {}
        for each in self.wins:
            if (each.clean or category == "any") and blind in (None, each.blind):
                bests.setdefault((each.is_own, each.who), each)
        return list(bests.values())

    @cached_property
    def best_segments(self) -> dict[str, int]:
        """The best time for each segment, from all of your runs, the lost ones too."""
        every = (pair for each in self.own for pair in splits.segments(each.splits).items())
        return dict(sorted(every, key=lambda pair: -pair[1]))


def by_code(results: Iterable[Result]) -> dict[str, Standing]:
    """The code that was raced last comes first."""
    grouped: dict[str, list[Result]] = {}
    for each in results:
        if each.code:
            grouped[each.code] = grouped.pop(each.code, [])
            grouped[each.code].append(each)
    return {code: Standing(code, tuple(own)) for code, own in reversed(grouped.items())}


@frozen
class Streak:
    days: int
    longest: int


def streak(results: Iterable[Result], today: date) -> Streak:
    """Days in a row whose daily was won in a run begun on that day. Today cannot break it yet."""
    lengths: dict[date, int] = {}
    on_time = (each.daily for each in results if each.is_own and each.ranked_ms and each.daily == each.when[:10])
    for text in sorted(filter(None, on_time)):
        with suppress(ValueError, OverflowError):
            day = date.fromisoformat(text)
            lengths[day] = 1 + lengths.get(day - timedelta(1), 0)
    return Streak(lengths.get(today) or lengths.get(today - timedelta(1), 0), max(lengths.values(), default=0))
