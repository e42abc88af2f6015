"""The real run page: its panes' sizes, the stage's faces, plainer terminals, and the same board on other pages."""

import json

import pyte
import pytest
from attrs import evolve
from rich.cells import cell_len
from rich.color import ColorType

from netrunner.protocol.opponents import OpponentView
from netrunner.session.game import Game
from netrunner.session.practice import drills
from netrunner.session.replay import Replay
from netrunner.text.themes import PORTRAIT_HEIGHT, PORTRAIT_WIDTH, SHIPPED
from netrunner.ui.tui.app import NetrunnerApp
from netrunner.ui.tui.appearance import Terminal, using_appearance
from netrunner.ui.tui.panes.portraits import draw_portrait
from netrunner.ui.tui.replay_view import asciicast_lines
from netrunner.ui.tui.widgets.pane import Pane
from tests.scenes import add_file, add_wire
from tests.ui.tui.pilot import segments_of, shown
from tests.ui.tui.seats import (
    SCREENS,
    TO_THE_LOGIN,
    TO_THE_VAULT,
    app_of,
    appearance_with,
    ending_of,
    game_of,
    guarded_net,
    pane_sizes,
    text_of,
    ui_of,
)
from tests.ui.tui.stage.pictures import STAGES


def after(actions, folder, net=None, **table):
    game = game_of(net or guarded_net(), folder, **table)
    for action in actions:
        game.act(action)
    return game


async def test_the_panes_have_the_sizes_that_the_other_tests_draw_them_at(tmp_path):
    app = app_of(after((), tmp_path))
    async with app.run_test() as pilot:
        for name, size in (*SCREENS.items(), ("", (111, 33)), ("", (112, 34)), ("", (159, 45)), ("", (160, 46))):
            await pilot.resize_terminal(*size)
            sizes = {pane.id: pane.size for pane in app.screen.query(Pane) if pane.size.area and pane.id != "gap"}
            assert sizes == pane_sizes(*size)
            assert sizes["stage"] == STAGES.get(name, sizes["stage"])


def face_of(app):
    """By what is drawn."""
    stage = "\n".join(shown(app).split("\n")[3:14])
    (face,) = (face for face, title in (("board", " FLOOR "), ("deck", " DECK "), ("net", "HERE")) if title in stage)
    return face


async def test_the_stage_shows_the_map_on_the_way_and_the_board_at_a_guarded_system(tmp_path):
    app, faces = app_of(after((), tmp_path)), []
    async with app.run_test() as pilot:
        for action in (*TO_THE_LOGIN, "go step-2"):
            await pilot.press(":", *action, "enter")
            faces.append(face_of(app))
    assert faces == ["net", "net", "board", "net"]


async def test_tab_turns_the_stage_over_and_back_to_the_same_target_and_takes_no_turn(tmp_path):
    app, seen = app_of(game := after(TO_THE_VAULT, tmp_path)), []
    async with app.run_test() as pilot:
        run, first = game.run, segments_of(app)
        for key in ("tab", "tab", app.preferences.keymap.keys["deck"][0], "tab"):
            await pilot.press(key)
            seen.append((face_of(app), segments_of(app) == first))
    assert seen == [("net", False), ("board", True), ("deck", False), ("board", True)]
    assert game.run is run


def chips_in(screen):
    """Each chip's column."""
    names = ("Password 12", "Alarm 12", "Trace 12")
    rows = screen.split("\n")
    top = next(y for y, row in enumerate(rows) if " FLOOR " in row and " VAULT " in row)
    return {name: row.index(name) for name in names for row in rows[top : top + 9] if name in row}


async def screen_from(opening, *keys):
    app = NetrunnerApp(opening)
    async with app.run_test() as pilot:
        await pilot.press(*keys)
        return shown(app)


async def test_a_replay_watching_the_cast_and_the_debrief_show_the_board_of_the_run(tmp_path):
    game = after(TO_THE_VAULT, tmp_path)
    terminal = pyte.Screen(80, 24)
    pyte.Stream(terminal).feed("".join(json.loads(line)[2] for line in [*asciicast_lines(game.replay)][1:]))
    screens = {
        "cast": "\n".join(terminal.display),
        "replay": await screen_from(lambda app: app.show_replay(Replay.follow(game.path)), "end"),
        "watch": await screen_from(lambda app: app.show_replay(Replay.follow(game.path), is_live=True)),
        "run": await screen_from(lambda app: app.play(game)),
    }
    game = after((*TO_THE_VAULT, "jack out"), tmp_path / "ended")
    screens["debrief"] = await screen_from(ending_of(game))
    usual = chips_in(screens["run"])
    assert len(usual) == 3
    assert {name: chips_in(screen) for name, screen in screens.items()} == dict.fromkeys(screens, usual)
    assert all("▸ ◀ Trace 12" in screen for screen in screens.values())


