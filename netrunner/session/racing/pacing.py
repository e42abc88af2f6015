"""A race in progress or just over, beside your best and the ghost."""

from attrs import frozen

from netrunner import content
from netrunner.core.text import printable
from netrunner.protocol.view import View
from netrunner.session.journal.lines import Ghost, Stop
from netrunner.session.racing import splits
from netrunner.session.racing.results import Standing
from netrunner.session.replay import Replay
from netrunner.text.words import clock

MOST_NAME = 16


@frozen
class Lap:
    """One split, beside the times that it is measured against."""

    name: str
    is_done: bool
    at_ms: int | None
    length_ms: int | None
    best_ms: int | None
    """When your best run got there."""
    best_length_ms: int | None
    ghost_ms: int | None

    @property
    def is_best_segment(self) -> bool:
        return self.length_ms is not None and self.best_length_ms is not None and self.length_ms < self.best_length_ms


def laps(replay: Replay, standing: Standing) -> list[Lap]:
    own, best, ghost = replay.splits, standing.best(), replay.race.ghost if replay.race else None
    lengths, bests = splits.segments(own.all), splits.times(best.splits if best else ())
    ghosts = splits.times(ghost.splits if ghost else ())
    columns = lengths, bests, standing.best_segments, ghosts
    return [
        Lap(each.name, place < own.done, each.at_ms, *(column.get(each.name) for column in columns))
        for place, each in enumerate(own.all)
    ]


def ranked_so_far(replay: Replay, view: View) -> int:
    return replay.frames[-1].total_ms + view.located * content.rules().located_penalty_ms


def ghost_of(replay: Replay, name: str, *, is_own: bool = False) -> Ghost:
    stops = list[Stop]()
    for frame in replay.frames:
        at = None if frame.has_event("end") else frame.run_view.at
        while stops and (stops[-1].net, stops[-1].clock_ms) >= (frame.net, frame.clock_ms):
            stops.pop()
        if not stops or (stops[-1].net, stops[-1].system) != (frame.net, at):
            stops.append(Stop(frame.net, frame.clock_ms, at))
    result, ranked_ms = (replay.outcome.result, replay.outcome.ranked_ms) if replay.outcome else (None, None)
    return Ghost(printable(name)[:MOST_NAME], tuple(stops), tuple(replay.splits.all), result, ranked_ms, is_own)


def ghost_system(ghost: Ghost, net: int, clock_ms: int) -> str | None:
    passed = [stop.system for stop in ghost.stops if stop.net == net and stop.clock_ms <= clock_ms]
    return passed[-1] if passed else None


def ghost_at(ghost: Ghost, net: int, view: View) -> str | None:
    """The ghost's system, if the player knows it."""
    at = ghost_system(ghost, net, view.clock_ms)
    return at if any(system.name == at for system in view.systems) else None


def ghost_text(ghost: Ghost, net: int, view: View) -> str:
    if ghost_system(ghost, net, view.clock_ms):
        return f"at {at}" if (at := ghost_at(ghost, net, view)) else "out of sight"
    if any(stop.net > net for stop in ghost.stops):
        return "in the next net"
    return f"won in {clock(ghost.ranked_ms)}" if ghost.ranked_ms else "out of the race"
