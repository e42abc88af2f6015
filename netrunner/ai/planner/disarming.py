"""Taking the target's ice apart before touching the prize."""

from netrunner import content
from netrunner.ai.planner import climbing, gates, pricing
from netrunner.ai.planner.situation import WAIT, Situation, has_note, live, percent
from netrunner.protocol.view import ALL, STOPPED, IceView

_PROMOTE_ABOVE, _HOLE_ABOVE = percent(30), percent(45)
_CLIMBS = 3
_TRIES_AT_A_HOUND = 6


def become_admin(now: Situation) -> str | None:
    if now.busy_with("run") or now.busy_with("hack"):
        return WAIT
    if now.here.access == "admin" or pricing.is_hurried(now):
        return None
    if edge := climbing.sharpen(now) or climbing.study_the_login(now):
        return edge
    climb = climbing.best_climb(now)
    option = now.listed(climb.text) if climb else None
    if climb is None or option is None or option.threat:
        return None
    is_likely = climb.chance >= (_HOLE_ABOVE if option.action.verb == "hack" else _PROMOTE_ABOVE)
    return climb.text if is_likely and now.ration(option.text, _CLIMBS) else None


def switch_ice_off(now: Situation) -> str | None:
    if not now.at_target or now.here.access != "admin":
        return None
    ice = [piece for piece in now.here.ice if piece.state not in STOPPED]
    must_stay_calm = now.alert and now.must("calm")
    if not must_stay_calm and not any(piece.integral for piece in ice):
        return now.ration(f"disable {ALL}")
    # An integral Datalock must stay on, so the rest go one by one, while nobody is counting.
    worst = [piece for piece in ice if piece.program in ("alarm", "codewall") and not now.alert]
    is_traced = any(trace.system == now.view.at and trace.likely_ms for trace in now.view.traces)
    worst += [piece for piece in ice if piece.program == "trace" and is_traced and not must_stay_calm]
    return now.can(f"disable {worst[0].name}") if worst else None


def kill_the_hound(now: Situation) -> str | None:
    """With no Bloodhound a false trail holds for good, and a sysop is in no hurry to mend one."""
    hounds = [piece for piece in live(now.here, "bloodhound") if not piece.corroding]
    if not hounds or not now.inside or now.busy_with("run") or now.view.deck.misdirection_at not in now.view.line:
        return None
    text = f"run corrode {hounds[0].name}"
    if not now.has_ration(text, _TRIES_AT_A_HOUND) or now.bar(f"go {hounds[0].area}"):
        return None
    return gates.walk_to(now, hounds[0].area) or now.ration(text, _TRIES_AT_A_HOUND)


def kill_the_nurse(now: Situation) -> str | None:
    """A lone Regenerate has nobody to look after it."""
    nurses = live(now.here, "regenerate")
    if len(nurses) != 1 or pricing.is_hurried(now):
        return None
    return _corrode(now, nurses[0])


def answer_for_the_dead(now: Situation) -> str | None:
    """Success goes up while a piece corrodes, if anything here would miss it."""
    broken = [piece.name for piece in now.here.ice if piece.corroding or piece.state == "dead"]
    nursed = any(nurse.name not in broken for nurse in live(now.here, "regenerate"))
    asked = any(wire.asks in broken for watchdog in live(now.here, "watchdog") for wire in watchdog.wires)
    return now.ration("run success", 2) if broken and (nursed or asked) else None


def kill_what_an_alarm_fires(now: Situation) -> str | None:
    """A Sever, a Snare or black ice. It may be a Bluff, so it is studied first."""
    if live(now.here, "regenerate") or pricing.is_hurried(now):
        return None
    fired = [wire.launch for alarm in live(now.here, "alarm") for wire in alarm.wires]
    threats = [piece for piece in now.here.ice if piece.name in fired and piece.state not in STOPPED and _bites(piece)]
    return next((text for piece in threats if (text := _study(now, piece) or _corrode(now, piece))), None)


def _bites(piece: IceView) -> bool:
    return piece.program in ("sever", "snare") or content.programs()[piece.program].harms


def _study(now: Situation, piece: IceView) -> str | None:
    return pricing.at_best_pace(now, f"run recon {piece.name}", percent(40))


def _corrode(now: Situation, piece: IceView) -> str | None:
    if piece.corroding or now.busy_with(target=piece.name):
        return WAIT
    option = now.listed(f"run corrode {piece.name}")
    return (
        pricing.at_best_pace(now, option.text, percent(40), 2)
        if option and not has_note(option, "miss-trips")
        else None
    )


def silence_alarms(now: Situation) -> str | None:
    """Not under the eye of a Regenerate, which would make more noise of it than the Alarm."""
    if now.busy_with("run") and any(now.busy_with(target=alarm.name) for alarm in live(now.here, "alarm")):
        return WAIT
    if live(now.here, "regenerate") or pricing.is_hurried(now):
        return None
    for alarm in live(now.here, "alarm"):
        if alarm.area == now.view.area and (
            text := pricing.at_best_pace(now, f"run silence {alarm.name}", percent(30), 2)
        ):
            return text
    return None
