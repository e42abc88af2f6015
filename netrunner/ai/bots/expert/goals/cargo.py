"""Goals for a prize in hand: decrypting it, and getting it to the fence."""

from netrunner import content
from netrunner.ai.bots.expert.goals.plan import Plan, phases
from netrunner.ai.planner import deck, pricing, routes
from netrunner.ai.planner.routes import Routes
from netrunner.ai.planner.situation import HUNTING, WAIT, Situation, live, percent
from netrunner.protocol.ciphers import decrypt_ms
from netrunner.protocol.job import GoalKind, GoalView
from netrunner.protocol.routes import routes_onward
from netrunner.protocol.view import SystemView

_TRANSFER_ABOVE = percent(50)
_PHASES_TO_THE_FENCE = 12


def unseal(now: Situation, name: str) -> str | None:
    """By its key, or on whichever machine will have it open soonest."""
    if now.busy_with(target=name):
        return WAIT
    cargo = next(each for each in now.view.cargo if each.name == name)
    if cargo.pad or now.can(f"unlock {name}"):
        return now.can(f"unlock {name}")
    plan = Routes(now)
    times = {
        system.name: plan.costs[system.name] * now.view.deck.phase_ms + _decrypt_ms(now, system, cargo.cipher)
        for system in now.view.systems
        if system.name in plan.costs and routes_onward(system) and _is_restful(now, system)
    }
    machine = min(times, key=times.__getitem__, default=now.view.at)
    return plan.enter(machine) or now.can(f"run decrypt {name}") or deck.swap_in(now, "decrypt")


def send(now: Situation, system: str, city: str) -> str | None:
    """By Transfer if the odds are fair, or by Courier if no Watchdog is known on the way; else by hand."""
    if now.busy_with("run", system) or any(drone.kind == "courier" for drone in now.view.drones):
        return WAIT
    transfer = pricing.at_best_pace(now, f"run transfer {system}", _TRANSFER_ABOVE, times=2)
    return transfer or _by_courier(now, system) or routes.travel(now, system, city) or now.can(f"deliver {system}")


def _by_courier(now: Situation, system: str) -> str | None:
    plan = Routes(now)
    way = plan.way_to(system) if system in plan.costs and now.carries("courier") else []
    if not way or not all(routes_onward(step) and not live(step, "watchdog") for step in way):
        return None
    return deck.swap_in(now, "courier") or now.can(f"run courier {system}")


def _is_restful(now: Situation, system: SystemView) -> bool:
    is_kept = any(each.side == "staff" and each.system == system.name for each in now.view.opponents)
    is_tracing = any(trace.system == system.name for trace in now.view.traces)
    return now.view.alert(system.owner) < HUNTING and not is_kept and not is_tracing


def _decrypt_ms(now: Situation, system: SystemView, rating: int) -> int:
    even_ms, own = content.rules().decrypt_ms, content.gear().decks[now.view.deck.model].complexity
    lent_ms = decrypt_ms(even_ms, rating, system.complexity or 0, system.cores or 1)
    return min(lent_ms, decrypt_ms(even_ms, rating, own, 1))


def _unsealing_ms(now: Situation, goal: GoalView) -> int:
    if task := next((task for task in now.view.tasks if task.action.program == "decrypt"), None):
        return task.due_ms - now.view.clock_ms
    if any(key.held and key.door == goal.thing for key in now.view.keys):
        return now.view.deck.phase_ms
    sealed = now.prize or next((each for each in now.view.cargo if each.prize), None)
    return _decrypt_ms(now, now.here, sealed.cipher) if sealed else 0


PLANS: dict[GoalKind, Plan] = {
    "decrypt": Plan(lambda now, goal: unseal(now, goal.thing), _unsealing_ms),
    "deliver": Plan(lambda now, goal: send(now, goal.system, goal.city), phases(_PHASES_TO_THE_FENCE)),
}
