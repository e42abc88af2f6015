"""Zero-width joiners are part of the spelling of text, and no part of a name."""

import json
import shutil
import tomllib
from pathlib import Path

import pytest

from netrunner.core.text import printable
from netrunner.session.journal.store import Journal
from netrunner.ui.tui.run_ui import RunUI
from tests.cli.driving import netrunner
from tests.session.practice.samples import game_after, scenario
from tests.ui.tui.seats import screen_of

RECORDED_BY_0_1 = Path(__file__).with_name("joiners-0.1.jsonl")
NET = Journal.read(RECORDED_BY_0_1)[0]["options"]["scenario"]
LIBRARY, NOTE = "کتاب\u200cخانه", "می\u200cروم 👩\u200d💻"
ACTIONS = [f"go {LIBRARY}", "read یادداشتها", "wait"]


def test_they_stay_in_play_in_a_replay_and_in_every_export(tmp_path):
    (file := tmp_path / "net.toml").write_text(NET, encoding="utf-8")
    save = tmp_path / "run.jsonl"
    played = netrunner("play", "--scenario", file, "--json", "--save", save, typed=ACTIONS)
    assert any(NOTE in event["text"] for each in played.objects for event in each["events"])
    assert NOTE in netrunner("play", "--scenario", file, "--plain", typed=ACTIONS).out
    assert NOTE in netrunner("replay", save, "--plain").out
    assert NOTE in screen_of(RunUI(game_after(scenario(NET), *ACTIONS), set()), 140, 45)
    assert netrunner("verify", save).status == 0
    exported = {form: netrunner("net", "--scenario", file, "--format", form).out for form in ("json", "toml", "dot")}
    assert json.loads(exported["json"])["systems"][1]["label"] == LIBRARY
    assert tomllib.loads(exported["toml"])["systems"]["کتابخانه"]["label"] == LIBRARY
    assert LIBRARY in exported["dot"]


def test_they_do_not_make_two_owners_of_one():
    assert len({system.owner for system in scenario(NET).net().systems.values()} - {"You"}) == 1


def test_a_recording_from_when_they_were_dropped_resumes_and_replays(tmp_path):
    save = shutil.copy(RECORDED_BY_0_1, tmp_path)
    assert netrunner("resume", save, "--json", typed=["wait", "jack out"]).objects[-1]["outcome"]["result"] == "walked"
    assert netrunner("replay", save, "--plain").status == 0
    assert netrunner("verify", save, "--json").objects[0]["valid"] is None


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("\x1b]0;x\a", r"\x1b]0;x\x07"),
        ("a\nb\x9b", r"a\nb\x9b"),
        ("caf\udce9", r"caf\udce9"),
        ("\u202eabc", r"\u202eabc"),
        (NOTE, NOTE),
    ],
)
def test_what_a_terminal_would_obey_is_spelt_out(text, shown):
    assert printable(text) == shown
