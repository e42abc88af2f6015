"""Finds routes through a plan for a decker who has no hidden addresses, and no driver but the target's."""

from heapq import heappop, heappush
from itertools import pairwise

from netrunner.netgen.plan import HOME, LinkPlan, NetPlan

DANGER_HOPS = 4
"""What a point of danger costs, in hops."""


class Pathfinder:
    """Holds which systems can call which, so the net's links and protocols must not change afterwards."""

    def __init__(self, net: NetPlan) -> None:
        self.net = net
        self.calls: dict[str, dict[str, LinkPlan]] = {name: {} for name in net.systems}
        for link in net.links:
            for caller, name in ((link.source, link.to), (link.to, link.source)):
                called = net.systems[name]
                is_shut = link.kind == "camouflaged" or (called.protocol and name != net.job.system)
                if not is_shut and (not called.trusted_only or caller in called.trusts):
                    self.calls[caller][name] = link

    def ways_in(self) -> list[list[str]]:
        """Every route from home to the target that goes on a band with each link."""
        systems, ways = self.net.systems, [[HOME]]
        for band in range(1, 1 + (self.net.target.band or 0)):
            ways = [[*way, name] for way in ways for name in self.calls[way[-1]] if systems[name].band == band]
        return ways

    def cheapest(self, start: str, goal: str, entered: tuple[str, ...] = (), shunned: str = "") -> list[str]:
        """The route from `start` to `goal`, both included; empty if there is none. It never crosses the target."""
        frontier, seen = [(0, [start])], set()
        while frontier:
            cost, way = heappop(frontier)
            if way[-1] == goal:
                return way
            if way[-1] in seen or way[-1] == self.net.job.system != start:
                continue
            seen.add(way[-1])
            for other, link in self.calls[way[-1]].items():
                if other not in seen and other != shunned:
                    heappush(frontier, (cost + self._step_cost(other, link, entered), [*way, other]))
        return []

    def cost(self, way: list[str], entered: tuple[str, ...] = ()) -> int:
        return sum(self._step_cost(that, self.calls[this][that], entered) for this, that in pairwise(way))

    def tour(self, stops: list[str]) -> list[str]:
        """The route from home through each stop in turn; empty if any leg has none."""
        way = [HOME]
        for stop in stops:
            if not (leg := self.cheapest(way[-1], stop, tuple(way))):
                return []
            way += leg[1:]
        return way

    def links(self, way: list[str]) -> list[LinkPlan]:
        return [self.calls[this][that] for this, that in pairwise(way)]

    def hops(self, way: list[str]) -> int:
        return sum(link.hops for link in self.links(way))

    def _step_cost(self, called: str, link: LinkPlan, entered: tuple[str, ...]) -> int:
        danger = 0 if called in entered else self.net.systems[called].grade
        return link.hops + DANGER_HOPS * (danger + (link.kind == "passworded"))
