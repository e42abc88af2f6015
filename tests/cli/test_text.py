"""Text stays text, in error messages and file names too."""

import os
import shlex
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from tests.cli.driving import finish, netrunner, start
from tests.session.racing.samples import forged, raced

NASTY = "a\x1b]0;x\x07\x9b\r\nb"
WITH_A_FILE = [
    *(["verify"], ["replay"], ["watch"], ["export"], ["review"], ["race"], ["resume"], ["check"]),
    *(["records", "--add"], ["play", "--scenario"], ["net", "--scenario"], ["resume", "--from=1"]),
    ["sim", "--bot=novice", "--seeds=1", "--scenario"],
]


def is_only_text(ran):
    return all(line.isprintable() for line in (ran.out + ran.err).split("\n"))


@pytest.mark.parametrize("command", WITH_A_FILE, ids=" ".join)
def test_a_file_name_is_spelt_out_whether_the_file_is_missing_or_bad(command, tmp_path):
    for _ in range(2):
        ran = netrunner(*command, tmp_path / NASTY)
        assert (ran.status in (1, 2), is_only_text(ran), r"a\x1b]0;x\x07" in ran.out + ran.err) == (True, True, True)
        (tmp_path / NASTY).write_text("[")


@pytest.mark.parametrize(
    "command",
    [[NASTY], ["play", NASTY], ["play", f"--{NASTY}"], ["practice", NASTY], ["sim", "--seeds=1", f"--bot={NASTY}:f"]],
)
def test_a_bad_argument_is_spelt_out(command):
    ran = netrunner(*command)
    assert (ran.status, is_only_text(ran)) == (2, True)


def test_so_are_the_names_of_a_home_and_of_a_recording_that_is_skipped(tmp_path, monkeypatch):
    monkeypatch.setenv("NETRUNNER_HOME", str(tmp_path / NASTY))
    assert is_only_text(netrunner("play", typed=["jack out"]))
    (tmp_path / NASTY / "saves" / f"{NASTY}.jsonl").write_text("[")
    ran = netrunner("records")
    assert (is_only_text(ran), "Skipped" in ran.err) == (True, True)


@pytest.mark.parametrize(
    ("name", "more"), [(os.fsdecode(b"caf\xe9"), []), (f"it's 100%\\ $x{NASTY}", []), ("é漢", ["--ascii"]), ("-x", [])]
)
def test_the_command_that_is_printed_on_leaving_runs(name, more, tmp_path):
    env = os.environ | {"NETRUNNER_HOME": name, "PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))}
    left = finish(start("play", "--seed=7", *more, env=env, cwd=tmp_path), ["wait"])
    command = f"{shlex.quote(sys.executable)} -m {left.err.partition('Go on with: ')[2].strip()} --json"
    again = subprocess.run(command, shell=True, env=env, cwd=tmp_path, input=b"", capture_output=True, check=True)
    assert (is_only_text(left), b'{"clock_ms": 375' in again.stdout) == (True, True)


def test_a_livesplit_time_of_over_a_day_is_a_time_span_with_days():
    file = forged(raced().path, lambda lines: lines[-2].update(real_ms=90_061_500))
    run = ElementTree.fromstring(netrunner("export", file, "--format=lss").out)
    assert "1.01:01:01.5000000" in [each.findtext("RealTime") for each in run.find("AttemptHistory")]
