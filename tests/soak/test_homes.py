"""A full disk, a read-only home, and two processes on one home: nothing that is stored is lost or spoilt."""

import json
import sys
from functools import partial
from subprocess import PIPE, Popen

import pytest

from netrunner.content.settings import commands
from netrunner.netgen.options import RunOptions
from netrunner.rules import version
from netrunner.session import hall_of_fame, indexing, preferences
from netrunner.session.career_game import CareerGame
from netrunner.session.game import Game
from netrunner.session.home import folders, records
from netrunner.session.preferences import Preferences
from tests.career.samples import shortest
from tests.cli.driving import answer, finish, netrunner, start
from tests.session.racing.samples import SPRINT, friends_run, raced, winning
from tests.soak import disks

NO_ROOM = {disks.full: "File too large", disks.read_only: "Read-only file system"}


def files_in(home):
    return {path: path.read_bytes() for path in home.rglob("*") if path.is_file() and path.suffix != ".lock"}


@pytest.fixture
def lived_in(home, tmp_path, monkeypatch):
    """With something of every kind, and the working folder with a run and a career under way."""
    monkeypatch.chdir(tmp_path)
    netrunner("career", "--seed=tests", "--json", typed=shortest())
    raced(actions=["jack out"], save=tmp_path / "lost.jsonl")
    netrunner("career", "--save=career.jsonl", "--json")
    netrunner("play", "--save=run.jsonl", "--json")
    preferences.settings_path().write_text("module = 'castle'  # mine")
    records.path().write_text("")
    return home


@pytest.mark.parametrize("disk", NO_ROOM, ids=lambda disk: disk.__name__)
def test_a_disk_that_takes_nothing_is_named_and_no_file_is_changed_or_left_behind(lived_in, tmp_path, disk):
    with Game.start(SPRINT.options, tmp_path / "won.jsonl") as game:
        for action in winning(SPRINT):
            game.act(action)
    refused = [
        *(["play"], ["career"], ["daily"], ["practice", "moat"], ["race", "lost.jsonl"]),
        *(["resume"], ["resume", "career.jsonl"], ["resume", "lost.jsonl", "--from=1"]),
        *(["records", "--add=won.jsonl"], ["sim", "--bot=novice", "--seeds=1-1", "--save=runs"]),
    ]
    served = [["records"], ["records", "--rebuild"], ["practice"], ["review", "lost.jsonl"], ["replay", "run.jsonl"]]
    before = files_in(lived_in), files_in(tmp_path)
    with disk():
        ran = [netrunner(*command, typed=["begin", "wait"]) for command in refused + served]
        problem = Preferences().change(module="neon")
    expected = [(2, True)] * len(refused) + [(0, False)] * len(served)
    assert [(each.status, NO_ROOM[disk] in each.err) for each in ran] == expected
    assert NO_ROOM[disk] in problem
    assert (files_in(lived_in), files_in(tmp_path)) == before
    assert netrunner("resume", "--json").objects == netrunner("resume", "run.jsonl", "--json").objects


@pytest.mark.parametrize("disk", NO_ROOM, ids=lambda disk: disk.__name__)
def test_a_report_or_a_morgue_with_no_room_leaves_no_stump(home, disk):
    for write in (partial(folders.write_new, "reports"), partial(folders.write_new, "morgue")):
        with disk(), pytest.raises(OSError, match=NO_ROOM[disk]):
            write("text")
    assert files_in(home) == {}


@pytest.mark.parametrize("disk", NO_ROOM, ids=lambda disk: disk.__name__)
@pytest.mark.parametrize("name", ["run.jsonl", "career.jsonl"])
def test_a_game_of_older_rules_is_left_alone_until_its_backup_fits(lived_in, tmp_path, monkeypatch, disk, name):
    monkeypatch.setattr(version, "RULES_VERSION", version.RULES_VERSION + 1)
    before = files_in(tmp_path)
    with disk():
        assert netrunner("resume", name).is_refusal(NO_ROOM[disk])
    assert files_in(tmp_path) == before
    assert netrunner("resume", name).status == 0


