"""Pathfinding through the known net and through a system, from a view alone."""

from collections.abc import Callable, Iterator
from heapq import heappop, heappush
from itertools import pairwise
from typing import TypeAlias

from netrunner.protocol.view import FLOOR, LOGIN, IceView, SystemView, TraceView, View

Ways: TypeAlias = dict[str, tuple[int, tuple[str, ...]]]
"""For each system that can be reached: the cost, and the systems on the way there."""


def routes_onward(system: SystemView) -> bool:
    """Whether the decker has the access to dial out of a system."""
    return system.security == "public" or system.access in ("user", "admin")


def accepts_call(system: SystemView, caller: str) -> bool:
    """False only where the system is known to refuse it."""
    if system.wrecked or (system.protocol and not system.driver):
        return False
    return not (system.trusted_only and caller not in (system.trusts or ()))


def barring(system: SystemView, door: str) -> list[IceView]:
    """The known gates that still bar the way to an area, a file or a neighbour."""
    if door == FLOOR and system.access != "denied":
        return []
    return [piece for piece in system.ice if piece.guards == door and piece.state == "running" and not piece.passed]


def next_area(area: str, goal: str) -> str:
    """The next step from one area to another. Each opens only on the main floor."""
    return goal if FLOOR in (area, goal) else FLOOR


def can_dial_from(area: str) -> bool:
    return area in (LOGIN, FLOOR)


def neighbours(view: View, name: str) -> Iterator[tuple[str, int]]:
    for link in view.links:
        if name in (link.source, link.to):
            yield (link.to if link.source == name else link.source), link.hops


def shortest_ways(view: View, toll: Callable[[SystemView, SystemView], int] = lambda _from, _to: 0) -> Ways:
    """From the system that the decker is in. A cost is hops plus tolls."""
    systems = {system.name: system for system in view.systems}
    shut, lines = _unusable_links(view), _lines_out(view)
    came_from = {name: before for before, name in pairwise(view.line)}
    ways: Ways = {}
    # Ties go by the order of discovery, so that no name matters.
    found = {name: place for place, name in enumerate(systems)}
    frontier: list[tuple[int, tuple[int, ...], tuple[str, ...], str]] = [(0, (), (), view.at)]
    while frontier:
        cost, places, way, name = heappop(frontier)
        if name in ways:
            continue
        ways[name] = cost, way
        for other, hops in lines[name]:
            back = other == came_from.get(name)
            if other not in ways and (name, other) not in shut and (back or accepts_call(systems[other], name)):
                extra = 0 if back else toll(systems[name], systems[other])
                heappush(frontier, (cost + hops + extra, (*places, found[other]), (*way, other), other))
    return ways


def _lines_out(view: View) -> dict[str, list[tuple[str, int]]]:
    """The neighbours of every system, in one pass."""
    lines: dict[str, list[tuple[str, int]]] = {system.name: [] for system in view.systems}
    for link in view.links:
        lines[link.source].append((link.to, link.hops))
        lines[link.to].append((link.source, link.hops))
    return lines


def _unusable_links(view: View) -> list[tuple[str, str]]:
    """The links from home that the deck cannot use, because a dish calls only uplinks."""
    home, links = view.line[0], view.links if view.deck.dish else ()
    return [(home, link.to) for link in links if link.source == home and link.kind != "uplink"]


def steps_ahead(trace: TraceView) -> tuple[str, ...]:
    """The Steps that a Trace has yet to leave."""
    return trace.path[max(1, trace.step + bool(trace.hop)) : -1]
