"""Goals about a system: admin access, planting, crashing, tapping, a clean log, a calm owner, and devices on cue."""

from netrunner import content
from netrunner.ai.bots.expert import break_in, forks
from netrunner.ai.planner import access, defence, disarming, pricing, routes, trails
from netrunner.ai.planner.context import DecisionContext, first, live_ice
from netrunner.content.gear import Capability
from netrunner.protocol.actions import WAIT, Action, Move
from netrunner.protocol.job import GoalView
from netrunner.protocol.routes import barring, routes_onward
from netrunner.protocol.view import LOG, SystemView

_CRASH_ABOVE = 0.1
"""Below this, it is better to wait for a beat to wipe the retries."""
_TRIES = 2
_TAP_LEAD_PHASES, _RETURN_LEAD_PHASES, _CUE_SLACK_PHASES = 6, 4, 5
_ANSWERS_TO_AN_ALARM: tuple[Capability, ...] = ("silences", "corrodes")


def become_admin(ctx: DecisionContext, _goal: GoalView) -> Move | None:
    return break_in.next_move(ctx) or access.insist_on_promotion(ctx)


def plant(ctx: DecisionContext, goal: GoalView) -> Move | None:
    """A Monitor needs no roll and leaves no evidence, so a backdoor is the second choice."""
    if ctx.busy_with(target=goal.system):
        return WAIT
    return (
        break_in.next_move(ctx)
        or _stop_every_alarm(ctx)
        or access.walk_to(ctx, ctx.console)
        or defence.raise_guards(ctx)
        or ctx.can_run("eavesdrops", goal.system)
        or ctx.can_load("eavesdrops")
        or ctx.can_do("backdoor", goal.system)
    )


def _stop_every_alarm(ctx: DecisionContext) -> Move | None:
    """With the Alert raised once, one sounding is one too many, so each Alarm is sought out."""
    for alarm in live_ice(ctx.here, "raises-alert") if ctx.caused_alert and not ctx.is_hurried else ():
        if ctx.busy_with(target=alarm.name) or alarm.corroding:
            return WAIT
        for tag in _ANSWERS_TO_AN_ALARM:
            if (attack := disarming.quiet_attack(ctx, tag, alarm)) and ctx.has_tries(attack, _TRIES):
                return access.walk_to(ctx, alarm.area) or pricing.try_at_best_pace(ctx, attack, limit=_TRIES)
    return None


def crash(ctx: DecisionContext, goal: GoalView) -> Move | None:
    """Crashes or wrecks it from next door, so that the decker's own line is not cut."""
    if ctx.busy_with(target=goal.system):
        return WAIT
    if goal.system in ctx.view.line:
        return (_get_a_foothold(ctx) if ctx.at_target else None) or routes.step_back(ctx)
    bids = pricing.bids(ctx, ctx.run_action("crashes", goal.system), Action("wreck", target=goal.system))
    if not bids:
        plan = routes.Routes(ctx)
        way = plan.way_to(goal.system)
        return plan.enter(way[-2].name if way[1:] else ctx.view.at)
    best = max(bids, key=lambda bid: bid.chance)
    return ctx.can_load("crashes") or (best.action if best.chance >= _CRASH_ABOVE or ctx.is_hurried else WAIT)


def _get_a_foothold(ctx: DecisionContext) -> Move | None:
    """Keeps access through a change of keys: by a backdoor, unless that would fire an Alarm; else by an account."""
    if ctx.busy_with("backdoor"):
        return WAIT
    backdoor = Action("backdoor", target=ctx.view.at)
    if ctx.option(backdoor) and ctx.has_tries(backdoor, _TRIES) and not live_ice(ctx.here, "raises-alert"):
        return access.walk_to(ctx, ctx.console) or ctx.use_try(backdoor, _TRIES)
    return ctx.can_do("account", ctx.view.at)


def tap(ctx: DecisionContext, goal: GoalView) -> Move | None:
    if step := break_in.next_move(ctx) or ctx.can_do("lookup", goal.system):
        return step
    # A tap can fire an Alarm, so it is left until the call is about to start.
    is_early = (ctx.job.goals[-1].from_ms or 0) - ctx.view.clock_ms > _TAP_LEAD_PHASES * ctx.phase_ms
    if is_early and live_ice(ctx.here, "raises-alert") and not ctx.is_hurried:
        return WAIT
    return defence.raise_guards(ctx) or pricing.unless_hopeless(ctx, Action("tap", target=goal.thing))


