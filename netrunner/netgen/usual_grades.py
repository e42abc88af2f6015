"""The band and the danger of a system that has been given neither."""

from collections.abc import Iterable, Mapping
from heapq import heappop, heappush
from typing import TypeVar

Node = TypeVar("Node", str, int)

DANGERS = {"public": 0, "normal": 1, "secure": 3}
"""By the system's security."""


def bands(home: Node, lines: Mapping[Node, Iterable[tuple[Node, bool]]]) -> dict[Node, int]:
    """How many links each system is from home. `lines` has each one's neighbours, and whether the line is camouflaged.

    Camouflaged lines count last, so that no band gives one away.
    """
    found, frontier = dict[Node, int](), [(False, 0, home)]
    while frontier:
        is_hidden, distance, system = heappop(frontier)
        if system not in found:
            found[system] = distance
            for other, is_camouflaged in lines.get(system, ()):
                heappush(frontier, (is_hidden or is_camouflaged, distance + 1, other))
    return found
