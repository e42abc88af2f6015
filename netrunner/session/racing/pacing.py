"""A race in progress or just over, beside your best and the ghost."""

from attrs import frozen

from netrunner import content
from netrunner.protocol.view import View
from netrunner.session.racing import splits
from netrunner.session.racing.standings import Standing
from netrunner.session.racing.tapes import Ghost, Tape
from netrunner.text.words import clock


@frozen
class Lap:
    """One split."""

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


def laps(tape: Tape, standing: Standing) -> list[Lap]:
    own, best, ghost = tape.splits, standing.best(), tape.race.ghost if tape.race else None
    lengths, bests = splits.segments(own.all), splits.times(best.splits if best else ())
    ghosts = splits.times(ghost.splits if ghost else ())
    columns = lengths, bests, standing.best_segments, ghosts
    return [
        Lap(each.name, place < own.done, each.at_ms, *(column.get(each.name) for column in columns))
        for place, each in enumerate(own.all)
    ]


def ranked_so_far(tape: Tape, view: View) -> int:
    return tape.reel.frames[-1].total_ms + view.located * content.rules().located_penalty_ms


def ghost_at(ghost: Ghost, net: int, view: View) -> str | None:
    """Only a system that the player knows."""
    at = ghost.where(net, view.clock_ms)
    return at if any(system.name == at for system in view.systems) else None


def ghost_text(ghost: Ghost, net: int, view: View) -> str:
    if ghost.where(net, view.clock_ms):
        return f"at {at}" if (at := ghost_at(ghost, net, view)) else "out of sight"
    if any(stop.net > net for stop in ghost.stops):
        return "in the next net"
    return f"won in {clock(ghost.ranked_ms)}" if ghost.ranked_ms else "out of the race"
