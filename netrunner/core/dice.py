"""The three dice models. Exact odds are counted with the same function that judges a throw."""

from abc import ABC, abstractmethod
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

from attrs import frozen


@frozen
class Modifier:
    name: str
    amount: int


@frozen
class Attempt:
    """A check of `skill`, or a contest when there is a skill to beat."""

    skill: int
    modifiers: tuple[Modifier, ...] = ()
    against: int | None = None

    @property
    def total(self) -> int:
        total = self.skill
        for modifier in self.modifiers:
            total += modifier.amount
        return total

    def plus(self, name: str, amount: int) -> "Attempt":
        return Attempt(self.skill, (*self.modifiers, Modifier(name, amount)), self.against) if amount else self


@frozen
class Throw:
    success: bool
    critical: bool
    rolled: int
    """The total on the acting side's dice; 0 where there are none."""
    margin: int


class Model(ABC):
    name: str
    totals: tuple[int, ...]
    """One side's total for each of its equally likely throws."""

    @abstractmethod
    def passes(self, skill: int, rolled: int) -> bool: ...

    @abstractmethod
    def margin(self, skill: int, rolled: int) -> int: ...

    @abstractmethod
    def is_critical(self, skill: int, rolled: int, success: bool, margin: int) -> bool: ...

    def throw(self, attempt: Attempt, luck: int) -> Throw:
        rest, own = divmod(luck, len(self.totals))
        return self.judge(attempt, self.totals[own], self.totals[rest % len(self.totals)])

    def judge(self, attempt: Attempt, rolled: int, opposed: int) -> Throw:
        skill, against = attempt.total, attempt.against
        success = self.succeeds(skill, against, rolled, opposed)
        margin = self.margin(skill, rolled) - (0 if against is None else self.margin(against, opposed))
        return Throw(success, self.is_critical(skill, rolled, success, margin), rolled, margin)

    def succeeds(self, skill: int, against: int | None, rolled: int, opposed: int) -> bool:
        if against is None:
            return self.passes(skill, rolled)
        return self.margin(skill, rolled) > self.margin(against, opposed)

    def amount(self, dice: int, luck: int) -> int:
        return sum(luck // 6**die % 6 + 1 for die in range(dice))

    def amount_range(self, dice: int) -> tuple[int, int]:
        return dice, 6 * dice

    def retry_step(self, penalty: int) -> int:
        """What each earlier miss adds to the next try."""
        return penalty


class ThreeD6(Model):
    name = "3d6"
    totals = tuple(sum(faces) for faces in product(range(1, 7), repeat=3))

    def passes(self, skill: int, rolled: int) -> bool:
        return rolled <= 4 or rolled <= min(skill, 16)

    def margin(self, skill: int, rolled: int) -> int:
        return skill - rolled

    def is_critical(self, skill: int, rolled: int, success: bool, margin: int) -> bool:
        if success:
            return rolled <= 4 or (rolled == 5 and skill >= 15) or (rolled == 6 and skill >= 16)
        return rolled == 18 or (rolled == 17 and skill <= 15) or rolled - skill >= 10


class D10(Model):
    name = "d10"
    totals = tuple(range(1, 11))

    def passes(self, skill: int, rolled: int) -> bool:
        return rolled == 10 or (rolled != 1 and self.margin(skill, rolled) >= 0)

    def margin(self, skill: int, rolled: int) -> int:
        return skill + rolled - 16

    def is_critical(self, skill: int, rolled: int, success: bool, margin: int) -> bool:
        return (rolled == 10 and margin >= 5) if success else (rolled == 1 and margin <= -5)


class NoDice(Model):
    name = "none"
    totals = (0,)

    def passes(self, skill: int, rolled: int) -> bool:
        return self.margin(skill, rolled) >= 0

    def margin(self, skill: int, rolled: int) -> int:
        return skill - 11

    def is_critical(self, skill: int, rolled: int, success: bool, margin: int) -> bool:
        return False

    def amount(self, dice: int, luck: int) -> int:
        return 3 * dice

    def amount_range(self, dice: int) -> tuple[int, int]:
        return 3 * dice, 3 * dice

    def retry_step(self, penalty: int) -> int:
        # With no luck to wait for, a penalty would make the first miss final.
        return 1


MODELS: dict[str, Model] = {model.name: model for model in (ThreeD6(), D10(), NoDice())}


def odds(model: Model, attempt: Attempt) -> Fraction:
    if attempt.against is None:
        return _odds(model, attempt.total, None)
    # Only the gap decides a contest, so one count serves every pair of skills that far apart.
    return _odds(model, attempt.total - attempt.against, 0)


@cache
def _odds(model: Model, skill: int, against: int | None) -> Fraction:
    ways = Counter(model.totals).items()
    wins = sum(
        own_ways * opposed_ways
        for (own, own_ways), (opposed, opposed_ways) in product(ways, ways)
        if model.succeeds(skill, against, own, opposed)
    )
    return Fraction(wins, len(model.totals) ** 2)
