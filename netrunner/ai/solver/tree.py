"""The positions that a search has reached. No move is played twice from one of them, and all work is counted."""

from collections.abc import Callable
from typing import TypeAlias

from netrunner import content
from netrunner.ai.run import move_opponent
from netrunner.ai.solver.progress import Reading, Survey
from netrunner.core.ecs import ROOT
from netrunner.protocol.actions import WAIT, Action, RefusedError
from netrunner.protocol.events import Event
from netrunner.rules import queries
from netrunner.rules.detection.components import Located
from netrunner.rules.jobs.components import Job
from netrunner.rules.state import State

Chain: TypeAlias = tuple[Action, ...]
"""One turn of the player's: a single action, or several."""
Line: TypeAlias = tuple[Chain, ...]
Allows: TypeAlias = Callable[["Node", Chain], bool]
"""Whether a search may try a move at a position."""

IDLE: Chain = (WAIT,)
THINKING_STEPS = 4
"""A decision by an opponent or a bot needs a view, and costs about as much as so many of the player's moves."""


class Node:
    """A position at the player's turn."""

    def __init__(self, state: State, survey: Survey, parent: "Node | None", move: Chain, events: list[Event]) -> None:
        world, outcome = state.world, state.outcome
        self.state, self.parent, self.move = state, parent, move
        self.children: dict[Chain, Node | None] = {}
        self.clock_ms = queries.now_ms(world)
        self.cost_ms = self.clock_ms + world.has(state.player, Located) * content.rules().located_penalty_ms
        self.deadline_ms = _deadline_ms(state)
        self.is_over = outcome is not None
        self.is_won = outcome is not None and outcome.result == "won"
        self.moves: int = parent.moves + (move != IDLE) * len(move) if parent else 0
        """The actions that led here, waits aside."""
        self.reading: Reading = parent.reading if parent and outcome else survey.read(world)
        self.tasks = tuple(task.action for _, task in queries.tasks_of(world, state.player))
        self.is_broken = any(map(_breaks_a_chain, events))
        """The last move was a chain, and one of its checks was missed."""

    @property
    def rank(self) -> tuple[int, int]:
        """Lower is better: the sooner, and then the simpler."""
        return self.cost_ms, self.moves

    def path(self) -> list["Node"]:
        """From the root to this node, both included."""
        nodes = [self]
        while parent := nodes[-1].parent:
            nodes.append(parent)
        return nodes[::-1]

    def line(self) -> Line:
        return tuple(node.move for node in self.path()[1:])


def _deadline_ms(state: State) -> int:
    """When the window shuts, or the raid comes."""
    raids = queries.timers(state.world, "raid", state.player)
    return min([state.world.get(ROOT, Job).window_ms, *(timer.due_ms for _, timer in raids)])


def _breaks_a_chain(event: Event) -> bool:
    return event.roll is not None and not event.roll.success and event.facts.get("what") == "chain"


class Tree:
    def __init__(
        self, start: State, on_reached: Callable[[Node], None] = lambda _node: None, allows: Allows | None = None
    ) -> None:
        self.survey = Survey(start.world)
        self.root = Node(start, self.survey, None, (), [])
        self.steps = 0
        self._on_reached, self._allows = on_reached, allows

    def play(self, node: Node, move: Chain) -> Node | None:
        """None if the move is refused."""
        if move not in node.children:
            is_allowed = self._allows is None or self._allows(node, move)
            node.children[move] = child = self._grow(node, move) if is_allowed else None
            if child:
                self._on_reached(child)
        return node.children[move]

    def replay(self, line: Line) -> Node:
        """As far as the line is legal."""
        node = self.root
        for move in line:
            if (child := self.play(node, move)) is None:
                break
            node = child
        return node

    def _grow(self, node: Node, move: Chain) -> Node | None:
        self.steps += 1
        state = node.state.copy()
        events = state.start_log() if len(move) > 1 else []
        try:
            state.apply(*move)
        except RefusedError:
            return None
        while state.actor != state.player:
            self.steps += THINKING_STEPS
            move_opponent(state)
        return Node(state, self.survey, node, move, events)
