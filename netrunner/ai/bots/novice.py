"""The `novice` bot: the shortest way, the best single odds at each gate, and no preparation."""

from collections.abc import Callable, Iterable

from netrunner.ai.bots.playing import Play
from netrunner.ai.planner import exploring
from netrunner.ai.planner.situation import JACK_OUT, WAIT, Situation, console_of, has_note
from netrunner.protocol.job import GoalKind, GoalView
from netrunner.protocol.options import Option
from netrunner.protocol.routes import barring, can_dial_from, next_area, shortest_ways
from netrunner.protocol.view import FLOOR, VAULT, IceView, KeyView

_UNKNOWN_ODDS = 0.5


def bot(_seed: str) -> Play:
    return lambda view, options: _choose(Situation(view, options)) or WAIT


def _choose(now: Situation) -> str | None:
    goal = now.view.job.next_goal
    if goal is None:
        return JACK_OUT
    if now.view.snared:
        return now.can("struggle")
    if now.busy_with():
        return WAIT
    if not now.is_chasing and (key := now.vital_key):
        return _fetch(now, key)
    if anywhere := _FROM_ANYWHERE.get(goal.kind):
        return anywhere(now, goal)
    return _enter(now, goal.system, goal.city) or _FROM_INSIDE.get(goal.kind, _handle)(now, goal)


def _fetch(now: Situation, key: KeyView) -> str | None:
    if step := _enter(now, key.kept_at, key.kept_in_city):
        return step
    unread = next((file for file in now.here.files if file.kind == "paper" and file.text is None), None)
    return _use(now, "read", unread.name) if unread else _walk(now, VAULT)


def _handle(now: Situation, goal: GoalView) -> str | None:
    """A goal that is named after what is done to its file or device."""
    step = _use(now, goal.kind, goal.thing)
    is_early = now.view.clock_ms + now.view.deck.phase_ms < (goal.from_ms or 0)
    return WAIT if is_early and step == f"{goal.kind} {goal.thing}" else step


def _use(now: Situation, verb: str, name: str) -> str | None:
    thing = now.thing(name)
    if thing is None:
        return _walk(now, VAULT) or now.can(f"sift {now.view.at}")
    return _walk(now, thing.area) or _do(now, f"{verb} {name}") or now.can(f"crack {name}")


def _clean(now: Situation, _goal: GoalView) -> str | None:
    step = _walk(now, now.here.log.area) if now.here.log else None
    return step or now.can("read log") or _best_of(now, "run erase log", "purge log")


def _plant(now: Situation, goal: GoalView) -> str | None:
    return _walk(now, console_of(now.here)) or _best_of(now, f"run monitor {goal.system}", f"backdoor {goal.system}")


def _crash(now: Situation, goal: GoalView) -> str | None:
    if goal.system in now.view.line:
        return _dial(now, now.view.line[-2])
    return _best_of(now, f"run crash {goal.system}", f"wreck {goal.system}") or _enter(now, goal.system, goal.city)


def _hunt(now: Situation, goal: GoalView) -> str | None:
    """He is tried wherever he is met, and looked for where the goal says."""
    mark = now.opponent(goal.thing)
    if mark and mark.close:
        return now.can(f"rob {mark.name}" if goal.kind == "rob" else f"run trace {mark.name}")
    step = _enter(now, goal.system, goal.city) or (
        _walk(now, mark.area) if mark and mark.system == goal.system else None
    )
    return step or (now.can("sweep") if any(now.coming("handover")) else None)


def _lie_low(now: Situation, _goal: GoalView) -> str | None:
    return _dial(now, now.view.line[-2]) if now.here.owner == now.view.job.owner else WAIT


def _enter(now: Situation, name: str, city: str) -> str | None:
    """None once logged in there."""
    view, ways = now.view, shortest_ways(now.view)
    if view.at == name:
        return None if now.inside else _log_in(now) or WAIT
    costs = {each: hops for each, (hops, _) in ways.items()}
    lead = name if name in ways else exploring.best_lead(view, costs, name, city)
    step = ways[lead][1][:1] if lead else ()
    return (_dial(now, step[0]) if step and (now.inside or step == view.line[-2:-1]) else _log_in(now)) or WAIT


def _dial(now: Situation, name: str) -> str | None:
    return _do(now, f"go {name if can_dial_from(now.view.area) else FLOOR}")


def _walk(now: Situation, area: str) -> str | None:
    """None on arrival, and where there is no such area."""
    if area == now.view.area or area not in now.here.areas:
        return None
    return _do(now, f"go {next_area(now.view.area, area)}") or WAIT


def _log_in(now: Situation) -> str | None:
    gates = barring(now.here, FLOOR)
    return _force(now, gates[0]) if gates else _climb(now)


def _climb(now: Situation) -> str | None:
    return _best_of(now, f"run promote {now.view.at}", f"hack {now.view.at}")


def _do(now: Situation, text: str) -> str | None:
    gate = now.bar(text)
    return _force(now, gate) if gate else now.can(text)


def _force(now: Situation, gate: IceView) -> str | None:
    if gate.area != now.view.area:
        return now.can(f"go {next_area(now.view.area, gate.area)}")
    if gate.corroding:
        return WAIT
    # Even a novice reads a warning that an attack will not get it in.
    attacks = (
        each for each in now.aimed_at(gate) if each.action.program != "recon" and not has_note(each, "guest-only")
    )
    return _likeliest(attacks) or (_climb(now) if gate.guards == FLOOR else None)


def _best_of(now: Situation, *texts: str) -> str | None:
    return _likeliest(filter(None, map(now.listed, texts)))


def _likeliest(options: Iterable[Option]) -> str | None:
    open_now = (option for option in options if not option.blocked)
    best = max(open_now, key=lambda option: _UNKNOWN_ODDS if option.odds is None else option.odds, default=None)
    return best.text if best else None


_FROM_ANYWHERE: dict[GoalKind, Callable[[Situation, GoalView], str | None]] = {
    "decrypt": lambda now, goal: now.can(f"unlock {goal.thing}") or now.can(f"run decrypt {goal.thing}"),
    "crash": _crash,
    "calm": _lie_low,
    "rob": _hunt,
    "trace": _hunt,
}
_FROM_INSIDE: dict[GoalKind, Callable[[Situation, GoalView], str | None]] = {
    "deliver": lambda now, goal: now.can(f"deliver {goal.system}"),
    "clean": _clean,
    "admin": lambda now, _goal: _climb(now),
    "plant": _plant,
    "tap": lambda now, goal: now.can(f"lookup {goal.system}") or now.can(f"tap {goal.thing}"),
    "root": lambda now, goal: now.can(f"root {goal.thing}"),
    "rewrite": lambda now, goal: now.can(f"rewrite {goal.thing}"),
    "record": lambda _now, _goal: WAIT,
}
