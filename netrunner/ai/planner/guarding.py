"""What goes up before anything is touched that may be wired to an Alarm."""

from netrunner import content
from netrunner.ai.planner import deck
from netrunner.ai.planner.situation import Situation, live
from netrunner.protocol.view import STOPPED


def before_touching(now: Situation) -> str | None:
    return (deck.bring_up(now, "shield") if live(now.here, "sever") else None) or _brace(now)


def _brace(now: Situation) -> str | None:
    """A Fuse if the ice here can kill outright, and Armour if it can hurt."""
    rows = [content.programs()[piece.program] for piece in now.here.ice if piece.state not in STOPPED]
    fuse = deck.bring_up(now, "fuse") if any(row.streak == "overwrite" for row in rows) else None
    return fuse or (deck.bring_up(now, "armour") if any(row.harms for row in rows) else None)
