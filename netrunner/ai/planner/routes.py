"""Travel between systems. Costs are in hops, and a locked or watched system is priced as so many more."""

from collections.abc import Hashable
from itertools import pairwise

from netrunner import content
from netrunner.ai.planner import access, deck
from netrunner.ai.planner.context import DecisionContext, live_ice, provides
from netrunner.core.caching import cache_by_identity
from netrunner.protocol.actions import WAIT, Action, Move
from netrunner.protocol.routes import (
    Ways,
    accepts_call,
    barring,
    can_dial_from,
    neighbours,
    routes_onward,
    shortest_ways,
)
from netrunner.protocol.view import FLOOR, LOGIN, LinkView, SystemView, View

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
_SAME_OWNER, _EACH_CITY_OFF, _DEAD_END = -60, 8, 200
"""What exploring from a system of each sort is expected to cost, beyond getting there."""


class Routes:
    """The cheapest way to each system on the map. `costs` includes logging in."""

    def __init__(self, ctx: DecisionContext) -> None:
        self._ctx = ctx
        view = ctx.view
        known = _ways_by_map(view.systems, view.links)
        terms = view.at, view.line, view.keys, view.job.system, view.deck.dish
        if terms not in known:
            logins = {system.name: _login_hops(ctx, system) for system in view.systems}
            ways = shortest_ways(view, lambda source, to: logins[source.name] + toll(ctx, source, to))
            known[terms] = {name: (hops + logins[name], way) for name, (hops, way) in ways.items()}
        self._ways = known[terms]
        self.costs = {name: hops for name, (hops, _) in self._ways.items()}

    def way_to(self, name: str) -> list[SystemView]:
        """The systems to pass through, ending with that one. Empty if there is no way, or it is this one."""
        return [self._ctx.systems[step] for step in self._ways[name][1]] if name in self._ways else []

    def enter(self, name: str) -> Move | None:
        """The next move towards being logged in to a system that is in `costs`; None once that is so."""
        way = self.way_to(name)
        return step_to(self._ctx, way[0]) if way else access.log_in(self._ctx)


def step_to(ctx: DecisionContext, neighbour: SystemView) -> Move | None:
    if neighbour.name in ctx.view.line[-2:-1]:
        return step_back(ctx)
    if not can_dial_from(ctx.view.area):
        return access.walk_to(ctx, FLOOR)
    dial = Action("go", target=neighbour.name)
    step = access.log_in(ctx) or (_prepare_to_dial(ctx, neighbour) if ctx.can(dial) else None)
    return step or access.do_or_unblock(ctx, dial) or WAIT


@cache_by_identity
def _ways_by_map(_systems: tuple[SystemView, ...], _links: tuple[LinkView, ...]) -> dict[Hashable, Ways]:
    """The ways already worked out on a map. Views share their systems and links until one changes."""
    return {}


def travel(ctx: DecisionContext, name: str, city: str) -> Move | None:
    """The next move towards being logged in to a system, on the map or not; None once that is so."""
    if ctx.view.at == name:
        return access.log_in(ctx)
    routes = Routes(ctx)
    lead = destination(ctx.view, routes.costs, name, city)
    return _by_outdial(ctx, routes, name, lead) or (routes.enter(lead) if lead else None) or WAIT


def step_back(ctx: DecisionContext) -> Move:
    """The next move towards the previous system of the line. At home, a wait."""
    if len(ctx.view.line) == 1:
        return WAIT
    if not can_dial_from(ctx.view.area):
        return access.walk_to(ctx, FLOOR) or WAIT
    return access.do_or_unblock(ctx, Action("go", target=ctx.view.line[-2])) or WAIT


def hops_along(view: View, path: tuple[str, ...]) -> int:
    return sum(dict(neighbours(view, source))[to] for source, to in pairwise(path))


def destination(view: View, costs: dict[str, int], name: str, city: str) -> str | None:
    """The system itself once there is a way to it; until then, the best one to explore from."""
    return name if name in costs else best_to_explore(view, costs, name, city)


def best_to_explore(view: View, costs: dict[str, int], name: str, city: str) -> str | None:
    """Of the reachable systems whose neighbours are not known yet, the likeliest to lead to `name`."""
    cities = list(dict.fromkeys(system.city for system in view.systems))
    # Cities lie in a row, so one that is not on the map is beyond the last that is.
    wanted = cities.index(city) if city in cities else len(cities)

    def remoteness(system: SystemView) -> int:
        if content.system_tables().kinds[system.kind].dead_end:
            return _DEAD_END
        if owner_address(system.name):
            return _SAME_OWNER if owner_address(system.name) == owner_address(name) else _DEAD_END
        return _EACH_CITY_OFF * abs(cities.index(system.city) - wanted)

    reachable = (system for system in view.systems if system.name in costs and system.name != view.line[0])
    leads = [system for system in reachable if not (system.visited and routes_onward(system))]
    return min(leads, key=lambda system: costs[system.name] + remoteness(system)).name if leads else None


