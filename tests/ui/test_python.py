"""The Python API, and bots that players write."""

import json
import subprocess
import sys

import pytest

import netrunner as api
from tests.cli.driving import COMMAND, netrunner
from tests.session.practice.samples import DENTIST, blocks
from tests.session.racing.samples import SEED, SPRINT, time_after, winning

BOT, DRIVER, SEARCH = blocks("python.md", "python")


def sim(folder, source, *arguments, name="mine:bot"):
    (folder / "mine.py").write_text(source)
    return subprocess.run(
        [*COMMAND, "sim", "--bot", name, "--json", *arguments], cwd=folder, capture_output=True, text=True
    )


def test_the_manuals_bot_wins_some_runs_whatever_the_number_of_jobs(tmp_path):
    alone, shared = (sim(tmp_path, BOT, "--seeds=7-12", f"--jobs={jobs}").stdout for jobs in (1, 2))
    results = [run["result"] for run in json.loads(alone)["runs"]]
    assert ("won" in results, "bot_error" in results, alone) == (True, False, shared)
    driven = subprocess.run([sys.executable, "-c", DRIVER], cwd=tmp_path, capture_output=True, text=True, check=True)
    assert driven.stdout.strip() == results[0]


@pytest.mark.parametrize(
    ("answer", "error"),
    [
        ("1 / 0", "ZeroDivisionError"),
        ("None", "not with text"),
        ("'go nowhere'", "refused"),
        ("'hint'", "refused"),
        ("exit()", "exit"),
    ],
)
def test_a_bots_fault_ends_only_its_run_and_what_it_prints_spoils_nothing(tmp_path, answer, error):
    ran = sim(tmp_path, f"print('loading')\nbot = lambda seed: lambda message: print(seed) or {answer}", "--seeds=1")
    (run,) = json.loads(ran.stdout)["runs"]
    assert (ran.returncode, run["result"], error in run["error"]) == (0, "bot_error", True)


@pytest.mark.parametrize("name", ["absent:bot", "mine:absent", "mine:number", ":"])
def test_a_bot_that_cannot_be_loaded_is_refused(tmp_path, name):
    ran = sim(tmp_path, "number = 3", "--seeds=1", name=name)
    assert (ran.returncode, ran.stdout, "Traceback" in ran.stderr) == (2, "", False)


def test_the_api_is_five_names_and_gives_the_protocols_objects():
    assert [name for name in api.__all__ if getattr(api, name)] == [
        "FileError",
        "RefusalError",
        "Session",
        "load",
        "start",
    ]
    run = api.start("1", tier=2, kit="breaker")
    assert [run.message, run.act("wait")] == netrunner(
        "play", "--seed=1", "--tier=2", "--kit=breaker", "--json", typed=["wait"]
    ).objects
    with pytest.raises(api.RefusalError) as refused:
        run.act("wiat")
    assert (refused.value.code, refused.value.candidates[0]) == ("invalid", "wait")


def test_a_session_is_saved_only_when_asked_and_loads_again(tmp_path):
    (tmp_path / "net.toml").write_text(DENTIST)
    with api.start(scenario=tmp_path / "net.toml", save=tmp_path / "run.jsonl") as run:
        last = run.act("go library")
        with pytest.raises(api.FileError, match="another process"):
            api.load(tmp_path / "run.jsonl")
    with api.load(str(tmp_path / "run.jsonl")) as again:
        assert again.message == last
    api.start("1").act("wait")
    assert netrunner("resume").is_refusal("no unfinished run")


def test_a_code_plays_its_net_as_practice():
    run = api.start(code=SPRINT.text.lower())
    assert run.message["view"] == netrunner("challenge", SPRINT.text, "--json").objects[0]["view"]
    *_, last = map(run.act, winning(SPRINT))
    assert (last["outcome"]["ranked"], last["outcome"]["ranked_ms"]) == (False, time_after())


def test_a_fork_goes_its_own_way_unsaved_and_unranked(tmp_path):
    first, *rest = winning(SPRINT)
    with api.start(SEED, kit="sprinter", save=tmp_path / "run.jsonl") as run:
        before, saved = run.act(first), (tmp_path / "run.jsonl").read_bytes()
        fork = run.fork()
        assert fork.message == before
        fork.act("wait")
        fork.act("rewind")
        *_, forks_end = map(fork.act, rest)
        assert (run.message, (tmp_path / "run.jsonl").read_bytes()) == (before, saved)
        *_, end = map(run.act, rest)
    assert (end["outcome"]["ranked"], forks_end["outcome"]) == (True, end["outcome"] | {"ranked": False})
    assert netrunner("verify", tmp_path / "run.jsonl").status == 0


def test_the_manuals_search_beats_the_manuals_bot(tmp_path):
    (tmp_path / "mine.py").write_text(BOT)
    ran = subprocess.run([sys.executable, "-c", SEARCH], cwd=tmp_path, capture_output=True, text=True, check=True)
    first, *_, last = map(int, ran.stdout.split())
    assert last < first


@pytest.mark.parametrize(
    "options",
    [
        {"tier": 9},
        {"kit": "x"},
        {"seed": 7},
        {"scenario": "a", "tier": 1},
        {"code": "x"},
        {"code": 7},
        {"code": "clockwork", "tier": 1},
    ],
)
def test_a_bad_option_is_a_value_error(options):
    with pytest.raises(ValueError, match=r"must be|seed|scenario|code"):
        api.start(**options)
