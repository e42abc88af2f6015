import json
import os
import resource
import signal
import subprocess
import sys
import time
from itertools import chain, islice, repeat

import pexpect
import pytest
from click.testing import CliRunner

from netrunner import content
from netrunner.ai.bots import BOTS
from netrunner.ai.bots.playing import play_through
from netrunner.cli import sim as sim_module
from netrunner.netgen.plan import BeatPlan
from netrunner.session.pool import over_items
from netrunner.session.simulation import summarise
from tests.scenes import Table, add_file, add_keeper, guarded_net

SIM = [sys.executable, "-m", "netrunner", "sim", "--bot", "novice"]
ENDLESS = f"1-{10**30}"


def sim(*arguments):
    return CliRunner().invoke(sim_module.sim, ["--bot", "novice", "--jobs", "1", *map(str, arguments)])


def test_the_command_offers_every_bot():
    assert ", ".join(BOTS) in " ".join(sim("--help").output.split())


def test_the_json_report():
    result = sim("--seeds", "9-11", "--json")
    report = json.loads(result.stdout)
    assert [run["seed"] for run in report["runs"]] == ["9", "10", "11"]
    assert report["win_rate"] == [run["result"] for run in report["runs"]].count("won") / 3
    promised = {"seed", "result", "clock_ms", "decisions", "top_alert", "launches", "clean", "located", "score"}
    promised |= {"window_ms", "mods", "mods_found", "seen"}
    assert all(promised <= set(run) for run in report["runs"])
    assert result.stderr == ""


def test_a_summary_says_whether_a_keeper_saw_the_player_and_how_many_mods_he_found():
    net, mod = add_keeper(guarded_net()), next(iter(content.mods()))
    net.job.schedule = [BeatPlan("keeper", 5000)]
    add_file(net.target, mod, kind="mod", mod=mod, grade="open", download_ms=100)

    def summary(*actions):
        script = chain(actions, repeat("wait"))
        return summarise("", play_through(Table(net).on_floor().run, lambda _run, _news: next(script)))

    hasty, slow = summary("jack out"), summary(f"download {mod}")
    assert (hasty.seen, hasty.mods, hasty.mods_found) == (False, (), 0)
    assert (slow.seen, slow.mods, slow.mods_found) == (True, (mod,), 1)


def test_the_text_report_agrees_with_the_json():
    options = ("--seeds", "1-2", "--tier", 2, "--kit", "Breaker", "--dice", "d10")
    wins = round(2 * json.loads(sim(*options, "--json").stdout)["win_rate"])
    heading = f"novice won {wins} of 2 ({wins / 2:.1%}) at tier 2, with the breaker kit and d10 dice."
    assert sim(*options).stdout.splitlines()[0] == heading


@pytest.mark.parametrize(("given", "kit"), [((), "breaker"), (("--kit", "duelist"), "duelist")])
def test_a_style_bot_takes_its_own_kit_unless_it_is_given_one(given, kit):
    assert f"with the {kit} kit" in sim("--bot", "breaker", "--seeds", 1, *given).stdout


def test_a_bot_of_your_own_may_wait_for_a_time(tmp_path, monkeypatch):
    (tmp_path / "sleeper.py").write_text(
        "def bot(seed):\n    return lambda turn: 'jack out' if turn['clock_ms'] else 'wait until 2'\n"
    )
    monkeypatch.syspath_prepend(tmp_path)
    (run,) = json.loads(sim("--bot", "sleeper:bot", "--seeds", 1, "--json").stdout)["runs"]
    assert (run["result"], run["decisions"], run["clock_ms"] > 2000) == ("walked", 2, True)


def test_a_style_bot_plays_no_career():
    result = sim("--bot", "sprinter", "--seeds", 1, "--career")
    assert (result.exit_code, "plays single runs" in result.stderr) == (2, True)


def test_neither_jobs_nor_the_hash_seed_changes_the_output():
    def output(jobs):
        command = [*SIM, "--bot", "expert", "--seeds", "1-3", "--tier", "3", "--jobs", jobs, "--json"]
        return subprocess.check_output(command, env={**os.environ, "PYTHONHASHSEED": jobs})

    assert output("1") == output("2")


def test_results_come_in_order_from_a_range_too_large_to_list():
    assert list(islice(over_items(str, range(10**30)), 50)) == [str(seed) for seed in range(50)]


@pytest.mark.parametrize(
    ("seeds", "complaint"),
    [("", "like 1-200"), ("a-b", "like 1-200"), ("1-2-3", "like 1-200"), ("5-2", "2-5"), ("1-" + "9" * 5000, "1,000")],
    ids=["empty", "words", "three", "backwards", "long"],
)
def test_a_bad_range_is_refused(seeds, complaint):
    result = sim("--seeds", seeds)
    assert (result.exit_code, result.stdout) == (2, "")
    assert complaint in result.stderr


def test_save_keeps_a_journal_of_each_run(tmp_path):
    report = json.loads(sim("--seeds", "1-2", "--save", tmp_path / "new", "--json").stdout)
    for run in report["runs"]:
        header, *_, end = map(json.loads, (tmp_path / "new" / f"{run['seed']}.jsonl").read_text().splitlines())
        assert header["options"]["seed"] == run["seed"]
        assert (end["outcome"]["result"], end["outcome"]["clock_ms"]) == (run["result"], run["clock_ms"])


def test_an_existing_file_is_refused_before_anything_is_played(tmp_path):
    (tmp_path / "70.jsonl").write_text("mine")
    result = sim("--seeds", ENDLESS, "--save", tmp_path)
    assert (result.exit_code, "70.jsonl already exists" in result.stderr) == (2, True)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"70.jsonl": "mine"}
    assert "not a folder" in sim("--seeds", "1", "--save", tmp_path / "70.jsonl").stderr
    assert sim("--seeds", "7", "--save", tmp_path).exit_code == 0


def test_a_write_that_fails_in_a_worker_is_a_clear_error(tmp_path):
    result = subprocess.run(
        [*SIM, "--seeds", ENDLESS, "--save", tmp_path],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096)),
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert result.returncode == 2
    assert result.stderr.startswith(f"Error: Cannot write to {tmp_path}")


@pytest.mark.parametrize(
    ("send", "number"), [(os.killpg, signal.SIGINT), (os.killpg, signal.SIGTERM), (os.kill, signal.SIGTERM)]
)
def test_a_signal_stops_it_and_its_workers_quietly(tmp_path, send, number):
    command = [*SIM, "--seeds", ENDLESS, "--save", tmp_path]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, start_new_session=True) as process:
        while not (tmp_path / "3.jsonl").exists() and process.poll() is None:
            time.sleep(0.02)
        send(process.pid, number)
        # The pipe closes only once every worker has gone too.
        _, said = process.communicate(timeout=60)
    assert (process.returncode, said.strip()) == (128 + number, "")


def test_a_terminal_is_shown_progress():
    output = pexpect.run(" ".join([*SIM, "--seeds", "1-2"]), env={**os.environ, "TERM": "xterm"}, encoding="utf-8")
    assert " 50%" in output
    assert "novice won" in output
