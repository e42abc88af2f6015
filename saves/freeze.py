"""Writes one file of each kind that the game stores, in the folder of today's format.

Run it for a format that has not been released yet, and never again after that: python -m saves.freeze
"""

import os
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from netrunner.bots import BOTS, careers
from netrunner.career import new_career
from netrunner.challenge import par
from netrunner.challenge.codes import Code
from netrunner.host import Game, races
from netrunner.host.careers import CareerGame
from netrunner.host.recording import Recording
from netrunner.play import RunOptions
from netrunner.reports import friends, review
from netrunner.storage import journal, records
from netrunner.training import drills, scripts
from saves.remake import EXAMPLES, SAVES, first_game, record

FROZEN = SAVES / f"format-{journal.FORMAT}"


def run_under_way(save: Path) -> None:
    """Just after its first alarm, with a rewind and a hint."""
    options, actions = first_game(*EXAMPLES["tier-3-won"])
    with Game.start(options, save) as game:
        for action in ("wait", "rewind", *actions):
            if any(told.kind == "alarm" for told in game.act(action)):
                break
        game.act("hint")


def career_under_way(save: Path) -> None:
    """A turn into its second job."""
    options = RunOptions("frozen", career=True)
    player = careers.with_plan(careers.PLANS["expert"](options.seed), BOTS["expert"], options.seed)
    actions = careers.live_out(new_career(options.luck, options.dice).career, player).actions
    with CareerGame.start(options.seed, options.dice, save) as game:
        for action in actions:
            game.act(action)
            if game.career.life.past and game.job and game.job.run.view.clock_ms:
                break


def race_against_a_friend(save: Path, theirs: Path) -> None:
    options, actions = first_game(*EXAMPLES["race-blind"])
    record(options, actions, theirs)
    friends.add(theirs, "Wren")
    with races.against(theirs, "Wren", save) as game:
        game.remember()
        for action in actions:
            game.act(action)
    par.par_of(Code.of(options))
    recording = Recording.open(save)
    review.keep(recording, review.review(recording, jobs=1))


def a_drill_and_a_short_career() -> None:
    with Game.start(drills.options_for("moat")) as game:
        for step in scripts.follow(game.run, drills.drill("moat").solution):
            game.act(step.action)
    with CareerGame.start("frozen", "3d6") as life:
        life.remember()
        life.act("begin")
        for action in (f"take {life.career.life.board[0].name}", "jack in", "jack out", "retire"):
            life.act(action)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        os.environ["NETRUNNER_HOME"], home = folder, Path(folder)
        run_under_way(home / "run.jsonl")
        career_under_way(home / "career.jsonl")
        race_against_a_friend(home / "race.jsonl", home / "theirs.jsonl")
        a_drill_and_a_short_career()
        FROZEN.mkdir(exist_ok=True)
        for name in ("run.jsonl", "career.jsonl", "race.jsonl", records.path().name):
            print(shutil.copyfile(home / name, FROZEN / name).relative_to(SAVES))