def test_two_processes_that_add_one_friends_run_and_rebuild_the_records_leave_it_there_once(tmp_path):
    theirs = friends_run(tmp_path)
    both = [start("records", "--add", theirs, "--name=Wren", "--rebuild") for _ in range(2)]
    assert [(ran.status, ran.err) for ran in map(finish, both)] == [(0, "")] * 2
    (code,) = netrunner("records", "--json").objects[0]["codes"]
    assert sorted(each["who"] for each in code["runs"]) == ["Wren"]


def test_a_career_that_missed_the_hall_of_fame_is_put_in_it_once():
    with CareerGame.start("tests", "3d6") as game:
        for action in shortest():
            game.act(action)
    assert hall_of_fame.careers() == []
    for afresh in (False, True):
        indexing.all_results(afresh=afresh)
        assert [(each.seed, each.result) for each in hall_of_fame.careers()] == [("tests", "retired")]


def test_a_win_whose_last_line_was_torn_counts_once_it_has_been_resumed():
    with Game.start(SPRINT.options) as game:
        for action in winning(SPRINT):
            game.act(action)
    whole = game.path.read_bytes()
    game.path.write_bytes(whole[:-20])
    assert netrunner("resume", game.path).is_refusal("is over")
    assert game.path.read_bytes() == whole
    assert [each.result for each in indexing.all_results()[0]] == ["won"]


def test_a_save_that_was_killed_before_its_first_byte_hides_no_other():
    with Game.start(RunOptions("older", tier=2)):
        folders.new_save_path().touch()
    assert netrunner("resume", "--json").objects[0]["view"]["job"]["tier"] == 2


def test_two_careers_on_one_home_keep_all_that_each_stores(home):
    handles = ("Moth", "Wren")
    games = [start("career", "--seed=tests", "--json") for _ in handles]
    *most, last = shortest()
    for game, handle in zip(games, handles, strict=True):
        game.stdout.readline()
        assert all("view" in json.loads(answer(game, action)) for action in (f"handle {handle}", *most))
    for game in games:
        game.stdin.write(f"{last}\n".encode())
        game.stdin.flush()
    assert [finish(game).status for game in games] == [0, 0]
    assert sorted(each["handle"] for each in netrunner("records", "--json").objects[0]["careers"]) == list(handles)
    assert sorted(path.read_text(encoding="utf-8")[:4] for path in home.glob("morgue/*")) == list(handles)
    assert netrunner("verify", *home.glob("saves/*")).out.count(": valid: retired") == 2


def test_a_setting_that_another_process_has_changed_is_kept():
    one, other = Preferences(), Preferences()
    one.change(module="neon")
    other.change(motion=False)
    assert (preferences.read().module, preferences.read().motion) == ("neon", False)


def test_two_games_that_each_rebind_a_key_keep_both_and_never_spoil_the_file():
    one, other = Preferences(), Preferences()
    assert (one.rebind("wait", ["z"]), other.rebind("pace", ["f9"])) == ("", "")
    assert "another game" in other.rebind("retry", ["z"])
    assert preferences.read().keys == {"wait": ("z",), "pace": ("f9",)}
    one.rebind("wait", None)
    assert preferences.read().keys == {"pace": ("f9",)}


def test_two_games_that_save_settings_at_the_same_moment_lose_none():
    program = (
        "import sys; from netrunner.session.preferences import Preferences as P; p = P(); print(flush=True); input()"
    )
    program += "; [p.rebind(name, [chr(0x4E00 + int(place))]) for place, name in zip(*[iter(sys.argv[1:])] * 2)]"
    names = [name for name, each in commands().items() if not each.numbered]
    shares = [[str(word) for pair in list(enumerate(names))[half::2] for word in pair] for half in (0, 1)]
    games = [Popen([sys.executable, "-c", program, *share], stdin=PIPE, stdout=PIPE) for share in shares]
    for game in games:
        game.stdout.readline()
    for game in games:
        game.stdin.write(b"\n")
        game.stdin.flush()
    assert [finish(game).status for game in games] == [0, 0]
    assert sorted(preferences.read().keys) == sorted(names)
