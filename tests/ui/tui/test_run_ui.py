"""Cards, macros and the cursor, without Textual."""

import re

import pytest

from netrunner.session.loading import SaveError
from netrunner.text.endings import lesson
from netrunner.text.words import seconds
from netrunner.ui.tui import completion
from netrunner.ui.tui.targets import Target
from tests.scenes import add_ice, add_wire, scheduled, small_net
from tests.ui.tui.seats import (
    TO_THE_LOGIN,
    TO_THE_VAULT,
    cards,
    choose,
    guarded_net,
    help_of,
    labels,
    menu,
    pane_of,
    screen_of,
    ui_of,
)


def test_the_cursor_starts_at_home_whose_cards_are_the_ways_on(tmp_path):
    ui = ui_of(small_net(steps=6), tmp_path)
    assert (ui.cursor.target, cards(ui)) == (Target("system", "home"), ["Go to step-1"])
    ui.confirm()
    assert ui.view.at == "step-1"


def test_travel_crosses_known_systems_and_lands_the_cursor_on_the_login(tmp_path):
    ui = ui_of(guarded_net(), tmp_path, "go step-1", "go step-2", "go step-1", "go home")
    ui.cursor.point_at(Target("system", "lab"))
    choose(ui, "Travel to lab")
    assert ui.view.at == "lab"
    assert ui.cursor.target.name == "password"


def test_travel_goes_on_while_the_map_grows(tmp_path):
    ui = ui_of(small_net(steps=6), tmp_path)
    ui.cursor.point_at(Target("system", "step-3"))
    choose(ui, "Travel to step-3")
    assert "systems-seen" in [told.kind for told in ui.game.history[ui.news_from :]]
    assert (ui.view.at, ui.notice) == ("step-3", "")


def test_travel_stops_short_of_a_known_watchdog(tmp_path):
    net = guarded_net()
    add_ice(net.target, "watchdog", "watchdog")
    ui = ui_of(net, tmp_path, "go step-1", "go step-2", "go step-1", "go home")
    ui.cursor.point_at(Target("system", "lab"))
    ui.confirm()
    assert ui.view.at == "step-2"
    assert "Watchdog logs you" in screen_of(ui)


def test_in_the_background_the_key_that_launched_a_program_waits_for_it(tmp_path):
    ui = ui_of(guarded_net(), tmp_path, *TO_THE_LOGIN)
    ui.toggle_background()
    assert "in the background" in screen_of(ui)
    place = labels(ui).index("Webster")
    ui.pick(place)
    assert labels(ui)[place] == "Wait for Webster"
    ui.pick(place)
    assert ui.view.here.access == "user"


def test_a_card_shows_odds_time_and_risk_and_help_has_the_arithmetic(tmp_path):
    net = guarded_net()
    add_wire(net.target, "door", "miss", launch="alarm")
    ui = ui_of(net, tmp_path, *TO_THE_LOGIN, dice="3d6", skill=18, skills={"webster": 14})
    card = [" ".join(line[:19].split()) for line in pane_of(ui, "controls").splitlines()[1:]]
    assert card == ["1 Webster 64%", "0.4 s", "Miss: Alarm, then", "Trace"]
    assert re.search(r"Miss +Alarm +0\.9 s +Trace +1\.4 s", pane_of(ui, "outlook"))
    assert "14 v 12" in help_of(ui).text


def test_an_option_in_another_area_walks_there_first(tmp_path):
    ui = ui_of(guarded_net(), tmp_path, *TO_THE_LOGIN, "run webster password", "wait")
    ui.cursor.point_at(Target("ice", "lab", "alarm", "floor"))
    choose(ui, "Silence")
    assert ui.view.area == "floor"
    assert ui.view.here.piece("alarm").state == "silenced"


def test_a_blocked_option_says_why_and_takes_no_time(tmp_path):
    ui = ui_of(guarded_net(), tmp_path, *TO_THE_LOGIN)
    before = ui.view
    choose(ui, "Use key")
    assert ui.view is before
    assert ui.notice == "Use key: you hold no key to it."


