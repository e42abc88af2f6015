"""Drones, an owner's and a decker's. Each has one order."""

from netrunner.ai.minds import fighting, keeping
from netrunner.ai.minds.watch import Doctrines, Watch
from netrunner.ai.planner import exploring
from netrunner.ai.planner.situation import JACK_OUT, WAIT
from netrunner.protocol.minds import PostView
from netrunner.protocol.routes import routes_onward, shortest_ways
from netrunner.protocol.view import FLOOR

_SHUT = 1000


def _snare(now: Watch) -> str | None:
    return fighting.attack(now, now.foe, ("snare",))


def _cloak(now: Watch) -> str | None:
    return now.can("run shield") or now.can("run stealth")


def _sever(now: Watch) -> str | None:
    """He starts no fight."""
    foes = (each for each in now.view.opponents if each.close and each.sees_you and each.side == "staff")
    return fighting.attack(now, next(foes, None), ("sever",))


def _stop(now: Watch) -> str:
    return WAIT if now.foe else JACK_OUT


def _scout_ahead(now: Watch) -> str | None:
    if now.busy_with():
        return WAIT
    scouting = (each for each in now.options.of("run", "recon") if each.about == "system" and not each.blocked)
    return next((option.text for option in scouting if not now.systems[option.action.target or ""].scouted), None)


def _explore(now: Watch) -> str | None:
    ways = shortest_ways(now.view, lambda _from, to: _SHUT * (not routes_onward(to)))
    costs = {name: cost for name, (cost, _) in ways.items() if cost < _SHUT}
    lead = exploring.best_lead(now.view, costs, now.view.job.system, now.view.job.city)
    return keeping.head_for(now, lead) if lead else None


def _ring(now: Watch) -> str:
    """Once. Its order is a system, or an area of the one that it was launched in."""
    order = now.post.order
    system, area = (order, FLOOR) if order in now.systems else (now.view.at, order)
    step = keeping.head_for(now, system, area)
    return step or now.ration("run alarm") or WAIT


def _carry(now: Watch) -> str | None:
    return keeping.head_for(now, now.post.order) or now.can(f"deliver {now.post.order}")


def _finish(_now: Watch) -> str:
    return JACK_OUT


_ORDERS: dict[str, Doctrines] = {
    "patrol-drone": (("patrol", keeping.patrol),),
    "guard-drone": (("attack", _snare), ("watch", _stop)),
    "follow-drone": (("pursue", keeping.pursue), ("watch", _stop)),
    "scout": (("explore", _scout_ahead), ("explore", _explore), ("leave", _finish)),
    "decoy": (("ring", _ring),),
    "courier": (("carry", _carry), ("leave", _finish)),
    "partner": (("guard", _cloak), ("attack", _sever)),
    "sentry": (("attack", _snare),),
}


def doctrines(post: PostView) -> Doctrines:
    return (("struggle", keeping.struggle), *_ORDERS[post.kind])
