"""How the player is getting on: the best time at each drill, and what has cost most."""

from collections import Counter

from attrs import frozen

from netrunner.session.home import records
from netrunner.session.practice import drills
from netrunner.session.replay import Replay

_WORTH_NAMING = 10
"""Points of win chance."""


@frozen
class DrillTime:
    name: str
    time_ms: int


@frozen
class RunCosts:
    run: str
    """A digest of its options and actions."""
    costs: dict[str, int]


def note_drill(replay: Replay) -> None:
    """Records a win with the drill's own gear and dice, and with no help."""
    name, outcome = drills.name_of(replay.options), replay.outcome
    if name and outcome and outcome.ranked_ms is not None and not replay.was_helped:
        records.add_new("drill", DrillTime(name, outcome.ranked_ms))


def best_times() -> dict[str, int]:
    times = sorted(records.read("drill", DrillTime), key=lambda each: -each.time_ms)
    return {each.name: each.time_ms for each in times}


def costs() -> list[tuple[str, int]]:
    """Patterns, opponents and other troubles, the costliest first. A run that is reviewed twice counts once."""
    total = Counter[str]()
    for each in {each.run: each.costs for each in records.read("costs", RunCosts)}.values():
        total.update(each)
    return [(name, points) for name, points in total.most_common() if points >= _WORTH_NAMING and drills.about(name)]
