"""Mods, draws and splices, as the panes and the board show them."""

import pytest
from attrs import evolve

from netrunner import content
from netrunner.netgen.options import RunOptions
from netrunner.protocol.opponents import OpponentView
from netrunner.session.game import Game
from netrunner.text.narration import NarratedEvent
from netrunner.ui.tui.cursor import Cursor
from netrunner.ui.tui.explanations import paragraphs_about
from netrunner.ui.tui.panes.caption import draw_caption
from netrunner.ui.tui.panes.inspector import draw_inspector
from netrunner.ui.tui.panes.mods import mods_fired
from netrunner.ui.tui.panes.status import draw_status
from netrunner.ui.tui.sight import Sight
from netrunner.ui.tui.stage import motion
from netrunner.ui.tui.stage.stage import Stage
from netrunner.ui.tui.targets import Target
from tests.ui.tui.seats import TO_THE_VAULT, app_of, guarded_net, prose, text_of, ui_of
from tests.ui.tui.stage.pictures import draw, forks_run, lines

OFFER = """
[job]
system = "lab"

[systems.board]
kind = "public-service"
links = ["home"]
draw = "mod"
files.rust = { mod = "rust", label = "Rust" }
files.carrion = { mod = "carrion", label = "Carrion" }
files.notice = { label = "Notice", grade = "open", text = "The kettle is broken again." }

[systems.lab]
links = ["board"]
"""
BOARD = Target("system", "board")


def at_the_offer():
    game = Game.unsaved(RunOptions.of_scenario(OFFER))
    game.act("go board")
    return game


def words(text):
    return " ".join(text.split())


def holding(*mods, **deck):
    view = forks_run().view
    return evolve(view, deck=evolve(view.deck, mods=mods, **deck))


def test_the_inspector_and_the_deck_give_each_held_mods_text_and_the_sockets():
    view = holding("rust", "carrion")
    inspector = words(text_of(draw_inspector(Sight(view, Cursor(view)), 40, 40)))
    deck = words(" ".join(lines(draw(Stage(), view, Target("deck", "home"), (80, 11)))))
    for text in (inspector, deck):
        assert all(part in text for part in ("MODS 2 of 3", *(content.mods()[name].text for name in view.deck.mods)))


@pytest.mark.parametrize(("width", "signs"), [(80, "◆◆·"), (160, "◆ Acid Bath  ◆ Bitter Pill")])
def test_the_top_row_has_the_mods_and_the_free_moves(width, signs):
    top = text_of(draw_status(holding("acid-bath", "bitter-pill", free_moves=2), width)[:1])
    assert (signs in top, "2 free moves" in top, "ash-lab" in top) == (True, True, True)


def test_a_mod_that_fires_is_lit_and_flashes_across_the_stage():
    view, news = holding("rust", "carrion"), [NarratedEvent("mod-fired", 0, "", "quiet", {"mod": "rust"})]
    top = draw_status(view, 160, fired=mods_fired(news))[0]
    assert [span.text for span in top if "flash" in span.ink] == ["◆ Rust"]
    (flash,), picture = motion.for_turn(view, view, news), draw(Stage(), view, Target("system", "home"), (80, 13))
    assert "R U S T" in text_of(flash.effect(picture.rows(), picture, 1))


def test_the_board_marks_the_draw_and_says_what_each_mod_does():
    view = at_the_offer().run.view
    board = lines(draw(Stage(), view, BOARD, (80, 11), "board"))
    assert all(f"◆ {label} draw, mod: 1 of 2" in "".join(board) for label in ("Rust", "Carrion"))
    assert all(content.mods()[name].text.split(" that ")[0] in " ".join(board) for name in ("rust", "carrion"))
    rust = Target("file", "board", "rust", "floor")
    assert content.mods()["rust"].text in text_of([draw_caption(view, rust, 80)])
    assert content.mods()["rust"].text in paragraphs_about(view, rust)[0][0]


def test_a_paper_that_was_read_on_arrival_is_in_the_inspector_and_off_the_board():
    view = at_the_offer().run.view
    assert "Notice" not in "".join(lines(draw(Stage(), view, BOARD, (80, 11), "board")))
    assert ("Notice: The kettle is broken again.", "hint") in paragraphs_about(view, BOARD)


async def test_the_debrief_names_the_mods_found():
    game = at_the_offer()
    for action in ("download rust", *["wait"] * 30):
        game.act(action)
    app = app_of(game)
    async with app.run_test() as pilot:
        await pilot.press("x", "y")
        assert (app.screen.kind, "Mods found: ◆ Rust" in prose(app)) == ("debrief", True)


async def test_the_kit_picker_gives_each_kits_mod_and_programs():
    app = app_of()
    async with app.run_test() as pilot:
        await pilot.press("tab", "down", "down")
        for kit in content.kits().values():
            programs = ", ".join(content.programs()[name].label for name in kit.pack(1))
            assert all(part in prose(app) for part in (content.mods()[kit.mod].text, programs))
            await pilot.press("right")


def test_an_opponents_card_has_his_mod():
    run = forks_run()
    view = evolve(run.view, opponents=(OpponentView("brandt", "sysop", "home", "", 12, 500, mods=("riposte",)),))
    cursor = Cursor(view)
    cursor.next_decker(view)
    assert "◆ Riposte" in text_of([draw_caption(view, cursor.target, 80)])
    assert content.mods()["riposte"].text in words(text_of(draw_inspector(Sight(view, cursor), 31, 31)))


@pytest.mark.parametrize(("victim", "caption"), [("brandt", "hits Brandt"), (None, "hits nobody")])
def test_a_spliced_chip_says_whom_it_will_hit(victim, caption, tmp_path):
    view = ui_of(guarded_net(), tmp_path, *TO_THE_VAULT).view
    ice = tuple(evolve(each, spliced=each.name == "trace", splice_victim=victim) for each in view.here.ice)
    spliced = evolve(view, systems=tuple(evolve(each, ice=ice) if each is view.here else each for each in view.systems))
    before, after = (
        "\n".join(lines(draw(Stage(), each, Target("system", "lab"), (80, 11), "board"))) for each in (view, spliced)
    )
    assert [(caption in each, "⇄ Trace 12" in each) for each in (before, after)] == [(False, False), (True, True)]
