"""What only a real process shows: signals, broken streams, the locale and the hash seed."""

import json
import os
import resource
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.cli.driving import SCRIPTS, SHORT, STOPS, answer, finish, netrunner, start

PLAY = [*SHORT.arguments, "--json"]


def test_the_hash_seed_changes_no_byte(tmp_path):
    script, results = SCRIPTS[1], []
    for hash_seed in ("1", "2"):
        save, env = tmp_path / hash_seed, {"PYTHONHASHSEED": hash_seed}
        played = finish(start(*script.arguments, "--json", "--save", save, env=env), script.actions)
        net = finish(start("net", "--seed=1", "--tier=5", "--explain", env=env))
        assert (played.status, net.status) == (0, 0)
        results.append((played, net, save.read_bytes()))
    assert results[0] == results[1]


@pytest.mark.parametrize("number", STOPS, ids=lambda number: number.name)
def test_a_signal_saves_and_ends_quietly(number):
    with start(*PLAY) as process:
        process.stdout.readline()
        last = answer(process, "wait")
        process.send_signal(number)
        assert (process.wait(60), process.stderr.read()) == (128 + number, b"")
    assert netrunner("resume", "--json").out == last


@pytest.mark.parametrize("module", ["click", "netrunner.rules.version"])
@pytest.mark.parametrize(
    "landing",
    [
        "interrupt()",
        "type('Finaliser', (), {'__del__': interrupt})()",
        "type('Owner', (), {'named': type('Named', (), {'__set_name__': interrupt})()})",
    ],
    ids=["plain", "swallowed", "wrapped"],
)
def test_ctrl_c_in_the_middle_of_an_import_is_quiet(module, landing):
    program = f"""
import signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)
def interrupt(*_):
    signal.raise_signal(signal.SIGINT)
sys.addaudithook(lambda event, details: event == "import" and details[0] == {module!r} and {landing})
from netrunner.cli import main
main()
"""
    ran = subprocess.run([sys.executable, "-c", program, *PLAY], capture_output=True, input=b"", timeout=60)
    assert (ran.returncode, ran.stdout, ran.stderr) == (130, b"", b"")


def test_a_signal_that_the_caller_ignores_stays_ignored():
    process = start(*PLAY, prepare=lambda: signal.signal(signal.SIGHUP, signal.SIG_IGN))
    process.stdout.readline()
    process.send_signal(signal.SIGHUP)
    ran = finish(process, ["wait"])
    assert (ran.status, len(ran.objects)) == (0, 1)


def test_a_reader_that_leaves_ends_the_game_quietly_and_it_is_saved():
    process = start(*PLAY)
    process.stdout.readline()
    process.stdout.close()
    ran = finish(process, ["wait"])
    assert (ran.status, ran.err) == (0, "")
    assert netrunner("resume", "--json").objects[0]["clock_ms"] > 0


def test_closed_output_is_refused_before_a_run_starts(home):
    assert finish(start(*PLAY, prepare=lambda: os.close(1))).is_refusal("Standard output is closed")
    assert list(home.iterdir()) == []


def test_closed_input_and_error_streams_count_as_empty():
    ran = finish(start(*SHORT.arguments, prepare=lambda: (os.close(0), os.close(2))))
    assert (ran.status, ran.out) == (0, netrunner(*SHORT.arguments).out)


def limit_files_to(size):
    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


def test_output_to_a_full_disk_is_an_error(tmp_path):
    with (tmp_path / "out").open("wb") as out:
        ran = finish(start("net", "--seed=1", stdout=out, prepare=limit_files_to(100)))
    assert (ran.status, ran.err) == (2, "Error: File too large.\n")


def test_a_disk_that_fills_loses_only_the_action_that_it_refused(tmp_path):
    whole, cut = tmp_path / "whole", tmp_path / "cut"
    expected = netrunner(*PLAY, "--save", whole, typed=SHORT.actions)
    room = len(b"".join(whole.read_bytes().splitlines(keepends=True)[:7])) + 50
    ran = finish(start(*PLAY, "--save", cut, prepare=limit_files_to(room)), SHORT.actions)
    assert (ran.status, ran.objects) == (2, expected.objects[:6])
    assert "That action was not taken" in ran.err
    assert netrunner("resume", cut, "--json", typed=SHORT.actions[5:]).objects == expected.objects[5:]
    assert cut.read_bytes() == whole.read_bytes()


def test_a_disk_too_full_to_start_on_keeps_no_stump(tmp_path):
    assert finish(start(*PLAY, "--save", tmp_path / "run", prepare=limit_files_to(100))).is_refusal("Cannot write")
    assert list(tmp_path.iterdir()) == []


def test_an_ascii_locale_gets_readable_text_whatever_the_seed():
    env = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    ran = finish(start("play", "--seed", b"caf\xe9", env=env), ["wäit", "jack out"])
    assert ran.status == 0
    assert "`w\\xe4it` is not an action" in ran.out
    assert ran.out.endswith("Seed: caf\\udce9\n")


def test_lines_of_text_need_neither_textual_nor_tcod():
    imported = finish(start(*PLAY, env={"PYTHONPROFILEIMPORTTIME": "1"})).err.split()
    assert "netrunner.rules.version" in imported
    assert not {"textual", "tcod", "rich.console"} & set(imported)


def test_play_loads_no_other_command_or_front_end_and_collects_nothing_meanwhile():
    program = """
import gc, json, sys
from netrunner.cli import root
gc.collect()
before = gc.get_stats()
root.load_command("play")
print(json.dumps([gc.get_stats() == before, gc.isenabled(), list(sys.modules)]))
"""
    is_uncollected, is_enabled, imported = json.loads(subprocess.check_output([sys.executable, "-c", program]))
    assert (is_uncollected, is_enabled, "netrunner.session.game" in imported) == (True, True, True)
    unneeded = {"aiohttp", "multiprocessing", "netrunner.ui.plain.run", "netrunner.session.review.analysis", "textual"}
    assert not unneeded & set(imported)


@pytest.fixture
def buggy(monkeypatch):
    monkeypatch.setattr("netrunner.session.game.view_patch", lambda *_: 1 / 0)


@pytest.mark.usefixtures("buggy")
def test_a_bug_keeps_the_save_and_names_a_report(home):
    ran = netrunner(*PLAY, typed=["wait"])
    (report,) = Path(home, "reports").iterdir()
    assert ran.status == 70
    assert str(report) in ran.err
    assert "Traceback" not in ran.err
    assert "ZeroDivisionError" in report.read_text()
    assert netrunner("resume", "--json").out == ran.out


@pytest.mark.usefixtures("buggy")
def test_a_bug_with_nowhere_to_report_it_is_still_named(home):
    (home / "reports").touch()
    ran = netrunner(*PLAY, typed=["wait"])
    assert ran.status == 70
    assert "ZeroDivisionError" in ran.err
