"""Bests, friends, streaks, and building them again."""

from datetime import date

import pytest
from attrs import evolve

from netrunner.ai.run import new_run
from netrunner.session.home import records
from netrunner.session.practice import drills
from netrunner.session.racing import races, results
from netrunner.session.racing.results import Result, Streak, streak
from tests.cli.driving import answer, finish, netrunner, start
from tests.session.racing.samples import SPRINT, forged, raced, seconds, slower, time_after, winning


def test_bests_are_kept_apart_by_kind():
    blind, routed = raced(actions=slower(4)), raced()
    raced(actions=slower(2))
    raced(actions=["jack out"])
    raced(actions=["wait", "rewind", *winning(SPRINT)])
    standing = races.standing(SPRINT)
    assert standing.best(blind=True).ranked_ms == blind.outcome.ranked_ms
    assert standing.best(blind=False).ranked_ms == routed.outcome.ranked_ms < blind.outcome.ranked_ms
    assert [each.result for each in standing.own] == ["won", "won", "won", "walked"]
    unclean = results.Standing("", (evolve(standing.best(), clean=False),))
    assert (unclean.best("any") is None, unclean.best("clean")) == (False, None)
    mixed = results.Standing("", (*unclean.results, slow := evolve(standing.best(blind=True), clean=True)))
    assert (mixed.best("any"), mixed.best("clean")) == (unclean.best(), slow)


def test_bots_and_programs_add_nothing_to_the_records(tmp_path):
    netrunner("sim", "--bot", "novice", "--seeds", "1", "--save", tmp_path)
    assert netrunner("records", "--json").objects[0]["codes"] == []


@pytest.fixture
def theirs(tmp_path, home, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("NETRUNNER_HOME", str(tmp_path / "their-home"))
        return raced(save=tmp_path / "wren.jsonl").path


def test_a_friends_run_joins_the_table_once_and_is_not_your_best(theirs, home):
    raced(actions=slower(4))
    for _ in range(2):
        ran = netrunner("records", "--add", theirs, "--name", "../[b]Wren/é")
    assert f"1. {seconds(time_after()):>9}  ../[b]Wren/é\n   2. {seconds(time_after(4)):>9}  you" in ran.out
    assert races.standing(SPRINT).best().ranked_ms == time_after(4)
    assert len(list((home / "friends").iterdir())) == 1


def test_a_friends_run_must_verify_and_be_ranked(theirs, tmp_path):
    cheated = forged(theirs, lambda lines: lines[-1]["outcome"].update(ranked_ms=1))
    helped = raced(actions=["wait", "rewind", *winning(SPRINT)], save=tmp_path / "helped.jsonl").path
    for path, cause in ((cheated, "not what the rules give"), (helped, "rewind")):
        ran = netrunner("records", "--add", path)
        assert (ran.status, cause in ran.err) == (1, True)
    assert netrunner("records", "--add", tmp_path / "missing").is_refusal("no save")
    assert races.standing(SPRINT).results == ()


def test_the_records_come_back_from_the_recordings(theirs, tmp_path):
    raced(actions=slower(1), save=tmp_path / "elsewhere.jsonl")
    raced(evolve(SPRINT, key=5), ["wait"])
    netrunner("records", "--add", theirs)
    options = drills.options_for("moat")
    solution = [step.action for step in drills.follow_script(new_run(options), drills.drill("moat").solution)]
    netrunner("practice", "moat", typed=solution)
    before = netrunner("records", "--json"), drills.best_times()
    records.path().unlink()
    assert netrunner("records", "--json") == before[0]
    records.path().write_text("spoilt")
    assert (netrunner("records", "--rebuild", "--json"), drills.best_times()) == before
    assert len(before[0].objects[0]["codes"][0]["runs"]) == 2
    assert not raced(evolve(SPRINT, key=5), []).race.blind


def test_a_damaged_recording_is_skipped_by_name_and_takes_no_other_with_it(home):
    damaged, _ = raced().path, raced(actions=slower(1))
    damaged.write_bytes(damaged.read_bytes().replace(b"home", b"hole", 1))
    (home / "saves" / "noise.jsonl").write_bytes(b"\xff\x00")
    (home / "saves" / "folder.jsonl").mkdir()
    records.path().unlink()
    ran = netrunner("records", "--json")
    assert [each["ranked_ms"] for each in ran.objects[0]["codes"][0]["runs"]] == [time_after(1)]
    assert all(name in ran.err for name in (damaged.name, "noise.jsonl", "folder.jsonl"))


def test_games_that_end_at_once_all_get_their_record():
    *most, last = winning(SPRINT)
    games = [start("challenge", SPRINT.text, "--json") for _ in range(3)]
    for game in games:
        game.stdout.readline()
        for action in most:
            answer(game, action)
    for game in games:
        game.stdin.write(f"{last}\n".encode())
    for game in games:
        game.stdin.flush()
    assert [finish(game).status for game in games] == [0, 0, 0]
    assert len(records.read("run", dict)) == 3


@pytest.mark.parametrize(("today", "days"), [(5, 2), (6, 2), (7, 0)])
def test_a_streak_counts_wins_on_their_own_day(today, days):
    def daily(day, *, begun=None, ranked_ms=1000, folder="saves"):
        return Result(f"{folder}/x", "CODE", f"2027-03-0{begun or day}T12", "won", ranked_ms, daily=f"2027-03-0{day}")

    missed = daily(3, begun=4), daily(3, ranked_ms=None), daily(3, folder="friends")
    results = daily(2), *missed, daily(4), daily(5), daily(5)
    assert streak(results, date(2027, 3, today)) == Streak(days, 2)
