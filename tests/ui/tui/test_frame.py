"""What every page gets from the frame, tried on a page of stock widgets."""

import re
import subprocess
import sys
from threading import Event

import pytest
from textual import events
from textual.widgets import DataTable, Footer, OptionList, Switch

from netrunner.netgen.options import RunOptions
from netrunner.session.game import Game
from netrunner.session.preferences import Preferences
from netrunner.text.themes import SHIPPED
from netrunner.ui.tui.app import NetrunnerApp
from netrunner.ui.tui.bindings import UP_DOWN, FooterKey
from netrunner.ui.tui.screens.page import Page
from netrunner.ui.tui.widgets.pick_list import PickList
from netrunner.ui.tui.widgets.text_field import TextField
from tests.ui.tui.pilot import mouse_event, place_of, segments_of, shown
from tests.ui.tui.seats import app_of, prose


class Sampler(Page):
    kind = "practice"
    DEFAULT_CSS = "Sampler { OptionList, DataTable { height: 4; } }"

    def __init__(self):
        super().__init__()
        self.taken, self.keys = [], [(UP_DOWN, "pick"), "solution"]

    def body(self):
        yield OptionList(*(f"line {number}" for number in range(9)))
        yield PickList("first", "second")
        yield DataTable(cursor_type="row")
        yield Switch()
        yield TextField()

    def on_mount(self):
        table = self.query_one(DataTable)
        table.add_column("Name")
        table.add_rows([["row a"], ["row b"]])

    def footer_keys(self):
        return self.keys

    def press(self, command):
        self.taken.append(command)
        super().press(command)

    def on_option_list_option_selected(self, event):
        self.taken.append(event.option.prompt)

    def on_data_table_row_selected(self, event):
        self.taken.append(f"row {event.cursor_row}")

    def on_input_submitted(self, event):
        self.taken.append(event.value)


def sampler(**settings):
    return NetrunnerApp(lambda app: app.show(Sampler()), Preferences(**settings))


def footer_of(app):
    return shown(app).split("\n")[-1].strip()


async def test_keys_typed_ahead_reach_the_widgets_that_earlier_ones_focus():
    async with sampler().run_test() as pilot:
        await pilot.send("j", "enter", "tab", "j", "enter", "tab", "j", "enter", "tab", "tab", *"js q", "enter")
        taken = [each for each in pilot.app.screen.taken if each != "next-pane"]
        assert taken == ["line 1", "second", "row 1", "js q"]


async def test_keys_typed_ahead_go_through_the_palette_the_prompt_and_the_pages_that_they_open():
    app = app_of(game := Game.start(RunOptions("7")))
    async with app.run_test() as pilot:
        await pilot.send("ctrl+p", *"one phase", "enter", ":", *"wait", "enter", "b", "enter", "m", "q", "w")
        assert (app.screen.kind, game.run.view.clock_ms) == ("run", 3 * 375)


@pytest.mark.parametrize("keys", [("ctrl+p",), ("q", "tab", "space")], ids=["the palette", "a list that drops down"])
@pytest.mark.parametrize("page_key", ["pageup", "pagedown"])
async def test_a_page_key_typed_ahead_waits_for_a_new_list_to_have_a_size(keys, page_key):
    async with sampler().run_test() as pilot:
        await pilot.send(*keys, "down", page_key)
        await pilot.pause()
        options = next(each for each in reversed(pilot.app.screen.query(OptionList)) if each.size)
        assert (options.highlighted > 1) == (page_key == "pagedown")


async def test_rebound_keys_steer_stock_widgets_and_beat_their_own():
    keys = {"down": ("z",), "confirm": ("f5",), "solution": ("enter",), "toggle": ("x",), "next-pane": ("f6",)}
    async with sampler(keys=keys | {"quit": ("f9",)}).run_test() as pilot:
        page = pilot.app.screen
        await pilot.press("z", "z", "f5", "enter", "f6", "f6", "f6", "x")
        assert page.query_one(Switch).value
        await pilot.press("f6", "z", "x", "f5", "f9")
        assert [each for each in page.taken if each != "next-pane"] == ["line 2", "solution", "zx", "quit"]


async def test_rebound_keys_open_and_steer_the_palette():
    async with sampler(keys={"palette": ("f9",), "down": ("ctrl+n",), "confirm": ("f5",)}).run_test() as pilot:
        page = pilot.app.screen
        await pilot.press("ctrl+p")
        assert pilot.app.screen is page
        await pilot.send("f9", *"drill", "ctrl+n", "f5")
        assert page.taken == ["list"]


async def test_a_paste_is_never_taken_for_keys():
    async with sampler().run_test() as pilot:
        page = pilot.app.screen
        await pilot.paste("s\nq")
        await pilot.press("shift+tab")
        await pilot.paste("[/]s\nq\x1b")
        assert (page.taken, page.query_one(TextField).value) == (["last-pane"], r"[/]s\nq\x1b")
        await pilot.press("ctrl+p")
        await pilot.paste("solution\r")
        assert pilot.app.screen is not page


