"""A sysop, in four tempers."""

from netrunner.ai.minds import fighting, keeping
from netrunner.ai.minds.watch import Doctrines, Watch
from netrunner.ai.planner.situation import JACK_OUT, WAIT
from netrunner.protocol.minds import PostView
from netrunner.protocol.view import FLOOR, VAULT

_HURT = 3
_TRAPPER_STAYS_MS = 10_000


def _give_ground(now: Watch) -> str | None:
    return JACK_OUT if now.view.body <= _HURT and any(now.coming("surge")) else None


def _once_each(now: Watch, *programs: str) -> str | None:
    if now.foe is None or fighting.is_mid_blow(now):
        return None
    return next(filter(now.ration, fighting.attacks(now, now.foe, programs)), None)


def _by_the_book(now: Watch) -> str | None:
    return fighting.attack(now, now.foe, ("sever", "derez"))


def _draw_blood(now: Watch) -> str | None:
    """Each of the rarer programs gets one try, so that he is not the same twice."""
    return _once_each(now, "nerve-burn", "flatline", "mindwipe") or fighting.attack(now, now.foe, ("shocker", "sever"))


def _spring_the_trap(now: Watch) -> str | None:
    return _once_each(now, "snare", "confuse") or fighting.attack(now, now.foe, ("sever", "snare"))


def _sprint(now: Watch) -> str | None:
    return now.can("run sprint")


def _lay_traps(now: Watch) -> str | None:
    """In the rooms that nobody can stay out of."""
    if now.foe or now.view.area not in (FLOOR, VAULT):
        return None
    return now.can("tripwire") or (now.ration("run sentry") if now.view.area == FLOOR else None)


def _lie_in_wait(now: Watch) -> str | None:
    if step := keeping.head_for(now, now.post.system, VAULT):
        return step
    if not now.memory.settled_ms:
        now.note(settled_ms=now.view.clock_ms)
    is_bored = now.alert == 0 and now.view.clock_ms - now.memory.settled_ms > _TRAPPER_STAYS_MS
    return None if is_bored else WAIT


def _bolt(now: Watch) -> str | None:
    return JACK_OUT if now.foe or any(now.coming("attack")) else None


def _lock_the_door(now: Watch) -> str | None:
    return now.ration("run password")


def _trace_on_suspicion(now: Watch) -> str | None:
    """He does not go to look. Any new line in his own log is enough."""
    lead = now.post.evidence
    if lead is None or lead.at_ms <= now.memory.checked_ms or lead.system != now.view.at:
        return None
    now.note(checked_ms=lead.at_ms)
    return keeping.launch_a_trace(now)


def _change_the_keys_anyway(now: Watch) -> str | None:
    return now.ration(f"rekey {now.view.at}")


def _mend_from_here(now: Watch) -> str | None:
    return now.can("enable all") or keeping.mend_this_area(now)


def _sit_tight(now: Watch) -> str | None:
    return WAIT if now.alert else None


def _stay_with_him(now: Watch) -> str | None:
    return WAIT if now.foe else None


def _go_home(_now: Watch) -> str:
    return JACK_OUT


_FIRST: Doctrines = (
    ("flee", _give_ground),
    ("guard", fighting.guard),
    ("struggle", keeping.struggle),
    ("mend-trace", keeping.mend_the_trace),
    ("trace", keeping.start_the_trace),
)
_HUNT: Doctrines = (
    ("rekey", keeping.change_the_keys),
    ("lured", keeping.answer_the_alarm),
    ("pursue", keeping.pursue),
    ("evidence", keeping.go_to_the_evidence),
)
_ROUNDS: Doctrines = (("watch", _stay_with_him), ("leave", keeping.knock_off), ("patrol", keeping.patrol))

_TEMPERS: dict[str, Doctrines] = {
    "by-the-book": (*_FIRST, ("attack", _by_the_book), *_HUNT, ("mend", keeping.mend), *_ROUNDS),
    "hunter": (*_FIRST, ("attack", _draw_blood), ("track", keeping.track), ("guard", _sprint), *_HUNT, *_ROUNDS),
    "trapper": (
        *_FIRST,
        ("attack", _spring_the_trap),
        ("trap", _lay_traps),
        *_HUNT,
        ("mend", keeping.mend),
        ("watch", _stay_with_him),
        ("ambush", _lie_in_wait),
        ("leave", _go_home),
    ),
    "coward": (
        ("trace", keeping.start_the_trace),
        ("flee", _bolt),
        ("guard", fighting.guard),
        ("mend", _mend_from_here),
        ("trace", _trace_on_suspicion),
        ("hide", _lock_the_door),
        ("rekey", _change_the_keys_anyway),
        ("hide", _sit_tight),
        ("leave", _go_home),
    ),
}


def doctrines(post: PostView) -> Doctrines:
    return _TEMPERS[post.temper]
