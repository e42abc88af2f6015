"""Going back, with the same dice or fresh ones, and playing on from a recording."""

import json

import pytest

from netrunner.netgen.options import RunOptions
from netrunner.protocol.actions import RefusedError
from netrunner.session.game import Game
from netrunner.session.replay import Replay
from tests.cli.driving import netrunner
from tests.session.journal.reading import apply
from tests.session.practice.samples import game_after, played

SEEDS = (RunOptions(f"rewind{' again' * number}", 2, job="steal") for number in range(50))
OPTIONS, ACTIONS = next((options, actions) for options in SEEDS if len(actions := played(options).actions) > 60)


def rolls_of(game, actions):
    rolls = []
    for action in actions:
        try:
            rolls += [told.roll.rolled for told in game.act(action) if told.roll]
        except RefusedError:
            break
    return rolls


@pytest.mark.parametrize("turns", [1, 7, 30])
def test_it_goes_back_so_many_turns_and_the_same_dice_give_the_same_end(turns):
    game = game_after(OPTIONS, *ACTIONS[:-1], f"Rewind  {turns}")
    assert game.run.view == game_after(OPTIONS, *ACTIONS[: -1 - turns]).run.view
    for action in ACTIONS[-1 - turns :]:
        game.act(action)
    assert (game.run.outcome.result, game.run.outcome.ranked) == ("won", False)
    assert game.run.outcome.clock_ms == played(OPTIONS).run.outcome.clock_ms


def test_fresh_dice_roll_otherwise_and_stay_through_a_later_rewind():
    usual, game = rolls_of(game_after(OPTIONS), ACTIONS[:-1]), game_after(OPTIONS, *ACTIONS[:-1], "rewind 9999 fresh")
    fresh = rolls_of(game, ACTIONS[:-1])
    game.act("rewind 9999")
    assert fresh != usual[: len(fresh)]
    assert rolls_of(game, ACTIONS[:-1]) == fresh


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("rewind", "illegal"),
        ("rewind 0", "invalid"),
        ("rewind -1", "invalid"),
        ("rewind 1 2", "invalid"),
        ("hint me", "invalid"),
    ],
)
def test_a_refused_request_leaves_the_run_ranked(text, code):
    game = game_after(OPTIONS)
    with pytest.raises(RefusedError) as refused:
        game.act(text)
    assert (refused.value.code, game.run.state.is_ranked) == (code, True)


TANGLE = (*ACTIONS[:40], "rewind 5", "hint", *ACTIONS[35:45], "rewind 12 fresh", "wait", "rewind 2", "wait")


def test_a_journal_with_rewinds_resumes_exactly_and_its_patches_give_every_view(tmp_path):
    save = tmp_path / "run.jsonl"
    turns = netrunner(
        "play", "--seed", OPTIONS.seed, "--tier=2", "--job=steal", "--json", "--save", save, typed=TANGLE
    ).objects
    assert netrunner("resume", save, "--json").objects == turns[-1:]
    _, checkpoint, *steps = map(json.loads, save.read_text().splitlines())
    view = checkpoint["view"]
    for step, turn in zip(steps, turns[1:], strict=True):
        apply(step["view"], view)
        assert view == turn["view"]


def test_playing_from_a_decision_makes_a_practice_copy_and_leaves_the_recording_alone(tmp_path):
    source = tmp_path / "run.jsonl"
    game_after(OPTIONS, *TANGLE, "jack out", save=source).close()
    before, recording = source.read_bytes(), Replay.open_run(source)
    page = recording.decisions[-1][0] - 1
    ran = netrunner("resume", source, "--from", len(recording.decisions), "--save", tmp_path / "copy.jsonl", "--json")
    assert ran.objects[0]["clock_ms"] == recording.run_at(page).view.clock_ms
    with Game.resume(tmp_path / "copy.jsonl") as copy:
        assert (copy.run.view, copy.run.state.luck) == (recording.run_at(page).view, recording.run_at(page).state.luck)
        copy.act("rewind 9999")
        assert (copy.run.view.clock_ms, copy.run.state.is_ranked) == (0, False)
    assert source.read_bytes() == before
    assert netrunner("resume", source, "--from=999").is_refusal("has only")
