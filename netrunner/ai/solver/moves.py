"""Carrying one action through, at the pace that its dice allow."""

from collections.abc import Iterator
from functools import cache
from random import Random

from netrunner import content
from netrunner.ai.solver.loadout import fits_in_slots
from netrunner.ai.solver.tree import IDLE, Node, Tree
from netrunner.protocol.actions import NORMAL_PACE, Action
from netrunner.rules import queries
from netrunner.rules.ice.components import Condition, Gate
from netrunner.rules.turns.foresight import coming_roll

_LONGEST_WAIT = 80
_MOST_TRIES = 6
_RETRY_SHARE = 0.7


@cache
def paces() -> tuple[str, ...]:
    """The fastest first."""
    table = content.rules().paces
    return tuple(sorted(table, key=lambda name: table[name].time_percent))


def play(tree: Tree, node: Node, *move: Action) -> Node | None:
    """None if the move is refused, or needs more programs than a deck holds."""
    if move not in node.children and not fits_in_slots(node, move):
        return None
    return tree.play(node, move)


def same_work(action: Action) -> tuple[str, str | None, str | None]:
    """An action, whatever its pace."""
    return action.verb, action.program, action.target


def is_corroding(node: Node) -> bool:
    """Whether a gate of this system will die if the decker waits."""
    world = node.state.world
    gates = (piece for piece in queries.running_ice(world, node.reading.system) if world.has(piece, Gate))
    return any(world.get(piece, Condition).corroding for piece in gates)


def waits(tree: Tree, node: Node) -> Iterator[Node]:
    """The positions that waiting leads to, for as long as any wait is worth making."""
    for _ in range(_LONGEST_WAIT):
        if (later := tree.play(node, IDLE)) is None:
            return
        yield (node := later)


def land(tree: Tree, node: Node, action: Action) -> Node:
    """Waits for an action that has just been taken to land."""
    later = waits(tree, node)
    while action in node.tasks and (after := next(later, None)):
        node = after
    return node


def at_best_pace(tree: Tree, node: Node, action: Action) -> tuple[Action, bool]:
    """The action at the fastest pace that succeeds, and whether there is one. A sure miss is got over with quickly."""
    tree.steps += 1
    world, normal = node.state.world, action.at_pace(NORMAL_PACE)
    if (roll := coming_roll(world, node.state.player, normal)) is None:
        return action, True
    choices = paces() if action.verb == "run" else (NORMAL_PACE,)
    hits = (pace for pace in choices if roll.throw(world, content.rules().paces[pace].bonus).success)
    pace = next(hits, None)
    return action.at_pace(pace or choices[0]), pace is not None


def attempt(tree: Tree, node: Node, action: Action, random: Random) -> Node | None:
    """Takes an action, and waits for its effect. It may go through several misses, to come to dice that succeed."""
    for tries in range(_MOST_TRIES):
        paced, will_hit = at_best_pace(tree, node, action)
        if (started := play(tree, node, paced)) is None:
            return node if tries else None
        before, node = node, land(tree, started, paced)
        if will_hit:
            return _corroded(tree, before, node)
        if node.is_over or random.random() > _RETRY_SHARE:
            break
    return node


def _corroded(tree: Tree, before: Node, node: Node) -> Node:
    later = waits(tree, node) if is_corroding(node) and not is_corroding(before) else iter(())
    return next((each for each in later if each.is_over or not is_corroding(each)), node)
