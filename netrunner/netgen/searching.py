"""Ways through a plan, as a decker with no addresses, and no driver but the target's, could take them."""

from heapq import heappop, heappush
from itertools import pairwise

from netrunner.netgen.plan import HOME, LinkPlan, NetPlan

TOLLS = {"public": 0, "normal": 4, "secure": 12}
"""What a login costs, in hops."""


class Roads:
    """Who can call whom, in a net whose lines and protocols are settled."""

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

    def cheapest(self, start: str, goal: str, entered: tuple[str, ...] = (), cut: LinkPlan | None = None) -> list[str]:
        """From `start` to `goal`, both included, or nothing. The target is never used as a way through."""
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
                    heappush(frontier, (cost + self._toll(other, link, entered), [*way, other]))
        return []

    def cost(self, way: list[str], entered: tuple[str, ...] = ()) -> int:
        return sum(self._toll(that, self.calls[this][that], entered) for this, that in pairwise(way))

    def tour(self, stops: list[str]) -> list[str]:
        """From home through each stop in turn; nothing if any leg has no way."""
        way = [HOME]
        for stop in stops:
            if not (leg := self.cheapest(way[-1], stop, tuple(way))):
                return []
            way += leg[1:]
        return way

    def links(self, way: list[str]) -> list[LinkPlan]:
        return [self.calls[this][that] for this, that in pairwise(way)]

    def has_second_road(self) -> bool:
        """Whether some link of the cheapest way to the target's owner can be done without."""
        direct = self.cheapest(HOME, self.net.job.system)
        way = direct[: 1 + sum(self.net.systems[name].owner != self.net.target.owner for name in direct)]
        return any(self.cheapest(HOME, way[-1], cut=link) for link in self.links(way))

    def _toll(self, called: str, link: LinkPlan, entered: tuple[str, ...]) -> int:
        login = 0 if called in entered else TOLLS[self.net.systems[called].security]
        return link.hops + login + TOLLS["normal"] * (link.kind == "passworded")
