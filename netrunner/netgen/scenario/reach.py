"""Which systems are reached from home, and which only through one system or one line."""

from bisect import bisect_right
from collections.abc import Iterable, Mapping

from netrunner.netgen.plan import HOME


class Reach:
    """One depth-first search, as for articulation points and bridges, answers every question."""

    def __init__(self, lines: Mapping[str, Iterable[str]]) -> None:
        self._order = {HOME: 0}
        self._children: dict[str, list[str]] = {HOME: []}
        self._last = dict[str, int]()
        """The highest order in a system's subtree."""
        self._lowest = {HOME: 0}
        """The lowest order that its subtree has a line to, other than the line to its parent."""
        stack = [(HOME, HOME, iter(lines[HOME]))]
        while stack:
            name, parent, others = stack[-1]
            if (other := next(others, None)) is None:
                stack.pop()
                self._last[name] = len(self._order) - 1
                self._lowest[parent] = min(self._lowest[parent], self._lowest[name])
            elif other not in self._order:
                self._order[other] = self._lowest[other] = len(self._order)
                self._children[name].append(other)
                self._children[other] = []
                stack.append((other, name, iter(lines[other])))
            elif other != parent:
                self._lowest[name] = min(self._lowest[name], self._order[other])

    def __contains__(self, name: str) -> bool:
        return name in self._order

    def needs_system(self, goal: str, system: str) -> bool:
        child = self._child_toward(system, goal)
        return goal == system or (child is not None and self._lowest[child] >= self._order[system])

    def needs_line(self, goal: str, this: str, that: str) -> bool:
        near, far = sorted((this, that), key=self._order.__getitem__)
        return self._child_toward(near, goal) == far and self._lowest[far] > self._order[near]

    def _child_toward(self, name: str, goal: str) -> str | None:
        if not self._order[name] < self._order[goal] <= self._last[name]:
            return None
        children = self._children[name]
        return children[bisect_right(children, self._order[goal], key=self._order.__getitem__) - 1]
