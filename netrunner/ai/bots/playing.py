"""What a bot is, and playing a run out with one."""

from collections.abc import Callable
from typing import TypeAlias

from attrs import frozen

from netrunner.ai.run import Run
from netrunner.protocol.actions import WAIT, Move, RefusedError, chain_text
from netrunner.protocol.events import Event
from netrunner.protocol.options import Menu
from netrunner.protocol.view import View

MAX_DECISIONS = 5000

Play: TypeAlias = Callable[[View, Menu], Move]
"""Chooses the player's move, from his view and his options."""
Bot: TypeAlias = Callable[[str], Play]
"""Makes a player for one run, from that run's seed."""


@frozen
class Playthrough:
    run: Run
    """As the bot left it."""
    result: str
    """The outcome's, or `bot_error` or `stalled`."""
    actions: tuple[str, ...]
    """As canonical text, which is what a recording stores."""
    events: tuple[Event, ...]
    decisions: int
    """Waits in a row count as one."""
    error: str | None


def play_out(run: Run, play: Play, max_decisions: int = MAX_DECISIONS, *, with_events: bool = True) -> Playthrough:
    """Has a bot play a run to its end. It is quicker without events."""
    return play_through(run, lambda turn, _news: play(turn.view, turn.menu), max_decisions, with_events=with_events)


def play_through(
    run: Run,
    ask: Callable[[Run, tuple[Event, ...]], Move | str],
    max_decisions: int = MAX_DECISIONS,
    *,
    with_events: bool = True,
) -> Playthrough:
    """`ask` is given each turn, with the events that led to it. A player's own bot answers with text."""
    actions, events, decisions, news = list[str](), list[Event](), 0, tuple[Event, ...]()

    def ended(result: str, error: str | None = None) -> Playthrough:
        return Playthrough(run, result, tuple(actions), tuple(events), decisions, error)

    while run.outcome is None:
        if decisions >= max_decisions:
            return ended("stalled")
        # Built outside the `try`, so that a fault in the view is not blamed on the bot.
        _ = run.view
        try:
            answer = ask(run, news)
        except Exception as error:
            # If the fault lay in working an option out, this raises it again: it is the game's, and not the bot's.
            _ = run.options
            return ended("bot_error", repr(error))
        try:
            step = run.act(answer) if isinstance(answer, str) else run.follow(answer, with_events=with_events)
        except RefusedError as refusal:
            text = answer if isinstance(answer, str) else chain_text(answer)
            return ended("bot_error", f"`{text}` was refused: {refusal.reason.kind}")
        decisions += not (step.action == WAIT.text and actions[-1:] == [step.action])
        actions += [step.action] * step.times
        events += step.events
        run, news = step.run, step.events
    return ended(run.outcome.result)
