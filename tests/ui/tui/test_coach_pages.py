"""A review, a hint and a puzzle on the board."""

import pytest
from attrs import evolve

from netrunner.session.practice.hints import Advice, advice_in
from netrunner.session.puzzles import progress
from netrunner.session.review import analysis
from netrunner.session.review.comparing import compare
from netrunner.text.narration import NarratedEvent
from netrunner.ui.tui.app import NetrunnerApp
from netrunner.ui.tui.plans import cursor_on
from netrunner.ui.tui.run_ui import RunUI
from netrunner.ui.tui.stage.stage import Stage
from tests.session.practice.samples import game_after
from tests.session.puzzles.samples import LOUDLY, OPTIONS, QUIETLY, TO_THE_FLOOR, rated, review_of, ship
from tests.ui.tui.pilot import place_of, shown
from tests.ui.tui.seats import app_of, prose

BLUNDER = 6


def reviewing(monkeypatch, against=None):
    monkeypatch.setattr(analysis, "review", lambda replay, *_: review_of(replay, BLUNDER))
    replay = game_after(OPTIONS, *["wait"] * 10, *TO_THE_FLOOR, *LOUDLY[:4]).replay
    return NetrunnerApp(lambda app: app.show_review(replay, against and compare(replay, against)))


async def test_a_review_opens_on_its_worst_move_and_a_variation_comes_back_to_it(monkeypatch, home):
    app = reviewing(monkeypatch)
    async with app.run_test() as pilot:
        await pilot.see("BLUNDER")
        for said in (
            "?? −50 ± 4 points",
            "Played × go vault",
            "Better 1 run silence alarm",
            "1 Silence",
            "The prize fires the Alarm.",
        ):
            assert said in prose(app)
        await pilot.press("space")
        assert (app.screen.sight().item.label, "▸Better" in shown(app)) == ("Silence", True)
        before = shown(app)
        await pilot.press("enter", "1")
        assert [each.action for each in app.screen.ui.game.replay.past_actions()] == [QUIETLY[0]]
        await pilot.press("x", "y")
        assert "VARIATION Walked" in prose(app)
        await pilot.press("u")
        assert "From decision 7" in prose(app)
        await pilot.press("q")
        assert (shown(app), (home / "saves").exists()) == (before, False)
        await pilot.press("right")
        assert "IDLE" in shown(app)
        assert "with nothing of yours under way" in prose(app)


async def test_two_runs_are_lined_up_over_the_review_and_its_list_takes_clicks(monkeypatch):
    app = reviewing(monkeypatch, game_after(OPTIONS, *TO_THE_FLOOR).replay)
    async with app.run_test(size=(120, 36)) as pilot:
        assert ("behind the other" in shown(app), "idle" in shown(app)) == (True, True)
        await pilot.press("enter")
        await pilot.see("IDLE")
        await pilot.click("7 go vault")
        assert "BLUNDER" in shown(app)
        x, y = place_of(app, "100%")
        await pilot.click(offset=(x + 6, y))
        assert "IDLE" in shown(app)


async def test_a_slow_slide_shows_its_whole_plan_and_is_named_at_each_of_its_decisions(monkeypatch):
    def sliding(replay, *_):
        decisions = list(review_of(replay, BLUNDER).decisions)
        decisions[BLUNDER] = evolve(decisions[BLUNDER], line=QUIETLY, stretch=2)
        return analysis.Review(tuple(decisions), {})

    app = reviewing(monkeypatch)
    monkeypatch.setattr(analysis, "review", sliding)
    async with app.run_test() as pilot:
        await pilot.see("BLUNDER")
        assert "1 run silence alarm 2 go vault 3 download ledger" in prose(app)
        assert ("the 2 decisions from here on" in prose(app), "as a puzzle" in prose(app)) == (True, False)
        for is_part in (True, False):
            await pilot.press("down")
            assert ("slow slide from decision 7" in prose(app)) == is_part


@pytest.mark.parametrize("size", [(80, 24), (120, 36)])
def test_every_step_of_a_plan_is_pinned_on_the_board_and_on_the_map(size):
    ui = RunUI(game_after(OPTIONS, *TO_THE_FLOOR), set())
    ui.advised = Advice(("run silence alarm", "go vault", "wait", "go hub"), 80, "")
    ui.cursor = cursor_on(ui.view, ui.advised.plan[0])
    for face in ("board", "net"):
        stage = ui.sight()
        assert stage.cursor.face == face
        pinned = [span.text for row in Stage().draw(stage, *size).rows() for span in row if "friend" in span.ink]
        assert sorted(word for word in " ".join(pinned).split() if word.isdecimal()) == list("1234")
        ui.cursor.turn_over(ui.view)


def test_an_old_hint_has_a_plan_of_one_step_and_waits_in_a_row_are_one():
    told = NarratedEvent("hint", 0, "", "info", {"action": "go hub", "chance": 50, "reason": ""})
    planned = evolve(told, facts=told.facts | {"plan": "go hub > wait > wait > go lab"})
    assert (advice_in(told).plan, advice_in(planned).plan) == (("go hub",), ("go hub", "wait", "go lab"))


async def test_a_hints_long_reason_is_whole_and_a_hidden_card_is_never_played():
    app, reason = app_of(game_after(OPTIONS, *TO_THE_FLOOR)), " ".join(f"word{number}" for number in range(45))
    async with app.run_test() as pilot:
        page, rows = app.screen, app.screen.controls.size.height
        page.ui.advised = Advice(QUIETLY, 80, reason)
        await pilot.press("tab")
        assert f"1 run silence alarm 2 go vault 3 download ledger {reason}" in prose(app)
        await pilot.press("2")
        assert (len(app.game.replay.turns), page.controls.size.height, "HINT" in shown(app)) == (5, rows, False)


async def test_a_puzzle_is_solved_with_the_cards_and_the_next_is_missed_and_refuted(monkeypatch):
    ship(monkeypatch, *rated(1500, 1501))
    app = NetrunnerApp(lambda app: app.show_practice())
    async with app.run_test() as pilot:
        await pilot.press("p", "tab", "tab", "space", "u")
        assert ("Find the move" in shown(app), "tripwire" in shown(app), progress.read().tries) == (True, False, [])
        app.screen.ui.cursor = cursor_on(app.screen.ui.view, QUIETLY[0])
        await pilot.press("1")
        for said in ("SOLVED", "streak 1", "Theme: tripwire", "wins 90%"):
            assert said in prose(app)
        await pilot.press("enter", ":", *"download ledger", "enter")
        for said in ("MISSED", "streak 0", "go vault, which wins 40%, against 90%."):
            assert said in prose(app)
        await pilot.press("pagedown")
        assert "Arrested." in shown(app)
        await pilot.press("space", "a", "H", "y")
        assert ("You gave up." in shown(app), "not rated" in shown(app)) == (True, True)
