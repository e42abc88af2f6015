"""What keepers have in common: getting about, following leads, mending ice, and doing the rounds."""

from netrunner.ai.minds.watch import Watch
from netrunner.ai.planner.situation import JACK_OUT, WAIT
from netrunner.protocol.minds import Lead
from netrunner.protocol.routes import can_dial_from, next_area, routes_onward, shortest_ways
from netrunner.protocol.view import ALL, FLOOR, IceView

_SHUT = 1000
_TRACK_EVERY_MS, _TRAIL_COLD_MS = 4000, 10_000


def head_for(now: Watch, system: str, area: str = "") -> str | None:
    """None on arrival, and when there is no way without a roll."""
    view = now.view
    if view.at == system:
        is_there = area == view.area or area not in now.here.areas
        return None if is_there else now.can(f"go {next_area(view.area, area)}")
    cost, way = shortest_ways(view, lambda _from, to: _SHUT * (not routes_onward(to))).get(system, (_SHUT, ()))
    if cost >= _SHUT:
        return None
    return now.can(f"go {way[0] if can_dial_from(view.area) else FLOOR}")


def struggle(now: Watch) -> str | None:
    return now.can("struggle")


def answer_the_alarm(now: Watch) -> str | None:
    alarm = now.post.ringing
    if alarm is None:
        return None
    # One that starts to ring beside him is found on his way back in.
    way_out = FLOOR if now.view.area != FLOOR else now.here.areas[0]
    is_beside = (alarm.system, alarm.area) == (now.view.at, now.view.area)
    return head_for(now, alarm.system, way_out if is_beside else alarm.area)


def pursue(now: Watch) -> str | None:
    """To where somebody is, or was last seen, unless the log has newer word of him."""
    if now.foe:
        return None
    seen = [Lead(each.system, each.area, each.seen_ms) for each in (*now.view.opponents, *now.view.last_seen)]
    lead, evidence = max(seen, key=lambda each: each.at_ms, default=None), now.post.evidence
    return _follow(now, lead) if lead and not (evidence and evidence.at_ms > lead.at_ms) else None


def go_to_the_evidence(now: Watch) -> str | None:
    return _follow(now, now.post.evidence) if now.post.evidence and not now.foe else None


def track(now: Watch) -> str | None:
    times = [each.seen_ms for each in now.view.last_seen] + [lead.at_ms for lead in [now.post.evidence] if lead]
    is_warm = bool(times) and now.view.clock_ms - max(times) < _TRAIL_COLD_MS
    is_due = now.view.clock_ms >= now.memory.settled_ms
    if now.view.opponents or not (is_warm and is_due and now.can("run tracker")):
        return None
    now.note(settled_ms=now.view.clock_ms + _TRACK_EVERY_MS)
    return "run tracker"


def start_the_trace(now: Watch) -> str | None:
    return launch_a_trace(now) if now.foe and now.foe.kind in ("decker", "rival") else None


def launch_a_trace(now: Watch) -> str | None:
    launches = (now.can(f"launch {piece.name}") for piece in now.here.ice if piece.program == "trace")
    return None if any(now.coming("launch")) else next(launches, None)


def change_the_keys(now: Watch) -> str | None:
    has_seen_somebody = now.view.opponents or now.view.last_seen
    return now.ration(f"rekey {now.view.at}") if has_seen_somebody else None


def mend_the_trace(now: Watch) -> str | None:
    return _mend(now, [piece for piece in now.here.ice if piece.program == "trace"])


def mend(now: Watch) -> str | None:
    return _mend(now, list(now.here.ice))


def mend_this_area(now: Watch) -> str | None:
    return next((option.text for option in now.options.of("repair") if not option.blocked), None)


def patrol(now: Watch) -> str | None:
    """Each room in turn. Every one of them opens on the main floor."""
    if now.view.at != now.post.system:
        return head_for(now, now.post.system)
    rooms = _rooms(now)
    if not rooms:
        return WAIT
    goal = rooms[now.memory.stops % len(rooms)]
    if goal != now.view.area:
        return now.can(f"go {next_area(now.view.area, goal)}")
    now.note(stops=now.memory.stops + 1)
    return now.can(f"go {FLOOR}")


def knock_off(now: Watch, rounds: int = 1) -> str | None:
    is_over = now.view.alert(now.view.job.owner) == 0 and now.memory.stops >= rounds * len(_rooms(now))
    return JACK_OUT if is_over and not now.foe else None


def _rooms(now: Watch) -> list[str]:
    return [area for area in now.systems[now.post.system].areas if area != FLOOR]


def _follow(now: Watch, lead: Lead) -> str | None:
    """He sweeps the place once, and is then done with every lead up to that one."""
    if lead.at_ms <= now.memory.checked_ms:
        return None
    if step := head_for(now, lead.system, lead.area):
        return step
    now.note(checked_ms=lead.at_ms)
    return now.can("sweep") if now.view.at == lead.system else None


def _mend(now: Watch, pieces: list[IceView]) -> str | None:
    broken = [piece for piece in pieces if now.listed(f"repair {piece.name}")]
    if switched_off := [piece for piece in broken if piece.state == "off"]:
        return now.can(f"enable {ALL}") or now.can(f"enable {switched_off[0].name}")
    nearest = min(broken, key=lambda piece: piece.area != now.view.area, default=None)
    return (head_for(now, now.view.at, nearest.area) or now.can(f"repair {nearest.name}")) if nearest else None
