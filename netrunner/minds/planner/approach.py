"""What to do on the doorstep, before dialling a system."""

from netrunner.minds.planner import pricing
from netrunner.minds.planner.situation import WAIT, Situation, live
from netrunner.protocol.view import SystemView


def prepare(now: Situation, system: SystemView) -> str | None:
    if system.name in now.view.line or now.view.located:
        return None
    if now.busy_with():
        return WAIT
    return scout(now, system) or now.can(f"pose {system.name}") or _disguise(now, system) or _shield(now, system)


def scout(now: Situation, system: SystemView) -> str | None:
    text = f"run recon {system.name}"
    # It works only once, so it is worth the slowest pace.
    return f"{text} patient" if not system.scouted and now.can(text) else None


def _disguise(now: Situation, system: SystemView) -> str | None:
    if not live(system, "watchdog") or not now.can_run("disguise"):
        return None
    return now.can("run disguise") if system.profiled else pricing.at_best_pace(now, f"tailor {system.name}", times=2)


def _shield(now: Situation, system: SystemView) -> str | None:
    # Anywhere else, a Sever's wind-up leaves time to raise it.
    return now.can("run shield") if system.security == "secure" and live(system, "sever") else None
