"""One turn between jobs: the changes being made, the weeks that pass, and the offers that it can start from."""

from collections.abc import Callable
from typing import Any, Literal, TypeAlias

from attrs import evolve, frozen

from netrunner import content
from netrunner.content.career import book
from netrunner.core.dice import MODELS, Attempt, Throw, odds
from netrunner.core.luck import Stream
from netrunner.protocol.actions import Action
from netrunner.protocol.career import Choice, Gain, GainKind, Group, Life
from netrunner.protocol.options import Working
from netrunner.text.career import gain_text, say, texts
from netrunner.text.narration import NarratedEvent, Tone
from netrunner.text.words import percent, program_label


@frozen
class Secret:
    """A flaw or a trap that the player does not know of yet."""

    kind: Literal["false-date", "bug", "tracer", "trap"]
    about: str
    """A program; or the owner who is lying in wait."""


class CareerTurn:
    """A working copy of a career, with the news of what has been done to it."""

    def __init__(self, key: int, life: Life, secrets: tuple[Secret, ...]) -> None:
        self.key, self.life, self.secrets = key, life, secrets
        self.news = list[NarratedEvent]()
        self.throw = Throw(success=True, critical=False, rolled=0, margin=0)
        """The result of the turn's skill check. A turn with no check succeeds."""

    def change(self, **fields: Any) -> None:
        self.life = evolve(self.life, **fields)

    def change_gear(self, **fields: Any) -> None:
        self.change(gear=evolve(self.life.gear, **fields))

    def earn(self, amount: int) -> None:
        self.change(money=max(0, self.life.money + amount))

    def tell(self, kind: str, tone: Tone = "info", /, **facts: Any) -> None:
        self.news.append(NarratedEvent(kind, 0, say("news", kind, **facts), tone, {"week": self.life.week}))

    def narrate(self, text: str) -> None:
        self.news.append(NarratedEvent("story", 0, text, "info", {"week": self.life.week}))

    def gain(self, kind: GainKind, name: str = "", amount: int = 0) -> None:
        """Adds a gain, unless there is one of the same kind and name that is at least as good."""
        new, old = Gain(kind, name, amount), self.life.gain(kind, name)
        if old is None or old.amount < amount:
            self.change(gains=(*(each for each in self.life.gains if each != old), new))
            self.tell("got", "bad" if kind in ("wary", "cold") else "good", gain=gain_text(new))

    def hide(self, secret: Secret) -> None:
        self.secrets = tuple(dict.fromkeys((*self.secrets, secret)))

    def reveal(self, about: str) -> list[Secret]:
        found = [each for each in self.secrets if each.about == about]
        self.secrets = tuple(each for each in self.secrets if each not in found)
        return found

    def happens(self, at_most: int, *purpose: str | int) -> bool:
        """Whether 3d6 come to `at_most` or less. Tables use 3d6 under every dice model."""
        return Stream(self.key, "career", *purpose).d6(3) <= at_most


@frozen
class SkillCheck:
    """An attempt, with the name of the skill that makes it."""

    skill: str
    attempt: Attempt

    def plus(self, name: str, amount: int) -> "SkillCheck":
        return SkillCheck(self.skill, self.attempt.plus(name, amount))


ChoiceEffect: TypeAlias = Callable[[CareerTurn], None]


@frozen
class CareerOffer:
    choice: Choice
    effect: ChoiceEffect
    attempt: Attempt | None = None
    pays_on_success: bool = False


def offer(
    life: Life,
    action: Action,
    group: Group,
    wording: str,
    effect: ChoiceEffect,
    check: SkillCheck | None = None,
    *,
    weeks: int = 0,
    cost: int = 0,
    blocked: str = "",
    facts: dict[str, Any] | None = None,
    **words: str,
) -> CareerOffer:
    """An offer worded from the texts named `wording`. `words` override its label, effect_text, risk or gist."""
    sections = {"label": "labels", "effect_text": "effects", "risk": "risks", "gist": "gists"}
    own = {part: say(name, wording, **facts or {}) for part, name in sections.items() if wording in texts()[name]}
    if weeks > life.weeks_left:
        blocked = blocked or say("reasons", "weeks", weeks=weeks, left=life.weeks_left)
    if cost > life.money:
        blocked = blocked or say("reasons", "money", cost=cost, money=life.money)
    label, text, risk, gist = ((own | words).get(part, "") for part in sections)
    choice = Choice(action, group, label, text, risk, weeks, cost, blocked=blocked, gist=gist)
    if check is None:
        return CareerOffer(choice, effect)
    attempt = check.attempt
    modifiers = tuple((each.name, each.amount) for each in attempt.modifiers)
    working = Working(attempt.skill, modifiers, attempt.against is not None, attempt.against)
    return CareerOffer(evolve(choice, odds=chance(life, check), skill=check.skill, working=working), effect, attempt)


def chance(life: Life, check: SkillCheck) -> float:
    return round(float(odds(MODELS[life.dice], check.attempt)), 6)


def table_odds(at_most: int) -> str:
    totals = MODELS["3d6"].totals
    return percent(sum(total <= at_most for total in totals) / len(totals))


def pass_weeks(turn: CareerTurn, weeks: int) -> None:
    for _ in range(weeks):
        turn.change(week=turn.life.week + 1)
        _pay_rent(turn)
        _search_for_footholds(turn)
        rules, heat = book().heat, turn.life.heat
        if heat >= rules.raid_at and turn.happens(heat + rules.raid_shift, "raid", turn.life.week):
            _raid(turn)


def _pay_rent(turn: CareerTurn) -> None:
    rent = book().market.haven_rent
    if turn.life.haven and turn.life.money < rent:
        turn.change(haven=False)
        turn.tell("haven-close", "bad")
    elif turn.life.haven:
        turn.earn(-rent)


def _search_for_footholds(turn: CareerTurn) -> None:
    """Owners may find a foothold. They remove it, or secretly leave it as a trap."""
    rules = book().heat
    for each in turn.life.footholds:
        found_on = content.rules().account_search[each.security] + rules.admin_found * (each.kind != "account")
        purpose = each.system, each.kind, turn.life.week
        if Secret("trap", each.owner) in turn.secrets or not turn.happens(found_on, "found", *purpose):
            continue
        if turn.happens(rules.left_as_trap_on, "trap", *purpose):
            turn.hide(Secret("trap", each.owner))
        else:
            turn.change(footholds=tuple(other for other in turn.life.footholds if other != each))
            turn.tell("found", "bad", kind=each.kind, system=each.system)


def _raid(turn: CareerTurn) -> None:
    life = turn.life
    money, goods = (0, 0) if life.haven else (life.money, life.goods)
    seized = [each.name for each in life.programs if each.source == "stolen"]
    kept = tuple(each for each in life.programs if each.name not in seized)
    for name in seized:
        turn.reveal(name)
    turn.change(money=life.money - money, goods=life.goods - goods, programs=kept, heat=0, route=())
    programs = "".join(f", and your stolen {program_label(name)}" for name in seized)
    turn.tell("raid", "danger", money=money, goods=goods, programs=programs)
