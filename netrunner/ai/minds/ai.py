"""A Security AI. Its grade is the programs and cores that it has."""

from netrunner import content
from netrunner.ai.minds import fighting, keeping
from netrunner.ai.minds.watch import Doctrines, Watch
from netrunner.ai.planner.situation import JACK_OUT, WAIT
from netrunner.protocol.minds import PostView


def attack(now: Watch) -> str | None:
    """As many programs in one Phase as it has cores."""
    if fighting.is_mid_blow(now):
        return WAIT
    blows = fighting.attacks(now, now.foe, ("derez", "burnout")) if now.foe else []
    return " + ".join(blows[: content.opponents().kinds[now.post.kind].cores]) or None


def _mend(now: Watch) -> str | None:
    """While its owner is Quiet, it takes switched-off ice for an admin's business."""
    return keeping.mend(now) if now.alert else None


def _read_the_log(now: Watch) -> str | None:
    return keeping.go_to_the_evidence(now) if now.alert else None


def _stand_by(now: Watch) -> str | None:
    if now.foe:
        return WAIT
    return None if now.alert else keeping.head_for(now, now.post.system, now.post.order) or JACK_OUT


def doctrines(_post: PostView) -> Doctrines:
    return (
        ("struggle", keeping.struggle),
        ("trace", keeping.start_the_trace),
        ("attack", attack),
        ("lured", keeping.answer_the_alarm),
        ("pursue", keeping.pursue),
        ("mend", _mend),
        ("evidence", _read_the_log),
        ("watch", _stand_by),
        ("patrol", keeping.patrol),
    )