def test_waiting_for_a_download_stops_when_the_trace_starts(tmp_path):
    ui = ui_of(guarded_net(), tmp_path, *TO_THE_VAULT, "download prize")
    ui.wait()
    assert "trace-starts" in [told.kind for told in ui.game.news]
    assert ui.result.met_danger
    assert not ui.view.job.done


def test_waiting_for_a_quiet_download_runs_to_its_end(tmp_path):
    ui = ui_of(guarded_net(), tmp_path, *TO_THE_VAULT[:-1], "run silence alarm", "go vault", "download prize")
    ui.wait()
    assert ui.view.job.done


def test_waiting_stops_while_there_is_still_time_to_unplug(tmp_path):
    ui = ui_of(guarded_net(), tmp_path, *TO_THE_VAULT, "download prize")
    while "Last chance" not in ui.notice:
        ui.wait()
        if question := ui.question:
            ui.question = None
            question[1]()
    ui.jack_out()
    assert ui.game.run.outcome.result == "won"


def test_a_repeated_try_goes_on_through_plain_misses(tmp_path):
    ui = ui_of(guarded_net(), tmp_path, *TO_THE_LOGIN, skills={"webster": 9})
    choose(ui, "Webster")
    ui.try_again()
    assert ui.view.here.access == "user"
    assert sum(told.kind == "roll" for told in ui.game.history) == 5


def test_a_repeated_try_stops_when_the_next_miss_would_bring_the_alarm(tmp_path):
    net = guarded_net()
    add_wire(net.target, "door", "miss", nth=3, launch="alarm")
    ui = ui_of(net, tmp_path, *TO_THE_LOGIN, "run recon password", skills={"webster": 5})
    choose(ui, "Webster")
    ui.try_again()
    assert ui.view.here.piece("password").misses == 2


def test_jacking_out_with_the_job_undone_asks_first(tmp_path):
    ui = ui_of(guarded_net(), tmp_path)
    ui.jack_out()
    assert ui.game.run.outcome is None
    ui.question[1]()
    assert ui.game.run.outcome.result == "walked"


def test_pace_changes_the_time_and_the_skill_on_offer(tmp_path):
    ui = ui_of(guarded_net(), tmp_path, *TO_THE_LOGIN)
    ui.next_pace()
    option = menu(ui)[labels(ui).index("Webster")].option
    assert (option.text, option.time_ms) == ("run webster password careful", 800)


def test_a_pace_and_a_chain_show_their_prices(tmp_path):
    ui = ui_of(scheduled(guarded_net(steps=0)), tmp_path)
    ui.pace = "patient"
    assert "patient: time ×4, skill +2" in screen_of(ui)
    ui.pace = "normal"
    ui.toggle_chain()
    ui.cursor.point_at(Target("deck", "home"))
    choose(ui, "Shield")
    price = seconds(ui.view.deck.chain_noise_ms[1])
    assert re.search(rf"next holds \S+, {price} of noise", screen_of(ui))
    choose(ui, "Stealth")
    assert f"Chain, {price} of noise: run shield" in screen_of(ui)


def test_a_chain_can_aim_at_the_ice_of_the_system_that_it_moves_to(tmp_path):
    ui = ui_of(guarded_net(), tmp_path, "go step-1", "go step-2")
    ui.toggle_chain()
    ui.cursor.point_at(Target("system", "lab"))
    choose(ui, "Go to lab")
    ui.cursor.point_at(Target("ice", "lab", "password", "login"))
    choose(ui, "Corrode")
    started_ms = ui.view.clock_ms
    ui.confirm()
    assert ui.view.here.piece("password").corroding
    assert ui.view.clock_ms - started_ms == 200


