"""The rolls that this home has seen land, so that a routed race can say how the same dice will land again.

All that is kept is what the player was told. Other odds on the same dice are called only where that follows from it.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from attrs import frozen

from netrunner.ai.run import Run, Step
from netrunner.core.dice import MODELS, Attempt
from netrunner.protocol.options import Option
from netrunner.rules.knowledge import supposing
from netrunner.rules.turns import foresight
from netrunner.session.home import records


@frozen
class SeenRoll:
    key: str
    """The effect, its target, and how many such tries came before."""
    skill: int
    against: int | None
    rolled: int
    success: bool


@frozen
class _Kept:
    dice: str
    """The luck and the model."""
    rolls: tuple[SeenRoll, ...]


class Sighting(NamedTuple):
    dice: str
    roll: SeenRoll


def _dice_of(run: Run) -> str:
    return f"{run.state.luck:x}/{run.view.dice}"


def sightings(before: Run, step: Step) -> Iterator[Sighting]:
    """The player's own rolls in a step. One that cannot be told from another of the same effect is left out."""
    told = [(event.facts.get("what"), event.roll) for event in step.events if event.roll and event.roll.mine]
    made = foresight.rolls_between(before.world, step.run.world, before.state.player) if told else {}
    for effect, keys in made.items():
        rolls = [roll for what, roll in told if what == effect]
        if len(keys) == len(rolls) == 1:
            (key,), (roll,) = keys, rolls
            yield Sighting(_dice_of(before), SeenRoll(key, roll.skill, roll.against, roll.rolled, roll.success))


def keep(seen: Sequence[Sighting]) -> None:
    for dice in dict.fromkeys(each.dice for each in seen):
        known = set(_kept(dice))
        if new := tuple(dict.fromkeys(each.roll for each in seen if each.dice == dice and each.roll not in known)):
            records.add("rolls", _Kept(dice, new))


def _kept(dice: str) -> list[SeenRoll]:
    return [roll for kept in records.read("rolls", _Kept, about=dice) for roll in kept.rolls]


class SeenRolls:
    """It reads the records once for each net's dice."""

    def __init__(self) -> None:
        self._by_dice: dict[str, dict[str, list[SeenRoll]]] = {}

    def will_succeed(self, run: Run, steps: Sequence[Option]) -> bool | None:
        """For an action with its chores: True if every roll in it will, False if one will not, None if not known."""
        if not (seen := self._rolls_for(_dice_of(run))) or all(step.working is None for step in steps):
            return None
        world, player, results = run.world, run.state.player, list[bool | None]()
        for step in steps:
            if step.odds != 1:
                coming = foresight.coming_roll(world, player, step.action) if step.working and step.odds != 0 else None
                same = seen.get(coming.key(world), []) if coming else []
                results.append(inferred(run.view.dice, coming.attempt, same, bool(step.odds)) if coming else None)
            world = supposing.after(world, player, step)
        return False if False in results else True if results and all(results) else None

    def _rolls_for(self, dice: str) -> dict[str, list[SeenRoll]]:
        if dice not in self._by_dice:
            self._by_dice[dice] = by_key = defaultdict[str, list[SeenRoll]](list)
            for roll in _kept(dice):
                by_key[roll.key].append(roll)
        return self._by_dice[dice]


def inferred(dice: str, attempt: Attempt, same_dice: list[SeenRoll], is_measured: bool) -> bool | None:
    """A check shows its dice. A contest hides the other side's, so only a better edge is sure to win again."""
    for seen in same_dice:
        if attempt.against is None and seen.against is None:
            # Odds that are not known yet rest on a modifier that the player has not seen this time.
            if is_measured or seen.skill == attempt.total:
                return MODELS[dice].passes(attempt.total, seen.rolled)
        elif attempt.against is not None and seen.against is not None:
            gain = (attempt.total - attempt.against) - (seen.skill - seen.against)
            if (is_measured or attempt.against == seen.against) and (gain >= 0 if seen.success else gain <= 0):
                return seen.success
    return None
