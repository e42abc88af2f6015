"""What format 1 stored opens whole. Nothing here asks that the rules are still those that made it."""

import shutil

import pytest

from netrunner import engine
from netrunner.challenge import par, tries
from netrunner.challenge.tapes import Tape
from netrunner.host import progress
from netrunner.host.preferences import Preferences
from netrunner.storage import records, settings
from saves.remake import SAVES
from tests.commands.driving import netrunner

FROZEN = SAVES / "format-1"


def where(view):
    """What no change of the rules may touch."""
    systems = [
        (each["name"], each["access"], [(piece["name"], piece["state"]) for piece in each["ice"]])
        for each in view["systems"]
    ]
    return [view[key] for key in ("clock_ms", "at", "area", "line", "body", "loot")], systems


@pytest.mark.parametrize("newer", [0, 1], ids=["these rules", "newer rules"])
@pytest.mark.parametrize("name", ["run.jsonl", "career.jsonl"])
def test_a_game_goes_on_from_where_it_was(name, newer, tmp_path, monkeypatch):
    monkeypatch.setattr(engine, "RULES_VERSION", engine.RULES_VERSION + newer)
    save = shutil.copyfile(FROZEN / name, tmp_path / name)
    left = netrunner("replay", save, "--json").objects[-1]["view"]
    first, *_, last = netrunner("resume", save, "--json", typed=["wait", "jack out"]).objects
    assert left["clock_ms"] > 0
    assert where(first["view"]) == where(left)
    assert {"end", "run_end"} & {event["kind"] for event in last["events"]}
    assert save.read_bytes().startswith((FROZEN / name).read_bytes())
    assert netrunner("replay", save, "--json").objects[-1]["view"] == last["view"]


@pytest.mark.parametrize("name", ["run.jsonl", "career.jsonl"])
def test_under_newer_rules_it_is_backed_up_once_however_often_it_is_resumed(name, tmp_path, monkeypatch):
    monkeypatch.setattr(engine, "RULES_VERSION", engine.RULES_VERSION + 1)
    save = shutil.copyfile(FROZEN / name, tmp_path / name)
    assert [netrunner("resume", save, "--json", typed=["wait"]).status for _ in range(2)] == [0, 0]
    assert [each.read_bytes() for each in tmp_path.glob("*.bak")] == [(FROZEN / name).read_bytes()]


@pytest.mark.parametrize("form", ["text", "line", "lss", "cast"])
def test_a_race_exports(form):
    ran = netrunner("export", FROZEN / "race.jsonl", "--format", form)
    assert (ran.status, "Netrunner" in ran.out) == (0, True)


def test_a_race_keeps_its_ghost_and_can_be_raced():
    tape = Tape.open(FROZEN / "race.jsonl")
    assert (tape.race.ghost.name, tape.race.ghost.ranked_ms) == ("Wren", tape.outcome.ranked_ms)
    assert "Ghost of race" in netrunner("race", FROZEN / "race.jsonl").out


def test_every_type_of_record_is_read():
    shutil.copyfile(FROZEN / "records.jsonl", records.path())
    tape, listed = Tape.open(FROZEN / "race.jsonl"), netrunner("records", "--json").objects[0]
    (code,), (career,) = listed["codes"], listed["careers"]
    assert {each["who"]: each["ranked_ms"] for each in code["runs"]} == dict.fromkeys(
        ("you", "Wren"), tape.outcome.ranked_ms
    )
    assert (code["code"], career["seed"], career["result"]) == (tape.code.text, "frozen", "retired")
    assert (list(progress.best_times()), list(par.known_pars())) == (["moat"], [tape.code.text])
    assert not tries.is_unseen(tape.options)
    assert len(records.of_kind("costs", run=str, costs=dict)) == 1


def test_the_settings_and_the_module_are_worn():
    shutil.copyfile(FROZEN / "settings.toml", settings.path())
    settings.modules_folder().mkdir()
    shutil.copyfile(FROZEN / "module.toml", settings.modules_folder() / "own.toml")
    chosen = Preferences()
    assert (chosen.problems, chosen.settings.module, chosen.keymap.command("run", "space")) == ([], "castle", "wait")
    assert Preferences(module="own").module.label == "Night Shift"


def test_the_scenario_plays():
    turns = netrunner("play", "--scenario", FROZEN / "scenario.toml", "--json", typed=["go library"]).objects
    assert (turns[-1]["view"]["at"], turns[-1]["view"]["job"]["prize_label"]) == ("library", "X-rays")
