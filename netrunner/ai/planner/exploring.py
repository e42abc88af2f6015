"""Where to look next for a system that is not yet on the map."""

from typing import TypeAlias

from netrunner import content
from netrunner.protocol.routes import routes_onward
from netrunner.protocol.view import SystemView, View

Ways: TypeAlias = dict[str, tuple[int, tuple[str, ...]]]

# What a lead of each sort is expected to cost beyond getting to it, in hops.
_SAME_OWNER, _SAME_CITY, _EACH_CITY_OFF, _DEAD_END = -60, 0, 8, 200


def best_lead(view: View, costs: dict[str, int], name: str, city: str) -> str | None:
    """Of the systems that have not been looked out from, the likeliest to show `name`."""
    cities = list(dict.fromkeys(system.city for system in view.systems))
    # Cities lie in a row, so one that is not on the map is beyond the last that is.
    wanted = cities.index(city) if city in cities else len(cities)

    def remoteness(system: SystemView) -> int:
        if content.system_tables().kinds[system.kind].dead_end:
            return _DEAD_END
        if owner_address(system.name):
            return _SAME_OWNER if owner_address(system.name) == owner_address(name) else _DEAD_END
        return _SAME_CITY + _EACH_CITY_OFF * abs(cities.index(system.city) - wanted)

    leads = [system for system in view.systems if system.name in costs and not is_surveyed(view, system)]
    return min(leads, key=lambda system: costs[system.name] + remoteness(system)).name if leads else None


def is_surveyed(view: View, system: SystemView) -> bool:
    return system.name == view.line[0] or (system.visited and routes_onward(system))


def owner_address(name: str) -> str:
    """An owner's systems share the part before the dash."""
    return name.rpartition("-")[0]
