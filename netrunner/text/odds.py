"""The odds of an errand: exact where they are known, and otherwise a range from the tier's tables."""

from collections.abc import Iterator, Sequence
from functools import cache
from math import prod
from typing import NamedTuple

from netrunner import content
from netrunner.core.dice import MODELS, Attempt, odds
from netrunner.protocol.options import Option
from netrunner.protocol.view import LOCKDOWN, View
from netrunner.text.words import percent

_SECRET = ("each-piece", "any-trail")
"""Notes that give the odds of a roll whose result is not shown."""
_SPREAD = 1


class Odds(NamedTuple):
    least: float
    most: float

    @property
    def middle(self) -> float:
        return (self.least + self.most) / 2

    @property
    def text(self) -> str:
        if percent(self.least) == percent(self.most):
            return percent(self.least)
        return f"{round(100 * self.least)}–{round(100 * self.most)}%"


def odds_of(view: View, steps: Sequence[Option]) -> Odds | None:
    """That every step works, and any Disguise that they put on. None where no roll is shown."""
    rolls = [roll for step in steps if (roll := _roll(view, step))]
    if any(step.action.verb == "tailor" or _is_a_disguise(step.action.program) for step in steps[:-1]):
        rolls += _disguises(view, steps[-1])
    return Odds(prod(each.least for each in rolls), prod(each.most for each in rolls)) if rolls else None


def _is_a_disguise(program: str | None) -> bool:
    return content.can_work_as(program, "disguises")


def _roll(view: View, option: Option) -> Odds | None:
    working = option.working
    if working is None or any(note.kind in _SECRET for note in option.notes):
        return None
    if option.odds is not None:
        return Odds(option.odds, option.odds)
    skill = working.skill + sum(amount for _, amount in working.modifiers)
    if working.contest:
        return _against_unknown(view, skill, view.at)
    # The machine that a check is made on may not have been seen, and its Complexity counts against it.
    return _between(view, Attempt(skill - content.tiers()[view.job.tier].complexity - _SPREAD), Attempt(skill))


def _disguises(view: View, call: Option) -> Iterator[Odds]:
    skill = max((slot.skill for slot in view.deck.programs if _is_a_disguise(slot.program)), default=0)
    for note in call.notes:
        if note.kind == "disguise":
            yield Odds(note.amount / 100, note.amount / 100)
        elif note.kind == "disguise-unknown":
            yield _against_unknown(view, skill, call.action.target or view.at)


def _against_unknown(view: View, skill: int, name: str) -> Odds:
    system = view.system(name)
    least, most = ice_skills(view.job.tier, system.kind, 0 if system.draw is None else system.danger)
    bonus = view.alert(system.owner) >= LOCKDOWN
    return _between(view, Attempt(skill, against=most + bonus), Attempt(skill, against=least + bonus))


@cache
def ice_skills(tier: int, kind: str, danger: int) -> tuple[int, int]:
    """The least and the most that the tables give a piece of ice there. A target counts as danger 0."""
    usual = content.tiers()[tier].ice_skill + content.system_tables().dangers[danger].ice_shift
    skills = usual, content.system_tables().kinds[kind].password_skill or usual
    return min(skills) - _SPREAD, max(skills) + _SPREAD


def _between(view: View, hardest: Attempt, easiest: Attempt) -> Odds:
    return Odds(float(odds(MODELS[view.dice], hardest)), float(odds(MODELS[view.dice], easiest)))
