"""What an opponent decides from: a `DecisionContext`, with his post and his saved memory."""

from collections import Counter
from collections.abc import Callable
from functools import cached_property
from typing import Any, TypeAlias

from attrs import evolve

from netrunner import content
from netrunner.ai.planner.context import Blackboard, DecisionContext
from netrunner.protocol.actions import Action, Move
from netrunner.protocol.minds import Memory, PostView
from netrunner.protocol.opponents import OpponentView
from netrunner.protocol.options import Menu
from netrunner.protocol.view import View


class OpponentContext(DecisionContext):
    def __init__(self, view: View, menu: Menu, post: PostView, memory: Memory, intended: Action | None) -> None:
        blackboard = Blackboard(
            Counter(memory.tried),
            intended=intended,
            unlisted=list(memory.unlisted),
            fleeing=memory.fleeing,
            wanted_key=memory.errand,
            abandoned_keys=list(memory.dropped_errands),
        )
        super().__init__(view, menu, blackboard)
        self.post = post
        self.memory = memory

    def remember(self, **fields: Any) -> None:
        """Sets fields of `Memory` for later turns."""
        self.memory = evolve(self.memory, **fields)

    def memory_after(self, why: str) -> Memory:
        board = self.blackboard
        return evolve(
            self.memory,
            why=why,
            tried=dict(board.tried),
            intended=board.intended.text if board.intended else None,
            unlisted=tuple(board.unlisted),
            errand=board.wanted_key,
            dropped_errands=tuple(board.abandoned_keys),
            fleeing=board.fleeing,
        )

    @cached_property
    def foe(self) -> OpponentView | None:
        """Somebody in this area; a decker rather than his drone."""
        at_hand = (each for each in self.view.opponents if each.close)
        return min(at_hand, key=lambda each: content.opponents().kinds[each.kind].drone, default=None)


Doctrines: TypeAlias = tuple[tuple[str, Callable[[OpponentContext], Move | None]], ...]
"""A mind: its doctrines, most urgent first, each with the reason that speech and the debrief put into words."""
