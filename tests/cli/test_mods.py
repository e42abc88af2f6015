"""`--mod`, and what `sim` reports of mods."""

import pytest

from netrunner import content
from netrunner.session.journal.store import Journal
from tests.cli.driving import netrunner
from tests.session.journal.test_frozen import FROZEN

OWN = content.kits()["ghost"].mod
ADDED = [name for name in content.mods() if name != OWN][:4]


def test_each_is_added_once_to_the_kits_own_and_outlasts_a_resume(tmp_path):
    save, typed = tmp_path / "run.jsonl", [*ADDED, ADDED[0].upper(), OWN]
    (first,) = netrunner("play", "--json", "--save", save, *(f"--mod={name}" for name in typed)).objects
    assert first["view"]["deck"]["mods"] == [OWN, *ADDED]
    assert Journal.read(save)[0]["options"]["mods"] == [*ADDED, OWN]
    assert netrunner("resume", save, "--json").objects == [first]


def test_a_mod_may_be_named_as_the_screen_names_it_and_go_with_a_scenario():
    name, mod = next((name, mod) for name, mod in content.mods().items() if " " in mod.label and name != OWN)
    ran = netrunner("play", "--json", "--scenario", FROZEN / "scenario.toml", "--mod", mod.label)
    assert name in ran.objects[0]["view"]["deck"]["mods"]


def test_a_win_with_one_verifies_and_has_no_rank_and_no_code(tmp_path):
    sim = "sim", "--bot=expert", "--seeds=1-3", "--jobs=1", "--json"
    runs = netrunner(*sim, "--save", tmp_path, "--mod", ADDED[0]).objects[0]["runs"]
    won = next(tmp_path / f"{run['seed']}.jsonl" for run in runs if run["result"] == "won")
    (verdict,) = netrunner("verify", won, "--json").objects
    assert (verdict["valid"], verdict["outcome"]["ranked"], verdict["code"]) == (True, False, None)
    assert netrunner("race", won, "--json", typed=["jack out"]).objects[0]["view"]["deck"]["mods"] == [OWN, ADDED[0]]
    assert netrunner("records", "--json").objects[0]["codes"] == []


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["play", f"--mod={OWN}x"], f"Did you mean `{OWN}`"),
        (["play", "--mod="], "no mod"),
        (["challenge", "--new", f"--mod={OWN}"], "--mod"),
        (["challenge", "milk-run", f"--mod={OWN}"], "--mod"),
        (["sim", "--bot=novice", "--seeds=1", "--career", f"--mod={OWN}"], "--mod"),
    ],
)
def test_a_mod_that_cannot_be_had_is_refused(arguments, cause, home):
    assert netrunner(*arguments).is_refusal(cause)
    assert list(home.iterdir()) == []


def test_sim_reports_what_the_recording_shows(tmp_path):
    sim = "sim", "--bot=expert", "--seeds=1-4", "--tier=3", "--jobs=1", "--json"
    for run in netrunner(*sim, "--save", tmp_path).objects[0]["runs"]:
        turns = netrunner("replay", tmp_path / f"{run['seed']}.jsonl", "--json").objects
        view, kinds = turns[-1]["view"], [event["kind"] for turn in turns for event in turn["events"]]
        assert (run["window_ms"], run["mods"]) == (view["job"]["window_ms"], view["deck"]["mods"])
        assert run["mods_found"] == kinds.count("mod-found")
