"""A line as a plan that survives changes: its moves, each with the reason why the decker waited before it."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from netrunner.ai.solver import moves
from netrunner.ai.solver.tree import IDLE, Chain, Node, Tree
from netrunner.protocol.actions import JACK_OUT

_MOST_SKIPS = 2


class Intent(NamedTuple):
    move: Chain
    waits: int = 0
    """Phases to let pass first, whatever happens in them."""
    awaited: tuple[tuple[str, str | None, str | None], ...] = ()
    """Actions that must have landed first."""
    source: Node | None = None
    """The position that it was first played from, before any waits. None for a move that an edit has added."""


def plan_of(path: Sequence[Node], *, keeps_waits: bool = False) -> list[Intent]:
    """The moves along a path. Unless it `keeps_waits`, a wait lasts only as long as the action that it was for."""
    plan, source, waits = [], path[0], 0
    for before, node in pairwise(path):
        if node.move == IDLE:
            waits += 1
            continue
        awaited = tuple(moves.same_work(task) for task in source.tasks if task not in before.tasks)
        plan.append(Intent(node.move, waits * keeps_waits, awaited, source))
        source, waits = node, 0
    return plan


def follow(tree: Tree, node: Node, plan: Sequence[Intent]) -> Iterator[Node]:
    """The position after each move of a plan. Moves that no longer apply are passed over, unless several are."""
    skips = 0
    for intent in plan:
        if intent.move == (JACK_OUT,) and not intent.waits:
            break
        if after := _carry_out(tree, node, intent):
            node, skips = after, 0
            yield node
        elif (skips := skips + 1) > _MOST_SKIPS:
            return
        if node.is_over:
            return
    yield settle(tree, node)


def _carry_out(tree: Tree, node: Node, intent: Intent) -> Node | None:
    later = moves.waits(tree, node)
    for _ in range(intent.waits):
        node = next(later, node)
    while True:
        is_early = _is_early(tree, node, intent)
        if not is_early and (after := _take(tree, node, intent.move)):
            return after
        if not (is_early or _may_clear(node)) or (waited := next(later, None)) is None:
            return None
        node = waited


def _take(tree: Tree, node: Node, move: Chain) -> Node | None:
    """A launch that would miss is slowed, if that helps. A chain that the dice break is taken in parts."""
    if len(move) == 1 and move[0].verb == "run" and move not in node.children:
        paced, will_hit = moves.at_best_pace(tree, node, move[0])
        move = (paced,) if will_hit and moves.paces().index(paced.pace) > moves.paces().index(move[0].pace) else move
    after = moves.play(tree, node, *move)
    if len(move) == 1 or (after and not after.is_broken):
        return after
    first = _take(tree, node, move[:-1])
    return first and (_carry_out(tree, first, Intent(move[-1:])) or first)


def _is_early(tree: Tree, node: Node, intent: Intent) -> bool:
    goal, action = node.reading.goal, intent.move[-1]
    if goal and goal.from_ms and (goal.kind, goal.thing) == (action.verb, action.target):
        return node.clock_ms + tree.survey.phase_ms < goal.from_ms
    return any(moves.same_work(task) in intent.awaited for task in node.tasks)


def _may_clear(node: Node) -> bool:
    """Whether waiting may make a refused move legal."""
    return bool(node.tasks) or moves.is_corroding(node)


def settle(tree: Tree, node: Node) -> Node:
    """Waits until all that is under way has landed, or the job is done."""
    later = moves.waits(tree, node)
    while node.reading.goal and _may_clear(node) and (after := next(later, None)):
        node = after
    return node
