"""A turn in a tier-5 net, as a scenario, beside one in ten of them joined together. In processor time."""

import tomllib
from collections import Counter
from time import process_time
from typing import Any

import tomli_w

from benchmarks.timing import Beside
from netrunner.ai.bots import BOTS
from netrunner.ai.bots.playing import play_out
from netrunner.ai.run import new_run
from netrunner.netgen.options import RunOptions
from netrunner.ui.reports.net import as_scenario

TIMES, NETS = 10, 6
NOT_NAMES = ("kind", "program")


def renamed(data: Any, names: dict[str, str]) -> Any:
    if isinstance(data, dict):
        return {
            names.get(key, key): value if key in NOT_NAMES else renamed(value, names) for key, value in data.items()
        }
    return [renamed(each, names) for each in data] if isinstance(data, list) else names.get(data, data)


def without_a_place(system: dict[str, Any]) -> dict[str, Any]:
    """No two systems may share a lane of a band."""
    return {key: value for key, value in system.items() if key not in ("band", "lane")}


def enlarged(text: str, *, staffed: bool) -> str:
    """Each copy hangs from the last system of the first. If `staffed`, it has keepers of its own."""
    first, whole = tomllib.loads(text), tomllib.loads(text)
    staff = {name: each for name, each in first["opponents"].items() if staffed and each["kind"] != "rival"}
    for copy in range(1, TIMES):
        names = {name: f"{name}{copy}" for name in (*first["systems"], *first["keys"], *staff)}
        names["home"] = list(first["systems"])[-1]
        away = {name: without_a_place(each) for name, each in first["systems"].items() if name != "home"}
        for key, table in (("systems", away), ("keys", first["keys"]), ("opponents", staff)):
            whole[key] |= renamed(table, names)
        whole["links"] += renamed(first["links"], names)
    return tomli_w.dumps(whole)


def play(text: str) -> tuple[float, int]:
    """The seconds that the expert's whole run takes, its thinking included; and its turns."""
    run = new_run(RunOptions.of_scenario(text))
    began = process_time()
    turns = len(play_out(run, BOTS["expert"]("1")).actions)
    return process_time() - began, turns


def measure(seed: int) -> dict[str, Beside]:
    """Mean milliseconds, over the first nets from that seed on."""
    seconds, turns = Counter[str](), Counter[str]()
    for options in (RunOptions(str(each), 5, job="steal") for each in range(seed, seed + NETS)):
        text = as_scenario(options)
        nets = {"small": text, "large net": enlarged(text, staffed=False), "large staff": enlarged(text, staffed=True)}
        for name, net in nets.items():
            took_s, taken = play(net)
            seconds[name] += took_s
            turns[name] += taken
    mean_ms = {name: 1000 * seconds[name] / turns[name] for name in turns}
    return {name: Beside(mean_ms[name], mean_ms["small"]) for name in ("large net", "large staff")}
