"""A step between jobs in the making, and a move that is on offer."""

from collections.abc import Callable
from typing import Any, Literal, TypeAlias

from attrs import evolve, frozen

from netrunner.core.dice import MODELS, Attempt, Throw, odds
from netrunner.core.luck import Stream
from netrunner.protocol.actions import Action
from netrunner.protocol.career import Choice, Gain, GainKind, Group, Life
from netrunner.protocol.options import Working
from netrunner.text.career import gain_text, say, texts
from netrunner.text.events import Told, Tone
from netrunner.text.words import percent


@frozen
class Secret:
    """What the player does not know yet."""

    kind: Literal["false-date", "bug", "tracer", "trap"]
    about: str
    """A program; or the owner who is lying in wait."""


class Turn:
    def __init__(self, key: int, life: Life, secrets: tuple[Secret, ...]) -> None:
        self.key, self.life, self.secrets = key, life, secrets
        self.news = list[Told]()

    def change(self, **fields: Any) -> None:
        self.life = evolve(self.life, **fields)

    def refit(self, **fields: Any) -> None:
        self.change(gear=evolve(self.life.gear, **fields))

    def earn(self, amount: int) -> None:
        self.change(money=max(0, self.life.money + amount))

    def tell(self, kind: str, tone: Tone = "info", /, **facts: Any) -> None:
        self.news.append(Told(kind, 0, say("news", kind, **facts), tone, {"week": self.life.week}))

    def narrate(self, text: str) -> None:
        self.news.append(Told("story", 0, text, "info", {"week": self.life.week}))

    def gain(self, kind: GainKind, name: str = "", amount: int = 0) -> None:
        """Of two alike, the better stands."""
        new, old = Gain(kind, name, amount), self.life.gain(kind, name)
        if old is None or old.amount < amount:
            self.change(gains=(*(each for each in self.life.gains if each != old), new))
            self.tell("got", "bad" if kind in ("wary", "cold") else "good", gain=gain_text(new))

    def hide(self, secret: Secret) -> None:
        self.secrets = tuple(dict.fromkeys((*self.secrets, secret)))

    def uncover(self, about: str) -> list[Secret]:
        found = [each for each in self.secrets if each.about == about]
        self.secrets = tuple(each for each in self.secrets if each not in found)
        return found

    def befalls(self, at_most: int, *purpose: str | int) -> bool:
        """A roll on a table, which takes 3d6 whatever the dice."""
        return Stream(self.key, "career", *purpose).d6(3) <= at_most


@frozen
class Test:
    """An attempt, with the name of the skill that makes it."""

    skill: str
    attempt: Attempt

    def plus(self, name: str, amount: int) -> "Test":
        return Test(self.skill, self.attempt.plus(name, amount))


Effect: TypeAlias = Callable[[Turn, Throw], None]


@frozen
class Move:
    choice: Choice
    effect: Effect
    attempt: Attempt | None = None
    pays_on_success: bool = False


def offer(
    life: Life,
    action: Action,
    group: Group,
    wording: str,
    effect: Effect,
    test: Test | None = None,
    *,
    weeks: int = 0,
    cost: int = 0,
    blocked: str = "",
    facts: dict[str, Any] | None = None,
    **words: str,
) -> Move:
    """`words` stand in for the wording's own label, effect, risk or gist."""
    sections = {"label": "labels", "effect_text": "effects", "risk": "risks", "gist": "gists"}
    own = {part: say(name, wording, **facts or {}) for part, name in sections.items() if wording in texts()[name]}
    worded, working, attempt = own | words, None, test.attempt if test else None
    if attempt:
        modifiers = tuple((each.name, each.amount) for each in attempt.modifiers)
        working = Working(attempt.skill, modifiers, attempt.against is not None, attempt.against)
    if weeks > life.weeks_left:
        blocked = blocked or say("reasons", "weeks", weeks=weeks, left=life.weeks_left)
    if cost > life.money:
        blocked = blocked or say("reasons", "money", cost=cost, money=life.money)
    label, text, risk, gist = (worded.get(part, "") for part in sections)
    choice = Choice(action, group, label, text, risk, weeks, cost, blocked=blocked, gist=gist)
    return Move(
        evolve(choice, odds=chance(life, test), skill=test.skill, working=working) if test else choice, effect, attempt
    )


def chance(life: Life, test: Test) -> float:
    return round(float(odds(MODELS[life.dice], test.attempt)), 6)


def table_odds(at_most: int) -> str:
    totals = MODELS["3d6"].totals
    return percent(sum(total <= at_most for total in totals) / len(totals))
