"""Writes what the game stores into the folder of today's format. A file that is already there is left alone.

Run it with the code of the release that it is to record: python -m saves.freeze
"""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from netrunner.ai.bots import BOTS, careers, expert
from netrunner.ai.bots.playing import play_out
from netrunner.ai.planner.context import Blackboard
from netrunner.ai.run import Run, new_run
from netrunner.career.state import new_career
from netrunner.netgen.options import RunOptions
from netrunner.protocol.actions import chain_text
from netrunner.session import indexing
from netrunner.session.career_game import CareerGame
from netrunner.session.game import Game
from netrunner.session.journal import store
from netrunner.session.practice import drills
from netrunner.session.preferences import Preferences
from netrunner.session.racing import background, races
from netrunner.session.racing.codes import Code
from netrunner.session.replay import Replay
from netrunner.session.review import analysis
from saves.remake import EXAMPLES, SAVES, first_game, record

FROZEN = SAVES / f"format-{store.FORMAT}"


def run_under_way(save: Path) -> None:
    """Just after its first alarm, with a rewind and a hint."""
    options, actions = first_game(*EXAMPLES["tier-3-won"])
    with Game.start(options, save) as game:
        for action in ("wait", "rewind", *actions):
            if any(told.kind == "alarm" for told in game.act(action)):
                break
        game.act("hint")


def is_in_a_fight(run: Run) -> bool:
    """Face to face with somebody, with a program in flight and a Trace on the line."""
    view = run.view
    return bool(view.tasks and view.traces and any(each.sees_you and each.close for each in view.opponents))


def run_in_a_fight(save: Path) -> None:
    for number in count(1):
        options = RunOptions(f"fight-{number}", tier=3, kit="duelist")
        game = Game.unsaved(options)
        for action in play_out(new_run(options), BOTS["expert"](options.seed)).actions:
            game.act(action)
            if not game.outcome and is_in_a_fight(game.run):
                return game.saved(save).close()
    return None


def expert_plays(game: Game, until: Callable[[], object] = lambda: False) -> None:
    net = None
    while not (game.outcome or until()):
        if net != game.net:
            net, play = game.net, expert.taking_over(Blackboard(keeps_its_gear=True))
        game.act(chain_text(play(game.run.view, game.run.menu)))


def winnable_gauntlet() -> RunOptions:
    for number in count(1):
        game = Game.unsaved(Code.of(RunOptions(f"gauntlet-{number}", format="gauntlet")).options)
        expert_plays(game)
        if game.outcome.result == "won":
            return game.options
    raise AssertionError


def gauntlet_under_way(save: Path) -> None:
    """Five seconds into its second net."""
    with races.start(winnable_gauntlet(), save) as game:
        expert_plays(game, until=lambda: game.net == 1 and game.run.view.clock_ms > 5000)


def career_until(save: Path, has_arrived: Callable[[CareerGame], object]) -> None:
    options = RunOptions("frozen", career=True)
    player = careers.with_plan(careers.PLANS["expert"](options.seed), BOTS["expert"], options.seed)
    actions = careers.play_career(new_career(options.luck, options.dice).career, player).actions
    with CareerGame.start(options.seed, options.dice, save) as game:
        for action in actions:
            game.act(action)
            if has_arrived(game):
                return
    raise LookupError(f"The career ended before it came to {save.name}.")


def is_starting_second_job(game: CareerGame) -> bool:
    return bool(game.career.life.past and game.job and game.job.run.view.clock_ms)


def is_inside_third_target(game: CareerGame) -> bool:
    view = game.job and game.job.run.view
    return len(game.career.life.past) == 2 and view and view.at == view.job.system and view.area != "login"


def is_planning_fourth_job(game: CareerGame) -> bool:
    """With its first piece of legwork or shopping done."""
    life = game.career.life
    return (
        len(life.past) == 3
        and life.posting
        and not game.job
        and not game.replay.entries[-1]["action"].startswith("take")
    )


def race_against_a_friend(save: Path, theirs: Path) -> None:
    options, actions = first_game(*EXAMPLES["race-blind"])
    record(options, actions, theirs)
    indexing.add_friend(theirs, "Wren")
    with races.against(theirs, "Wren", save) as game:
        game.remember()
        for action in actions:
            game.act(action)
    background.work_on(Code.of(options)).wait()
    recording = Replay.open_run(save)
    analysis.keep(recording, analysis.review(recording, jobs=1))


def a_drill_and_a_short_career() -> None:
    with Game.start(drills.options_for("moat")) as game:
        for step in drills.follow_script(game.run, drills.drill("moat").solution):
            game.act(step.action)
    with CareerGame.start("frozen", "3d6") as life:
        life.remember()
        life.act("begin")
        for action in (f"take {life.career.life.board[0].name}", "jack in", "jack out", "retire"):
            life.act(action)


def fill_home(home: Path, elsewhere: Path) -> None:
    """Two friends, races won and lost, a drill, a finished career, a scenario under way, and changed settings."""
    race_against_a_friend(elsewhere / "race.jsonl", elsewhere / "theirs.jsonl")
    a_drill_and_a_short_career()
    gauntlet = winnable_gauntlet()
    with races.start(gauntlet) as game:
        game.remember()
        expert_plays(game)
    with races.start(first_game(*EXAMPLES["race-blind"])[0], elsewhere / "second.jsonl") as game:
        expert_plays(game)
    indexing.add_friend(elsewhere / "second.jsonl", "Zoë B.")
    with races.start(Code.of(RunOptions("given up", tier=2)).options) as game:
        game.remember()
        game.act("jack out")
    (home / "modules").mkdir()
    shutil.copyfile(FROZEN / "module.toml", home / "modules" / "night-shift.toml")
    scenario = shutil.copyfile(FROZEN / "scenario.toml", home / "dentist.toml")
    with Game.start(RunOptions.of_scenario(scenario.read_text())) as game:
        game.act("go library")
    Preferences().change(module="night-shift", hints=False, keys={"wait": ("z",), "rewind": ("ctrl+z",)})
    # It holds a path of the machine that made it.
    (home / "last-played").unlink()


def printed(*arguments: object) -> dict:
    ran = subprocess.run([sys.executable, "-m", "netrunner", *map(str, arguments)], capture_output=True, check=True)
    return json.loads(ran.stdout.splitlines()[-1])


def make_all(made: Path, home: Path) -> None:
    run_under_way(made / "run.jsonl")
    run_in_a_fight(made / "fight.jsonl")
    gauntlet_under_way(made / "gauntlet.jsonl")
    career_until(made / "career.jsonl", is_starting_second_job)
    career_until(made / "career-in-a-job.jsonl", is_inside_third_target)
    career_until(made / "career-between-jobs.jsonl", is_planning_fourth_job)
    shown = {each.name: printed("replay", each, "--json")["view"] for each in sorted(made.glob("*.jsonl"))}
    with TemporaryDirectory() as elsewhere:
        fill_home(home, Path(elsewhere))
        shutil.copyfile(Path(elsewhere) / "race.jsonl", made / "race.jsonl")
    shutil.copyfile(home / "records.jsonl", made / "records.jsonl")
    shown["home"] = printed("records", "--json")
    (made / "shown.json").write_text(json.dumps(shown).replace(str(home), "HOME") + "\n")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        os.environ["NETRUNNER_HOME"] = str(Path(folder) / "home")
        make_all(Path(folder), Path(folder) / "home")
        for path in sorted(Path(folder).iterdir()):
            if not (FROZEN / path.name).exists():
                print(shutil.move(path, FROZEN / path.name).relative_to(SAVES))
