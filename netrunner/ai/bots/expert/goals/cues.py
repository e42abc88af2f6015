"""Goals that are a device to switch on time. Every one is rehearsed before the first starts the clock."""

from netrunner.ai.bots.expert import breaking_in, footholds
from netrunner.ai.bots.expert.goals.plan import Plan
from netrunner.ai.planner import deck, gates, guarding, pricing, routes, things
from netrunner.ai.planner.situation import WAIT, Situation, live
from netrunner.protocol.job import GoalKind, GoalView
from netrunner.protocol.routes import barring, routes_onward

_SLACK_PHASES = 5


def _step(now: Situation, goal: GoalView) -> str | None:
    text = f"switch {goal.thing}"
    if goal.by_ms is None and (rehearsal := _open_the_start(now, goal) or _rehearse(now)):
        return rehearsal
    if step := routes.travel(now, goal.system, goal.city) or things.reach(now, goal.thing, text):
        return step
    return now.can(text) if _is_time(now, goal) else guarding.before_touching(now) or WAIT


def _open_the_start(now: Situation, goal: GoalView) -> str | None:
    """Before the target, whose ice will not stay broken for long."""
    system = now.systems.get(goal.system)
    is_open = system is not None and routes_onward(system)
    return None if is_open or now.at_target else routes.travel(now, goal.system, goal.city)


def _rehearse(now: Situation) -> str | None:
    inside = [goal for goal in now.view.job.goals if goal.system == now.view.job.system]
    unready = next((goal for goal in inside if not _is_ready(now, goal)), None)
    if unready is None:
        return (_break_walls(now, inside) or footholds.dig_in(now)) if now.at_target else None
    return breaking_in.break_in(now) or things.reach(now, unready.thing, f"switch {unready.thing}")


def _is_ready(now: Situation, goal: GoalView) -> bool:
    system = now.systems.get(goal.system)
    device = next((each for each in system.devices if each.name == goal.thing), None) if system else None
    if system is None or device is None:
        return False
    locks = [gate for gate in barring(system, device.area) if gate.program != "codewall"]
    return routes_onward(system) and device.cleared and not locks


def _break_walls(now: Situation, goals: list[GoalView]) -> str | None:
    """A gap in a Codewall will not come on cue."""
    areas = [device.area for device in now.here.devices if any(device.name == goal.thing for goal in goals)]
    for wall in live(now.here, "codewall"):
        if now.busy_with(target=wall.name):
            return WAIT
        if wall.guards in areas and now.view.area == wall.area:
            return deck.swap_in(now, "crumble") or pricing.at_best_pace(now, f"run crumble {wall.name}", times=2)
        if wall.guards in areas and now.has_ration(f"run crumble {wall.name}", 2):
            return gates.walk_to(now, wall.area)
    return None


def _is_time(now: Situation, goal: GoalView) -> bool:
    """Under a live Alarm, the first of two devices in one system is left late, so that both count as one sounding."""
    if goal.from_ms is None or goal.by_ms is None:
        return True
    is_followed = sum(each.system == goal.system and not each.done for each in now.view.job.goals) > 1
    is_late_better = is_followed and live(now.here, "alarm")
    due_ms = goal.by_ms - _SLACK_PHASES * now.view.deck.phase_ms if is_late_better else 0
    return now.view.clock_ms + now.view.deck.phase_ms >= max(goal.from_ms, due_ms)


def _guess_ms(now: Situation, goal: GoalView) -> int:
    """The last cue is the length of them all."""
    if goal != now.view.job.goals[-1]:
        return 0
    return (goal.after_ms or 0) if goal.from_ms is None else goal.from_ms - now.view.clock_ms


PLANS: dict[GoalKind, Plan] = {"switch": Plan(_step, _guess_ms)}
