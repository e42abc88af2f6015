"""A turn as the player sees it, with the move that the coach would make without thinking."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from typing import TypeAlias

from netrunner import content
from netrunner.ai.coach import evaluator, instinct
from netrunner.ai.planner.context import Blackboard, DecisionContext, Doctrine, try_key
from netrunner.protocol.actions import NORMAL_PACE, WAIT, Action, Move, PastAction, as_chain
from netrunner.protocol.options import Menu
from netrunner.protocol.view import View
from netrunner.rules import notation

Plan: TypeAlias = tuple[Move, ...]
"""Moves to make in turn, for as long as they are legal. Instinct then takes over."""


class Position:
    """It holds no world, so nothing that is hidden can reach the coach."""

    def __init__(
        self, view: View, menu: Menu, blackboard: Blackboard, *, is_generated: bool = True, promised: Plan = ()
    ) -> None:
        """`promised` is what is left of a plan that the coach has advised, and the player has followed so far."""
        self.view, self.menu, self.blackboard = view, menu, blackboard
        self.is_generated, self.promised = is_generated, promised

    @cached_property
    def ctx(self) -> DecisionContext:
        return DecisionContext(self.view, self.menu, self.blackboard.copy())

    @cached_property
    def instinct(self) -> tuple[Move, Doctrine | None]:
        return instinct.choose(self.ctx)

    @cached_property
    def usual(self) -> Plan:
        """What a search must beat: the rest of the last plan, or else instinct's move."""
        is_open = self.promised and self.menu.allows(as_chain(self.promised[0])[0])
        return self.promised if is_open else (self.instinct[0],)

    @cached_property
    def chance(self) -> float:
        return evaluator.chance(self.ctx)

    def blackboard_after(self, move: Move) -> Blackboard:
        # Choosing changes the blackboard, so it comes before the copy.
        is_instinct, after = move == self.instinct[0], self.ctx.blackboard.copy()
        if not is_instinct:
            after.tried, after.flights = self.blackboard.tried.copy(), self.blackboard.flights
            after.passed_up = self.blackboard.passed_up.copy()
            note_move(after, self.view, move)
        return after


def note_move(blackboard: Blackboard, view: View, move: Move) -> None:
    """Has instinct go along with a move that was not its own, so that it does not undo it."""
    if move == WAIT:
        return
    blackboard.intended = None
    for action in as_chain(move):
        blackboard.tried[try_key(view.at, action.at_pace(NORMAL_PACE).text)] += 1
        if action.verb == "go" and action.target not in view.here.areas:
            is_back = action.target in view.line
            blackboard.fleeing = is_back and any(action.target in trace.path for trace in view.traces)


def blackboard_of(view: View, past: Sequence[PastAction] = ()) -> Blackboard:
    """A blackboard for joining a run late: it knows what has been tried, at whatever pace, and has no plans."""
    tried = Counter[str]()
    for system, action in (each for each in past if each.action != WAIT.text):
        unpaced, _, last_word = action.rpartition(" ")
        tried[try_key(system, unpaced if last_word in content.rules().paces else action)] += 1
    return Blackboard(tried, line=view.line)


def move_of(text: str) -> Move:
    """A lone action is not left in a tuple, so that it equals a doctrine's."""
    chain: tuple[Action, ...] = notation.parse(text)
    return chain if len(chain) > 1 else chain[0]
