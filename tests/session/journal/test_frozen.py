"""What format 1 stored opens whole. Nothing here asks that the rules are still those that made it."""

import json
import shutil

import pytest

from netrunner.rules import version
from netrunner.session import preferences
from netrunner.session.home import records
from netrunner.session.practice import drills
from netrunner.session.preferences import Preferences
from netrunner.session.racing import medals, seen_nets
from netrunner.session.replay import Replay
from saves.remake import SAVES
from tests.cli.driving import netrunner

FROZEN = SAVES / "format-1"
SHOWN = json.loads((FROZEN / "shown.json").read_text())
"""What release 0.1 printed: the last view of each game, and the records of the home."""
IN_A_NET = ["run.jsonl", "fight.jsonl", "gauntlet.jsonl", "career.jsonl", "career-in-a-job.jsonl"]


def where(view):
    """What no change of the rules may touch."""
    systems = [
        (each["name"], each["access"], [(piece["name"], piece["state"]) for piece in each["ice"]])
        for each in view["systems"]
    ]
    return [view[key] for key in ("clock_ms", "at", "area", "line", "body", "loot")], systems


@pytest.mark.parametrize("newer", [0, 1], ids=["these rules", "newer rules"])
@pytest.mark.parametrize("name", IN_A_NET)
def test_a_game_goes_on_from_where_it_was(name, newer, tmp_path, monkeypatch):
    monkeypatch.setattr(version, "RULES_VERSION", version.RULES_VERSION + newer)
    save = shutil.copyfile(FROZEN / name, tmp_path / name)
    left = SHOWN[name]
    assert netrunner("replay", save, "--json").objects[-1]["view"] == left
    first, *_, last = netrunner("resume", save, "--json", typed=["wait", "jack out"]).objects
    assert left["clock_ms"] > 0
    assert where(first["view"]) == where(left)
    assert {"end", "run_end"} & {event["kind"] for event in last["events"]}
    assert save.read_bytes().startswith((FROZEN / name).read_bytes())
    assert netrunner("replay", save, "--json").objects[-1]["view"] == last["view"]


def resumed(name, folder, typed=()):
    return netrunner("resume", shutil.copyfile(FROZEN / name, folder / name), "--json", typed=typed).objects


def test_a_fight_goes_on_with_the_same_opponent_program_and_trace(tmp_path):
    (turn,), left = resumed("fight.jsonl", tmp_path), SHOWN["fight.jsonl"]
    for key, part in (("opponents", "name"), ("opponents", "sees_you"), ("tasks", "due_ms"), ("traces", "path")):
        assert [each[part] for each in turn["view"][key]] == [each[part] for each in left[key]] != []


def test_a_gauntlet_goes_on_in_its_second_net(tmp_path):
    (ending,) = (
        each for each in resumed("gauntlet.jsonl", tmp_path, ["jack out"])[-1]["events"] if "nets" in each["facts"]
    )
    assert (ending["facts"]["net"], ending["facts"]["nets"]) == (2, 3)


@pytest.mark.parametrize("newer", [0, 1], ids=["these rules", "newer rules"])
def test_a_career_between_jobs_keeps_its_money_gear_and_past(newer, tmp_path, monkeypatch):
    monkeypatch.setattr(version, "RULES_VERSION", version.RULES_VERSION + newer)
    name = "career-between-jobs.jsonl"
    first, last = resumed(name, tmp_path, ["jack in"])
    for key in ("handle", "money", "week", "gear", "programs", "past", "posting"):
        assert first["view"][key] == SHOWN[name][key]
    assert len(first["view"]["past"]) == 3
    assert last["view"]["job"]["kind"] == SHOWN[name]["posting"]["kind"]


@pytest.fixture
def old_home(home):
    return shutil.copytree(FROZEN / "home", home, dirs_exist_ok=True)


