"""One turn as an opponent reads it."""

from collections import Counter
from collections.abc import Callable
from typing import Any, TypeAlias

from attrs import evolve

from netrunner import content
from netrunner.ai.planner.situation import Notebook, Situation
from netrunner.protocol.minds import Memory, PostView
from netrunner.protocol.opponents import OpponentView
from netrunner.protocol.options import Menu
from netrunner.protocol.view import View


class Watch(Situation):
    def __init__(self, view: View, options: Menu, post: PostView, memory: Memory) -> None:
        tried = Counter({key.partition(" ")[::2]: count for key, count in memory.tried.items()})
        notebook = Notebook(tried, intended=memory.intended, errand=memory.errand, fleeing=memory.fleeing)
        notebook.unlisted, notebook.dropped_errands = list(memory.unlisted), list(memory.dropped_errands)
        super().__init__(view, options, notebook)
        self.post = post
        self.memory = memory

    def note(self, **fields: Any) -> None:
        self.memory = evolve(self.memory, **fields)

    def memory_after(self, why: str) -> Memory:
        notebook = self.notebook
        return evolve(
            self.memory,
            why=why,
            tried={" ".join(key): count for key, count in notebook.tried.items()},
            intended=notebook.intended,
            unlisted=tuple(notebook.unlisted),
            errand=notebook.errand,
            dropped_errands=tuple(notebook.dropped_errands),
            fleeing=notebook.fleeing,
        )

    @property
    def foe(self) -> OpponentView | None:
        """Somebody in this area; a decker rather than his drone."""
        at_hand = (each for each in self.view.opponents if each.close)
        return min(at_hand, key=lambda each: content.opponents().kinds[each.kind].drone, default=None)


Doctrines: TypeAlias = tuple[tuple[str, Callable[[Watch], str | None]], ...]
"""Each with the reason that it gives, which speech and the debrief put in words."""
