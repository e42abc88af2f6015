"""Getting within reach of a file or a device: finding it, and passing its door, its lock and its grade."""

from netrunner.bots.expert import climbing, gates
from netrunner.bots.situation import WAIT, Situation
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
    return None if thing.cleared else crack(now, name)


def crack(now: Situation, name: str) -> str | None:
    return climbing.edge(now, f"crack {name}") or now.can(f"crack {name}")


def _find(now: Situation) -> str | None:
    """What is not on the main floor is in the vault, and what is not listed there takes a search."""
    step = gates.walk_to(now, VAULT) if VAULT in now.here.areas else None
    return step or now.can(f"sift {now.view.at}") or WAIT
