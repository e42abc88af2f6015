"""Route planning. Costs are in hops, and a locked or watched system is priced as so many more."""

from functools import lru_cache, partial
from itertools import pairwise

from netrunner.ai.planner import approach, exploring, gates
from netrunner.ai.planner.situation import WAIT, Situation, live, provides
from netrunner.protocol.routes import accepts_call, barring, can_dial_from, neighbours, routes_onward, shortest_ways
from netrunner.protocol.view import FLOOR, SystemView, View

_LOGIN_HOPS = {"public": 0, "normal": 12, "secure": 70}
_KEYED_LOGIN_HOPS = 2
_HOPS_PER_MISS = 8
_LINE_GATE_HOPS = 14
_WATCHDOG_HOPS = 2
_STRANGER_HOPS = 45
_UNFOUND_WATCHDOG_HOPS = 16
_NEXT_DOOR_HOPS = 25
"""A Trace from next door to home is there before anything can be done about it."""
_DIALLED_HOPS, _UNCHARTED_HOPS = 8, 20


class Routes:
    def __init__(self, now: Situation) -> None:
        self._now = now
        self._ways = _priced_ways(now)
        self.costs = {name: hops + _login_hops(now, now.systems[name]) for name, (hops, _) in self._ways.items()}
        """Of getting to each system, and in."""

    def lead_to(self, name: str, city: str) -> str | None:
        """The system itself once there is a way to it; until then, the best place to look from."""
        return name if name in self._ways else exploring.best_lead(self._now.view, self.costs, name, city)

    def way_to(self, name: str) -> list[SystemView]:
        return [self._now.systems[step] for step in self._ways[name][1]]

    def enter(self, name: str) -> str | None:
        """The next thing to do to be logged in there; None once that is so."""
        now, way = self._now, self.way_to(name)
        if not way:
            return gates.log_in(now)
        if way[0].name in now.view.line[-2:-1]:
            return step_back(now)
        if not can_dial_from(now.view.area):
            return gates.walk_to(now, FLOOR)
        dial = f"go {way[0].name}"
        return (
            gates.log_in(now) or (now.can(dial) and approach.prepare(now, way[0])) or gates.attempt(now, dial) or WAIT
        )


def travel(now: Situation, name: str, city: str) -> str | None:
    """The next thing to do to be logged in to a system, on the map or not; None once that is so."""
    if now.view.at == name:
        return gates.log_in(now)
    routes = Routes(now)
    lead = routes.lead_to(name, city)
    return _by_outdial(now, routes, name, lead) or (routes.enter(lead) if lead else None) or WAIT


def _by_outdial(now: Situation, routes: Routes, name: str, lead: str | None) -> str | None:
    """When that is cheaper than the way on the map, or than looking for one."""
    outdials = [each.name for each in now.view.systems if provides(each, "outdial") and each.name in routes.costs]
    system = now.systems.get(name)
    # What stands behind an owner's front seldom has a number.
    is_listed = system.listed if system else not exploring.owner_address(name)
    if not outdials or not is_listed or name in now.notebook.unlisted:
        return None
    outdial = min(outdials, key=routes.costs.__getitem__)
    if name in dict(neighbours(now.view, outdial)) or (system and not accepts_call(system, outdial)):
        return None
    dialled = routes.costs[outdial] + _DIALLED_HOPS
    if system:
        dialled += _toll(now, now.systems[outdial], system) + _login_hops(now, system)
    if lead and dialled >= routes.costs[lead] + (0 if lead == name else _UNCHARTED_HOPS):
        return None
    step = routes.enter(outdial) or now.can(f"dial {name}")
    if step is None:
        now.notebook.unlisted.append(name)
    return step


def step_back(now: Situation) -> str:
    if not can_dial_from(now.view.area):
        return gates.walk_to(now, FLOOR) or WAIT
    return gates.attempt(now, f"go {now.view.line[-2]}") or WAIT


def hops_along(view: View, path: tuple[str, ...]) -> int:
    return sum(dict(neighbours(view, source))[to] for source, to in pairwise(path))


@lru_cache(maxsize=1)
def _priced_ways(now: Situation) -> dict[str, tuple[int, tuple[str, ...]]]:
    """Several doctrines ask in one turn."""
    return shortest_ways(now.view, partial(_toll, now))


def _login_hops(now: Situation, system: SystemView) -> int:
    if routes_onward(system):
        return 0
    keys = now.view.keys
    if any(key.held and key.system == system.name and key.door == "login" and key.kind != "profile" for key in keys):
        return _KEYED_LOGIN_HOPS
    return _LOGIN_HOPS[system.security] + _HOPS_PER_MISS * sum(gate.misses for gate in barring(system, FLOOR))


def _toll(now: Situation, source: SystemView, to: SystemView) -> int:
    line_gates = [*barring(source, to.name), *barring(to, source.name)]
    toll = _login_hops(now, source) + sum(_LINE_GATE_HOPS + _HOPS_PER_MISS * gate.misses for gate in line_gates)
    is_stranger = to.trusts is not None and source.name not in to.trusts
    for watchdog in live(to, "watchdog"):
        # A wire whose condition is unread is most likely a check for strangers.
        checks_callers = any(wire.when == "connect" and (wire.stranger or wire.unread) for wire in watchdog.wires)
        toll += _WATCHDOG_HOPS + (_STRANGER_HOPS if is_stranger and (checks_callers or not watchdog.mapped) else 0)
    if source.name == now.view.line[0] and to.security != "public" and (live(to, "watchdog") or live(to, "trace")):
        toll += _NEXT_DOOR_HOPS
    if is_stranger and to.name == now.view.job.system:
        toll += _UNFOUND_WATCHDOG_HOPS
    return toll
