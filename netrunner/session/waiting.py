"""Waits of more than one Phase: `finish` and `wait until 12.5`. Each is recorded as the plain waits that it took."""

import re
from collections.abc import Callable, Sequence
from decimal import Decimal
from typing import TypeAlias

from attrs import frozen

from netrunner import content
from netrunner.ai.run import Run
from netrunner.protocol.actions import MAX_TEXT, WAIT, Note, RefusedError, folded
from netrunner.protocol.view import Moment, View
from netrunner.session.news import interruption, is_last_chance, is_routine
from netrunner.text.narration import NarratedEvent

_UNTIL = re.compile(r"wait until (?P<seconds>[0-9]*\.?[0-9]+) ?s?")
_NOT_AWAITED = ("staff-login", "inspect", "renew", "expire", "fade", "dissolve")
_CHATTER = ("roll", "says", "noise", "other-mod", "schedule-delayed", "wall-renewed", "sighted")

Ask: TypeAlias = Callable[[Run, Sequence[NarratedEvent]], str]
"""Gives a player's next action, from the turn and the events since his last."""


@frozen
class Wait:
    until_ms: int
    is_open: bool = False
    """It is for nothing of the player's own, so any news ends it."""

    def is_over(self, before: View, view: View, news: Sequence[NarratedEvent]) -> bool:
        if view.clock_ms >= self.until_ms or is_last_chance(view) or interruption(before, view, news):
            return True
        has_news = any(each.tone != "quiet" and each.kind not in _CHATTER for each in news)
        return self.is_open and (has_news or bool(_keepers_here(before) - _keepers_here(view)))


def _keepers_here(view: View) -> set[tuple[str, str]]:
    return {(each.name, each.area) for each in view.opponents if each.system == view.at}


def next_that_matters(view: View) -> Moment:
    """The player's own task if he has one, and otherwise the next thing that is not routine."""
    tasks = [each for each in view.timeline if each.kind == "task"]
    others = (each for each in view.timeline if each.kind not in _NOT_AWAITED and not is_routine(view, each))
    return tasks[0] if tasks else next(others)


def wait_in(view: View, text: str) -> Wait | None:
    """None unless the text asks for such a wait. Raises RefusedError."""
    typed = " ".join(folded(text).split()) if len(text) <= MAX_TEXT else ""
    if typed == "finish":
        moment = next_that_matters(view)
        return Wait(moment.at_ms, is_open=moment.kind != "task")
    if typed.split()[:2] != ["wait", "until"]:
        return None
    if (found := _UNTIL.fullmatch(typed)) is None:
        raise RefusedError("invalid", Note("bad-time"), ("wait until 12.5",))
    if (until_ms := int(1000 * Decimal(found["seconds"]))) <= view.clock_ms:
        raise RefusedError("illegal", Note("time-past"))
    return Wait(until_ms)


def spelt_out(text: str) -> str:
    """Puts `run` before each link that starts with a program, as in `recon crux-lock`."""

    def spelt(link: str) -> str:
        row = content.programs().get(next(iter(folded(link).split()), ""))
        return f"run {link.strip()}" if row and row.carried_from else link

    return "+".join(map(spelt, text.split("+"))) if len(text) <= MAX_TEXT else text


class PatientPlayer:
    """Stands between a run and a user's bot, and sits out the bot's long waits for it."""

    def __init__(self, ask: Ask) -> None:
        self._ask, self._untold = ask, list[NarratedEvent]()
        self._waiting: tuple[Wait, View] | None = None

    def __call__(self, run: Run, news: Sequence[NarratedEvent]) -> str:
        self._untold += news
        wait = (
            self._waiting[0]
            if self._waiting and not self._waiting[0].is_over(self._waiting[1], run.view, news)
            else None
        )
        if wait is None:
            told, self._untold = self._untold, []
            text = self._ask(run, told)
            if (wait := wait_in(run.view, text)) is None:
                self._waiting = None
                return spelt_out(text)
        self._waiting = wait, run.view
        return WAIT.text