def test_a_hint_is_shown_until_the_next_action_and_never_again(tmp_path):
    ui = ui_of(guarded_net(), tmp_path)
    assert ui.hint[0] == "start"
    shown = []
    for _ in range(6):
        shown += [ui.hint[0]] if ui.hint else []
        ui.wait_a_phase()
    assert len(shown) == len(set(shown))


def test_a_full_disk_says_so_and_the_turn_can_be_taken_again(tmp_path, monkeypatch):
    def refuse(*_, **__):
        raise SaveError("Cannot write to it: No space left on device.")

    ui = ui_of(guarded_net(), tmp_path)
    with monkeypatch.context() as patch:
        patch.setattr("netrunner.session.journal.store.Journal.append", refuse)
        ui.confirm()
    assert ui.view.at == "home"
    assert "No space left" in screen_of(ui)
    ui.confirm()
    assert ui.view.at == "lab"


@pytest.mark.parametrize(
    ("typed", "completed"),
    [
        ("ru", "run "),
        ("RUN  we", "run webster password"),
        ("run webster password ca", "run webster password careful"),
        ("run shield + run web", "run shield + run webster password"),
        ("xyzzy", "xyzzy"),
    ],
)
def test_tab_completes_as_far_as_the_options_agree(tmp_path, typed, completed):
    assert completion.completed(ui_of(guarded_net(), tmp_path, *TO_THE_LOGIN).game.run, typed) == completed


def test_a_long_idle_wait_asks_first(tmp_path):
    ui = ui_of(guarded_net(), tmp_path)
    ui.wait()
    assert (ui.view.clock_ms, ui.question[0]) == (0, "Wait 25 s, until: audit?")
    ui.question[1]()
    assert ui.view.clock_ms == 25_000


def test_typing_go_and_a_far_system_travels_there(tmp_path):
    ui = ui_of(guarded_net(), tmp_path)
    ui.type_action("GO step-2")
    assert ui.view.at == "step-2"


def test_an_unscouted_secure_system_carries_a_warning_and_travel_stops_before_it(tmp_path):
    ui = ui_of(small_net(steps=2, security="secure"), tmp_path)
    ui.cursor.point_at(Target("system", "lab"))
    ui.confirm()
    assert ui.view.at == "step-2"
    assert "not scouted" in pane_of(ui, "controls")
    assert "Recon would show its ice" in help_of(ui).text


def test_shield_is_in_every_menu_while_a_sever_is_launching(tmp_path):
    net = guarded_net()
    add_ice(net.target, "sever", "sever", "control")
    add_wire(net.target, "door", "open", launch="sever")
    ui = ui_of(net, tmp_path, *TO_THE_LOGIN, "run webster password", "wait")
    ui.cursor.point_at(Target("system", "home"))
    assert cards(ui) == ["Travel to home", "Shield"]


def test_a_guest_at_the_prize_is_offered_promote_and_the_debrief_names_the_cause(tmp_path):
    net = guarded_net()
    net.target.security = "secure"
    ui = ui_of(net, tmp_path, *TO_THE_LOGIN, "run corrode password", *["wait"] * 15, "go floor", "go vault")
    ui.cursor.point_at(Target("file", "lab", "prize", "vault"))
    assert (cards(ui)[0], "Download" in cards(ui)) == ("Promote", True)
    ui.game.act("jack out")
    assert "only a guest" in lesson(ui.game.run.outcome, ui.view)


def test_jacking_out_says_how_long_it_takes_and_whether_a_trace_could_beat_it(tmp_path):
    ui = ui_of(guarded_net(steps=1), tmp_path, "go step-1", "go lab", "run webster password", "wait")
    for action in ("go floor", "go vault", "download prize"):
        ui.game.act(action)
    while not any(trace.earliest_ms <= ui.view.clock_ms + 1000 for trace in ui.view.traces):
        ui.game.act("wait")
    ui.jack_out()
    assert ui.question[0].startswith("Jack out? It takes 1 s. ")
    assert ui.question[0].endswith("a Trace could be home before you are out.")
