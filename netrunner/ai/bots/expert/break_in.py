"""What every job starts with: use what helps on the way, log in to the target, and take its ice apart."""

from netrunner import content
from netrunner.ai.bots.expert import forks
from netrunner.ai.planner import access, disarming, keys, routes
from netrunner.ai.planner.context import DecisionContext, first, first_move, live_ice, provides
from netrunner.protocol.actions import WAIT, Action, Move
from netrunner.protocol.routes import barring, neighbours
from netrunner.protocol.view import FLOOR, LOGIN, DeviceView

_EXCHANGE_HOPS = 18
_DETOURS_ABOVE_PERCENT = 60
_TAPS = 3


def next_move(ctx: DecisionContext) -> Move | None:
    """None once inside the target, with nothing more worth doing to its ice."""
    return first_move(
        ctx,
        _switch_a_helpful_device,
        _use_an_exchange,
        keys.fetch_useful_keys,
        keys.find_hidden_link,
        _eavesdrop,
        _prepare_at_the_login,
        _reach_the_target,
        access.start_searching,
        disarming.become_admin,
        disarming.disable_regenerate,
        disarming.silence_alarms,
        disarming.disable_alarm_threats,
    )


def send_a_scout(ctx: DecisionContext) -> Action | None:
    """Sends one, from the first Step, if the target is not on the map."""
    is_wanted = len(ctx.view.line) == 2 and ctx.job.system not in ctx.systems and ctx.carries("explores")
    return ctx.use_try(ctx.run_action("explores")) if is_wanted else None


def _reach_the_target(ctx: DecisionContext) -> Move | None:
    return forks.travel(ctx, ctx.job.system, ctx.job.city)


def _prepare_at_the_login(ctx: DecisionContext) -> Move | None:
    """Opening the target's login may page the sysop, so all that can be done from outside is done first."""
    if not ctx.at_target or ctx.inside or ctx.is_hurried or ctx.keepers or ctx.upcoming("arrive"):
        return None
    if not any(ctx.can_do("unlock", gate.name) for gate in barring(ctx.here, FLOOR)):
        return None
    steps = access.boost, access.study_the_login, disarming.silence_alarms, disarming.disable_alarm_threats
    return WAIT if ctx.busy_with("run") else first_move(ctx, *steps)


def _switch_a_helpful_device(ctx: DecisionContext) -> Move | None:
    """Never under a live Alarm, which may be wired to it, and never one that the job is saving for its cue."""
    if not ctx.inside or ctx.at_target or live_ice(ctx.here, "raises-alert") or ctx.is_hurried:
        return None
    for device in ctx.here.devices:
        is_cued = any((goal.system, goal.thing) == (ctx.view.at, device.name) for goal in ctx.job.goals)
        is_drawn = ctx.here.reward is not None and device.name == ctx.here.reward.actions[0].target
        if not (device.used or is_cued or is_drawn or barring(ctx.here, device.area)) and _would_help(ctx, device):
            switch = Action("switch", target=device.name)
            return access.reach(ctx, switch) or ctx.can(switch)
    return None


def _would_help(ctx: DecisionContext, device: DeviceView) -> bool:
    job, is_the_owners = ctx.job, ctx.here.owner == ctx.job.owner
    return {
        "survey": is_the_owners and job.system not in ctx.systems,
        "diagnose": _is_next_to_the_target(ctx),
        "hinder": is_the_owners,
        "distract": is_the_owners,
        "follow": not any(each.owner == job.owner and each.access == "user" for each in ctx.view.systems),
    }.get(content.devices()[device.kind].effect, True)


def _use_an_exchange(ctx: DecisionContext) -> Move | None:
    """A telco's admin can chart the way to the target, silence its pager, hear its password, and ring the office."""
    used = ctx.blackboard.used_exchanges
    has_served = any(each.subscribers for each in ctx.view.systems if each.name in used)
    if has_served or not _has_time(ctx) or ctx.here.owner == ctx.job.owner:
        return None
    exchanges = (each for each in ctx.view.systems if provides(each, "exchange") and not live_ice(each, "traces"))
    # In a net of forks, only one that it is passing through.
    at_hand = (each for each in exchanges if each.lane is None or (each is ctx.here and ctx.inside))
    fresh = (each.name for each in at_hand if each.name not in (*used, ctx.job.system))
    near = first(name for name in fresh if routes.Routes(ctx).costs.get(name, _EXCHANGE_HOPS) < _EXCHANGE_HOPS)
    if near is None:
        return None
    step = routes.Routes(ctx).enter(near) or disarming.become_admin(ctx) or _work_the_exchange(ctx)
    if step is None:
        used.append(near)
    return step


def _work_the_exchange(ctx: DecisionContext) -> Action | None:
    served = [ctx.systems[name] for name in ctx.here.subscribers]
    offices = [each.name for each in served if each.owner == ctx.job.owner and each.kind == "office"]
    return (
        ctx.can_do("lookup", ctx.view.at)
        or ctx.can_do("busy", ctx.job.system)
        or (ctx.use_try(Action("tap", target=ctx.job.system), _TAPS) if _wants_a_password(ctx) else None)
        or first(ctx.can_do("forward", office) for office in offices)
    )


def _eavesdrop(ctx: DecisionContext) -> Move | None:
    """With no key to a secure login, a Monitor or a tap next door will hear one at the next staff login."""
    is_placed = ctx.inside and ctx.here.security == "normal" and _is_next_to_the_target(ctx)
    if not (is_placed and _has_time(ctx) and _wants_a_password(ctx)):
        return None
    if ctx.upcoming("capture") or ctx.busy_with("run"):
        return WAIT
    if live_ice(ctx.here, "raises-alert") or not ctx.has_program("eavesdrops"):
        return None
    target = ctx.systems[ctx.job.system]
    if step := routes.scan(ctx, target) or disarming.become_admin(ctx):
        return step
    is_peer = ctx.view.at in (target.trusts or ())
    listen = ctx.run_action("eavesdrops", ctx.view.at) if is_peer else Action("tap", target=target.name)
    return (access.walk_to(ctx, ctx.console) if is_peer and ctx.option(listen) else None) or ctx.use_try(listen, _TAPS)


def _is_next_to_the_target(ctx: DecisionContext) -> bool:
    return ctx.job.system in dict(neighbours(ctx.view, ctx.view.at))


def _has_time(ctx: DecisionContext) -> bool:
    return ctx.blackboard.style.takes_detours and ctx.has_left(_DETOURS_ABOVE_PERCENT) and not ctx.is_hurried


def _wants_a_password(ctx: DecisionContext) -> bool:
    target = ctx.systems.get(ctx.job.system)
    if target is None or target.security != "secure" or target.access != "denied":
        return False
    held = (key for key in ctx.view.keys if key.held and key.system == target.name and key.door == LOGIN)
    locks = (content.rules().locks[gate.lock] for gate in barring(target, FLOOR) if gate.lock)
    return not any(key.kind in ("password", "admin") for key in held) and all(lock.overheard for lock in locks)
