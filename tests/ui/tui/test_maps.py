"""The geometry of net maps and floor plans."""

from itertools import combinations, pairwise

import pytest

from netrunner import content
from netrunner.ai.run import new_run
from netrunner.netgen.options import RunOptions
from netrunner.protocol.view import LinkView
from netrunner.session.game import Game
from netrunner.ui.tui.cursor import Cursor
from netrunner.ui.tui.maps.floor import floor_plan
from netrunner.ui.tui.maps.net import LONGEST_NAME, NetMap
from netrunner.ui.tui.run_ui import RunUI
from tests.ui.tui.seats import screen_of

NETS = [(str(seed), 1 + seed % 5) for seed in range(15)]


def whole_view(seed, tier):
    return new_run(RunOptions(seed, tier)).act("jack out").run.state.hindsight()


def drawn(links):
    net_map = NetMap("home")
    net_map.extend(links)
    return net_map


@pytest.mark.parametrize(("seed", "tier"), NETS)
def test_each_wire_is_unbroken_joins_its_own_systems_and_crosses_no_other(seed, tier):
    view = whole_view(seed, tier)
    net_map = drawn(view.links)
    taken = [cell for box in net_map.boxes.values() for cell in box.cells()]
    assert len(taken) == len(set(taken))
    assert all(len(system.name) <= LONGEST_NAME for system in view.systems)
    for link, wire in zip(view.links, net_map.wires, strict=True):
        assert wire[0] in net_map.boxes[link.source].cells()
        assert wire[-1] in net_map.boxes[link.to].cells()
        assert not set(wire[1:-1]) & set(taken)
        assert all(abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1 for a, b in pairwise(wire))


def test_nothing_moves_as_the_map_grows():
    links = whole_view("growing", 4).links
    half, whole = drawn(links[: len(links) // 2]), drawn(links)
    assert half.boxes.items() <= whole.boxes.items()
    assert half.wires == whole.wires[: len(half.wires)]


def test_a_line_charted_by_its_address_alone_gets_a_place():
    net_map = drawn([LinkView("home", "post", 1, False), LinkView("far", "further", 1, True)])
    assert len(set(net_map.boxes.values())) == 4


@pytest.mark.parametrize(("seed", "tier"), NETS)
def test_the_arrow_keys_reach_every_system(seed, tier):
    view = whole_view(seed, tier)
    cursor, reached = Cursor(view), ["home"]
    for name in reached:
        for step in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            cursor.system = name
            cursor.move(view, *step)
            reached += [cursor.system] * (cursor.system not in reached)
    assert len(reached) == len(view.systems)


@pytest.mark.parametrize(
    "areas", [("floor",), ("login", "floor"), *{t.target_areas: 0 for t in content.tiers().values()}]
)
@pytest.mark.parametrize("size", [(32, 9), (44, 9), (38, 14)])
def test_rooms_do_not_overlap_and_each_has_a_door_in_the_wall_of_the_main_floor(areas, size):
    def inside(room, margin):
        across, down = (
            range(room.x + margin, room.x + room.width + 1 - margin),
            range(room.y + margin, room.y + room.height + 1 - margin),
        )
        return {(x, y) for x in across for y in down}

    for name in map(str, range(20)):
        rooms = {room.area: room for room in floor_plan(name, areas, *size)}
        assert sorted(rooms) == sorted(areas)
        assert all(inside(room, 1) and room.width > len(room.area) for room in rooms.values())
        assert not any(inside(a, 1) & inside(b, 0) for a, b in combinations(rooms.values(), 2))
        for room in rooms.values():
            assert room.area == "floor" or room.door in inside(room, 0) & inside(rooms["floor"], 0)


def test_the_net_is_not_revealed_while_the_run_goes_on():
    with pytest.raises(ValueError, match="hidden"):
        new_run(RunOptions("secret")).state.hindsight()


def test_past_a_hundred_links_of_one_system_each_wire_still_joins_its_two_ends():
    hub = '[job]\nsystem = "a"\n[systems.a]\nkind = "public-service"\nlinks = ["home"]\n'
    spokes = (f'[systems.s{n}]\nkind = "public-service"\nlinks = ["a", "s{(n + 7) % 130}"]\n' for n in range(130))
    game = Game.unsaved(RunOptions.of_scenario(hub + "".join(spokes)))
    game.act("go a")
    ui = RunUI(game, set())
    net_map, links = ui.cursor.map, game.run.view.links
    assert len(links) > 200
    assert len(set(net_map.boxes.values())) == 132
    for link, wire in zip(links, net_map.wires, strict=True):
        assert wire[0] in net_map.boxes[link.source].cells()
        assert wire[-1] in net_map.boxes[link.to].cells()
    assert "@" in screen_of(ui)
