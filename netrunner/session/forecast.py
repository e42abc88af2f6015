"""What the ice that is launching now will fire in its turn, by the wires that the player knows."""

from collections.abc import Iterator
from typing import NamedTuple

from netrunner import content
from netrunner.core.caching import cache_by_identity
from netrunner.protocol.view import UNKNOWN, Moment, View
from netrunner.rules.knowledge.previews import ThreatFinder
from netrunner.session.news import is_threat, launched_by


class Sequel(NamedTuple):
    at_ms: int
    system: str
    target: str
    """A piece or an order."""
    is_doubtful: bool


@cache_by_identity
def sequels(view: View) -> list[Sequel]:
    """Each target once, the soonest first. What is on the timeline already is left out."""
    seen = {(each.system, each.name) for each in view.timeline if each.kind in ("launch", "surge", "order")}
    launches = (each for each in view.timeline if each.kind == "launch" and is_threat(view, each))
    firsts: dict[tuple[str, str], Sequel] = {}
    for sequel in sorted(each for launch in launches for each in _after(view, launch)):
        firsts.setdefault((sequel.system, sequel.target), sequel)
    return [sequel for key, sequel in firsts.items() if key not in seen or sequel.target == UNKNOWN]


def _after(view: View, launch: Moment) -> Iterator[Sequel]:
    system, piece = view.system(launch.system), launched_by(view, launch)
    # What follows a Trace comes only when it ends.
    if piece is None or system.name not in view.line[1:] or content.does(piece.program, "traces"):
        return
    caller = view.line[view.line.index(system.name) - 1]
    is_at_stake = any(file.prize for file in system.files) and not view.job.done
    finder = ThreatFinder(system, caller, view.alert(system.owner), view.job.window_ms, is_at_stake)
    is_tracing, doubtful = any(trace.system == system.name for trace in view.traces), set[str | None]()
    for firing in finder.following(piece, launch.at_ms):
        target = system.piece(firing.target)
        is_a_trace = target is not None and content.does(target.program, "traces")
        is_doubtful = firing.is_doubtful or firing.source in doubtful
        doubtful.update([firing.target] if is_doubtful or is_a_trace else [])
        # Moving the prize takes seconds, and shows by itself once it is ordered.
        if firing.target != "move-prize" and not (is_a_trace and is_tracing):
            yield Sequel(firing.in_ms, system.name, firing.target, is_doubtful)
