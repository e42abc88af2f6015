"""The route solver, at a small effort."""

import re

import pytest

from netrunner import content
from netrunner.ai import solver
from netrunner.ai.bots import expert
from netrunner.ai.bots.playing import play_out
from netrunner.ai.run import new_run
from netrunner.ai.solver import loadout
from netrunner.ai.solver.tidying import tidied
from netrunner.ai.solver.tree import Tree
from netrunner.netgen.options import RunOptions
from netrunner.rules import notation
from netrunner.rules.turns import foresight
from netrunner.session.practice import drills
from netrunner.session.racing import routes
from tests.copies import ROOT
from tests.session.racing.samples import SPRINT, time_after, winning


def line_of(*texts):
    return tuple(map(notation.parse, texts))


def test_it_names_no_job_and_no_program():
    source = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "netrunner/ai/solver").glob("*.py"))
    assert set(re.findall(r'"([a-z-]+)"', source)) & {*content.jobs(), *content.programs()} == set()


def test_a_scenario_gets_a_line_at_least_as_fast_as_its_solution():
    options = drills.options_for("moat")
    route = routes.scenario_route(options.scenario, 1600, jobs=1)
    solution, found = (drills.end_of(new_run(options), each) for each in (drills.drill("moat").solution, route.actions))
    assert found.outcome.ranked_ms == route.ranked_ms <= solution.outcome.ranked_ms


def test_a_search_stops_when_its_progress_report_raises():
    def cancel(share):
        raise InterruptedError(share)

    with pytest.raises(InterruptedError, match=r"^0\.075$"):
        solver.solve(new_run(SPRINT.options).state, 800, on_progress=cancel)


def test_the_edits_load_what_a_line_needs_and_keep_what_it_uses():
    run = new_run(RunOptions("1", tier=3))
    line = line_of("run promote x", "run loop", "run crumble x", "run shield")
    edits = loadout.edits_for(run.state, line)
    for move in edits:
        run = run.play(*move).run
    loaded = {slot.program for slot in run.view.deck.programs if slot.state != "spare"}
    assert (loaded >= {"promote", "loop", "crumble", "shield", "recon"}, len(loaded)) == (True, run.view.deck.slots)
    assert loadout.edits_for(run.state, line) == ()


def test_tidying_takes_out_what_a_win_can_do_without():
    tree = Tree(new_run(SPRINT.options).state)
    padded = tree.replay(line_of("raise webster", "wait", *winning(SPRINT)))
    tidy = tidied(tree, padded)
    assert (tidy.is_won, tidy.cost_ms <= time_after() < padded.cost_ms) == (True, True)
    assert notation.parse("raise webster") not in tidy.line()


def test_a_foreseen_roll_is_the_one_that_is_made():
    checked, run = set(), new_run(RunOptions("2", tier=3, job="divert"))
    waiting = {}
    for text in play_out(run, expert.bot(""), with_events=False).actions:
        world, player = run.world, run.state.player
        if roll := foresight.coming_roll(world, player, notation.parse(text)[0]):
            waiting[roll.key(world)] = roll.throw(world)
        run = (step := run.act(text)).run
        for effect, keys in foresight.rolls_between(world, run.world, player).items():
            told = [each.roll for each in step.events if each.roll and each.facts["what"] == effect]
            if (throw := waiting.pop(keys[0], None)) and told:
                assert (told[0].success, told[0].rolled) == (throw.success, throw.rolled)
                checked.add(effect)
    assert len(checked) >= 4
