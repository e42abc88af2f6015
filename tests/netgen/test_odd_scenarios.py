"""Scenarios that are sound, though no generated net is like them."""

import random

import pytest
import tomli_w
from hypothesis import given, settings
from hypothesis import strategies as st

from netrunner import content
from netrunner.ai.bots import BOTS
from netrunner.ai.bots.playing import play_out
from netrunner.ai.run import Run, new_run
from netrunner.core.ecs import ROOT
from netrunner.netgen.scenario.schema import AREAS
from netrunner.netgen.scenario.validation import Reachability
from netrunner.rules.jobs.components import Job
from netrunner.rules.knowledge import dossiers
from netrunner.rules.net.components import Link
from netrunner.rules.state import State
from netrunner.ui.tui.run_ui import RunUI
from netrunner.ui.tui.stage.rooms import LINES, floor_plan
from netrunner.ui.tui.targets import Target
from tests.session.practice.samples import game_after, played, scenario
from tests.soak.scenario_player import plays
from tests.ui.tui.seats import pane_of

PUBLIC = 'tier = 3\n[job]\nsystem = "a"\n[systems.a]\nkind = "public-service"\nlinks = ["home"]\n'


def test_a_device_with_no_about_leads_to_its_own_system():
    game = game_after(scenario(PUBLIC + 'devices.bob.kind = "player"'), "go a", "switch bob", "wait")
    assert game.run.view.here.access == "user"


def test_a_second_copy_of_a_program_is_offered_once_and_can_be_raised():
    text = PUBLIC + "[decker]\nprograms = { recon = 14 }\nspares = { recon = 15 }"
    run = game_after(scenario(text), "unload recon", "raise recon").run
    assert [slot.skill for slot in run.view.deck.programs] == [15, 14]
    assert [each.text for each in run.options].count("load recon") == 1


def test_one_of_two_carried_copies_can_be_loaded():
    text = PUBLIC + "[decker]\nprograms = { recon = 14 }\nspares = { recon = 15 }"
    run = game_after(scenario(text), "unload recon", "go a", "load recon").run
    assert [slot.skill for slot in run.view.deck.programs if slot.state != "spare"] == [14]


def test_a_name_shared_by_a_system_and_a_piece_of_ice_means_the_one_that_is_open():
    systems = {
        "a": {"links": ["home", "password"]},
        "password": {"links": ["home"], "security": "secure"},
    }
    run = game_after(scenario(tomli_w.dumps({"tier": 5, "job": {"system": "a"}, "systems": systems}))).run
    world, player = run.world.copy(), run.world.get(ROOT, Job).player
    for link, _ in world.each(Link):
        dossiers.chart(world, player, link)
    run = Run(State(world)).act("go a").run
    assert [each.about for each in run.options if each.text == "run recon password"] == ["ice"]
    assert run.act("run recon password").action == "run recon password"


@settings(max_examples=40)
@given(st.randoms(use_true_random=True))
def test_the_expert_gets_packed_whatever_programs_it_is_given(luck):
    names = [name for name, row in content.programs().items() if row.carried_from]
    decker = {key: dict.fromkeys(luck.sample(names, luck.randint(0, 20)), 12) for key in ("programs", "spares")}
    run = new_run(scenario(PUBLIC + tomli_w.dumps({"decker": decker})))
    assert play_out(run, BOTS["expert"]("1"), max_decisions=150).run.view.clock_ms > 0


@pytest.mark.parametrize("bot", BOTS)
def test_a_bot_with_no_programs_plays_to_the_end(bot):
    text = PUBLIC.replace("public-service", "office") + "[decker]\nprograms = {}"
    assert played(scenario(text), bot).run.outcome is not None


def test_a_device_with_the_name_of_a_job_is_not_its_prize():
    text = PUBLIC.replace("[job]", '[job]\nkind = "crash"') + 'devices.ledger.kind = "door"'
    assert new_run(scenario(text)).view.job.prize == ""


def test_lies_can_be_planted_in_a_system_of_one_area():
    assert plays(PUBLIC + 'ice.disinformation.lies = ["alarm", "trace"]', random.Random(1))


@pytest.mark.parametrize("count", [1, 2, 3])
def test_a_public_system_with_inner_areas_is_drawn_without_a_login(count):
    areas = AREAS[1 : 2 + count]
    assert sorted(floor_plan(areas, 80, 11)) == sorted((*areas, LINES))


def test_the_screen_opens_with_no_known_line_out_of_home():
    text = PUBLIC.replace('links = ["home"]', '[[links]]\nfrom = "a"\nto = "home"\nkind = "camouflaged"')
    assert RunUI(game_after(scenario(text + "[decker]\nprograms = {}")), set()).cursor.target.system == "home"


def test_a_file_with_an_empty_label_is_drawn_as_its_sign():
    ui = RunUI(game_after(scenario(PUBLIC + 'files.x.label = ""'), "go a"), set())
    ui.cursor.point_at(Target("file", "a", "x", "floor"))
    assert "•" in pane_of(ui, "stage")


def test_a_long_owner_stays_inside_the_header():
    screen = pane_of(RunUI(game_after(scenario(PUBLIC + f'owner = "{"x" * 500}"')), set()), "status", 140, 45)
    assert {len(line) for line in screen.split("\n")} == {140}


def reached(pairs, through=lambda this, that: True):
    found = ["home"]
    for this in found:
        found += {b for a, b in (*pairs, *(pair[::-1] for pair in pairs)) if a == this and through(a, b)} - set(found)
    return found


@given(st.lists(st.permutations(["home", *"abcde"]).map(lambda names: names[:2]), max_size=9, unique_by=frozenset))
def test_reach_agrees_with_a_search_that_leaves_out_a_system_or_a_line(pairs):
    names = reached(pairs)
    reach = Reachability({name: [a if b == name else b for a, b in pairs if name in (a, b)] for name in names})
    for goal in names:
        for shut in names:
            is_cut_off = goal not in reached(pairs, lambda this, _, shut=shut: this != shut)
            assert reach.needs_system(goal, shut) == (goal == shut or is_cut_off)
        for line in (pair for pair in pairs if pair[0] in reach):
            assert reach.needs_line(goal, *line) == (goal not in reached([each for each in pairs if each != line]))
