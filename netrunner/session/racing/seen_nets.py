"""Which nets this home has shown. Another kit, job or handicap has the same map, so it counts as the same net."""

from typing import TYPE_CHECKING

from netrunner.netgen.options import RunOptions
from netrunner.session.home import records

if TYPE_CHECKING:
    from netrunner.session.racing.tapes import Tape


def note(*several: RunOptions) -> None:
    """The first net of each has been shown, by something other than a race."""
    records.add_new("try", *({"net": net, "race": None} for options in several for net in _nets(options, 1)))


def note_recording(tape: "Tape", *, is_copy: bool = False) -> None:
    """Its nets have been shown, as far as it got."""
    records.add_new("try", *sightings(tape, is_copy=is_copy))


def sightings(tape: "Tape", *, is_copy: bool = False) -> list[dict[str, object]]:
    """A race that has had no help shows nothing that its racer has not seen, so its sightings bear its name."""
    race = tape.race.started if tape.race and not (tape.is_practice or is_copy) else None
    return [{"net": net, "race": race} for net in _nets(tape.options, tape.reel.frames[-1].net + 1)]


def is_unseen(options: RunOptions) -> bool:
    return not _tries(options)


def is_seen_outside(options: RunOptions, race: str) -> bool:
    """By anything but the race that started then. A line with no `race`, from release 0.1, may be that race's own."""
    return any(each.get("race", race) != race for each in _tries(options))


def was_seen_before_bookmarks(options: RunOptions) -> bool:
    """By release 0.1, which kept none."""
    return any("race" not in each for each in _tries(options))


def _tries(options: RunOptions) -> list[dict[str, object]]:
    nets = _nets(options, options.nets)
    return [each for each in records.of_kind("try", net=str) if each["net"] in nets]


def _nets(options: RunOptions, count: int) -> list[str]:
    """A scenario may have been printed from a seed, and then has that seed's luck and map."""
    if options.career or (options.scenario is not None and options.practice):
        return []
    return [f"{options.of_net(place).luck:x}/{options.tier}" for place in range(count)]