def owner_address(name: str) -> str:
    """An owner's systems share the part before the dash."""
    return name.rpartition("-")[0]


def scan(ctx: DecisionContext, system: SystemView) -> Action | None:
    """Scans a system's ice. That works only once, so it is worth a slow pace."""
    pace = "patient" if system.name == ctx.job.system else "careful"
    return None if system.scouted else ctx.can(ctx.run_action("scans", system.name).at_pace(pace))


def _prepare_to_dial(ctx: DecisionContext, system: SystemView) -> Action | None:
    if system.name in ctx.view.line or ctx.view.located:
        return None
    if ctx.busy_with():
        return WAIT
    step = scan(ctx, system) or ctx.can_do("pose", system.name) or _disguise(ctx, system)
    # Outside a secure system, a Sever's wind-up leaves time to raise a Shield.
    needs_shield = system.security == "secure" and live_ice(system, "severs")
    return step or (deck.bring_up(ctx, "blocks-sever") if needs_shield else None)


def _disguise(ctx: DecisionContext, system: SystemView) -> Action | None:
    # A stranger's log matters only to a clean win.
    is_heeded = ctx.blackboard.style.takes_detours or system.owner == ctx.job.owner
    if not any(is_heeded or each.wires for each in live_ice(system, "watches")) or not ctx.has_program("disguises"):
        return None
    if system.profiled:
        return deck.bring_up(ctx, "disguises")
    return ctx.use_try(Action("tailor", target=system.name), 2)


def _by_outdial(ctx: DecisionContext, routes: Routes, name: str, lead: str | None) -> Move | None:
    """Goes through an outdial, when that is cheaper than the way on the map or than looking for one."""
    outdials = [each.name for each in ctx.view.systems if provides(each, "outdial") and each.name in routes.costs]
    system = ctx.systems.get(name)
    # What stands behind an owner's front seldom has a number.
    is_listed = system.listed if system else not owner_address(name)
    if not outdials or not is_listed or name in ctx.blackboard.unlisted:
        return None
    outdial = ctx.systems[min(outdials, key=routes.costs.__getitem__)]
    if name in dict(neighbours(ctx.view, outdial.name)) or (system and not accepts_call(system, outdial.name)):
        return None
    dialled = routes.costs[outdial.name] + _DIALLED_HOPS
    if system:
        dialled += _login_hops(ctx, outdial) + toll(ctx, outdial, system) + _login_hops(ctx, system)
    if lead and dialled >= routes.costs[lead] + (0 if lead == name else _UNCHARTED_HOPS):
        return None
    step = routes.enter(outdial.name) or ctx.can_do("dial", name)
    if step is None:
        ctx.blackboard.unlisted.append(name)
    return step


def _login_hops(ctx: DecisionContext, system: SystemView) -> int:
    if routes_onward(system):
        return 0
    keys = ctx.view.keys
    if any(key.held and key.system == system.name and key.door == LOGIN and key.kind != "profile" for key in keys):
        return _KEYED_LOGIN_HOPS
    return _LOGIN_HOPS[system.security] + _HOPS_PER_MISS * sum(gate.misses for gate in barring(system, FLOOR))


def toll(ctx: DecisionContext, source: SystemView, to: SystemView) -> int:
    """What the gates on a link, and the ice at its far end, add to its cost."""
    hops, watchdogs = 0, live_ice(to, "watches")
    for gate in (*barring(source, to.name), *barring(to, source.name)):
        hops += _LINE_GATE_HOPS + _HOPS_PER_MISS * gate.misses
    is_stranger = to.trusts is not None and source.name not in to.trusts
    for watchdog in watchdogs:
        # A wire whose condition is unread is most likely a check for strangers.
        checks_callers = any(wire.when == "connect" and (wire.stranger or wire.unread) for wire in watchdog.wires)
        hops += _WATCHDOG_HOPS + (_STRANGER_HOPS if is_stranger and (checks_callers or not watchdog.mapped) else 0)
    if source.name == ctx.view.line[0] and to.security != "public" and (watchdogs or live_ice(to, "traces")):
        hops += _NEXT_DOOR_HOPS
    if is_stranger and to.name == ctx.job.system:
        hops += _UNFOUND_WATCHDOG_HOPS
    return hops
