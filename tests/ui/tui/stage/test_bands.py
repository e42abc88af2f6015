"""The map of a net in bands: whole, still, untangled, and saying what each fork offers."""

import re
from itertools import combinations
from typing import get_args

import pytest
from attrs import evolve

from netrunner.ai.run import new_run
from netrunner.netgen.options import RunOptions
from netrunner.protocol.view import DrawKind, LinkView
from netrunner.session.game import Game
from netrunner.text.themes import SHIPPED
from netrunner.ui.tui.appearance import glyph, using_appearance
from netrunner.ui.tui.stage.band_layout import band_layout, lanes_in, links_shown
from netrunner.ui.tui.stage.board import Board
from netrunner.ui.tui.stage.boxes import draw_labels
from netrunner.ui.tui.stage.stage import Stage
from netrunner.ui.tui.stage.wires import through
from netrunner.ui.tui.targets import Target
from tests.ui.tui.pilot import shown
from tests.ui.tui.seats import app_of, appearance_with
from tests.ui.tui.stage.pictures import FORKS, STAGES, draw, forks_run, lines, text_in

HOME = Target("system", "home")


def smallest_stage(view):
    return 80, 13 if lanes_in(view) == 4 else 11


def tangles(layout):
    """Sets of links that touch on the screen, and have no system in common."""
    runs = []
    for ends, corners in layout.links.items():
        cells, links = set(through(*corners)[1:-1]), [set(ends)]
        for other in [run for run in runs if run[0] & cells]:
            runs.remove(other)
            cells, links = cells | other[0], links + other[1]
        runs.append((cells, links))
    return [links for _, links in runs if not set.intersection(*links)]


def box_text(picture, name):
    return " ".join(text_in(picture, picture.spots[Target("system", name)]))


def check_map(view, size):
    layout, picture = band_layout(view, *size), draw(Stage(), view, HOME, size)
    assert len(layout.links) == len(links_shown(view))
    assert tangles(layout) == []
    assert not any(one.overlaps(other) for one, other in combinations(layout.boxes.values(), 2))
    for corners in layout.links.values():
        cells = through(*corners)[1:-1]
        assert all(picture.window.holds(at) and not box.holds(at) for at in cells for box in layout.boxes.values())
    for system in view.systems[1:]:
        text = box_text(picture, system.name)
        assert (system.name in text, "…" in text, text.count(glyph("peril"))) == (True, False, system.danger), text
        assert not system.draw or any(label.text in text for label in draw_labels(system) if len(label.text) > 2), text


@pytest.mark.parametrize("tier", range(1, 6))
def test_over_a_hundred_nets_the_map_and_the_targets_board_fit_the_smallest_screen(tier):
    for seed in range(100):
        run = new_run(RunOptions(str(seed), tier))
        start, whole = run.view, run.act("jack out").run.state.hindsight()
        size = smallest_stage(start)
        check_map(start, size)
        before, after = band_layout(start, *size), band_layout(whole, *size)
        assert (before.boxes.items() <= after.boxes.items(), len(after.links)) == (True, len(whole.links)), seed
        assert tangles(after) == []
        # The target has the fullest board by far. `benchmarks/boards.py` draws them all.
        board = draw(Stage(), whole, Target("system", whole.job.system), STAGES["80x24"], "board")
        assert board.grid.area == board.window, seed


@pytest.mark.parametrize("size", [(80, 13), (120, 17), (159, 36)], ids=str)
@pytest.mark.parametrize(
    "look",
    [*({"module": name} for name in SHIPPED), {"ascii": True}, {"palette": "none"}, {"palette": "sixteen"}],
    ids=str,
)
def test_the_fullest_maps_are_whole_in_every_look(look, size):
    with using_appearance(appearance_with(**look)):
        for view in (forks_run().view, *(new_run(RunOptions(str(seed), 5)).view for seed in range(4))):
            check_map(view, size)


def test_each_kind_of_draw_has_a_sign_and_a_colour_of_its_own():
    labels = {system.draw: draw_labels(system)[-1] for system in forks_run().view.systems if system.draw}
    assert set(labels) == set(get_args(DrawKind))
    style = appearance_with().palette.style
    assert len({each.text for each in labels.values()}) == len({style(each.ink) for each in labels.values()}) == 8


