"""Taking the target's ice apart before touching the prize."""

from netrunner.bots.expert import pricing
from netrunner.bots.situation import WAIT, Situation, has_note, live
from netrunner.protocol.view import ALL, STOPPED, IceView

_PROMOTE_ABOVE = 0.3


def become_admin(now: Situation) -> str | None:
    text = f"run promote {now.here.name}"
    if now.busy_with(target=now.here.name):
        return WAIT
    option = now.listed(text)
    if option is None or option.threat or pricing.is_hurried(now):
        return None
    return pricing.at_best_pace(now, text, _PROMOTE_ABOVE, times=2)


def switch_ice_off(now: Situation) -> str | None:
    if not now.at_target or now.here.access != "admin":
        return None
    ice = [piece for piece in now.here.ice if piece.state not in STOPPED]
    if not any(piece.integral for piece in ice):
        return now.ration(f"disable {ALL}")
    # An integral Datalock must stay on, so the rest go one by one, while nobody is counting.
    worst = [piece for piece in ice if piece.program in ("alarm", "codewall")]
    return now.can(f"disable {worst[0].name}") if worst and not now.alert else None


def kill_the_nurse(now: Situation) -> str | None:
    """A lone Regenerate has nobody to look after it."""
    nurses = live(now.here, "regenerate")
    if len(nurses) != 1 or pricing.is_hurried(now):
        return None
    return _corrode(now, nurses[0])


def kill_the_sever(now: Situation) -> str | None:
    """Only one that a live Alarm would fire."""
    if live(now.here, "regenerate") or pricing.is_hurried(now):
        return None
    fired = [wire.launch for alarm in live(now.here, "alarm") for wire in alarm.wires]
    return next(
        (text for sever in live(now.here, "sever") if sever.name in fired and (text := _corrode(now, sever))), None
    )


def _corrode(now: Situation, piece: IceView) -> str | None:
    if piece.corroding or now.busy_with(target=piece.name):
        return WAIT
    option = now.listed(f"run corrode {piece.name}")
    return pricing.at_best_pace(now, option.text, 0.4, 2) if option and not has_note(option, "miss-trips") else None


def silence_alarms(now: Situation) -> str | None:
    """Not under the eye of a Regenerate, which would make more noise of it than the Alarm."""
    if now.busy_with("run") and any(now.busy_with(target=alarm.name) for alarm in live(now.here, "alarm")):
        return WAIT
    if live(now.here, "regenerate") or pricing.is_hurried(now):
        return None
    for alarm in live(now.here, "alarm"):
        if alarm.area == now.view.area and (text := pricing.at_best_pace(now, f"run silence {alarm.name}", 0.3, 2)):
            return text
    return None
