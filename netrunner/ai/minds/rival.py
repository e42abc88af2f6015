"""A rival decker. He plans his own job with the planner, and deals with whoever he meets."""

from netrunner.ai.minds import fighting
from netrunner.ai.minds.watch import Doctrines, Watch
from netrunner.ai.planner import (
    deck,
    disarming,
    duels,
    errands,
    gates,
    guarding,
    pricing,
    reflexes,
    routes,
    survival,
    things,
    trails,
)
from netrunner.ai.planner.situation import HUNTING, JACK_OUT, WAIT, first_answer
from netrunner.protocol.minds import PostView
from netrunner.protocol.opponents import STRANGER, OpponentView
from netrunner.protocol.routes import barring
from netrunner.protocol.view import FLOOR, VAULT

_MARGIN_PHASES = 3
_RIDE_MS = 4000
_NERVE, _NERVE_WHEN_HUNTED = 4, 2
"""The checks that he leaves a Trace to miss. A Hunting owner traces each visit, so each must get some work done."""


def _player(now: Watch) -> OpponentView | None:
    return next((each for each in (*now.view.opponents, *now.view.last_seen) if each.name == STRANGER), None)


def _get_out(now: Watch) -> str | None:
    is_up = now.ms_left <= now.unplug_ms + _MARGIN_PHASES * now.view.deck.phase_ms
    return JACK_OUT if is_up or now.view.job.done else None


def _stay_alive(now: Watch) -> str | None:
    urgent = (survival.face_black_ice, survival.evade_a_snare, reflexes.shield_against_sever)
    return first_answer((*urgent, duels.parry), now) or (now.can("run shield") if any(now.coming("attack")) else None)


def _rob(now: Watch) -> str | None:
    goal, player = now.view.job.next_goal, _player(now)
    if goal is None or goal.kind != "rob":
        return None
    if player and player.close:
        return now.can(f"rob {STRANGER}")
    system = player.system if player and player.system in now.systems else goal.system
    if now.view.at != system:
        return routes.travel(now, system, now.systems[system].city if system in now.systems else goal.city)
    return (gates.walk_to(now, player.area) if player and player.area in now.here.areas else None) or WAIT


def _kill_the_trace(now: Watch) -> str | None:
    """One that a decker has run at him stands beside him, and can be Corroded."""
    pieces = (piece for piece in now.here.ice if piece.run_by and piece.program == "trace" and not piece.corroding)
    return next((text for piece in pieces if (text := now.ration(f"run corrode {piece.name}"))), None)


def _fight(now: Watch) -> str | None:
    foes = (
        each for each in now.view.opponents if each.close and (each.grudge or (each.side == "staff" and each.sees_you))
    )
    foe = next(foes, None)
    return fighting.attack(now, foe, ("sever",)) if foe else None


def _spurn(now: Watch) -> str | None:
    player = _player(now)
    return now.ration(WAIT) if player and player.hails and player.grudge else None


def _hail(now: Watch) -> str | None:
    """He answers a hail, and greets anyone who walks in on him."""
    player = _player(now)
    if player is None or player.grudge:
        return None
    return now.can(f"hail {STRANGER}") if player.hails or (player.close and player.sees_you) else None


def _ride(now: Watch) -> str | None:
    """Before a shut gate, he would rather be carried."""
    is_stuck = now.at_target and bool(barring(now.here, FLOOR) or barring(now.here, VAULT))
    if now.view.riding:
        return WAIT if is_stuck and now.view.clock_ms - now.memory.settled_ms < _RIDE_MS else None
    if not is_stuck:
        return None
    if not now.ration(f"ride {STRANGER}"):
        return _pin_down(now)
    now.note(settled_ms=now.view.clock_ms)
    return f"ride {STRANGER}"


def _pin_down(now: Watch) -> str | None:
    """A horse who is watching must be snared first. It is not done to a friend."""
    ride, player = now.listed(f"ride {STRANGER}"), _player(now)
    if ride is None or player is None or player.truce or not now.has_ration(ride.text):
        return None
    return deck.swap_in(now, "snare") or now.ration(f"run snare {STRANGER}")


def _outrun(now: Watch) -> str | None:
    """He runs for home at the last safe moment; at once if he has the file; and never in the middle of a sale."""
    view, notebook = now.view, now.notebook
    chasing = [trace for trace in view.traces if trace.earliest_ms is not None and trails.can_be_lost(now, trace)]
    if view.located or not chasing or now.busy_with("deliver"):
        notebook.fleeing = False
    elif not notebook.fleeing:
        loose = [trace for trace in chasing if trace.likely_ms is not None or view.cargo]
        checks = _NERVE_WHEN_HUNTED if now.alert >= HUNTING else _NERVE
        notebook.fleeing = any(view.cargo or trails.is_last_chance(now, trace, checks) for trace in loose)
    return (routes.step_back(now) if len(view.line) > 1 else WAIT) if notebook.fleeing else None


def _lie_low(now: Watch) -> str | None:
    """Stealth against a keeper; and a Ghost wears it whenever the player is near."""
    is_shy = now.post.temper == "ghost"
    near = (each for each in now.view.opponents if each.system == now.view.at and not each.close and not each.truce)
    is_watched = any(each.side == "staff" or is_shy for each in near)
    return now.can("run stealth") if is_watched and not now.busy_with("run") else None


def _cover_the_download(now: Watch) -> str | None:
    return disarming.kill_the_hound(now) if now.is_working or (now.at_target and now.alert >= HUNTING) else None


def _work(now: Watch) -> str | None:
    return WAIT if now.is_working and not now.busy_with("deliver") else None


def _hand_over(now: Watch) -> str | None:
    goal = now.view.job.next_goal
    if goal is None or goal.kind != "deliver" or now.view.at != goal.system:
        return None
    return now.can(f"deliver {goal.system}") or WAIT


def _carry(now: Watch) -> str | None:
    goal = now.view.job.next_goal
    return routes.travel(now, goal.system, goal.city) if goal and goal.kind == "deliver" else None


def _break_in(now: Watch) -> str | None:
    goal = now.view.job.next_goal
    if goal is None:
        return None
    step = first_answer((errands.read_papers, errands.fetch_what_is_vital, errands.fetch_keys), now)
    step = step or routes.travel(now, goal.system, goal.city)
    disarm = (things.start_searching, disarming.become_admin, disarming.kill_the_nurse, disarming.silence_alarms)
    text = f"download {goal.thing}"
    step = step or first_answer(disarm, now) or things.reach(now, goal.thing, text) or guarding.before_touching(now)
    step = step or pricing.unless_hopeless(now, text)
    return deck.get_ready(now, step) if step else None


def _follow_through(now: Watch) -> str | None:
    text, now.notebook.intended = deck.follow_through(now), None
    return text


def doctrines(_post: PostView) -> Doctrines:
    return (
        ("leave", _get_out),
        ("guard", _stay_alive),
        ("struggle", survival.struggle),
        ("break-in", _follow_through),
        ("rob", _rob),
        ("attack", _kill_the_trace),
        ("attack", _fight),
        ("spurn", _spurn),
        ("hail", _hail),
        ("break-in", reflexes.silence_a_launch),
        ("break-in", disarming.switch_ice_off),
        ("flee", _outrun),
        ("hand-over", _hand_over),
        ("break-in", trails.lay_false_trail),
        ("break-in", duels.use_his_key),
        ("break-in", duels.lock_the_sysop_out),
        ("hide", _lie_low),
        ("break-in", _cover_the_download),
        ("ride", _ride),
        ("work", _work),
        ("carry", _carry),
        ("break-in", _break_in),
    )
