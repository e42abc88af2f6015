"""Whether a scenario ten times the size of a tier-5 net loads and plays in ten times the time. Exits with 1 if not."""

import sys
import tomllib
from time import process_time
from typing import Any

import tomli_w
from balance import print_headings, print_row

from netrunner.bots import BOTS, play_out
from netrunner.host import Game
from netrunner.netgen import scenario
from netrunner.play import RunOptions
from netrunner.reports.net import as_scenario

TIMES, ROUNDS = 10, 5
NOT_NAMES = ("kind", "program")


def renamed(data: Any, names: dict[str, str]) -> Any:
    if isinstance(data, dict):
        return {
            names.get(key, key): value if key in NOT_NAMES else renamed(value, names) for key, value in data.items()
        }
    return [renamed(each, names) for each in data] if isinstance(data, list) else names.get(data, data)


def enlarged(text: str) -> str:
    """Each copy hangs from the last system of the first, and has keepers of its own."""
    first, whole = tomllib.loads(text), tomllib.loads(text)
    staff = {name: each for name, each in first["opponents"].items() if each["kind"] != "rival"}
    for copy in range(1, TIMES):
        names = {name: f"{name}{copy}" for name in (*first["systems"], *first["keys"], *staff)}
        names["home"] = list(first["systems"])[-1]
        away = {name: each for name, each in first["systems"].items() if name != "home"}
        for key, table in (("systems", away), ("keys", first["keys"]), ("opponents", staff)):
            whole[key] |= renamed(table, names)
        whole["links"] += renamed(first["links"], names)
    return tomli_w.dumps(whole)


def timed(text: str) -> tuple[float, float]:
    """Seconds to load it, and for each turn of the expert's run."""
    scenario.read.cache_clear()
    started = process_time()
    run = Game.unsaved(RunOptions.of_scenario(text)).run
    loaded = process_time()
    turns = len(play_out(run, BOTS["expert"]("1")).actions)
    return loaded - started, (process_time() - loaded) / turns


def main() -> None:
    small = as_scenario(RunOptions("1001", 5, job="steal"))
    print_headings(["Systems", "Load", "A turn", "Load and 100 turns"])
    totals = []
    for text in (small, enlarged(small)):
        load_s, turn_s = map(min, zip(*(timed(text) for _ in range(ROUNDS)), strict=True))
        totals.append(load_s + 100 * turn_s)
        size = len(scenario.read(text)[1].systems)
        print_row([size, f"{1000 * load_s:.0f} ms", f"{1000 * turn_s:.1f} ms", f"{totals[-1]:.2f} s"])
    if totals[1] > TIMES * totals[0]:
        sys.exit("Missed.")


if __name__ == "__main__":
    main()
