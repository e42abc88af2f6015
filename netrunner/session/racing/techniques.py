"""Where the author's run gains on the player's, and by which techniques. It names no system, piece or action."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from math import inf

from netrunner import content
from netrunner.protocol.actions import EDITS, JACK_OUT, NORMAL_PACE, WAIT
from netrunner.rules import notation
from netrunner.session.loading import SaveError
from netrunner.session.racing import authors, races, splits
from netrunner.session.replay import Replay
from netrunner.text.vocabulary import reword
from netrunner.text.words import seconds, with_and

_TECHNIQUES = {
    "way": "takes another way through the net",
    "chain": "chains actions into one Phase (+)",
    "early": "jacks out (x) before the work ends",
    "faster": "rushes a launch (p)",
    "slower": "slows a launch to turn a miss into a hit (p)",
    "background": "acts while a program runs (&)",
    "loadout": "changes the loadout (b)",
}
_MOST_NAMED = 4


def advice(own: Replay, author: Replay) -> str:
    """Empty if there is nothing to learn."""
    lacking = set(_used_in(author)) - set(_used_in(own))
    if _systems_of(own) != _systems_of(author):
        lacking.add("way")
    named = [text for name, text in _TECHNIQUES.items() if name in lacking][:_MOST_NAMED]
    return reword(f"The author {with_and(named)}.") if named else ""


def gaps(own: Replay, author: Replay) -> str:
    """The segments in which most time went. Empty if none lost any."""
    mine, his = splits.segments(own.splits.all), splits.segments(author.splits.all)
    lost = sorted(((mine[name] - his[name], name) for name in mine.keys() & his.keys()), reverse=True)
    named = [f"{name} {seconds(lost_ms)}" for lost_ms, name in lost[:_MOST_NAMED] if lost_ms > 0]
    return f"Lost to the author, by split: {', '.join(named)}." if named else ""


def authors_run(own: Replay) -> Replay | None:
    """For a finished race whose route has been worked out, and is faster."""
    code, outcome = own.code if own.race else None, own.outcome
    route = authors.route_of(code) if code and outcome else None
    if code and outcome and route and route.ranked_ms and route.ranked_ms < (outcome.ranked_ms or inf):
        with suppress(SaveError):
            return races.played(code, route).replay
    return None


def _systems_of(replay: Replay) -> set[str]:
    return {frame.run_view.at for frame in replay.main_line}


def _used_in(replay: Replay) -> Iterator[str]:
    paces = content.rules().paces
    for before, frame in pairwise(replay.main_line):
        actions, view = notation.parse(frame.turn) if frame.turn else (), before.run_view
        is_launching = any(task.action.verb == "run" for task in view.tasks)
        shares = [paces[each.pace].time_percent - paces[NORMAL_PACE].time_percent for each in actions]
        used = {
            "chain": len(actions) > 1,
            "early": JACK_OUT in actions and not view.job.done,
            "faster": any(share < 0 for share in shares),
            "slower": any(share > 0 for share in shares),
            "background": is_launching and any(each != WAIT for each in actions),
            "loadout": not frame.clock_ms and any(each.verb in EDITS for each in actions),
        }
        yield from (name for name, is_used in used.items() if is_used)
