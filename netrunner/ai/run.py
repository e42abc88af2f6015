"""A run as one player meets it: after each of his actions, the opponents move until it is his turn again."""

from functools import cached_property

from attrs import frozen

from netrunner.ai import minds
from netrunner.ai.planner import patience
from netrunner.core.ecs import World
from netrunner.netgen.options import RunOptions, new_state
from netrunner.protocol.actions import WAIT, Action, Move, Note, RefusedError, as_chain, chain_text
from netrunner.protocol.events import Event, Outcome
from netrunner.protocol.options import Menu, Option
from netrunner.protocol.view import View
from netrunner.rules import notation
from netrunner.rules.state import State


def move_opponent(state: State) -> None:
    """The opponent whose turn it is sees his own view, and acts by the player's rules."""
    memory = state.memory()
    intended = notation.parse(memory.intended)[0] if memory.intended else None
    view = state.view()
    move, memory = minds.choose(view, state.menu(), state.post(), memory, intended)
    state.remember(memory)
    follow(state, view, move)


def follow(state: State, view: View, move: Move) -> tuple[Action, ...]:
    """Applies the move of a mind or a bot, whose wait lasts until there is something new to decide."""
    if move == WAIT:
        state.hold(patience.hold_until_ms(view))
        return (WAIT,)
    return state.apply(*as_chain(move))


def move_opponents(state: State) -> None:
    while state.actor != state.player:
        move_opponent(state)


@frozen
class Step:
    action: str
    """As canonical text, however it was typed."""
    events: tuple[Event, ...]
    run: "Run"
    times: int = 1
    """How many times the action was taken."""


class Run:
    """A state at the player's turn. It never changes, so its view and options are built once."""

    def __init__(self, state: State) -> None:
        self.state = state

    @property
    def world(self) -> World:
        return self.state.world

    @cached_property
    def view(self) -> View:
        return self.state.view()

    @cached_property
    def outcome(self) -> Outcome | None:
        return self.state.outcome

    @cached_property
    def menu(self) -> Menu:
        return self.state.menu()

    @cached_property
    def options(self) -> tuple[Option, ...]:
        """At normal pace, the blocked ones included."""
        return self.state.options()

    def options_at(self, pace: str, after: str = "") -> tuple[Option, ...]:
        """At a pace, and as the next link of the chain whose text is `after`, if given."""
        return self.state.options(pace, notation.parse(after) if after else ())

    def unranked(self, luck: int | None = None) -> "Run":
        return Run(self.state.unranked(luck))

    def play(self, *actions: Action, with_events: bool = True) -> Step:
        """Takes an action or a chain. Raises RefusedError. It is quicker without events, and otherwise the same."""
        state = self.state.copy()
        events = state.start_log() if with_events else []
        taken = state.apply(*actions)
        move_opponents(state)
        return Step(chain_text(taken), tuple(events), Run(state))

    def follow(self, move: Move, *, with_events: bool = True) -> Step:
        """As `play`, for a bot: its wait may last several Phases."""
        state = self.state.copy()
        events = state.start_log() if with_events else []
        taken = follow(state, self.view, move)
        move_opponents(state)
        return Step(chain_text(taken), tuple(events), Run(state), 1 + state.waited.count(state.player))

    def act(self, text: str) -> Step:
        """As `play`, for text that somebody has typed or stored."""
        if self.outcome:
            raise RefusedError("illegal", Note("over"))
        return self.play(*notation.parse(text))


def new_run(options: RunOptions) -> Run:
    return Run(new_state(options))
