"""The route solver's figures, on codes that cover every tier, job, kit, dice model and handicap.

Each code takes up to a minute, and its result is kept in FILE at once. Run it again to go on, or with --count 0 to see
the figures. Seeds below 2001 are for tuning.
"""

import gc
import json
import os
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

import click
from attrs import asdict, frozen

from benchmarks.markdown import print_headings, print_row
from netrunner import content
from netrunner.ai.bots import expert
from netrunner.ai.bots.playing import play_out
from netrunner.ai.run import Run, new_run
from netrunner.cli import YOUNG_OBJECTS
from netrunner.core.dice import MODELS
from netrunner.netgen.options import RunOptions
from netrunner.protocol.actions import JACK_OUT, Action, RefusedError
from netrunner.rules import notation
from netrunner.session.racing import routes
from netrunner.session.racing.codes import Code

FIRST_SEED, CODES, ONE_CORE_EVERY, CLIMB_EVERY, CLIMB_GAIN = 2001, 100, 19, 3, 0.05
COMMAND = [sys.executable, "-m", "netrunner"]
Line = list[tuple[Action, ...]]


@frozen
class Measured:
    seed: int
    code: str
    tier: int
    expert_ms: int | None
    ranked_ms: int | None
    wall_s: float
    processor_s: float
    takes_a_draw: bool = False
    plays_and_verifies: bool = False
    climbed_ms: int | None = None
    same_on_one_core: bool | None = None


