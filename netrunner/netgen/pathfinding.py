"""Finds routes through a plan for a decker who has no hidden addresses, and no driver but the target's."""

from heapq import heappop, heappush
from itertools import pairwise

from netrunner.netgen.plan import HOME, LinkPlan, NetPlan, SystemPlan

LOGIN_COSTS = {"public": 0, "normal": 4, "secure": 12}
"""What a login costs, in hops."""


class Pathfinder:
    """Holds which systems can call which, so the net's links and protocols must not change afterwards."""

    def __init__(self, net: NetPlan) -> None:
        self.net = net
        self.calls: dict[str, dict[str, LinkPlan]] = {name: {} for name in net.systems}
        self._before: dict[str, dict[str, None]] = {}
        for link in net.links:
            for caller, name in ((link.source, link.to), (link.to, link.source)):
                called = net.systems[name]
                is_shut = link.kind == "camouflaged" or (called.protocol and name != net.job.system)
                if not is_shut and (not called.trusted_only or caller in called.trusts):
                    self.calls[caller][name] = link

    def before(self, system: str) -> dict[str, None]:
        """The systems that can be reached without entering that one or the target, nearest first."""
        if system not in self._before:
            found, shunned = [HOME], {HOME, system, self.net.job.system}
            for name in found:
                new = [other for other in self.calls[name] if other not in shunned]
                found += new
                shunned.update(new)
            self._before[system] = dict.fromkeys(found)
        return self._before[system]

    def systems_before(self, system: str) -> list[SystemPlan]:
        return [self.net.systems[name] for name in self.before(system)]

    def cheapest(self, start: str, goal: str, entered: tuple[str, ...] = (), cut: LinkPlan | None = None) -> list[str]:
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
                if other not in seen and link is not cut:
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

    def has_second_route(self) -> bool:
        """Whether the target's owner can still be reached without some link of the cheapest route to it."""
        direct = self.cheapest(HOME, self.net.job.system)
        way = direct[: 1 + sum(self.net.systems[name].owner != self.net.target.owner for name in direct)]
        return any(self.cheapest(HOME, way[-1], cut=link) for link in self.links(way))

    def _step_cost(self, called: str, link: LinkPlan, entered: tuple[str, ...]) -> int:
        login = 0 if called in entered else LOGIN_COSTS[self.net.systems[called].security]
        return link.hops + login + (LOGIN_COSTS["normal"] if link.kind == "passworded" else 0)
