"""Net police: track, snare, and hold for the Trace."""

from netrunner.ai.minds import fighting, keeping
from netrunner.ai.minds.watch import Doctrines, Watch
from netrunner.ai.planner.situation import WAIT
from netrunner.protocol.minds import PostView


def _arrest(now: Watch) -> str | None:
    return fighting.attack(now, now.foe, ("snare", "trace"))


def _hold(now: Watch) -> str | None:
    return WAIT if now.foe else None


def _sprint(now: Watch) -> str | None:
    return now.can("run sprint")


def doctrines(_post: PostView) -> Doctrines:
    return (
        ("guard", fighting.guard),
        ("struggle", keeping.struggle),
        ("attack", _arrest),
        ("hold", _hold),
        ("track", keeping.track),
        ("guard", _sprint),
        ("lured", keeping.answer_the_alarm),
        ("pursue", keeping.pursue),
        ("evidence", keeping.go_to_the_evidence),
        ("leave", keeping.knock_off),
        ("patrol", keeping.patrol),
    )