def code_for(seed: int) -> Code:
    """Any fifty seeds in a row have each job at each tier."""
    jobs, kits, dice = list(content.jobs()), list(content.kits()), list(MODELS)
    handicaps = [(), *((name,) for name in content.handicaps())]
    tier = 1 + (seed + seed // len(jobs)) % len(content.tiers())
    chosen = kits[(seed + seed // 20) % len(kits)], dice[seed % len(dice)], jobs[seed % len(jobs)]
    return Code.of(RunOptions(str(seed), tier, *chosen, handicaps=handicaps[(seed + seed // 9) % len(handicaps)]))


def takes_a_draw(start: Run, actions: Sequence[str]) -> bool:
    """In its first net. The draw must be gone, and the line must hold the action that takes it."""
    run, taken = start, set[Action]()
    for text in actions:
        if run.outcome is None:
            run = run.act(text).run
            taken.update(notation.parse(text))
    rewards = (system.reward for system in run.view.systems if system.visited and system.reward)
    return any(reward.gone and not taken.isdisjoint(reward.actions) for reward in rewards)


def plays_and_verifies(code: Code, actions: Sequence[str], ranked_ms: int) -> bool:
    with TemporaryDirectory() as home:
        save, env = f"{home}/run.jsonl", os.environ | {"NETRUNNER_HOME": home}
        race = [*COMMAND, "challenge", code.text, "--json", "--save", save]
        played = subprocess.run(race, input="\n".join(actions), env=env, capture_output=True, text=True)
        verdict = json.loads(subprocess.run([*COMMAND, "verify", save, "--json"], env=env, capture_output=True).stdout)
    outcome = json.loads(played.stdout.splitlines()[-1]).get("outcome") or {}
    return bool(verdict["valid"] and outcome.get("ranked") and outcome["ranked_ms"] == ranked_ms)


def _runs_along(runs: list[Run], line: Line, most_ms: int) -> tuple[list[Run], Line]:
    """Plays the rest of a line from the last of `runs`, passing over what is refused."""
    kept = line[: len(runs) - 1]
    for move in (*line[len(kept) :], (JACK_OUT,)):
        if runs[-1].outcome or runs[-1].view.clock_ms > most_ms:
            break
        with suppress(RefusedError):
            runs.append(runs[-1].play(*move, with_events=False).run)
            kept.append(move)
    return runs, kept


def _changed(line: Line, place: int, run: Run, random: Random) -> Line:
    line, change = list(line), random.choice(("drop", "swap", "replace", "pace"))
    if change == "drop":
        del line[place]
    elif change == "swap":
        line[place : place + 2] = reversed(line[place : place + 2])
    elif change == "replace":
        line[place] = (random.choice(run.state.legal_actions()),)
    else:
        pace = random.choice(list(content.rules().paces))
        line[place] = tuple(each.at_pace(pace) if each.verb == "run" else each for each in line[place])
    return line


def hill_climb(start: Run, actions: Sequence[str], best_ms: int, seconds: float) -> int:
    """It shares no code with the solver. A change that costs nothing is kept too."""
    random, until = Random(0), time.process_time() + seconds
    runs, line = _runs_along([start], [notation.parse(text) for text in actions], best_ms)
    while time.process_time() < until:
        place = random.randrange(len(line))
        if (changed := _changed(line, place, runs[place], random)) != line:
            new_runs, new_line = _runs_along(runs[: place + 1], changed, best_ms)
            if (outcome := new_runs[-1].outcome) and outcome.ranked_ms is not None and outcome.ranked_ms <= best_ms:
                runs, line, best_ms = new_runs, new_line, outcome.ranked_ms
    return best_ms


def _processor_s() -> float:
    return sum(os.times()[:4])


def measure(seed: int, jobs: int) -> Measured:
    code = code_for(seed)
    start = new_run(code.options)
    outcome = play_out(start, expert.bot(""), with_events=False).run.outcome
    began_s, used_s = time.perf_counter(), _processor_s()
    route = routes.find_route(code.options, jobs=jobs)
    wall_s, processor_s = time.perf_counter() - began_s, _processor_s() - used_s
    basics = seed, code.text, code.tier, outcome and outcome.ranked_ms, route.ranked_ms, wall_s, processor_s
    if route.ranked_ms is None:
        return Measured(*basics)
    return Measured(
        *basics,
        takes_a_draw(start, route.actions),
        plays_and_verifies(code, route.actions, route.ranked_ms),
        hill_climb(start, route.actions, route.ranked_ms, processor_s) if seed % CLIMB_EVERY == 0 else None,
        routes.find_route(code.options, jobs=1) == route if jobs > 1 and seed % ONE_CORE_EVERY == 0 else None,
    )


def report(rows: list[Measured]) -> None:
    won = [each for each in rows if each.ranked_ms]
    ratios = [each.ranked_ms / each.expert_ms for each in won if each.expert_ms]
    middle, both = [each for each in rows if each.tier == 3], [each.same_on_one_core for each in rows]
    climbed = [each.climbed_ms < (1 - CLIMB_GAIN) * each.ranked_ms for each in won if each.climbed_ms]
    print_headings(["Figure", "Measured", "Must be"])
    print_row(["Codes won", f"{len(won)} of {len(rows)}", "all"])
    print_row(["Of those, lost by the `expert`", len(won) - len(ratios), ""])
    print_row(["Median of its time over the `expert`'s", f"{median(ratios or [0]):.2f}", "at most 0.6"])
    print_row(["Lines that take a draw", f"{sum(each.takes_a_draw for each in won)} of {len(won)}", "a third"])
    print_row(["Lines that a hill climb betters by over 5%", f"{sum(climbed)} of {len(climbed)}", "at most a fifth"])
    verified = sum(each.plays_and_verifies for each in won)
    print_row(["Lines that play through `challenge --json`, and verify", f"{verified} of {len(won)}", "all"])
    print_row(["The same line on one core", f"{both.count(True)} of {len(both) - both.count(None)}", "all"])
    for name, field, limit in (("Seconds", "wall_s", "20"), ("Processor seconds", "processor_s", "")):
        times = [getattr(each, field) for each in middle] or [0]
        print_row([f"{name} at tier 3, median and most", f"{median(times):.1f}, {max(times):.1f}", limit])


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--first", default=FIRST_SEED, help="The first seed.")
@click.option("--count", default=CODES, help="How many seeds.")
@click.option("--minutes", default=30.0, help="It begins no code after this long.")
@click.option("--jobs", default=2, help="Cores for the solver.")
def main(file: Path, first: int, count: int, minutes: float, jobs: int) -> None:
    gc.set_threshold(YOUNG_OBJECTS)
    rows = [Measured(**json.loads(line)) for line in file.read_text().splitlines()] if file.exists() else []
    until = time.monotonic() + 60 * minutes
    for seed in sorted(set(range(first, first + count)) - {each.seed for each in rows}):
        if time.monotonic() > until:
            break
        rows.append(measure(seed, jobs))
        with file.open("a") as kept:
            print(json.dumps(asdict(rows[-1])), file=kept)
        click.echo(rows[-1], err=True)
    report(rows)


if __name__ == "__main__":
    main()
