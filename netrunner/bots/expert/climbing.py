"""Up the rungs of access, by Promote or through a hole, and the Loop that makes every contest easier."""

from netrunner.bots.expert import deck, pricing
from netrunner.bots.expert.pricing import Bid
from netrunner.bots.situation import Situation, live
from netrunner.protocol.view import FLOOR

_LOOP_ABOVE, _STUDY_ABOVE = 0.5, 0.4


def best_climb(now: Situation) -> Bid | None:
    """The cheaper way up one rung."""
    options = (now.listed(f"{way} {now.here.name}") for way in ("run promote", "hack"))
    bids = (pricing.best_pace(now, option) for option in options if option and not option.blocked)
    return min(filter(None, bids), key=lambda bid: bid.price_ms, default=None)


def loop(now: Situation) -> str | None:
    if live(now.here, "bailout") or now.here.access == "admin" or not now.has_ration("run loop", 2):
        return None
    return pricing.at_best_pace(now, "run loop", _LOOP_ABOVE, times=2) or deck.swap_in(now, "loop")


def study_the_login(now: Situation) -> str | None:
    """It shows where the holes are."""
    logins = [piece for piece in now.here.ice if piece.guards == FLOOR and now.listed(f"hack {now.here.name}")]
    return pricing.at_best_pace(now, f"run recon {logins[0].name}", _STUDY_ABOVE) if logins else None
