"""Hints, determinized worlds and verdicts."""

from itertools import islice

import pytest

from netrunner import content
from netrunner.ai.bots import expert
from netrunner.ai.bots.expert import opponents
from netrunner.ai.coach import evaluator, reasons
from netrunner.ai.coach.advice import Judgement
from netrunner.ai.coach.determinize import determinize
from netrunner.ai.coach.playouts import Gap, Position, blackboard_of
from netrunner.ai.planner.context import DecisionContext
from netrunner.ai.run import Run, new_run
from netrunner.netgen.options import RunOptions
from netrunner.protocol.actions import WAIT
from netrunner.rules.state import State
from netrunner.rules.turns.actions import VERBS
from netrunner.session.game import Game
from tests.rules.knowledge.test_wall import with_other_secrets
from tests.session.practice.samples import game_after, played


def turns_of(options, bot="expert"):
    run = new_run(options)
    for action in played(options, bot).actions:
        yield run
        run = run.act(action).run


def hint_at(run, options):
    return Game.unsaved(options, run).think()


@pytest.mark.parametrize("bot", ["novice", "expert"])
def test_neither_hidden_things_nor_future_dice_change_a_hint(bot):
    """Most hints are the usual move, and need no search. Seeds are played until four have needed one."""
    searched = 0
    for options in (RunOptions(f"wall {number}", 3, job="steal") for number in range(20)):
        for run in islice(turns_of(options, bot), 0, None, 9):
            assert hint_at(Run(State(with_other_secrets(run.world))), options) == hint_at(run, options)
            if (searched := searched + bool(Position(run.view, run.menu, blackboard_of(run.view)).challengers)) == 4:
                return
    pytest.fail("Too few hints needed a search.")


@pytest.mark.parametrize("job", content.jobs())
def test_a_determinized_world_shows_the_same_run_and_can_be_played(job):
    for run in islice(turns_of(RunOptions(job, 3, job=job), "expert"), 25, None, 31):
        view, guessed = run.view, Run(State(determinize(run.view, run.options, 1)))
        for part in ("clock_ms", "at", "area", "line", "body", "located"):
            assert getattr(guessed.view, part) == getattr(view, part)
        # A task aimed at someone who has left will fizzle, and is not restored.
        away = {each.name for each in (*view.opponents, *view.last_seen) if each.system != view.at}
        assert guessed.view.tasks == tuple(each for each in view.tasks if each.action.target not in away)
        assert guessed.view.job.goals == view.job.goals
        assert [(each.path, each.step) for each in guessed.view.traces] == [
            (each.path, each.step) for each in view.traces
        ]
        assert guessed.act("wait").run.view.clock_ms > view.clock_ms


def test_a_hint_can_be_played_takes_no_time_and_makes_the_run_practice():
    game = game_after(RunOptions("hint"))
    (told,) = game.act("hint")
    assert (told.kind, game.run.view.clock_ms, game.run.state.is_ranked) == ("hint", 0, False)
    assert told.facts["reason"] in told.text
    game.act(told.facts["action"])


def test_following_every_hint_wins_a_first_job():
    seeds = (RunOptions(f"follower {number}") for number in range(20))
    game = game_after(next(options for options in seeds if played(options).result == "won"))
    while not game.run.outcome:
        game.act(game.think().action)
    assert game.run.outcome.result == "won"


def test_every_doctrine_has_its_reason_and_none_is_left_over():
    explained_otherwise = {"choose_loadout", "follow_through", "pursue"}
    names = {each.__name__ for each in (*expert.DOCTRINES, opponents.strike_anyway)}
    assert names - explained_otherwise == set(reasons.reasons().doctrines)


def test_only_a_wait_is_explained_by_what_has_yet_to_land():
    verbs = reasons.reasons().steps.keys() & VERBS.keys()
    assert [verb for verb in verbs if "yet to land" in reasons.reasons().steps[verb]] == []
    busy = next(run for run in turns_of(RunOptions("hint")) if run.view.tasks)
    assert "yet to land" in reasons.by_doctrine(DecisionContext(busy.view, busy.menu), WAIT, None)


def test_the_chance_falls_as_the_window_runs_out():
    runs = [new_run(RunOptions("idle"))]
    while runs[-1].view.clock_ms < runs[0].view.job.window_ms - 5000:
        runs.append(runs[-1].act("wait").run)
    assert evaluator.chance_in(runs[0]) > 0.9
    assert evaluator.chance_in(runs[-1]) < 0.1


@pytest.mark.parametrize(
    ("samples", "verdict"),
    [
        ((0.04,) * 40, "good"),
        ((0.06,) * 40, "inaccuracy"),
        ((0.11,) * 40, "mistake"),
        ((0.16,) * 40, "blunder"),
        ((1, 0, 0, 0), "good"),
        ((1, -0.6, 0.8, -0.4), "good"),
        ((0.1,), "good"),
    ],
)
def test_a_verdict_goes_by_points_lost_and_never_within_the_sampling_error(samples, verdict):
    assert Judgement("wait", Gap(samples)).verdict("go home") == verdict