@pytest.mark.parametrize(
    ("text", "button", "times", "taken"),
    [
        ("line 1", 1, 1, ["line 1"]),
        ("line 1", 1, 3, ["line 1"]),
        ("line 1", 3, 1, []),
        ("second", 1, 1, []),
        ("second", 1, 3, ["second"]),
        ("row b", 1, 3, ["row 1"]),
        ("solution", 1, 2, ["solution"]),
        ("solution", 2, 1, []),
    ],
)
async def test_only_the_left_button_acts_on_a_stock_widget_and_only_once(text, button, times, taken, monkeypatch):
    monkeypatch.setattr("netrunner.ui.tui.guards.DOUBLE_CLICK_S", 60)
    async with sampler().run_test() as pilot:
        await pilot.click(text, button=button, times=times)
        assert pilot.app.screen.taken == taken


@pytest.mark.parametrize(("start", "end"), [("line 0", "line 2"), ("solution", "line 2"), ("line 2", "solution")])
async def test_a_drag_does_nothing(start, end):
    async with sampler().run_test() as pilot:
        places = place_of(pilot.app, start), place_of(pilot.app, end)
        await pilot.send(*map(mouse_event, (events.MouseDown, events.MouseUp), places))
        assert pilot.app.screen.taken == []


async def test_the_footer_drops_whole_keys_by_priority_and_an_ordinary_key_leaves_it_alone():
    async with sampler().run_test() as pilot:
        app = pilot.app
        keys = list(app.screen.query_one(Footer).children)
        await pilot.press("down", "tab")
        assert list(app.screen.query_one(Footer).children) == keys
        assert footer_of(app) == "↑↓ pick  s solution  Ctrl+P menu"
        app.screen.keys = [FooterKey("solution", "a" * 30, 2), FooterKey("list", "b" * 30), ("endless", "c" * 42)]
        await pilot.press("down")
        assert footer_of(app) == f"t {'b' * 30}  e {'c' * 42}"


async def busy(pilot):
    """The screen's segments, with a notice, a question, a bar of progress and then the palette over it."""
    page, may_end = pilot.app.screen, Event()
    page.start_work(lambda report: (report(0.4), may_end.wait()), print, "Working…")
    page.notify("Café [/]")
    await pilot.see("40%")
    segments = [*segments_of(pilot.app)]
    assert "[/]" in shown(pilot.app)
    page.stop_work()
    may_end.set()
    page.ask("Sure — really", print)
    for key in ("f12", "ctrl+p", "s"):
        await pilot.pause()
        segments += segments_of(pilot.app)
        await pilot.press(key)
    return [segment for line in segments + segments_of(pilot.app) for segment in line]


async def test_in_ascii_no_stock_widget_draws_anything_else():
    async with sampler(ascii=True).run_test() as pilot:
        text = "".join(segment.text for segment in await busy(pilot))
        assert text.isascii()
        assert "?" not in re.sub(r"\? +help", "", text), "A sign has no stand-in."


@pytest.mark.parametrize("background", ["dark", "light"])
async def test_in_sixteen_colours_no_stock_widget_uses_another(background):
    async with sampler(palette="sixteen", background=background).run_test() as pilot:
        segments = [each for each in await busy(pilot) if each.text.strip()]
        assert {each.style.color.type.name for each in segments} == {"STANDARD"}
        assert {each.style.bgcolor.type.name for each in segments} == {"STANDARD"}


async def test_with_no_colour_the_focus_shows_by_reverse():
    async with sampler(palette="none").run_test() as pilot:
        for line in ("line 0", "first", "row a"):
            reversed_now = (each.text for row in segments_of(pilot.app) for each in row if each.style.reverse)
            assert " ".join(re.findall(r"\w+", "".join(reversed_now), re.ASCII)) == line
            await pilot.press("tab")
        assert all(each.style.color.is_default and each.style.bgcolor.is_default for each in await busy(pilot))


async def test_stock_widgets_follow_the_module_and_the_settings():
    async with sampler().run_test() as pilot:
        app = pilot.app
        for _ in SHIPPED:
            await pilot.press("M", "f12")
            assert segments_of(app)[-1][0].style.bgcolor.triplet.hex == app.preferences.module.dark["bar"]
        assert (app.animation_level, "↑↓" in shown(app)) == ("none", True)
        app.preferences.change(ascii=True, motion=True)
        await pilot.press("f12")
        assert (app.animation_level, shown(app).isascii()) == ("full", True)


async def test_a_notice_stays_until_the_next_key():
    async with sampler().run_test() as pilot:
        await pilot.press("N")
        assert "True names." in prose(pilot.app)
        await pilot.press("down")
        assert "True names." not in prose(pilot.app)


async def test_work_stops_when_its_page_closes():
    has_stopped = Event()

    def work(report):
        try:
            while True:
                report(0.5)
                has_stopped.wait(0.01)
        finally:
            has_stopped.set()

    async with sampler().run_test() as pilot:
        pilot.app.screen.start_work(work, pytest.fail, "Working")
        await pilot.see("50%")
        await pilot.press("q")
        assert has_stopped.wait(30)


def test_a_run_starts_without_the_other_pages_or_their_widgets():
    script = "import sys, netrunner.ui.tui.app; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert "netrunner.ui.tui.screens.run" in loaded
    assert [name for name in ("screens.title", "_data_table", "_markdown", "_progress_bar") if name in loaded] == []
