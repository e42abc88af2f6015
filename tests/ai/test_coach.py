"""Hints, `master`, determinized worlds and verdicts."""

import re
from itertools import islice

import pytest

from netrunner import content
from netrunner.ai.bots import expert
from netrunner.ai.bots.expert import opponents
from netrunner.ai.coach import evaluator, instinct, plans, reasons, search, verdicts
from netrunner.ai.coach.advice import Hint
from netrunner.ai.coach.determinize import determinize
from netrunner.ai.coach.gaps import Gap
from netrunner.ai.coach.master import Master
from netrunner.ai.coach.position import Position, blackboard_of
from netrunner.ai.coach.verdicts import Played
from netrunner.ai.run import Run, new_run
from netrunner.netgen.options import RunOptions
from netrunner.protocol.actions import WAIT, chain_text
from netrunner.rules.state import State
from netrunner.rules.turns.actions import VERBS
from netrunner.session.game import Game
from netrunner.session.review import positions
from netrunner.text.draws import keeper_name
from netrunner.text.words import ice_label, who_label
from tests.rules.knowledge.test_wall import with_other_secrets
from tests.session.practice.samples import game_after, played


@pytest.fixture
def _short_searches(monkeypatch):
    monkeypatch.setattr(search, "EFFORT", 200)


def turns_of(options, bot="expert"):
    run = new_run(options)
    for action in played(options, bot).actions:
        yield run
        run = run.act(action).run


def position_of(run):
    return Position(run.view, run.menu, blackboard_of(run.view))


def tense_turns(bot="expert", every=9):
    for options in (RunOptions(f"wall {number}", 3, job="steal") for number in range(20)):
        for run in islice(turns_of(options, bot), 0, None, every):
            if plans.is_tense(run.view) and 0.1 < evaluator.chance_in(run) < 0.9:
                yield options, run


@pytest.mark.usefixtures("_short_searches")
@pytest.mark.parametrize("bot", ["novice", "expert"])
def test_neither_hidden_things_nor_future_dice_change_a_hint_or_a_verdict(bot):
    compared = 0
    for options, run in islice(tense_turns(bot), 3):
        other = Run(State(with_other_secrets(run.world)))
        assert Game.unsaved(options, other).think() == Game.unsaved(options, run).think()
        seen, hidden = (verdicts.judge(position_of(each), Played(("wait",) * 3), 100) for each in (run, other))
        assert seen == hidden
        compared += bool(seen.gap.samples)
    assert compared >= 2


def cracks(run):
    return [(option.action, option.odds) for option in run.menu.of("crack")]


def test_a_device_that_is_a_draw_must_still_be_cracked_in_a_determinized_world():
    runs = (run for number in range(1, 9) for run in turns_of(RunOptions(str(number), 4)))
    run = next(each for each in runs if any(option.about == "device" for option in each.menu.of("crack")))
    assert cracks(Run(State(determinize(run.view, run.menu, 1)))) == cracks(run)


@pytest.mark.parametrize("job", content.jobs())
def test_a_determinized_world_shows_the_same_run_and_can_be_played(job):
    for run in islice(turns_of(RunOptions(job, 3, job=job), "expert"), 25, None, 31):
        view, guessed = run.view, Run(State(determinize(run.view, run.menu, 1)))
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
    assert told.facts["plan"].startswith(told.facts["action"])
    game.act(told.facts["action"])


@pytest.mark.usefixtures("_short_searches")
def test_every_hint_is_the_move_of_master_and_following_them_wins_a_first_job():
    seeds = (RunOptions(f"follower {number}") for number in range(20))
    game, master = game_after(next(options for options in seeds if played(options).result == "won")), Master()
    while not game.run.outcome:
        (told,) = game.act("hint")
        assert told.facts["action"] == chain_text(master(game.run.view, game.run.menu))
        game.act(told.facts["action"])
    assert game.run.outcome.result == "won"


