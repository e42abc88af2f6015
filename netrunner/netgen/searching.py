"""Ways through a plan, as a decker with no addresses, and no driver but the target's, could take them."""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import pairwise

from attrs import evolve

from netrunner.netgen.plan import HOME, LinkPlan, NetPlan

TOLLS = {"public": 0, "normal": 4, "secure": 12}
"""What a login costs, in hops."""


def calls_from(net: NetPlan, name: str) -> Iterator[tuple[str, LinkPlan]]:
    for other, link in net.lines_of(name):
        far = net.systems[other]
        is_shut = link.kind == "camouflaged" or (far.protocol and other != net.job.system)
        if not is_shut and (not far.trusted_only or name in far.trusts):
            yield other, link


def reachable(net: NetPlan, without: str) -> list[str]:
    found = [HOME]
    for name in found:
        found += [other for other, _ in calls_from(net, name) if other != without and other not in found]
    return found


def has_detour(net: NetPlan, way: list[str]) -> bool:
    """Whether some link of a way can be done without."""
    for ends in pairwise(way):
        others = [link for link in net.links if {link.source, link.to} != set(ends)]
        if cheapest_way(evolve(net, links=others), way[0], way[-1]):
            return True
    return False


def cheapest_way(net: NetPlan, start: str, goal: str, already_in: tuple[str, ...] = ()) -> list[str]:
    """From `start` to `goal`, both included. The target is never used as a way through."""
    frontier, seen = [(0, [start])], set()
    while frontier:
        cost, way = heappop(frontier)
        if way[-1] == goal:
            return way
        if way[-1] in seen or way[-1] == net.job.system != start:
            continue
        seen.add(way[-1])
        for other, link in calls_from(net, way[-1]):
            toll = 0 if other in already_in else TOLLS[net.systems[other].security]
            heappush(frontier, (cost + link.hops + toll + TOLLS["normal"] * (link.kind == "passworded"), [*way, other]))
    return []
