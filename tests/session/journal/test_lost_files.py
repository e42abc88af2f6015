"""A game whose file is deleted, moved or replaced during play is still whole on disk, where the game says."""

import os
import shlex
import shutil
from pathlib import Path

import pytest

import netrunner as api
from netrunner.netgen.options import RunOptions
from netrunner.session.career_game import CareerGame
from netrunner.session.game import Game
from netrunner.session.loading import SaveError
from netrunner.session.replay import Replay
from netrunner.session.verify import verify
from tests.career.samples import shortest
from tests.cli.driving import answer, finish, netrunner, start
from tests.session.racing.samples import SPRINT, winning
from tests.soak import disks
from tests.ui.tui.seats import app_of, prose

OTHER = b"somebody else's file\n"


def replace(path):
    path.with_name("new").write_bytes(OTHER)
    path.with_name("new").replace(path)


def change_one_byte(path):
    path.write_bytes(path.read_bytes().replace(b'"tier":1', b'"tier":2', 1))


MISHAPS = {
    "deleted": Path.unlink,
    "moved": lambda path: path.rename(path.with_name("moved.jsonl")),
    "folder deleted": lambda path: shutil.rmtree(path.parent),
    "replaced": replace,
    "written over": lambda path: path.write_bytes(OTHER),
    "emptied": lambda path: path.write_bytes(b""),
    "changed": change_one_byte,
}


@pytest.mark.parametrize("mishap", MISHAPS.values(), ids=list(MISHAPS))
def test_a_race_is_whole_where_the_game_says_and_is_recorded(mishap, tmp_path):
    save, (first, *rest) = tmp_path / "races" / "m.jsonl", winning(SPRINT)
    with start("challenge", SPRINT.text, "--save", save, "--json") as game:
        game.stdout.readline()
        answer(game, first)
        mishap(save)
        left = {path: path.read_bytes() for path in save.parent.glob("*")}
        ran = finish(game, rest)
    said = Path(ran.err.partition("saved again in ")[2].strip().removesuffix("."))
    assert (verify(said).valid, verify(said).outcome.ranked) == (True, True)
    assert {path: path.read_bytes() for path in left} == left, "It must write over nothing."
    ((run,),) = (code["runs"] for code in netrunner("records", "--json").objects[0]["codes"])
    assert (run["ranked_ms"], run["blind"]) == (verify(said).outcome.ranked_ms, True)


@pytest.mark.parametrize("mishap", ["deleted", "replaced"])
def test_a_file_that_is_lost_after_the_last_turn_is_saved_on_leaving(mishap, tmp_path):
    with start("challenge", SPRINT.text, "--save", tmp_path / "m.jsonl", "--plain") as game:
        while b"Ranked time" not in game.stdout.readline():
            pass
        MISHAPS[mishap](tmp_path / "m.jsonl")
        command = shlex.split(finish(game, ["quit"]).err.partition("Go on with: netrunner ")[2])
    assert netrunner(*command, "--json", typed=winning(SPRINT)).objects[-1]["outcome"]["ranked"]


def test_a_career_outlives_its_whole_home(home):
    told = []
    with CareerGame.start("tests", "3d6") as game:
        game.remember()
        game.warn = told.append
        for action in shortest():
            shutil.rmtree(home)
            game.act(action)
    assert (len(told), verify(game.path).outcome.result) == (len(shortest()), "retired")
    assert len(netrunner("records", "--json").objects[0]["careers"]) == 1


def test_a_file_that_is_only_touched_or_reached_from_another_folder_stays_as_it_is(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with Game.start(RunOptions("7"), Path("run.jsonl")) as game:
        game.warn = pytest.fail
        os.utime("run.jsonl", (0, 0))
        monkeypatch.chdir(tmp_path.parent)
        game.act("wait")
    assert [path.name for path in tmp_path.iterdir()] == ["run.jsonl"]


def test_with_nowhere_to_write_the_turn_is_not_taken_and_leaving_says_so(tmp_path):
    game = Game.start(RunOptions("7"), tmp_path / "run.jsonl")
    game.path.unlink()
    with disks.read_only():
        for attempt in (lambda: game.act("wait"), game.close):
            with pytest.raises(SaveError, match="cannot be written again"):
                attempt()
    assert game.run.view.clock_ms == 0


def test_python_warns_of_the_new_place(tmp_path):
    with api.start("7", save=tmp_path / "run.jsonl") as session:
        replace(tmp_path / "run.jsonl")
        with pytest.warns(UserWarning, match="run-1.jsonl"):
            turn = session.act("wait")
    with api.load(tmp_path / "run-1.jsonl") as again:
        assert again.message["view"] == turn["view"]


async def test_the_screen_says_so_and_a_watcher_follows_the_new_file():
    app = app_of(game := Game.start(RunOptions("7")))
    watcher = Replay.follow(game.path)
    async with app.run_test(size=(80, 24)) as pilot:
        game.path.unlink()
        await pilot.press("w")
        assert "saved again in" in prose(app)
    assert (watcher.read_more(), watcher.frames[-1].clock_ms) == (True, game.run.view.deck.phase_ms)