@pytest.mark.parametrize("newer", [0, 1], ids=["these rules", "newer rules"])
@pytest.mark.parametrize("more", [[], ["--rebuild"]], ids=["as it is", "rebuilt"])
def test_a_home_keeps_its_records_and_friends(old_home, more, newer, monkeypatch):
    monkeypatch.setattr(version, "RULES_VERSION", version.RULES_VERSION + newer)
    ran = netrunner("records", "--json", *more)
    listed = json.loads(ran.out.replace(json.dumps(str(old_home))[1:-1], "HOME"))
    assert ran.err == ""
    assert {key: listed[key] for key in SHOWN["home"]} == SHOWN["home"]
    assert list(drills.best_times()) == ["moat"]


def test_a_home_keeps_its_settings_module_and_scenario(old_home):
    chosen = Preferences()
    assert (chosen.problems, chosen.module.label, chosen.settings.hints) == ([], "Night Shift", False)
    assert [chosen.keymap.command("run", key) for key in ("z", "ctrl+z")] == ["wait", "rewind"]
    assert netrunner("check", old_home / "dentist.toml").status == 0
    assert netrunner("resume", "--json").objects[0]["view"]["at"] == "library"


def test_every_recording_of_a_home_replays(old_home):
    recordings = sorted(old_home.glob("*/*.jsonl"))
    assert [netrunner("replay", each, "--json").status for each in recordings] == [0] * 8


@pytest.mark.parametrize("name", ["run.jsonl", "career.jsonl"])
def test_under_newer_rules_it_is_backed_up_once_however_often_it_is_resumed(name, tmp_path, monkeypatch):
    monkeypatch.setattr(version, "RULES_VERSION", version.RULES_VERSION + 1)
    save = shutil.copyfile(FROZEN / name, tmp_path / name)
    assert [netrunner("resume", save, "--json", typed=["wait"]).status for _ in range(2)] == [0, 0]
    assert [each.read_bytes() for each in tmp_path.glob("*.bak")] == [(FROZEN / name).read_bytes()]


@pytest.mark.parametrize("form", ["text", "line", "lss", "cast"])
def test_a_race_exports(form):
    ran = netrunner("export", FROZEN / "race.jsonl", "--format", form)
    assert (ran.status, "Netrunner" in ran.out) == (0, True)


def test_a_race_keeps_its_ghost_and_can_be_raced():
    replay = Replay.open(FROZEN / "race.jsonl")
    assert (replay.race.ghost.name, replay.race.ghost.ranked_ms) == ("Wren", replay.outcome.ranked_ms)
    assert "Ghost of race" in netrunner("race", FROZEN / "race.jsonl").out


def kept_par():
    lines = map(json.loads, filter(None, (FROZEN / "records.jsonl").read_text().splitlines()))
    return next(line["time_ms"] for line in lines if line["type"] == "par")


def test_every_type_of_record_is_read():
    shutil.copyfile(FROZEN / "records.jsonl", records.path())
    replay, listed = Replay.open(FROZEN / "race.jsonl"), netrunner("records", "--json").objects[0]
    (code,), (career,) = listed["codes"], listed["careers"]
    assert {each["who"]: each["ranked_ms"] for each in code["runs"]} == dict.fromkeys(
        ("you", "Wren"), replay.outcome.ranked_ms
    )
    assert (code["code"], career["seed"], career["result"]) == (replay.code.text, "frozen", "retired")
    assert (list(drills.best_times()), medals.known_times()[replay.code.text]["gold"]) == (["moat"], kept_par())
    assert not seen_nets.is_unseen(replay.options)
    assert len(records.read("costs", drills.RunCosts)) == 1


def test_the_settings_and_the_module_are_worn():
    shutil.copyfile(FROZEN / "settings.toml", preferences.settings_path())
    preferences.modules_folder().mkdir()
    shutil.copyfile(FROZEN / "module.toml", preferences.modules_folder() / "own.toml")
    chosen = Preferences()
    assert (chosen.problems, chosen.settings.module, chosen.keymap.command("run", "space")) == ([], "castle", "wait")
    assert Preferences(module="own").module.label == "Night Shift"


def test_the_scenario_plays():
    turns = netrunner("play", "--scenario", FROZEN / "scenario.toml", "--json", typed=["go library"]).objects
    assert (turns[-1]["view"]["at"], turns[-1]["view"]["job"]["prize_label"]) == ("library", "X-rays")
