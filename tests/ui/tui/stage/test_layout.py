"""The board and the map over generated nets, at the smallest, a usual and a large size."""

from itertools import combinations, pairwise

import pytest
from attrs import evolve

from netrunner import content
from netrunner.text.systems import piece_title
from netrunner.text.themes import SHIPPED
from netrunner.ui.tui.appearance import MOVES, default_appearance, using_appearance
from netrunner.ui.tui.stage.chips import loot_title
from netrunner.ui.tui.stage.picture import target_toward
from netrunner.ui.tui.stage.stage import Stage
from netrunner.ui.tui.stage.wires import DASHED, DOTTED, HEAVY, LIGHT
from netrunner.ui.tui.targets import Target, targets_inside
from tests.ui.tui.seats import appearance_with
from tests.ui.tui.stage.pictures import STAGES, draw, lines, text_in, whole_net, without_lanes

WIRE = set(LIGHT + HEAVY + DASHED + DOTTED) - {" "}
ARROWHEADS = {(0, -1): "▴", (1, 0): "▸", (0, 1): "▾", (-1, 0): "◂"}

every_size = pytest.mark.parametrize("size", STAGES.values(), ids=STAGES)
every_tier = pytest.mark.parametrize("tier", range(1, 6))


def check_names(view, system, picture):
    for one, other in combinations(picture.spots.values(), 2):
        assert not one.overlaps(other)
    for target in targets_inside(system):
        spot = picture.spots[target]
        assert picture.grid.area.holds(spot[:2])
        assert picture.grid.area.holds((spot.right - 1, spot.bottom - 1))
        shown = " ".join(" ".join(text_in(picture, spot)).split())
        if piece := target.piece(system):
            assert piece_title(piece) in shown
        elif target.kind != "area":
            assert loot_title(view, system, target).text.replace(" ", "") in shown.replace(" ", "")


def is_drawn(picture, system, source, target):
    """Whether an unbroken run of wire leads from one chip to an arrowhead that points into the other."""
    path = picture.wires.get((source, target))
    if path is None:
        return False
    spots = {each.name: spot for each, spot in picture.spots.items() if each.kind == "ice"}
    step = path[-1][0] - path[-2][0], path[-1][1] - path[-2][1]
    return (
        spots[source].holds(path[0])
        and spots[target].holds(path[-1])
        and all(abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1 for a, b in pairwise(path))
        and all(picture.grid.letter_at(*point) in WIRE for point in path[1:-2])
        and picture.grid.letter_at(*path[-2]) == ARROWHEADS[step]
    )


def check_board(view, system, size):
    stage = Stage()
    resting = draw(stage, view, Target("system", system.name), size, "board")
    check_names(view, system, resting)
    for piece in system.ice:
        for end in {wire.launch for wire in piece.wires if system.piece(wire.launch) not in (None, piece)}:
            if not is_drawn(resting, system, piece.name, end):
                focused = draw(stage, view, Target("ice", system.name, piece.name, piece.area), size)
                assert is_drawn(focused, system, piece.name, end), "\n".join(
                    [f"{piece.name} to {end}", *lines(focused)]
                )
                check_names(view, system, focused)


@every_size
@every_tier
def test_no_board_has_an_overlap_a_cut_name_or_a_wire_that_cannot_be_followed(tier, size):
    with using_appearance(default_appearance()):
        for seed in range(10):
            view = whole_net(seed, tier)
            for system in view.systems:
                check_board(view, system, size)


@pytest.mark.parametrize(
    "look", [*({"module": name} for name in SHIPPED[1:]), {"ascii": True}, {"palette": "none"}], ids=str
)
def test_the_busiest_boards_are_whole_in_every_look(look):
    with using_appearance(appearance_with(**look)):
        for seed in range(10):
            view = whole_net(seed, 5)
            check_board(view, view.system(view.job.system), STAGES["80x24"])


@every_size
@every_tier
def test_a_map_with_no_lanes_shows_each_name_whole_and_each_link_from_either_end(tier, size):
    for seed in range(10):
        view, stage = without_lanes(whole_net(seed, tier)), Stage()
        for system in view.systems:
            picture = draw(stage, view, Target("system", system.name), size)
            assert f" {system.name} " in "\n".join(lines(picture))
            ends = {frozenset(ends) for ends in picture.wires}
            assert all({link.source, link.to} in ends for link in view.links if system.name in (link.source, link.to))
            for target, spot in picture.spots.items():
                if spot.overlaps(picture.window) and spot.y > picture.window.y:
                    shown = text_in(picture, spot)[0]
                    assert target.system in shown or not shown.strip()
        for one, other in combinations(picture.spots.values(), 2):
            assert not one.overlaps(other)


@every_size
def test_the_arrow_keys_reach_every_target(size):
    for seed in range(10):
        view = whole_net(seed, 5)
        start = Target("system", view.job.system)
        for face in ("net", "board"):
            spots, reached = draw(Stage(), view, start, size, face).spots, [start]
            for target in reached:
                reached += {target_toward(spots, target, *step) for step in MOVES.values()}.difference(reached)
            assert set(reached) == set(spots)


@pytest.mark.parametrize("size", [(0, 0), (48, 8), (80, 3), (80, 11), (80, 30), (300, 7)], ids=str)
def test_the_longest_names_that_a_module_may_give_find_a_place_at_any_size(size):
    names = {content.programs()[name].label: f"{name:x<15}"[:15] for name in content.programs()}
    chosen = default_appearance()
    with using_appearance(evolve(chosen, terms=evolve(chosen.terms, names=names))):
        for seed in range(4):
            view = whole_net(seed, 5)
            system = view.system(view.job.system)
            check_names(view, system, draw(Stage(), view, Target("system", system.name), size, "board"))
            assert system.name in "".join(lines(draw(Stage(), view, Target("system", system.name), size)))
