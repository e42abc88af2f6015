"""Goals that take an admin: becoming one, planting, crashing, tapping, and recording what the tap hears."""

from netrunner.ai.bots.expert import breaking_in, footholds
from netrunner.ai.bots.expert.goals.plan import Plan, phases
from netrunner.ai.planner import climbing, deck, gates, guarding, pricing, routes
from netrunner.ai.planner.routes import Routes
from netrunner.ai.planner.situation import WAIT, WARY, Situation, console_of, has_note, live
from netrunner.protocol.job import GoalKind, GoalView

_LEAST_CHANCE = 0.1
"""Below this, it is better to wait for an audit to wipe the retries."""
_HUSHES = 2
_CLIMBING_MS, _CRASHING_MS = 5000, 3000
_TAP_LEAD_PHASES, _RETURN_LEAD_PHASES = 6, 4


def _become_admin(now: Situation, _goal: GoalView) -> str | None:
    return breaking_in.break_in(now) or climbing.insist(now)


def _plant(now: Situation, goal: GoalView) -> str | None:
    """A Monitor needs no roll and leaves no evidence, so a backdoor is the second choice."""
    if now.busy_with(target=goal.system):
        return WAIT
    return (
        breaking_in.break_in(now)
        or _hush(now)
        or gates.walk_to(now, console_of(now.here))
        or guarding.before_touching(now)
        or now.can(f"run monitor {goal.system}")
        or deck.swap_in(now, "monitor")
        or now.can(f"backdoor {goal.system}")
    )


def _hush(now: Situation) -> str | None:
    """With the owner Wary, one sounding is one too many, so each Alarm is sought out."""
    for alarm in live(now.here, "alarm") if now.alert == WARY and not pricing.is_hurried(now) else ():
        if now.busy_with(target=alarm.name) or alarm.corroding:
            return WAIT
        for text in (f"run silence {alarm.name}", f"run corrode {alarm.name}"):
            option = now.listed(text)
            if option and now.has_ration(text, _HUSHES) and not has_note(option, "miss-trips"):
                return gates.walk_to(now, alarm.area) or pricing.at_best_pace(now, text, times=_HUSHES)
    return None


def _crash(now: Situation, goal: GoalView) -> str | None:
    if now.busy_with(target=goal.system):
        return WAIT
    if goal.system in now.view.line:
        return (footholds.dig_in(now) if now.at_target else None) or routes.step_back(now)
    ways = [now.listed(f"{way} {goal.system}") for way in ("run crash", "wreck")]
    bids = [bid for way in ways if way and not way.blocked and (bid := pricing.best_pace(now, way))]
    if not bids:
        return _go_next_door(now, goal)
    best = max(bids, key=lambda bid: bid.chance)
    return deck.swap_in(now, "crash") or (
        best.text if best.chance >= _LEAST_CHANCE or pricing.is_hurried(now) else WAIT
    )


def _go_next_door(now: Situation, goal: GoalView) -> str | None:
    plan = Routes(now)
    way = plan.way_to(goal.system) if goal.system in plan.costs else []
    return plan.enter(way[-2].name if way[1:] else now.view.at)


def _tap(now: Situation, goal: GoalView) -> str | None:
    if step := breaking_in.break_in(now) or now.can(f"lookup {goal.system}"):
        return step
    # A tap can fire an Alarm, so it is left until the call is about to start.
    lead_ms = (now.view.job.goals[-1].from_ms or 0) - now.view.clock_ms - _TAP_LEAD_PHASES * now.view.deck.phase_ms
    if live(now.here, "alarm") and lead_ms > 0 and not pricing.is_hurried(now):
        return WAIT
    return guarding.before_touching(now) or pricing.unless_hopeless(now, f"tap {goal.thing}")


def _record(now: Situation, goal: GoalView) -> str | None:
    """The exchange need only be on the line, so there is no need to log in again."""
    if goal.system in now.view.line:
        return WAIT
    plan = Routes(now)
    if goal.system not in plan.costs:
        return None
    is_early = (goal.from_ms or 0) - now.view.clock_ms > (
        plan.costs[goal.system] + _RETURN_LEAD_PHASES
    ) * now.view.deck.phase_ms
    return WAIT if is_early else plan.enter(goal.system)


def _recording_ms(now: Situation, goal: GoalView) -> int:
    return (goal.by_ms or 0) - now.view.clock_ms


PLANS: dict[GoalKind, Plan] = {
    "admin": Plan(_become_admin, lambda _now, _goal: _CLIMBING_MS),
    "plant": Plan(_plant, phases(5)),
    "crash": Plan(_crash, lambda _now, _goal: _CRASHING_MS),
    "tap": Plan(_tap, phases(3)),
    "record": Plan(_record, _recording_ms),
}
