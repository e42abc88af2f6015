"""The seconds that a review counts, and two runs lined up."""

import pytest
from attrs import evolve

from netrunner.netgen.options import RunOptions
from netrunner.session.controller import RunController
from netrunner.session.review import analysis
from netrunner.session.review.comparing import compare
from netrunner.session.review.timing import time_losses
from tests.cli.driving import netrunner
from tests.session.practice.samples import game_after
from tests.session.puzzles.samples import OPTIONS, QUIETLY, SCENARIO, TO_THE_FLOOR, review_of

WIN = (*TO_THE_FLOOR, *QUIETLY, "finish", "jack out")


def replay_of(*typed, options=OPTIONS, save=None):
    with game_after(options, save=save) as game:
        for text in typed:
            RunController(game).act(text)
    return game.replay


def flagged(*typed, options=OPTIONS):
    replay = replay_of(*typed, options=options)
    pairs = zip(replay.decisions, time_losses(replay), strict=True)
    return [(replay.main_line[steps[0]].turn, each.cause, each.lost_ms) for steps, each in pairs if each.is_flagged]


def phase_ms():
    return replay_of().run_at(0).view.deck.phase_ms


def test_waiting_for_your_own_work_loses_nothing():
    assert flagged(*WIN) == []


def test_25_seconds_of_idling_in_a_race_are_flagged():
    ((action, cause, lost_ms),) = flagged(*["wait"] * 67, options=RunOptions("idle", format="sprint"))
    assert (action, cause, 25_000 <= lost_ms < 25_500) == ("wait", "idle", True)


def test_waiting_on_after_the_work_has_ended_is_idling():
    assert flagged(*WIN[:-1], *["wait"] * 10, "jack out") == [("wait", "idle", 10 * phase_ms())]


def test_stalling_by_moves_is_charged_to_the_first_of_them():
    pacing = ["go floor", "go vault"] * 5
    assert flagged(*TO_THE_FLOOR, *QUIETLY[:2], *pacing, QUIETLY[2]) == [("go floor", "idle", 10 * phase_ms())]


def test_a_trip_that_gives_nothing_is_a_detour():
    trip = ("go park", "go hub")
    losses = time_losses(replay_of("go hub", *trip, *WIN[1:]))
    assert (losses[1].cause, losses[1].lost_ms, losses[2].lost_ms) == ("detour", 2 * phase_ms(), 0)


def test_a_slow_pace_that_buys_no_odds_is_flagged():
    ((action, cause, _),) = flagged("go hub", "go lab", "run webster password patient", "finish", "go floor")
    assert (action, cause) == ("run webster password patient", "pace")


@pytest.mark.parametrize(("mods", "cause"), [((), "none"), (("conveyor",), "chain")])
def test_a_chain_is_missed_only_if_it_would_make_no_noise(mods, cause):
    scheduled = SCENARIO.replace("job = {", 'job = { schedule = [{ kind = "wary", at_ms = 30000 }],')
    options = evolve(RunOptions.of_scenario(scheduled), mods=mods)
    assert time_losses(replay_of(*TO_THE_FLOOR, "run silence alarm", options=options))[4].cause == cause


def test_what_the_player_never_saw_changes_nothing():
    hidden = RunOptions.of_scenario(SCENARIO.replace("ice = { alarm", 'ice = { sever = { area = "control" }, alarm'))
    typed = ("wait until 2", "go hub", "go park", "go hub", "wait until 5")
    assert time_losses(replay_of(*typed, options=hidden)) == time_losses(replay_of(*typed)) != []


def test_two_runs_are_lined_up_and_the_gain_is_put_where_it_was_made():
    slow, quick = replay_of(*TO_THE_FLOOR, *["wait"] * 10, *WIN[5:]), replay_of("go hub", "go park", *WIN)
    comparison = compare(slow, quick)
    gains = {leg.to: leg.gained_ms for leg in comparison.legs if leg.gained_ms}
    assert list(gains) == ["reach lab", "download at lab"]
    assert gains["download at lab"] == -10 * phase_ms()
    assert comparison.gained_ms == quick.outcome.ranked_ms - slow.outcome.ranked_ms == -compare(quick, slow).gained_ms


def test_the_command_gives_seconds_and_the_comparison_in_text_and_json(tmp_path, monkeypatch):
    monkeypatch.setattr(analysis, "review", lambda replay, *_: review_of(replay, blunder=1))
    slow, quick, empty = (tmp_path / name for name in ("slow", "quick", "empty"))
    replay_of(*["wait"] * 10, *WIN, save=slow), replay_of(*WIN, save=quick), replay_of(save=empty)
    (data,) = netrunner("review", slow, "--against", quick, "--json").objects
    assert (data["decisions"][0]["time_lost_ms"], data["decisions"][0]["time_cause"]) == (10 * phase_ms(), "idle")
    assert data["against"]["gained_ms"] == data["against"]["legs"][0]["gained_ms"] == -10 * phase_ms()
    out = netrunner("review", slow, "--against", quick).out
    for said in ("to idling", "it lost 50", "with nothing of yours under way", "behind the other", "as a puzzle"):
        assert said in out
    assert "level with the other" in netrunner("review", empty, "--against", quick).out


def test_runs_of_different_codes_are_refused_with_both_codes(tmp_path):
    one, two = (replay_of(options=RunOptions(seed), save=tmp_path / seed) for seed in "ab")
    ran = netrunner("review", tmp_path / "a", "--against", tmp_path / "b")
    assert ran.is_refusal(one.code.text)
    assert two.code.text in ran.err
    replay_of(save=tmp_path / "own")
    assert netrunner("review", tmp_path / "a", "--against", tmp_path / "own").is_refusal("a run with no code")
