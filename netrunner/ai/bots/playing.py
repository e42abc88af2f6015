"""What a bot is, and playing a run out with one."""

from collections.abc import Callable
from typing import TypeAlias

from attrs import frozen

from netrunner.ai.run import Run
from netrunner.protocol.actions import RefusedError
from netrunner.protocol.events import Event
from netrunner.protocol.options import Menu
from netrunner.protocol.view import View

MAX_DECISIONS = 5000

Play: TypeAlias = Callable[[View, Menu], str]
"""From the view and the options to the text of an action."""
Bot: TypeAlias = Callable[[str], Play]
"""Makes a player for one run, from that run's seed."""


@frozen
class Playthrough:
    run: Run
    """As the bot left it."""
    result: str
    """The outcome's, or `bot_error` or `stalled`."""
    actions: tuple[str, ...]
    events: tuple[Event, ...]
    decisions: int
    """Waits in a row count as one."""
    error: str | None


def play_out(run: Run, play: Play, max_decisions: int = MAX_DECISIONS) -> Playthrough:
    return play_through(run, lambda now, _news: play(now.view, now.menu), max_decisions)


def play_through(
    run: Run, ask: Callable[[Run, tuple[Event, ...]], str], max_decisions: int = MAX_DECISIONS
) -> Playthrough:
    """`ask` is given each turn, with the events that led to it."""
    actions, events, decisions, news = list[str](), list[Event](), 0, tuple[Event, ...]()

    def ended(result: str, error: str | None = None) -> Playthrough:
        return Playthrough(run, result, tuple(actions), tuple(events), decisions, error)

    while run.outcome is None:
        if decisions >= max_decisions:
            return ended("stalled")
        _ = run.view
        try:
            text = ask(run, news)
        except Exception as error:
            # If the fault lay in working an option out, this raises it again: it is the game's, and not the bot's.
            _ = run.options
            return ended("bot_error", repr(error))
        try:
            step = run.act(text)
        except RefusedError as refusal:
            return ended("bot_error", f"`{text}` was refused: {refusal.reason.kind}")
        decisions += not (step.action == "wait" and actions[-1:] == ["wait"])
        actions.append(step.action)
        events += step.events
        run, news = step.run, step.events
    return ended(run.outcome.result)
