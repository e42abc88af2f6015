"""The geometry of net maps and floor plans."""

from itertools import combinations, pairwise

import pytest
from attrs import evolve

from netrunner import content
from netrunner.ai.run import new_run
from netrunner.netgen.options import RunOptions
from netrunner.protocol.view import FLOOR
from netrunner.session.game import Game
from netrunner.ui.tui.run_ui import RunUI
from netrunner.ui.tui.stage.grid import Rect
from netrunner.ui.tui.stage.rooms import LINES, floor_plan
from netrunner.ui.tui.stage.stage import Stage
from netrunner.ui.tui.targets import Target
from tests.netgen.test_odd_scenarios import PUBLIC
from tests.ui.tui.seats import help_of, screen_of
from tests.ui.tui.stage.pictures import STAGES, draw, whole_net, without_lanes

LARGE = STAGES["200x60"]


@pytest.mark.parametrize("has_lanes", [True, False])
@pytest.mark.parametrize(("seed", "tier"), [(seed, 1 + seed % 5) for seed in range(15)])
def test_each_link_is_unbroken_joins_its_own_systems_and_crosses_no_other(seed, tier, has_lanes):
    view, stage = whole_net(seed, tier) if has_lanes else without_lanes(whole_net(seed, tier)), Stage()
    for system in view.systems:
        picture = draw(stage, view, Target("system", system.name), LARGE)
        boxes = {target.system: box for target, box in picture.spots.items()}
        for ends, path in picture.wires.items():
            assert all(abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1 for a, b in pairwise(path))
            assert not any(box.holds(at) for at in path[1:-1] if picture.window.holds(at) for box in boxes.values())
            for name, at in zip(ends, (path[0], path[-1]), strict=True):
                assert boxes[name].holds(at) or not picture.window.holds(at)


def test_the_picked_system_stays_on_its_row_as_a_tall_map_grows():
    spokes = [f'[systems.s{n}]\nkind = "public-service"\nlinks = ["a"]\n' for n in range(20)]
    beyond = [f'[systems.t{n}]\nkind = "public-service"\nlinks = ["s0"]\n' for n in range(6)]
    game = Game.unsaved(RunOptions.of_scenario(PUBLIC + "".join(spokes + beyond)))
    game.act("go a")
    view, stage, picked = game.run.view, Stage(), Target("system", "s10")
    fewer = evolve(
        view,
        systems=tuple(each for each in view.systems if each.name[0] != "t"),
        links=tuple(each for each in view.links if "t" not in (each.source[0], each.to[0])),
    )
    pictures = [draw(stage, each, picked, STAGES["80x24"]) for each in (fewer, view)]
    before, after = (each.spots[picked].y for each in pictures)
    assert after > before
    assert after - pictures[1].window.y == before - pictures[0].window.y


def test_systems_with_no_known_way_from_home_get_places():
    view = without_lanes(whole_net(0, 3))
    view = evolve(view, links=tuple(each for each in view.links if "home" not in (each.source, each.to)))
    boxes = draw(Stage(), view, Target("system", "home"), LARGE).spots.values()
    assert len(boxes) == len(view.systems)
    assert not any(one.overlaps(other) for one, other in combinations(boxes, 2))


@pytest.mark.parametrize(
    "areas", [("floor",), ("login", "floor"), *{tier.target_areas: 0 for tier in content.tiers().values()}]
)
@pytest.mark.parametrize("size", [(80, 8), *STAGES.values()], ids=str)
def test_rooms_do_not_overlap_and_each_shares_a_wall_with_the_main_floor(areas, size):
    rooms, stage = floor_plan(areas, *size), Rect(0, 0, *size)
    assert sorted(rooms) == sorted((*areas, LINES))
    assert not any(one.overlaps(other) for one, other in combinations(rooms.values(), 2))
    for name, room in rooms.items():
        assert (room.height > 0, room.width > len(name), stage.holds((room.right - 1, room.bottom - 1))) == (True,) * 3
        across, down = room.gaps_to(rooms[FLOOR])
        assert name == FLOOR or (across, down < 0) == (1, True)


def test_the_net_is_not_revealed_while_the_run_goes_on():
    with pytest.raises(ValueError, match="hidden"):
        new_run(RunOptions("secret")).state.hindsight()


def test_past_a_hundred_links_of_one_system_each_has_a_box_and_its_links_can_be_read():
    hub = '[job]\nsystem = "a"\n[systems.a]\nkind = "public-service"\nlinks = ["home"]\n'
    spokes = (f'[systems.s{n}]\nkind = "public-service"\nlinks = ["a", "s{(n + 7) % 130}"]\n' for n in range(130))
    game = Game.unsaved(RunOptions.of_scenario(hub + "".join(spokes)))
    game.act("go a")
    ui = RunUI(game, set())
    assert len(ui.view.links) > 200
    assert "@" in screen_of(ui)
    ui.cursor.point_at(Target("system", "s100"))
    picture = Stage().draw(ui.sight(), *LARGE)
    assert len(set(picture.spots.values())) == 132
    assert {"a", "s100"} in map(set, picture.wires)
    assert "Links to a, s93 and s107." in help_of(ui).text
