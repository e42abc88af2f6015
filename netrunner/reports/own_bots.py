"""Bots that players write: `factory(seed)` gives `play(message)`, which gives an action's text."""

import json
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import cache, reduce
from importlib import import_module
from typing import Any

from netrunner.bots.playing import Playthrough, play_through
from netrunner.host.messages import message
from netrunner.narration.events import briefing_event, tell
from netrunner.play import Run
from netrunner.protocol.events import Event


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


def play(name: str, seed: str, run: Run) -> Playthrough:
    player = cache(lambda: factory(name)(seed))
    briefing = (briefing_event(run.view.job),)

    def ask(now: Run, news: tuple[Event, ...]) -> str:
        # Through JSON, so that it is just what a program on a pipe would get.
        sent = json.loads(json.dumps(message(now, tuple(map(tell, briefing if now is run else news)))))
        try:
            answer = player()(sent)
        except SystemExit as leaving:
            raise BotError("it tried to exit") from leaving
        if not isinstance(answer, str):
            raise BotError(f"it answered with {type(answer).__name__}, and not with text")
        return answer

    # What a bot prints must not spoil the report.
    with redirect_stdout(sys.stderr):
        return play_through(run, ask)
