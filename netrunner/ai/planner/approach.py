"""What to do on the doorstep, before dialling a system."""

from netrunner.ai.planner import deck, pricing
from netrunner.ai.planner.situation import WAIT, Situation, live
from netrunner.protocol.view import SystemView


def prepare(now: Situation, system: SystemView) -> str | None:
    if system.name in now.view.line or now.view.located:
        return None
    if now.busy_with():
        return WAIT
    return scout(now, system) or now.can(f"pose {system.name}") or _disguise(now, system) or _shield(now, system)


def scout(now: Situation, system: SystemView) -> str | None:
    text = f"run recon {system.name}"
    # It works only once, so it is worth a slow pace.
    pace = "patient" if system.name == now.view.job.system and not now.view.deck.efforts else "careful"
    return f"{text} {pace}" if not system.scouted and now.can(text) else None


def _disguise(now: Situation, system: SystemView) -> str | None:
    # A stranger's log matters only to a clean win.
    is_heeded = now.notebook.style.takes_detours or system.owner == now.view.job.owner
    if not any(is_heeded or each.wires for each in live(system, "watchdog")) or not now.can_run("disguise"):
        return None
    return (
        deck.bring_up(now, "disguise")
        if system.profiled
        else pricing.at_best_pace(now, f"tailor {system.name}", times=2)
    )


def _shield(now: Situation, system: SystemView) -> str | None:
    # Anywhere else, a Sever's wind-up leaves time to raise it.
    return deck.bring_up(now, "shield") if system.security == "secure" and live(system, "sever") else None
