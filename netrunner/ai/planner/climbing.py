"""Up the rungs of access, by Promote or through a hole, and the edges that make every contest easier."""

from netrunner.ai.planner import deck, pricing
from netrunner.ai.planner.pricing import Bid
from netrunner.ai.planner.situation import WAIT, Situation, has_note, live, percent
from netrunner.protocol.routes import next_area
from netrunner.protocol.view import FLOOR, LOGIN

_LOOP_ABOVE, _STUDY_ABOVE = percent(50), percent(40)
_EDGE_BELOW = percent(70)
_EXPLOIT_MS = 3000
_INSIST_ABOVE = percent(10)
"""Below this, it is better to wait for an audit to wipe the retries."""


def best_climb(now: Situation) -> Bid | None:
    """The cheaper way up one rung."""
    options = (now.listed(f"{way} {now.here.name}") for way in ("run promote", "hack"))
    bids = (pricing.best_pace(now, option) for option in options if option and not option.blocked)
    return min(filter(None, bids), key=lambda bid: bid.price_ms, default=None)


def insist(now: Situation) -> str:
    """For a job that cannot be done without the next rung."""
    if now.busy_with("run") or now.busy_with("hack"):
        return WAIT
    login = next((piece for piece in now.here.ice if piece.guards == FLOOR), None)
    unlock = now.listed(f"unlock {login.name}") if login else None
    has_key = unlock is not None and has_note(unlock, "as-admin")
    wants_study = login is not None and not login.studied and now.has_ration(f"run recon {login.name}", 2)
    if now.view.area != LOGIN and (has_key or wants_study):
        return now.can(f"go {next_area(now.view.area, LOGIN)}") or WAIT
    if unlock and has_key:
        return now.can(unlock.text) or WAIT
    climb = best_climb(now)
    is_worth_it = climb is not None and (climb.chance >= _INSIST_ABOVE or pricing.is_hurried(now))
    return sharpen(now) or study_the_login(now, 2) or (climb.text if climb and is_worth_it else WAIT)


def edge(now: Situation, text: str) -> str | None:
    """What would better the odds of a doubtful try."""
    option = now.listed(text)
    if option is None or option.blocked or pricing.chance(now, option) >= _EDGE_BELOW:
        return None
    return WAIT if now.busy_with("run") else sharpen(now)


def sharpen(now: Situation) -> str | None:
    """Loop anywhere; an exploit is kept for the target, and not spent just before an audit patches it."""
    lasts = (now.ms_until("audit") or 0) > _EXPLOIT_MS
    return (now.can(f"exploit {now.view.at}") if now.at_target and lasts else None) or _loop(now)


def _loop(now: Situation) -> str | None:
    if live(now.here, "bailout") or now.here.access == "admin" or not now.has_ration("run loop", 2):
        return None
    return pricing.at_best_pace(now, "run loop", _LOOP_ABOVE, times=2) or deck.swap_in(now, "loop")


def study_the_login(now: Situation, times: int = 1) -> str | None:
    """It shows where the holes are."""
    logins = [piece for piece in now.here.ice if piece.guards == FLOOR and now.listed(f"hack {now.here.name}")]
    return pricing.at_best_pace(now, f"run recon {logins[0].name}", _STUDY_ABOVE, times) if logins else None
