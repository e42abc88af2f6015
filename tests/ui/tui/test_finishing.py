"""The cards for a job's last step, and those that are easily forgotten inside the target."""

import pytest

from netrunner import content
from netrunner.ui.tui.targets import Target
from tests.rules.jobs.job_nets import forge_net, wiretap_net
from tests.scenes import add_keeper, leave_key
from tests.ui.tui.seats import TO_THE_LOGIN, TO_THE_VAULT, cards, choose, guarded_net, labels, quiet_net, taken, ui_of

TO_THE_FLOOR = ("go step-1", "go lab", "run webster password", "wait", "go floor")
"""In a job's net."""


def test_the_last_step_leads_on_to_unplugging_in_the_time_shown(tmp_path):
    ui = ui_of(quiet_net(), tmp_path, *TO_THE_VAULT)
    shown, start_ms = ui.hand.cards[0].item, ui.view.clock_ms
    choose(ui, "Download, then out")
    assert (shown.label, ui.game.outcome.result) == ("Download, then out", "won")
    assert ui.game.outcome.clock_ms - start_ms == shown.time_ms


@pytest.mark.parametrize("cards_before", [(), ("Download, and stay",)])
def test_the_time_shown_counts_the_rest_of_the_phase_in_which_the_work_ends(tmp_path, cards_before):
    net = quiet_net()
    net.prize.download_ms += 70
    ui = ui_of(net, tmp_path, *TO_THE_VAULT)
    for label in cards_before:
        choose(ui, label)
    shown, start_ms = ui.hand.cards[0].item, ui.view.clock_ms
    choose(ui, shown.label)
    assert ui.game.outcome.clock_ms - start_ms == shown.time_ms


def test_staying_only_starts_it(tmp_path):
    ui = ui_of(quiet_net(), tmp_path, *TO_THE_VAULT)
    start_ms = ui.view.clock_ms
    choose(ui, "Download, and stay")
    assert (len(ui.view.tasks), ui.view.clock_ms - start_ms) == (1, ui.view.deck.phase_ms)
    choose(ui, "Wait for download, then out")
    assert ui.game.outcome.result == "won"


def test_a_step_that_is_not_the_last_does_not_lead_out(tmp_path):
    ui = ui_of(forge_net(), tmp_path, *TO_THE_FLOOR, "go vault")
    assert "Alter" in cards(ui)
    assert not any("then out" in label for label in labels(ui))


def test_a_last_step_that_misses_does_not_unplug(tmp_path):
    ui = ui_of(forge_net(), tmp_path, *TO_THE_FLOOR, "go vault", "alter prize", skills={"erase": 5})
    ui.type_action("finish")
    choose(ui, next(label for label in cards(ui) if label.startswith("Erase") and label.endswith("then out")))
    assert (taken(ui)[-1], ui.game.outcome) == ("run erase log", None)


def test_one_card_records_the_call_and_unplugs(tmp_path):
    ui = ui_of(wiretap_net(), tmp_path, *TO_THE_FLOOR, hacking=15)
    for text in ("run promote lab", "lookup lab", "tap caller"):
        ui.type_action(text)
        while ui.view.tasks:
            ui.type_action("wait")
    choose(ui, "Record the call, then out")
    calls = content.jobs()["wiretap"].calls
    assert ui.game.outcome.result == "won"
    assert ui.game.outcome.clock_ms < calls.first_ms + calls.every_ms


def test_an_admin_key_has_a_card_further_in_too(tmp_path):
    net = guarded_net()
    leave_key(net, "admin", opens="door")
    ui = ui_of(net, tmp_path, "go step-1", "read admin", *TO_THE_VAULT[1:])
    assert "Log in as admin" in cards(ui)
    choose(ui, "Log in as admin")
    assert (ui.view.here.access, "Log in as admin" in labels(ui)) == ("admin", False)


def test_shield_has_a_card_once_a_keeper_with_sever_is_on(tmp_path):
    net = add_keeper(quiet_net(), "sysop", temper="by-the-book")
    ui = ui_of(net, tmp_path, *TO_THE_LOGIN, "run stealth", skills={"stealth": 30})
    assert "Shield" not in cards(ui)
    while not ui.view.opponents:
        ui.type_action("wait")
    assert "Shield" in cards(ui)


def test_waiting_for_the_work_stays_on_a_card_wherever_the_cursor_goes(tmp_path):
    ui = ui_of(quiet_net(), tmp_path, *TO_THE_VAULT)
    choose(ui, "Download, and stay")
    ui.cursor.point_at(Target("ice", "lab", "password"))
    assert "Wait for download, then out" in cards(ui)
