"""The challenges that come with the game: the named ones, and the daily."""

from datetime import UTC, date, datetime
from difflib import get_close_matches
from functools import cache

from attrs import frozen

from netrunner import content
from netrunner.core.luck import Stream, seed_key
from netrunner.netgen.options import Format, RunOptions
from netrunner.protocol.actions import MAX_TEXT, as_name
from netrunner.session.racing.codes import Code, CodeError


@frozen
class NamedChallenge:
    label: str
    summary: str
    seed: str
    tier: int
    kit: str
    job: str | None = None
    dice: str = "3d6"
    handicaps: tuple[str, ...] = ()
    format: Format = "sprint"

    @property
    def code(self) -> Code:
        chosen = self.tier, self.kit, self.dice, self.job
        return Code.of(RunOptions(self.seed, *chosen, handicaps=self.handicaps, format=self.format))


@frozen
class Weekday:
    tier: int
    format: Format = "sprint"
    handicaps: tuple[str, ...] = ()


@frozen
class Catalogue:
    week: tuple[Weekday, ...]
    named: dict[str, NamedChallenge]


_catalogue = content.table("challenges", Catalogue)


def named() -> dict[str, NamedChallenge]:
    return _catalogue().named


@cache
def labels() -> dict[str, str]:
    """By code."""
    return {each.code.text: each.label for each in named().values()}


def code_for(typed: str) -> Code:
    """A code, or the name of a challenge. Raises CodeError."""
    name = as_name(typed[:MAX_TEXT])
    if name in named():
        return named()[name].code
    try:
        return Code.parse(typed)
    except CodeError:
        if nearest := get_close_matches(name, named(), n=1):
            raise CodeError(f"That is no code, and names no challenge. Did you mean `{nearest[0]}`?") from None
        raise


def now() -> datetime:
    return datetime.now(UTC)


def daily(day: date) -> Code:
    seed, plan = f"daily {day.isoformat()}", _catalogue().week[day.weekday()]
    kit = Stream(seed_key(seed), "kit").pick(list(content.kits()))
    return Code.of(RunOptions(seed, plan.tier, kit, handicaps=plan.handicaps, format=plan.format))
