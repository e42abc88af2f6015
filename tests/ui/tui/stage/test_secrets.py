"""The screen gives away nothing that the player has not found, and what he has found stays where it is."""

import random

import pytest
from attrs import evolve
from hypothesis import given, settings
from hypothesis import strategies as st

from netrunner.netgen.options import RunOptions
from netrunner.session import macros
from netrunner.session.game import Game
from netrunner.ui.tui.run_ui import RunUI
from netrunner.ui.tui.stage.stage import Stage
from netrunner.ui.tui.targets import Target
from tests.scenes import Table, add_ice, add_wire, guarded_net, remove_ice
from tests.ui.tui.pilot import segments_of, shown
from tests.ui.tui.seats import SCREENS, app_of, panes_of
from tests.ui.tui.stage.pictures import STAGES, draw, whole_net

PROGRAMS = ("alarm", "trace", "sever", "snare", "black-ice", "regenerate")
AREAS = ("login", "floor", "vault", "control")
WAY_IN = ("go step-1", "go lab", "run webster password", "wait", "go floor", "go control")


def hiding(ice=(), wires=()):
    """A secure lab, where a decker who cannot look finds only the login's Password."""
    net = guarded_net(security="secure", skill=5)
    for number, (program, area) in enumerate(ice):
        add_ice(net.target, f"hidden-{number}", program, area)
    for source, when, target in wires if ice else ():
        on = "front-door" if when == "miss" else f"hidden-{source % len(ice)}"
        add_wire(net.target, on, when, launch=f"hidden-{target % len(ice)}")
    return net


def game_on(net, **table):
    return Game.unsaved(RunOptions("scene", 3), Table(net, **table).run)


def blind_game(net):
    return game_on(net, looks=0, skills={"recon": 0})


def both_faces_on_the_way(game, size, actions=WAY_IN):
    ui, stage, drawn = RunUI(game, set()), Stage(), []
    for action in actions:
        assert ui.do(macros.sequence(action))
        for _ in range(2):
            ui.cursor.turn_over(ui.view)
            drawn.append(panes_of(ui, *size, stage))
    return drawn


@settings(max_examples=15)
@given(
    st.lists(st.tuples(st.sampled_from(PROGRAMS), st.sampled_from(AREAS)), min_size=1, max_size=9),
    st.lists(st.tuples(st.integers(0, 8), st.sampled_from(["miss", "touch", "sound"]), st.integers(0, 8)), max_size=6),
    st.sampled_from(list(SCREENS.values())),
)
def test_any_ice_that_has_not_been_found_changes_no_pane_at_any_turn(ice, wires, size):
    assert both_faces_on_the_way(blind_game(hiding(ice, wires)), size) == both_faces_on_the_way(
        blind_game(hiding()), size
    )


async def cells_of(game):
    """The real screen with its styles, on the board and the map, at each size."""
    for action in WAY_IN:
        game.act(action)
    app, screens = app_of(game), []
    async with app.run_test() as pilot:
        for size in SCREENS.values():
            await pilot.resize_terminal(*size)
            for _ in range(2):
                await pilot.press("tab")
                screens.append((app.screen.ui.cursor.face, "Password" in shown(app), segments_of(app)))
    assert {("board", True)} < {screen[:2] for screen in screens}
    return screens


async def test_adding_removing_moving_or_rewiring_it_changes_no_cell_of_the_real_screen():
    ice, wires = [("alarm", "floor"), ("trace", "control")], [(0, "sound", 1)]
    nets = {
        "removed": hiding(),
        "added": hiding(ice + [(program, "vault") for program in PROGRAMS], wires),
        "moved": hiding([("alarm", "login"), ("trace", "vault")], wires),
        "rewired": hiding(ice, [(0, "miss", 0), (1, "touch", 1)]),
    }
    usual = await cells_of(blind_game(hiding(ice, wires)))
    assert [change for change, net in nets.items() if await cells_of(blind_game(net)) != usual] == []
    assert await cells_of(game_on(hiding(ice, wires), looks=20)) != usual


@pytest.mark.parametrize("size", SCREENS.values(), ids=SCREENS)
@pytest.mark.parametrize("program", ["alarm", "black-ice"])
def test_a_bluff_looks_like_the_ice_that_it_poses_as(program, size):
    real, bluffing = guarded_net(), guarded_net()
    add_ice(real.target, "piece", program, "floor")
    add_ice(bluffing.target, "piece", "bluff", "floor", guise=program)
    games = game_on(real), game_on(bluffing)
    assert both_faces_on_the_way(games[0], size) == both_faces_on_the_way(games[1], size)
    assert games[1].run.view.here.piece(program)


@pytest.mark.parametrize("size", STAGES.values(), ids=STAGES)
def test_a_phantom_looks_like_real_ice(size):
    """Under the Mask your looks miss all but it and the Password, and each miss plants a lie."""
    lied_to = Table(guarded_net("fog"), skills={"recon": 12}).at_login()
    honest = remove_ice(guarded_net("fog"), "disinformation")
    for phantom in lied_to.lab.ice[2:]:
        add_ice(honest.target, phantom.name, phantom.program, phantom.area, phantom.skill)
    views = lied_to.view, Table(honest, skills={"recon": 18}).at_login().view
    assert [len(view.here.ice) for view in views] == [4, 4]
    target = Target("ice", "lab", "sever", lied_to.lab.piece("sever").area)
    assert draw(Stage(), views[0], target, size).rows() == draw(Stage(), views[1], target, size).rows()


def moved_as_ice_is_found(seed, size):
    """The chips that move as the ice of a job's system is found, a piece at a time and in any order."""
    view = whole_net(seed, 2 + seed % 4)
    system, stage, places, moved = view.system(view.job.system), Stage(), {}, set()
    order = random.Random(seed).sample(system.ice, len(system.ice))
    for count in range(1, len(order) + 1):
        known = evolve(system, ice=tuple(piece for piece in system.ice if piece in order[:count]))
        so_far = evolve(view, systems=tuple(known if each is system else each for each in view.systems))
        spots = draw(stage, so_far, Target("system", system.name), size, "board").spots
        chips = {target.name: spot for target, spot in spots.items() if target.kind == "ice"}
        assert len(chips) == count
        moved |= {name for name, spot in chips.items() if places.get(name, spot) != spot}
        places = chips
    return moved


@pytest.mark.parametrize("size", STAGES.values(), ids=STAGES)
def test_a_chip_keeps_its_place_as_more_ice_is_found(size):
    """While there is room. A board that has to grow is laid out afresh."""
    assert [seed for seed in range(8) if moved_as_ice_is_found(seed, size)] == []
