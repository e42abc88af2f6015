"""Bots that players write: `factory(seed)` gives `play(message)`, which gives an action's text."""

import json
import sys
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout
from functools import cache, partial, reduce
from importlib import import_module
from typing import Any

from netrunner.ai.bots.careers import CareerBot
from netrunner.ai.bots.playing import Playthrough, play_through
from netrunner.ai.run import Run
from netrunner.session.messages import career_message, message
from netrunner.text.narration import NarratedEvent, briefing_event, narrate


class BotError(Exception):
    """The bot cannot be loaded, or has not answered with text."""


@cache
def factory(name: str) -> Callable[[str], Callable[[dict[str, Any]], object]]:
    """From `module:callable`. The module may be in the current folder."""
    module, _, path = name.partition(":")
    sys.path.append("")
    try:
        with redirect_stdout(sys.stderr):
            found = reduce(getattr, path.split("."), import_module(module))
    except (Exception, SystemExit) as error:
        raise BotError(f"`{name}` cannot be loaded: {error!r}.") from error
    if not callable(found):
        raise BotError(f"`{name}` cannot be called. Name a function that takes a seed.")
    return found


def _asking(name: str, seed: str) -> Callable[[dict[str, Any]], str]:
    player = cache(lambda: factory(name)(seed))

    def ask(turn: dict[str, Any]) -> str:
        try:
            # Through JSON, so that it is just what a program on a pipe would get. Its prints must not spoil the report.
            with redirect_stdout(sys.stderr):
                answer = player()(json.loads(json.dumps(turn)))
        except SystemExit as leaving:
            raise BotError("it tried to exit") from leaving
        if not isinstance(answer, str):
            raise BotError(f"it answered with {type(answer).__name__}, and not with text")
        return answer

    return ask


def _play(ask: Callable[[dict[str, Any]], str], run: Run, before: Sequence[NarratedEvent] = ()) -> Playthrough:
    first = (*before, narrate(briefing_event(run.view.job)))
    return play_through(run, lambda now, news: ask(message(now, first if now is run else tuple(map(narrate, news)))))


def play(name: str, seed: str, run: Run) -> Playthrough:
    return _play(_asking(name, seed), run)


def in_a_career(name: str, seed: str) -> CareerBot:
    """One bot plays all of it."""
    ask = _asking(name, seed)
    return CareerBot(lambda career, news: ask(career_message(career, news)), partial(_play, ask))
