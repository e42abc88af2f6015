"""The tutorial and the drills."""

import random
import re
from pathlib import Path

import pytest
from attrs import evolve

from benchmarks.drills import Recipe, medal_of
from netrunner import content
from netrunner.ai.bots import expert
from netrunner.ai.bots.playing import play_out
from netrunner.ai.coach import troubles
from netrunner.ai.planner.context import Blackboard
from netrunner.ai.run import new_run
from netrunner.netgen.options import RunOptions
from netrunner.session import saves
from netrunner.session.game import Game
from netrunner.session.practice import drills
from netrunner.session.practice.drills import tip_for
from netrunner.session.practice.endless import endless
from netrunner.session.racing import medals
from netrunner.session.replay import Replay
from tests.cli.driving import netrunner
from tests.rules.wandering import open_texts

GUIDED = [name for name in drills.names() if drills.drill(name).tips]


def finished_by_the_expert(run):
    return play_out(run, expert.taking_over(Blackboard(keeps_its_gear=True))).run.outcome


def solution(name):
    return [
        step.action for step in drills.follow_script(new_run(drills.options_for(name)), drills.drill(name).solution)
    ]


def test_there_are_three_lessons_and_a_drill_for_every_pattern():
    assert list(drills.syllabus().lessons) == GUIDED[:3]
    assert sorted(drills.syllabus().patterns) == sorted(content.pattern_book().patterns)
    for name in drills.syllabus().patterns:
        assert any(name in system.patterns for system in drills.options_for(name).net().systems.values())


@pytest.mark.parametrize("name", drills.names())
def test_the_solution_wins_within_par(name):
    outcome = drills.end_of(new_run(drills.options_for(name)), drills.drill(name).solution).outcome
    assert (outcome.result, outcome.located, outcome.ranked) == ("won", False, False)
    assert outcome.ranked_ms <= drills.drill(name).par_ms


@pytest.mark.parametrize("name", drills.names())
def test_the_obvious_wrong_answer_misses_par_even_with_the_expert_to_finish_it(name):
    drill = drills.drill(name)
    assert drill.mistake
    outcome = finished_by_the_expert(drills.end_of(new_run(drills.options_for(name)), drill.mistake))
    assert outcome.result != "won" or outcome.ranked_ms > drill.par_ms


@pytest.mark.parametrize("name", drills.names())
def test_no_solution_makes_a_try_that_cannot_work(name):
    steps = drills.follow_script(new_run(drills.options_for(name)), drills.drill(name).solution)
    assert 0 not in [event.roll.odds for step in steps for event in step.events if event.roll and event.roll.mine]


def test_a_rote_recipe_wins_no_gold_and_at_most_a_quarter_of_the_drills():
    recipe = Recipe("highest odds", "", goes_home=False)
    won = [medal_of(recipe, name) for name in drills.names() if name not in GUIDED]
    assert ("gold" in won, 0 < sum(map(bool, won)) <= len(won) / 4) == (False, True)


@pytest.mark.parametrize("name", GUIDED)
def test_a_lesson_says_something_new_at_each_stage_of_its_solution(name):
    run, drill = new_run(drills.options_for(name)), drills.drill(name)
    said = [
        tip_for(drill, each.view) for each in (run, *(step.run for step in drills.follow_script(run, drill.solution)))
    ]
    assert len(set(said)) >= 5
    assert drill.teaches not in said


@pytest.mark.parametrize("name", GUIDED)
def test_a_lessons_luck_lets_recon_find_all_that_its_tips_point_at(name):
    options = drills.options_for(name)
    arrival = next(
        step for step in drills.follow_script(new_run(options), drills.drill(name).solution) if step.action == "go lab"
    )
    assert sum(piece.mapped for piece in arrival.run.view.here.ice) == len(options.net().target.ice)


@pytest.mark.parametrize("name", GUIDED)
@pytest.mark.parametrize("seed", range(4))
def test_a_lesson_survives_wrong_moves(name, seed):
    run, luck = new_run(drills.options_for(name)), random.Random(seed)
    for _ in range(25):
        if not run.outcome:
            assert tip_for(drills.drill(name), run.view) in [tip.say for tip in drills.drill(name).tips]
            run = run.act(
                luck.choice([text for text in open_texts(run.options) if text.split()[0] not in ("jack", "unload")])
            ).run
    assert finished_by_the_expert(run) is not None