def test_boxes_say_what_they_give_and_which_answer_the_targets_threat():
    picture = draw(Stage(), forks_run().view, HOME, (80, 13))
    facts = {"trust": "$ 140,000", "ash-desk": "† login key", "exchange": "stops Sever", "campus": "Crumble 14"}
    assert all(fact in box_text(picture, name) for name, fact in facts.items())
    flagged = {each.system for each in picture.spots if "⚑" in box_text(picture, each.system)}
    assert flagged == {"exchange", "holm-gate", "ash-lab"}
    assert all(fact in box_text(picture, "ash-lab") for fact in ("⚑ Sever", "& Brandt"))


def test_a_draw_that_has_been_taken_is_shown_as_gone():
    run = forks_run().act("go library").run
    assert "gone" not in box_text(draw(Stage(), run.view, HOME, (80, 13)), "library")
    run = run.act("switch probe").run
    assert "intel: gone" in box_text(draw(Stage(), run.view, HOME, (120, 17)), "library")


def test_arrowheads_point_to_the_ways_on_and_to_no_others():
    picture = draw(Stage(), forks_run().act("go library").run.view, HOME, (80, 13))
    pointed_at = {
        target.system
        for target, box in picture.spots.items()
        if any(picture.grid.letter_at(box.x - 1, y) == "▸" for y in range(box.y, box.bottom))
    }
    assert pointed_at == {"warez", "exchange", "campus"}


def test_a_shortcut_draw_shows_its_line_round_the_edge_before_it_is_taken():
    before = draw(Stage(), forks_run().view, HOME, (80, 13))
    assert re.search("╰╌+ ↷ once taken ╌+╯", lines(before)[-1])
    assert "holm-gate" in box_text(before, "medschool")


def test_a_scenarios_link_that_would_cross_another_shows_from_either_end():
    view = forks_run().view
    view = evolve(view, links=(*view.links, LinkView("warez", "holm-gate", 1, camouflaged=False)))
    assert tangles(band_layout(view, 120, 17)) == []
    for name in ("warez", "holm-gate"):
        assert {"warez", "holm-gate"} in map(set, draw(Stage(), view, Target("system", name), (120, 17)).wires)


def test_bands_too_large_for_the_stage_fall_back_to_the_map_that_scrolls():
    view = forks_run().view
    view = evolve(view, systems=tuple(evolve(each, lane=(each.lane or 0) * 600) for each in view.systems))
    assert band_layout(view, 80, 13) is None
    assert " trust " in "".join(lines(draw(Stage(), view, Target("system", "trust"), (80, 13))))


@pytest.mark.parametrize(("size", "room"), [((80, 24), (80, 13)), ((120, 36), (120, 17)), ((200, 60), (159, 36))])
async def test_the_real_screen_gives_the_map_that_room_and_the_board_its_own(size, room):
    app = app_of(Game.unsaved(RunOptions.of_scenario(FORKS.read_text(encoding="utf-8"))))
    async with app.run_test(size=(130, 36)) as pilot:
        await pilot.resize_terminal(*size)
        await pilot.pause()
        with using_appearance(app.screen.appearance):
            wanted = lines(Stage().draw(app.screen.sight(), *room))
        assert [line[: room[0]] for line in shown(app).split("\n")[app.screen.stage.region.y :][: room[1]]] == wanted
        await pilot.click("★ ash-lab" if size[0] > 80 else "★ash-lab")
        assert app.screen.ui.cursor.target == Target("system", "ash-lab")
        await pilot.press("tab")
        assert app.screen.stage.size == STAGES["{}x{}".format(*size)]


@pytest.mark.parametrize("seed", ["133", "163", "287"])
def test_a_target_that_rolls_seven_pieces_for_its_control_room_fits_the_smallest_screen(seed):
    view = new_run(RunOptions(seed, 5)).act("jack out").run.state.hindsight()
    picture = Board(view, view.system(view.job.system), 80, 11).draw(view, Target("system", view.job.system), None)
    assert picture.grid.area == picture.window
