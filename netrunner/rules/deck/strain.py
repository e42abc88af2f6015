"""Strain: after the first few chains and patient launches since an audit, each further one takes a penalty."""

from netrunner import content
from netrunner.core.dice import Attempt
from netrunner.core.ecs import Entity, World
from netrunner.rules import queries
from netrunner.rules.turns.turn import Turn

_EFFORT = "effort"
"""Efforts are counted among the misses, so that an audit clears them."""


def efforts(world: World, decker: Entity) -> int:
    return queries.misses(world, decker, _EFFORT, decker)


def on_the_next(world: World, decker: Entity) -> int:
    rules = content.rules()
    return rules.strain * max(0, efforts(world, decker) + 1 - rules.free_efforts)


def strained(world: World, decker: Entity, attempt: Attempt) -> Attempt:
    return attempt.plus("strain", on_the_next(world, decker))


def count(turn: Turn, decker: Entity) -> None:
    turn.count_miss(decker, _EFFORT, decker)