@pytest.mark.parametrize("pattern", drills.syllabus().patterns)
def test_an_endless_drill_has_its_pattern_and_a_solution_within_par(pattern):
    options = endless(pattern, "tuesday")
    assert pattern in options.net().target.patterns
    assert drills.checked_options(options.scenario) == options


def test_an_endless_drill_follows_its_seed():
    assert endless("moat", "One") == endless("moat", "one") != endless("moat", "two")


def test_every_trouble_has_a_drill_and_a_name():
    allies = (*content.programs(), "partner")
    kinds = [name for name, row in content.opponents().kinds.items() if row.mind and name not in allies]
    for trouble in (*content.pattern_book().patterns, *kinds, troubles.TRACE, troubles.BLACK_ICE, troubles.CLOCK):
        assert drills.about(trouble) in drills.names()
        assert troubles.label(trouble)


@pytest.mark.parametrize(
    ("time_ms", "medal"), [(4000, "gold"), (4001, "silver"), (5000, "silver"), (5001, "bronze"), (None, None)]
)
def test_medals(time_ms, medal):
    assert medals.medal(4000, time_ms) == medal


def test_the_best_time_is_kept_and_listed():
    assert saves.is_new()
    slow = netrunner("practice", "Moat", "--plain", typed=[*["wait"] * 4, *solution("moat")])
    assert "Silver medal." in slow.out
    for actions in (solution("moat"), ["wait", *solution("moat")]):
        netrunner("practice", "moat", "--json", typed=actions)
    (listed,) = (each for each in netrunner("practice", "--list", "--json").objects[0]["drills"] if each["medal"])
    assert (listed["name"], listed["best_ms"], listed["medal"]) == ("moat", drills.drill("moat").par_ms - 400, "gold")
    assert not saves.is_new()


def test_help_costs_the_medal():
    ran = netrunner("practice", "moat", "--plain", typed=["wait", "rewind", *solution("moat")])
    assert "With help, there is no medal." in ran.out
    assert drills.best_times() == {}


def test_a_drill_resumes_as_a_drill(tmp_path):
    first, *rest = solution("wires")
    with Game.start(drills.options_for("wires"), tmp_path / "lesson.jsonl") as game:
        game.act(first)
    assert "Gold medal." in netrunner("resume", tmp_path / "lesson.jsonl", "--plain", typed=rest).out


def test_a_solution_can_be_watched_in_lines():
    assert "> run crumble codewall" in netrunner("practice", "moat", "--solution").out
    assert netrunner("practice", "moat", "--solution", "--json").objects[-1]["outcome"]["result"] == "won"


def test_a_misspelt_drill_is_refused_with_the_nearest():
    assert netrunner("practice", "mote").is_refusal("`moat`")
    assert netrunner("practice", "duel", "--seed", "1").is_refusal("no pattern")


@pytest.mark.parametrize("name", ["first-steps", "wires"])
def test_a_recording_made_by_release_0_1_is_still_of_its_drill_though_the_lesson_is_reworded(name):
    replay = Replay.open_run(Path(__file__).with_name(f"{name}-0.1.jsonl"))
    assert drills.drill_of(replay.options) != drills.drill(name)
    drills.note_drill(replay)
    assert drills.best_times() == {name: replay.outcome.ranked_ms}


def test_a_drill_under_another_title_is_still_that_drill():
    retitled = RunOptions.of_scenario(drills.options_for("gates").scenario.replace('title = "', 'title = "2. '))
    assert (retitled.seed, drills.name_of(retitled)) == ("2. Gates and keys", "gates")


def test_a_drill_with_another_net_or_other_gear_is_not_that_drill():
    options = drills.options_for("wires")
    easier = RunOptions.of_scenario(re.sub(r"skill = \d+", "skill = 3", options.scenario))
    assert easier.scenario != options.scenario
    assert [drills.name_of(each) for each in (options, easier, evolve(options, kit="breaker"))] == ["wires", None, None]