async def test_a_solution_shows_the_board_that_playing_its_drill_does():
    options = drills.options_for("wires")
    game, app = Game.unsaved(options), NetrunnerApp(lambda app: app.show_solution(options))
    async with app.run_test() as pilot:
        for step in drills.follow_script(game.run, drills.drill("wires").solution):
            if game.run.view.here.ice:
                break
            game.act(step.action)
            await pilot.press("right")
        solution = shown(app).split("\n")
    playing = (await screen_from(lambda app: app.play(game))).split("\n")
    assert " FLOOR " in playing[5]
    assert solution[5:14] == playing[5:14]


async def lit_board(folder, terminal):
    """With a miss previewed."""
    net = guarded_net()
    add_wire(net.target, "door", "miss", launch="alarm")
    app = app_of(after(TO_THE_LOGIN, folder, net, dice="3d6", skill=18, skills={"webster": 14}))
    app.terminal = terminal
    async with app.run_test() as pilot:
        lit, styles = shown(app), [segment.style for line in segments_of(app)[3:14] for segment in line]
        await pilot.press("space")
        assert lit.split("\n")[3:14] != shown(app).split("\n")[3:14], "Only colour shows the preview."
    return lit, {colour.type for style in styles for colour in (style.color, style.bgcolor) if colour}


async def test_the_board_in_ascii(tmp_path):
    screen, _ = await lit_board(tmp_path, Terminal(needs_ascii=True))
    assert (screen.isascii(), "?" in "".join(screen.split("\n")[:14])) == (True, False)
    assert all(part in screen for part in ("G Password 12", "B Alarm 12", "=> < Trace 12"))


@pytest.mark.parametrize(
    ("terminal", "colours"),
    [(Terminal(has_few_colours=True), {ColorType.STANDARD}), (Terminal(wants_no_colour=True), {ColorType.DEFAULT})],
    ids=["sixteen", "none"],
)
async def test_with_no_tints_chips_have_brackets_and_rooms_have_walls(terminal, colours, tmp_path):
    screen, kinds = await lit_board(tmp_path, terminal)
    assert kinds <= colours
    assert all(part in screen for part in ("[▥ Password 12]", "[◀ Trace 12]", "░ FLOOR"))


@pytest.mark.parametrize("module", SHIPPED)
def test_each_role_has_a_portrait_of_its_own_whose_eyes_show_whether_he_sees_you(module, tmp_path):
    view, look, faces = ui_of(guarded_net(), tmp_path).view, appearance_with(module=module), set()
    for kind in ("sysop", "mid-range-ai", "police", "rival", "scout"):
        for state in ({"asleep": True}, {}, {"sees_you": True}):
            other = OpponentView("wren", kind, "lab", "floor", 12, 300, side="staff", **state)
            with using_appearance(look):
                rows = text_of(draw_portrait(evolve(view, opponents=(other,)), other, 28)).split("\n")
            assert ({len(row) for row in rows}, "Wren" in rows[0]) == ({28}, True)
            faces.add(tuple(row[:PORTRAIT_WIDTH] for row in rows[:PORTRAIT_HEIGHT]))
    assert len(faces) == 15
    assert all(len(row) == PORTRAIT_WIDTH for rows in look.module.portraits.values() for row in rows)


async def test_a_label_that_ends_in_a_joiner_leaves_its_row_whole(tmp_path):
    net = guarded_net()
    add_file(net.target, "odd", kind="data", value=5)
    net.target.files[-1].label = "👩\u200d"
    game = game_of(net, tmp_path)
    for action in (*TO_THE_LOGIN, "run webster password", "wait", "go floor"):
        game.act(action)
    app = app_of(game)
    async with app.run_test(size=(80, 24)):
        assert "👩" in shown(app)
        assert {cell_len(line) for line in shown(app).split("\n")} == {80}
