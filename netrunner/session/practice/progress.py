"""How the player is getting on: the best time at each drill, and what has cost most."""

from collections import Counter

from netrunner.session.home import records
from netrunner.session.practice import drills
from netrunner.session.racing.tapes import Tape

_WORTH_NAMING = 10
"""Points of win chance."""


def note_drill(tape: Tape) -> None:
    """Only a win with the drill's own gear and dice, and with no help."""
    name, outcome = drills.name_of(tape.options), tape.outcome
    time_ms = outcome.ranked_ms if outcome and not tape.reel.was_helped else None
    if name and time_ms is not None:
        records.add_new("drill", {"name": name, "time_ms": time_ms})


def best_times() -> dict[str, int]:
    times = sorted(records.of_kind("drill", name=str, time_ms=int), key=lambda record: -record["time_ms"])
    return {record["name"]: record["time_ms"] for record in times}


def note_costs(run: str, costs: dict[str, int]) -> None:
    records.add("costs", run=run, costs=costs)


def costs() -> list[tuple[str, int]]:
    """Patterns, opponents and other troubles, the dearest first. A run that is reviewed twice counts once."""
    by_run = {record["run"]: record["costs"] for record in records.of_kind("costs", run=str, costs=dict)}
    total = Counter[str]()
    for each in by_run.values():
        total.update({name: points for name, points in each.items() if type(points) is int})
    return [(name, points) for name, points in total.most_common() if points >= _WORTH_NAMING and drills.about(name)]
