"""The `novice` bot: the shortest way, the best single odds at each gate, and no preparation."""

from netrunner.bots import exploring
from netrunner.bots.playing import Play
from netrunner.bots.situation import JACK_OUT, WAIT, Situation, has_note
from netrunner.protocol.routes import barring, can_dial_from, next_area, shortest_ways
from netrunner.protocol.view import FLOOR, VAULT, IceView

_UNKNOWN_ODDS = 0.5


def bot(_seed: str) -> Play:
    return lambda view, options: _choose(Situation(view, options)) or WAIT


def _choose(now: Situation) -> str | None:
    if now.view.job.done:
        return JACK_OUT
    if now.view.snared:
        return now.can("struggle")
    if now.busy_with():
        return WAIT
    return _take_prize(now) if now.at_target else _travel(now)


def _take_prize(now: Situation) -> str | None:
    if not now.inside:
        return _log_in(now)
    if now.prize is None or now.prize.area != now.view.area:
        return _do(now, f"go {next_area(now.view.area, now.prize.area if now.prize else VAULT)}")
    return _do(now, f"download {now.prize.name}")


def _travel(now: Situation) -> str | None:
    view, ways = now.view, shortest_ways(now.view)
    costs = {name: hops for name, (hops, _) in ways.items()}
    goal = (
        view.job.system if view.job.system in ways else exploring.best_lead(view, costs, view.job.system, view.job.city)
    )
    if goal is None:
        return None
    if not can_dial_from(view.area):
        return _do(now, f"go {FLOOR}")
    step = ways[goal][1][:1]
    return _do(now, f"go {step[0]}") if step and (now.inside or step == view.line[-2:-1]) else _log_in(now)


def _log_in(now: Situation) -> str | None:
    if gates := barring(now.here, FLOOR):
        return _force(now, gates[0])
    return now.can(f"run promote {now.here.name}") or now.can(f"hack {now.here.name}")


def _do(now: Situation, text: str) -> str | None:
    gate = now.bar(text)
    return _force(now, gate) if gate else now.can(text)


def _force(now: Situation, gate: IceView) -> str | None:
    if gate.area != now.view.area:
        return now.can(f"go {next_area(now.view.area, gate.area)}")
    if gate.corroding:
        return WAIT
    # Even a novice reads a warning that an attack will not get it in.
    attacks = [
        option
        for option in now.aimed_at(gate)
        if not option.blocked and option.action.program != "recon" and not has_note(option, "guest-only")
    ]
    best = max(attacks, key=lambda option: _UNKNOWN_ODDS if option.odds is None else option.odds, default=None)
    return best.text if best else None