def test_the_next_hints_keep_to_a_plan_for_as_long_as_the_player_does():
    game = game_after(RunOptions("hint"))
    first, other = [option.text for option in game.run.menu.of("go") if not option.blocked][:2]
    game.take_hint(Hint(first, 50, "A reason.", f"{first} > go home > {other}", promised=1))
    game.act(first)
    assert game.think().action == "go home"
    game.act("hint")
    assert game.think().action == "go home"
    game.act("wait")
    assert positions.latest(game.replay).promised == ()


def test_instinct_lets_a_launch_land_before_it_leaves():
    left = 0
    for options in (RunOptions(f"wall {number}", 4) for number in range(2)):
        for run in (each for each in turns_of(options) if each.view.tasks):
            option = (position := position_of(run)).ctx.option(position.instinct[0])
            aborted = [note.name for note in option.notes if note.kind == "aborts"] if option else []
            is_pressed = any(moment.danger for moment in run.view.timeline)
            assert is_pressed or not any(name.startswith("run") for name in aborted)
            left += 1
    assert left > 20


def test_a_reason_under_threat_names_the_piece_the_person_or_the_system():
    named = []
    for _, run in islice(tense_turns(every=2), 40):
        position, view = position_of(run), run.view
        names = [
            *(ice_label(piece.name) for system in view.systems for piece in system.ice),
            *(who_label(each.name) for each in view.opponents),
            *filter(None, [keeper_name(view)]),
            *(system.name for system in view.systems),
        ]
        for move in {position.usual[0], *(plan[0] for plan in plans.challengers(position))} - {WAIT}:
            reason = reasons.for_move(position, move)
            assert not re.search("[{}]", reason)
            named.append(any(name in reason for name in names))
    assert sum(named) > 0.85 * len(named) > 0


def test_every_doctrine_has_its_reason_and_none_is_left_over():
    explained_otherwise = {"follow_through", "pursue", "keep_guards_up"}
    names = {each.__name__ for each in (*expert.DOCTRINES, *instinct.DOCTRINES, opponents.strike_anyway)}
    assert names - explained_otherwise == {key.partition("-")[0] for key in reasons.reasons().doctrines}


def test_only_a_wait_is_explained_by_what_has_yet_to_land():
    verbs = reasons.reasons().steps.keys() & VERBS.keys()
    assert [verb for verb in verbs if "yet to land" in reasons.reasons().steps[verb]] == []
    busy = [position_of(run) for run in turns_of(RunOptions("hint")) if run.view.tasks]
    assert any("yet to land" in reasons.for_move(each, WAIT) for each in busy)


def test_the_chance_falls_as_the_window_runs_out():
    runs = [new_run(RunOptions("idle"))]
    while runs[-1].view.clock_ms < runs[0].view.job.window_ms - 5000:
        runs.append(runs[-1].act("wait").run)
    assert evaluator.chance_in(runs[0]) > 0.9
    assert evaluator.chance_in(runs[-1]) < 0.1


@pytest.mark.parametrize(
    ("samples", "fault"),
    [
        ((0.04,) * 40, None),
        ((0.06,) * 40, "inaccuracy"),
        ((0.11,) * 40, "mistake"),
        ((0.16,) * 40, "blunder"),
        ((1, 0, 0, 0), None),
        ((1, -0.6, 0.8, -0.4), None),
        ((0.1,), None),
    ],
)
def test_a_fault_goes_by_points_lost_and_is_never_within_the_sampling_error(samples, fault):
    assert verdicts.fault_of(Gap(samples)) == fault


def test_a_move_is_best_only_if_it_was_compared():
    position = position_of(new_run(RunOptions("hint")).act("wait").run)
    own = Played((chain_text(position.usual[0]),))
    assert verdicts.judge(position, own, effort=0).verdict == "unclear"
    assert verdicts.judge(position, own, effort=100).verdict in ("best", "good")


def test_an_unusual_move_that_only_ties_is_not_best():
    position = position_of(new_run(RunOptions("hint")).act("wait").run)
    judged = verdicts.judge(position, Played(("wait",)), effort=300)
    assert (judged.verdict, bool(judged.gap.samples)) == ("good", True)
