"""Takes out of a winning line every action that it can do without."""

from collections.abc import Iterator

from netrunner.ai.solver.tree import IDLE, Line, Node, Tree
from netrunner.protocol.actions import JACK_OUT


def tidied(tree: Tree, win: Node) -> Node:
    place = 0
    while place < len(line := win.line()):
        simpler = (tree.replay(each) for each in _simpler(line, place))
        better = next((node for node in simpler if node.is_won and node.rank < win.rank), None)
        win, place = (better, place) if better else (win, place + 1)
    return win


def _simpler(line: Line, place: int) -> Iterator[Line]:
    before, move, after = line[:place], line[place], line[place + 1 :]
    if move == (JACK_OUT,) or (move == IDLE and before[-1:] == (IDLE,)):
        return
    yield *before, *after
    if move != IDLE:
        yield *before, IDLE, *after
    for link in range(len(move) if len(move) > 1 else 0):
        yield *before, move[:link] + move[link + 1 :], *after
