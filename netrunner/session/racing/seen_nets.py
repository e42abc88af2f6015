"""Which nets this home has shown, since a race on one of them is not blind.

Another kit, job or handicap has the same map, so it counts as the same net.
"""

from attrs import frozen

from netrunner.netgen.options import RunOptions
from netrunner.session.home import bookmarks, records
from netrunner.session.replay import Replay


@frozen
class NetSighting:
    net: str
    race: str | None = None
    """The start of the race that showed it, or None for anything else."""


def note(*several: RunOptions) -> None:
    """Records that the first net of each has been shown, by something other than a race."""
    records.add_new("try", *(NetSighting(net, None) for options in several for net in _nets(options, 1)))


def note_whole(options: RunOptions) -> None:
    """As `note`, for every net of a gauntlet."""
    note(*map(options.of_net, range(options.nets)))


def note_played(replay: Replay) -> None:
    records.add_new("try", *sightings(replay))


def note_watched(replay: Replay) -> None:
    is_copy = replay.race is not None and replay.path is not None and bookmarks.points_away_from(replay.path)
    records.add_new("try", *sightings(replay, is_copy=is_copy))


def keep_watching(replay: Replay) -> bool:
    """`Replay.read_more`, which also notes any further net that it shows."""
    net, has_more = replay.net, replay.read_more()
    if replay.net != net:
        note_watched(replay)
    return has_more


def sightings(replay: Replay, *, is_copy: bool = False) -> list[NetSighting]:
    """A race that has had no help shows nothing that its racer has not seen, so its sightings bear its name."""
    race = replay.race.started if replay.race and not (replay.is_practice or is_copy) else None
    return [NetSighting(net, race) for net in _nets(replay.options, replay.net + 1)]


def is_unseen(options: RunOptions) -> bool:
    return not _shown_by(options)


def is_seen_outside(options: RunOptions, race: str) -> bool:
    """Whether anything but the race that started then has shown it."""
    return bool(_shown_by(options) - {race})


def _shown_by(options: RunOptions) -> set[str | None]:
    nets = _nets(options, options.nets)
    return {each.race for each in records.read("try", NetSighting) if each.net in nets}


def _nets(options: RunOptions, count: int) -> list[str]:
    """A scenario may have been printed from a seed, and then has that seed's luck and map."""
    if options.career or (options.scenario is not None and options.practice):
        return []
    return [f"{options.of_net(place).luck:x}/{options.tier}" for place in range(count)]