def record(ctx: DecisionContext, goal: GoalView) -> Move | None:
    """The exchange need only be on the line, so there is no need to log in again."""
    if goal.system in ctx.view.line:
        return WAIT
    plan = routes.Routes(ctx)
    if goal.system not in plan.costs:
        return None
    return_ms = (plan.costs[goal.system] + _RETURN_LEAD_PHASES) * ctx.phase_ms
    return WAIT if (goal.from_ms or 0) - ctx.view.clock_ms > return_ms else plan.enter(goal.system)


def clean(ctx: DecisionContext, goal: GoalView) -> Move | None:
    """A purge is sure, and the Alert that it raises comes too late to matter."""
    step = routes.travel(ctx, goal.system, goal.city) or trails.go_to_the_log(ctx)
    return step or ctx.can_do("purge", LOG) or trails.erase_the_log(ctx, least_percent=15, limit=12)


def calm(ctx: DecisionContext, goal: GoalView) -> Move | None:
    """Each Erase of the owner's log takes back a level of the Alert that the decker has caused."""
    step = routes.travel(ctx, goal.system, goal.city) or trails.go_to_the_log(ctx)
    return step or trails.erase_the_log(ctx, least_percent=15, limit=12)


def switch_on_cue(ctx: DecisionContext, goal: GoalView) -> Move | None:
    """The way to every device is opened before the first one starts the clock."""
    if goal.by_ms is None and (step := _open_the_first_system(ctx, goal) or _open_the_targets_devices(ctx)):
        return step
    switch = Action("switch", target=goal.thing)
    if step := routes.travel(ctx, goal.system, goal.city) or access.reach(ctx, switch):
        return step
    return ctx.can(switch) if _is_time(ctx, goal) else defence.raise_guards(ctx) or WAIT


def _open_the_first_system(ctx: DecisionContext, goal: GoalView) -> Move | None:
    """It comes before the target, whose ice will not stay broken for long."""
    is_open = goal.system in ctx.systems and routes_onward(ctx.systems[goal.system])
    return None if is_open or ctx.at_target else forks.travel(ctx, goal.system, goal.city)


def _open_the_targets_devices(ctx: DecisionContext) -> Move | None:
    names = [goal.thing for goal in ctx.job.goals if goal.system == ctx.job.system]
    target = ctx.systems.get(ctx.job.system)
    if unready := first(name for name in names if not (target and _is_ready(target, name))):
        return break_in.next_move(ctx) or access.reach(ctx, Action("switch", target=unready))
    return (_break_walls(ctx, names) or _get_a_foothold(ctx)) if ctx.at_target else None


def _is_ready(system: SystemView, name: str) -> bool:
    device = first(each for each in system.devices if each.name == name)
    if device is None or not device.cleared or not routes_onward(system):
        return False
    return all(content.does(gate.program, "walls-off") for gate in barring(system, device.area))


def _break_walls(ctx: DecisionContext, devices: list[str]) -> Move | None:
    """A gap in a Codewall will not come on cue."""
    areas = [device.area for device in ctx.here.devices if device.name in devices]
    for wall in live_ice(ctx.here, "walls-off"):
        if ctx.busy_with(target=wall.name):
            return WAIT
        attack = ctx.run_action("breaks-walls", wall.name)
        if wall.guards in areas and ctx.view.area == wall.area:
            return ctx.can_load("breaks-walls") or pricing.try_at_best_pace(ctx, attack, limit=_TRIES)
        if wall.guards in areas and ctx.has_tries(attack, _TRIES):
            return access.walk_to(ctx, wall.area)
    return None


def _is_time(ctx: DecisionContext, goal: GoalView) -> bool:
    """Under a live Alarm, the first of two devices in one system is left late, so that both count as one sounding."""
    if goal.from_ms is None or goal.by_ms is None:
        return True
    is_followed = sum(each.system == goal.system and not each.done for each in ctx.job.goals) > 1
    is_late_better = is_followed and live_ice(ctx.here, "raises-alert")
    due_ms = goal.by_ms - _CUE_SLACK_PHASES * ctx.phase_ms if is_late_better else 0
    return ctx.view.clock_ms + ctx.phase_ms >= max(goal.from_ms, due_ms)


def cues_ms(ctx: DecisionContext, goal: GoalView) -> int:
    """The time to the last cue covers them all."""
    if goal != ctx.job.goals[-1]:
        return 0
    return (goal.after_ms or 0) if goal.from_ms is None else goal.from_ms - ctx.view.clock_ms
