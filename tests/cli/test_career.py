"""A whole career through the journal and the commands."""

import json
import signal
from functools import cache

import pytest

from netrunner.ai.bots import BOTS, careers
from netrunner.ai.run import Run
from netrunner.content.career import book
from netrunner.netgen.options import RunOptions
from netrunner.session import saves
from netrunner.session.career_game import CareerGame
from netrunner.session.journal.store import Journal
from tests.career.samples import ended, lived
from tests.cli.driving import answer, finish, netrunner, start


@cache
def short():
    """One job won and an arrest, or so."""
    seed, life = lived()
    return seed, life.actions


@pytest.fixture
def save(tmp_path):
    return tmp_path / "career.jsonl"


def play(save, actions=None, mode="--json"):
    seed, all_of_them = short()
    return netrunner("career", "--seed", seed, "--save", save, mode, typed=all_of_them if actions is None else actions)


def play_every_job(game, seed):
    """The expert does. A job that it loses is won on paper at its last turn, so that any tuning gets to the end."""
    player = careers.with_plan(careers.PLANS["expert"](seed), BOTS["expert"], seed)
    while not (len(game.career.life.past) == len(book().rounds) and game.career.life.stage == "choice"):
        if game.job is None:
            game.act(player.between_jobs(game.career, game.news))
            continue
        played = player.in_a_run(game.job.run, game.news)
        for action in played.actions[: None if played.result == "won" else -1]:
            game.act(action)
        if game.job:
            game.write([], game.career, Run(ended(game.job.run)))


def test_one_seed_played_to_its_last_choice_has_three_endings_and_a_small_journal(save):
    with CareerGame.start("0", "3d6", save) as game:
        play_every_job(game, "0")
    assert save.stat().st_size < 10 * 2**20
    endings, before = set(), save.read_bytes()
    for side in ("free", "deliver", "erase"):
        save.write_bytes(before)
        (last,) = netrunner("resume", save, "--json", typed=[f"choose {side}"]).objects[1:]
        endings.add((last["outcome"]["result"], last["outcome"]["cause"], last["events"][-1]["text"]))
    assert sorted(each[:2] for each in endings) == [("won", "deliver"), ("won", "erase"), ("won", "free")]


def test_every_object_has_the_protocols_keys_and_the_outcome_comes_once(save):
    objects = play(save).objects
    always = {"stage", "at", "line", "body", "job", "timeline", "systems", "links"}
    assert all(always <= set(each["view"]) for each in objects)
    assert all(
        {"text", "verb", "program", "target", "odds", "time_ms"} <= set(each)
        for turn in objects
        for each in turn["actions"]
    )
    assert (
        [bool(each["outcome"]) for each in objects]
        == [not each["actions"] for each in objects]
        == [False] * len(short()[1]) + [True]
    )
    ends = [each for each in objects if any(event["kind"] == "run_end" for event in each["events"])]
    assert [each["clock_ms"] for each in ends] == [0] * len(objects[-1]["view"]["past"])
    assert netrunner("replay", save, "--json").objects == [
        {key: each[key] for key in each if key != "actions"} for each in objects
    ]


def test_cut_off_after_any_line_it_resumes_to_the_same_journal(save, tmp_path):
    play(save)
    lines, (_, actions) = save.read_bytes().splitlines(keepends=True), short()
    kinds = [json.loads(line)["type"] for line in lines]
    is_near_home = [
        b'"secrets"' in line or kinds[place + 1] != "step" or kinds[place] != "step"
        for place, line in enumerate(lines[:-1])
    ]
    for count in (place + 1 for place in range(1, len(lines) - 1) if is_near_home[place] or place % 25 == 0):
        (cut := tmp_path / f"{count}.jsonl").write_bytes(b"".join(lines[:count]) + lines[count][:20])
        with saves.resume(cut) as game:
            for action in actions[kinds[:count].count("step") :]:
                game.act(action)
        assert cut.read_bytes() == save.read_bytes(), count


def test_killed_between_jobs_it_offers_the_same_turn(save):
    process = start("career", "--seed=kill", "--json", "--save", save)
    process.stdout.readline()
    last = json.loads(answer(process, "begin"))
    last = json.loads(answer(process, last["actions"][0]["text"]))
    process.send_signal(signal.SIGKILL)
    finish(process)
    assert netrunner("resume", "--json").objects == [last]


def test_it_verifies_unless_it_has_been_changed(save, tmp_path):
    play(save)
    assert netrunner("verify", save, "--json").objects[0]["valid"] is True
    lines = Journal.read(save)
    lines[2]["view"]["money"] = 10**9
    Journal.create(tmp_path / "rich.jsonl", lines).close()
    assert netrunner("verify", tmp_path / "rich.jsonl").status == 1


def test_its_end_leaves_a_morgue_file_and_a_line_in_the_hall_of_fame(save, home):
    ran = play(save, ["handle [b]Moth", *short()[1]], "--plain")
    (morgue,) = (home / "morgue").iterdir()
    epitaph = morgue.read_text(encoding="utf-8").splitlines()[0]
    assert epitaph.startswith("[b]Moth, who ")
    assert ran.out.isascii()
    assert all(epitaph in each.out for each in (ran, netrunner("records"), netrunner("replay", save)))
    assert netrunner("export", save).out == morgue.read_text(encoding="utf-8")
    assert netrunner("resume", save).is_refusal("is over")
    (entry,) = netrunner("records", "--json").objects[0]["careers"]
    assert (entry["handle"], entry["seed"], entry["line"]) == ("[b]Moth", short()[0], epitaph)


def test_plain_mode_keeps_the_shops_behind_a_word(save):
    out = play(save, ["1", "1", "market", "99", "status", "frob"], "--plain").out
    assert (
        out.index("research technical: ")
        < out.index("buy quality: ")
        < out.index("no option")
        < out.index("Programs: ")
    )
    assert "`frob` is nothing" in out


@pytest.mark.parametrize("text", ["hint", "rewind", "rewind 2 fresh"])
def test_there_is_no_going_back(text):
    game = CareerGame.unsaved(RunOptions("x", career=True))
    for action in ("begin", None, "jack in", "wait"):
        game.act(action or game.career.choices[0].text)
    with pytest.raises(Exception, match="no-help"):
        game.act(text)


@pytest.mark.parametrize("command", [["review"], ["race"], ["resume", "--from=1"], ["export", "--format=lss"]])
def test_what_a_career_cannot_do_is_refused_by_name(save, command):
    play(save, ["begin"])
    assert netrunner(*command, save).is_refusal("career")


def test_sim_plays_careers_with_its_own_bots_and_with_yours(tmp_path, monkeypatch):
    (tmp_path / "quitter.py").write_text(
        "def bot(seed):\n"
        "    wishes = 'retire', 'jack out', 'jack in'\n"
        "    return lambda turn: max((each['text'] for each in turn['actions']), key=wishes.__contains__)\n"
    )
    monkeypatch.syspath_prepend(tmp_path)
    sim = ("sim", "--career", "--seeds=1-2", "--jobs=1", "--json")
    assert [each["result"] for each in netrunner(*sim, "--bot=quitter:bot").objects[0]["runs"]] == ["retired"] * 2
    runs = netrunner(*sim, "--bot=novice", "--save", tmp_path / "runs").objects[0]["runs"]
    assert (
        netrunner("verify", tmp_path / "runs" / "1.jsonl", "--json").objects[0]["outcome"]["result"]
        == runs[0]["result"]
    )
    assert netrunner(*sim, "--bot=novice", "--tier=2").is_refusal("--tier")
