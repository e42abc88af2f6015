"""Getting within reach of a file or a device: finding it, and passing its door, its lock and its grade."""

from netrunner import content
from netrunner.ai.planner import climbing, gates, pricing
from netrunner.ai.planner.situation import WAIT, Situation
from netrunner.protocol.view import VAULT


def reach(now: Situation, name: str, text: str) -> str | None:
    """The next thing to do before `text` can be done to a thing in this system; None once there is nothing."""
    thing = now.thing(name)
    if thing is None:
        return _find(now)
    if step := gates.walk_to(now, thing.area):
        return step
    if now.bar(text):
        return gates.attempt(now, text)
    return None if thing.cleared else _crack(now, name)


def start_searching(now: Situation) -> str | None:
    """Where prizes go unlisted, the search runs while the ice is dealt with, and before any door is opened."""
    is_unlisted = content.rules().grades[content.tiers()[now.view.job.tier].prize_grade].unlisted
    return now.can(f"sift {now.view.at}") if is_unlisted and now.view.job.prize and now.prize is None else None


def _crack(now: Situation, name: str) -> str | None:
    return climbing.edge(now, f"crack {name}") or pricing.unless_hopeless(now, f"crack {name}")


def _find(now: Situation) -> str | None:
    """What is not on the main floor is in the vault, and what is not listed there takes a search."""
    if now.busy_with("sift"):
        return WAIT
    step = gates.walk_to(now, VAULT) if VAULT in now.here.areas else None
    return step or now.can(f"sift {now.view.at}") or WAIT
