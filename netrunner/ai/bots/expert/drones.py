"""The decker's own drones, where the pack has them."""

from netrunner.ai.planner import deck
from netrunner.ai.planner.situation import HUNTING, Situation
from netrunner.protocol.view import CONTROL

_DECOYS = 2


def send_a_scout(now: Situation) -> str | None:
    """Once, from the first Step, if the target is not on the map."""
    is_wanted = len(now.view.line) == 2 and now.view.job.system not in now.systems and now.carries("scout")
    return now.ration("run scout") if is_wanted else None


def send_a_decoy(now: Situation) -> str | None:
    """It draws the keepers off slow work: next door if it can, else to their own room."""
    if not now.is_working or not now.keepers or not now.carries("decoy") or now.busy_with("run"):
        return None
    orders = (f"run decoy {place}" for place in (now.view.line[-2], CONTROL))
    return deck.swap_in(now, "decoy") or next((text for each in orders if (text := now.ration(each, _DECOYS))), None)


def post_a_sentry(now: Situation) -> str | None:
    """It gives the decker away, so it waits until the owner is Hunting anyway."""
    if not now.is_working or now.alert < HUNTING or not now.carries("sentry") or not now.has_ration("run sentry"):
        return None
    return deck.swap_in(now, "sentry") or now.ration("run sentry")
