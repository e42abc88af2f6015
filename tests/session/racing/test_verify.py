"""What verifies, and what does not."""

import codecs
import json
import re
import subprocess
import sys

import pytest

from netrunner.session.game import Game
from netrunner.session.verify import verify
from tests.cli.driving import SCRIPTS, as_bytes, netrunner
from tests.copies import copy_of_the_game
from tests.session.racing.samples import GAUNTLET, SPRINT, forged, raced, winning


@pytest.fixture
def save(tmp_path):
    return raced(save=tmp_path / "run.jsonl").path


@pytest.mark.parametrize("script", SCRIPTS, ids=str)
def test_a_bots_recording_verifies_with_its_outcome(script, tmp_path):
    ended = netrunner(*script.arguments, "--save", tmp_path / "run.jsonl", "--json", typed=script.actions).objects[-1]
    ran = netrunner("verify", tmp_path / "run.jsonl", "--json")
    assert (ran.status, ran.objects[0]["valid"], ran.objects[0]["outcome"]) == (0, True, ended["outcome"])


def a_roll(lines):
    return next(event for line in lines for event in line.get("events", ()) if event["kind"] == "roll")


def an_ice(lines):
    return next(iter(lines[1]["world"]["Ice"].values()))


FORGERIES = {
    "action": lambda lines: lines[2].update(action="jack out"),
    "illegal action": lambda lines: lines[2].update(action="go nowhere"),
    "request as an action": lambda lines: lines[3].update(action="rewind 1"),
    "roll": lambda lines: a_roll(lines).update(rolled=a_roll(lines)["rolled"] + 1),
    "success": lambda lines: a_roll(lines).update(success=not a_roll(lines)["success"]),
    "world": lambda lines: an_ice(lines).update(skill=1),
    "key": lambda lines: lines[0]["options"].update(key=7),
    "kit": lambda lines: lines[0]["options"].update(kit="ghost"),
    "no such kit": lambda lines: lines[0]["options"].update(kit="none"),
    "handicap": lambda lines: lines[0]["options"].update(handicaps=["stale"]),
    "format": lambda lines: lines[0]["options"].update(format="gauntlet"),
    "time": lambda lines: lines[5]["view"].update(clock_ms=1),
    "ranked time": lambda lines: lines[-1]["outcome"].update(ranked_ms=1000),
    "clean": lambda lines: lines[-1]["outcome"].update(clean=1),
    "dropped": lambda lines: lines.pop(9),
    "doubled": lambda lines: lines.insert(9, lines[9]),
    "doubled end": lambda lines: lines.append(lines[-1]),
    "doubled start": lambda lines: lines.insert(1, lines[1]),
    "early end": lambda lines: lines.__delitem__(slice(9, -1)),
    "step after the end": lambda lines: lines.append(lines[5]),
    "empty step": lambda lines: lines.insert(4, {"type": "step"}),
}


@pytest.mark.parametrize("name", FORGERIES)
def test_a_forgery_with_good_sums_does_not_verify(name, save):
    ran = netrunner("verify", forged(save, FORGERIES[name]), "--json")
    assert (ran.status, ran.objects[0]["valid"], ran.objects[0]["outcome"]) == (1, False, None)


def test_a_change_by_hand_does_not_verify_and_takes_no_other_file_with_it(save):
    edited = save.with_name("edited.jsonl")
    edited.write_bytes(save.read_bytes().replace(b'"action":"wait"', b'"action":"sweep"', 1))
    ran = netrunner("verify", edited, save, "--json")
    assert (ran.status, [each["valid"] for each in ran.objects]) == (1, [False, True])
    ran = netrunner("verify", save.with_name("missing"), save, "--json")
    assert (ran.status, [each["valid"] for each in ran.objects]) == (2, [False, True])


def test_wording_may_differ(save):
    assert verify(forged(save, lambda lines: a_roll(lines).update(text="In other words."))).valid


