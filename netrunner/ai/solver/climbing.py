"""A hill climb on a whole win, turn by turn, waits included.

It takes changes that cost nothing too. A faster line often lies a few such changes away, as when a launch is first
moved into a wait, and only then makes another needless.
"""

from collections.abc import Callable
from random import Random

from netrunner.ai.solver import moves
from netrunner.ai.solver.tree import IDLE, Chain, Node, Tree
from netrunner.protocol.actions import JACK_OUT, Action

_MOST_REFUSALS = 3


def climbed(tree: Tree, win: Node, random: Random, pick: Callable[[Node], Action]) -> Node:
    """The win after one change, or the same one if that made it slower. `pick` gives a legal action."""
    path, line = win.path(), list(win.line())
    place = random.randrange(len(line))
    node, refusals = path[place], 0
    for move in (*_changed(line[place:], random, lambda: pick(path[place])), (JACK_OUT,)):
        if node.is_over or node.cost_ms > win.cost_ms or refusals > _MOST_REFUSALS:
            break
        after = moves.play(tree, node, *move)
        node, refusals = after or node, refusals + (after is None)
    return node if node.is_won and node.cost_ms <= win.cost_ms else win


def _changed(line: list[Chain], random: Random, pick: Callable[[], Action]) -> list[Chain]:
    first, *rest = line
    lot = random.random()
    if lot < 0.3:
        return rest
    if lot < 0.55:
        return [*rest[:1], first, *rest[1:]]
    if lot < 0.65:
        return [IDLE, *rest]
    if lot < 0.8 and first[-1].verb == "run":
        return [(*first[:-1], first[-1].at_pace(random.choice(moves.paces()))), *rest]
    return [(pick(),), *rest]
