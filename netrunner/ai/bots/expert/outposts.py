"""Being admin somewhere soft, for what that gives against the target: at a telco, or at a peer that it trusts."""

from netrunner import content
from netrunner.ai.planner import approach, disarming, gates, pricing
from netrunner.ai.planner.routes import Routes
from netrunner.ai.planner.situation import WAIT, Situation, console_of, live, provides
from netrunner.protocol.routes import barring, neighbours
from netrunner.protocol.view import FLOOR, LOGIN

_EXCHANGE_HOPS = 18
_LEAST_MS = 45_000
_TAPS = 3


def work_an_exchange(now: Situation) -> str | None:
    """Its admin can chart the way to the target, silence its pager, hear its password, and ring the office."""
    has_served = any(each.subscribers for each in now.view.systems if each.name in now.notebook.outposts)
    if has_served or not _has_time(now) or now.here.owner == now.view.job.owner:
        return None
    exchanges = [
        each.name
        for each in now.view.systems
        if provides(each, "exchange")
        and not live(each, "trace")
        and each.name not in (*now.notebook.outposts, now.view.job.system)
    ]
    plan = Routes(now) if exchanges else None
    near = [name for name in exchanges if plan and plan.costs.get(name, _EXCHANGE_HOPS) < _EXCHANGE_HOPS]
    if plan is None or not near:
        return None
    step = plan.enter(near[0]) or disarming.become_admin(now) or _use_the_exchange(now)
    if step is None:
        now.notebook.outposts.append(near[0])
    return step


def eavesdrop(now: Situation) -> str | None:
    """With no key to a secure login, a Monitor or a tap next door will hear one at the next staff login."""
    target = now.view.job.system
    if not (_has_time(now) and _wants_a_password(now) and now.inside) or now.here.security != "normal":
        return None
    if target not in dict(neighbours(now.view, now.view.at)):
        return None
    if any(now.coming("capture")) or now.busy_with("run"):
        return WAIT
    is_peer = now.view.at in (now.systems[target].trusts or ())
    listen = f"run monitor {now.view.at}" if is_peer else f"tap {target}"
    if live(now.here, "alarm") or not now.can_run("monitor"):
        return None
    if step := approach.scout(now, now.systems[target]) or disarming.become_admin(now):
        return step
    if now.listed(listen) is None:
        return None
    return (gates.walk_to(now, console_of(now.here)) if is_peer else None) or now.ration(listen, _TAPS)


def _use_the_exchange(now: Situation) -> str | None:
    job = now.view.job
    served = [now.systems[name] for name in now.here.subscribers]
    peers = [each.name for each in served if each.owner == job.owner and each.kind == "office"]
    return (
        now.can(f"lookup {now.view.at}")
        or now.can(f"busy {job.system}")
        or (now.ration(f"tap {job.system}", _TAPS) if _wants_a_password(now) else None)
        or next(filter(now.can, (f"forward {peer}" for peer in peers)), None)
    )


def _has_time(now: Situation) -> bool:
    return now.notebook.style.takes_detours and now.ms_left > _LEAST_MS and not pricing.is_hurried(now)


def _wants_a_password(now: Situation) -> bool:
    target = now.systems.get(now.view.job.system)
    if target is None or target.security != "secure" or target.access != "denied":
        return False
    keys = (key for key in now.view.keys if key.held and key.system == target.name and key.door == LOGIN)
    locks = (content.rules().locks[gate.lock] for gate in barring(target, FLOOR) if gate.lock)
    return not any(key.kind in ("password", "admin") for key in keys) and all(lock.overheard for lock in locks)