@pytest.mark.parametrize("kept", [2, 9, -2, -1])
def test_one_that_is_cut_short_is_valid_but_unfinished(kept, save):
    lines = save.read_bytes().splitlines(keepends=True)
    for torn in (b"", lines[kept][:40]):
        save.write_bytes(b"".join(lines[:kept]) + torn)
        assert (verify(save).valid, verify(save).outcome) == (True, None)


def test_one_that_went_through_an_editor_or_a_chat_still_verifies(save):
    clean = verify(save)
    save.write_bytes(codecs.BOM_UTF8 + save.read_bytes().replace(b"\n", b"\r\n") + b"\r\n \r\n")
    assert verify(save) == clean
    assert clean.outcome.ranked


@pytest.mark.parametrize("help_taken", [["wait", "rewind 1"], ["wait", "wait", "rewind 2"], ["hint"]])
def test_one_with_a_rewind_or_a_hint_is_valid_and_never_ranked(help_taken, tmp_path):
    path = raced(actions=[*help_taken, *winning(SPRINT)], save=tmp_path / "run.jsonl").path
    assert (verify(path).valid, verify(path).outcome.result, verify(path).outcome.ranked) == (True, "won", False)
    assert not verify(forged(path, lambda lines: lines[-1]["outcome"].update(ranked=True))).valid


@pytest.mark.parametrize("code", [SPRINT, GAUNTLET], ids=["sprint", "gauntlet"])
def test_a_copy_that_goes_on_from_a_finished_run_verifies(code):
    with Game.branch(raced(code).replay, 4) as game:
        for action in ("wait", "rewind 2 fresh", "jack out"):
            game.act(action)
    assert (verify(game.path).valid, verify(game.path).outcome.ranked) == (True, False)


@pytest.fixture
def under_new_rules(tmp_path):
    """Runs a copy of the game whose ice is stronger, and whose rules version has been raised."""
    copy = copy_of_the_game(tmp_path / "newer")
    for name, key in (("assets/tiers.toml", "ice_skill"), ("netrunner/rules/version.py", "RULES_VERSION")):
        text = (copy / name).read_text(encoding="utf-8")
        text, changes = re.subn(rf"(?m)(?<=^{key} = )\d+", lambda number: str(int(number[0]) + 1), text)
        assert changes
        (copy / name).write_text(text, encoding="utf-8")

    def run(*arguments, typed=()):
        command = [sys.executable, "-m", "netrunner", *arguments]
        return subprocess.run(command, cwd=copy, input=as_bytes(typed), capture_output=True, check=False)

    return run


def test_under_other_rules_a_recording_still_replays_ghosts_and_exports(save, under_new_rules):
    for arguments in (
        ("replay", save, "--json"),
        *(("export", save, "--format", each) for each in ("lss", "cast", "text")),
    ):
        assert under_new_rules(*arguments).stdout.decode() == netrunner(*arguments).out
    verdict = under_new_rules("verify", save, "--json")
    assert (verdict.returncode, json.loads(verdict.stdout)["valid"]) == (1, None)
    assert "other rules" in json.loads(verdict.stdout)["reason"]
    race = under_new_rules("race", save, typed=["wait"])
    assert b"other rules" in race.stderr
    assert b"Ghost of run: " in race.stdout


def test_a_game_resumed_under_newer_rules_keeps_one_backup_and_goes_on_unranked(tmp_path, under_new_rules):
    actions = winning(SPRINT)
    path = raced(actions=actions[:-1], save=tmp_path / "run.jsonl").path
    before = path.read_bytes()
    assert b"rules have changed" in under_new_rules("resume", path).stdout
    outcome = json.loads(under_new_rules("resume", path, "--json", typed=actions[-1:]).stdout.splitlines()[-1])[
        "outcome"
    ]
    assert (outcome["result"], outcome["ranked"]) == ("won", False)
    assert [each.read_bytes() for each in tmp_path.glob("*.bak")] == [before]
