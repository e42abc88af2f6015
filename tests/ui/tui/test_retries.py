"""What a routed race adds for a player who tries again."""

from typing import get_args

import pytest

from netrunner.session.controller import RunController
from netrunner.session.journal.lines import Split
from netrunner.session.racing import authors, catalogue, races, techniques
from netrunner.session.review import coaching
from netrunner.session.review.timing import Cause, time_losses
from netrunner.ui.tui.panes import review
from netrunner.ui.tui.run_ui import RunUI
from tests.session.puzzles.samples import OPTIONS, QUIETLY, TO_THE_FLOOR
from tests.ui.tui.seats import choose

WIN = (*TO_THE_FLOOR, *QUIETLY, "finish", "jack out")


def raced(options, *typed):
    game = races.start(options)
    for text in typed:
        RunController(game).act(text)
    return game


@pytest.mark.parametrize("cards_before", [(), ("Download, and stay",)])
def test_the_last_card_unplugs_as_the_work_ends_in_the_time_shown(cards_before):
    with raced(OPTIONS, *WIN) as plain, raced(OPTIONS, *TO_THE_FLOOR, *QUIETLY[:2]) as game:
        ui = RunUI(game, set())
        for label in cards_before:
            choose(ui, label)
        shown, start_ms = ui.hand.cards[0].item, ui.view.clock_ms
        choose(ui, shown.label)
        assert (game.outcome.result, game.outcome.clock_ms - start_ms) == ("won", shown.time_ms)
        assert game.outcome.clock_ms == plain.outcome.clock_ms - 1000
        assert techniques.gaps(plain.replay, game.replay) == "Lost to the author, by split: out 1 s."


def test_unplugging_asks_nothing_if_the_work_will_end_first():
    with raced(OPTIONS, *TO_THE_FLOOR, *QUIETLY) as game:
        ui = RunUI(game, set())
        ui.jack_out()
        assert "not done" in ui.question[0]
        ui.question = None
        while ui.view.tasks[0].due_ms - ui.view.clock_ms > 1000:
            ui.wait_a_phase()
        ui.jack_out()
        assert (ui.question, game.outcome.result) == (None, "won")


def test_a_review_charges_being_located_to_the_decision_that_brought_it():
    with raced(OPTIONS, *TO_THE_FLOOR, "go vault", "download ledger", *["wait"] * 45) as game:
        (loss,) = (each for each in time_losses(game.replay) if each.cause == "located")
        assert (game.run.view.located, loss.lost_ms >= 15_000) == (True, True)


def test_a_key_repeats_the_best_run_a_split_at_a_time_until_the_player_leaves_it():
    code, route = "milk-run", authors.shipped()["milk-run"]
    options = catalogue.named()[code].code.options
    with raced(options) as first:
        ui = RunUI(first, set())
        ui.retrace()
        assert (ui.notice, ui.view.clock_ms) == ("You have no earlier run of this race.", 0)
        for action in route.actions:
            first.act(action)
    with raced(options) as second:
        ui = RunUI(second, set())
        while not second.replay.splits.done:
            ui.retrace()
        assert second.replay.splits.all[:2] == [first.replay.splits.all[0], Split("enter")]
        ui.type_action("jack out" if route.actions[len(second.replay.frames) - 1] == "wait" else "wait")
        ui.retrace()
        assert ui.notice == "You have left the line of your earlier run."


def test_every_cause_of_lost_time_has_its_chip_and_its_words():
    assert set(get_args(Cause)) - {"none"} == set(review._SLOW) == set(coaching._CAUSES)
