"""Menus, errands and the cursor, without Textual."""

import pytest

from netrunner.session.journal.store import SaveError
from netrunner.text.endings import lesson
from netrunner.ui.tui.prompt import Prompt
from netrunner.ui.tui.targets import Target
from tests.scenes import add_ice, add_wire, small_net
from tests.ui.tui.seats import choose, desk_of, guarded_net, labels, screen_of

TO_THE_LOGIN = ("go step-1", "go step-2", "go lab")
TO_THE_VAULT = (*TO_THE_LOGIN, "run webster password", "wait", "go floor", "go vault")


def test_the_cursor_starts_on_a_neighbour_so_that_the_first_key_moves(tmp_path):
    desk = desk_of(guarded_net(), tmp_path)
    desk.confirm()
    assert desk.view.at == "step-1"


def test_travel_crosses_known_systems_and_lands_the_cursor_on_the_login(tmp_path):
    desk = desk_of(guarded_net(), tmp_path, "go step-1", "go step-2", "go step-1", "go home")
    desk.cursor.point_at(Target("system", "lab"))
    choose(desk, "Travel to lab")
    assert desk.view.at == "lab"
    assert desk.cursor.target(desk.view).name == "password"


def test_travel_stops_when_the_map_grows(tmp_path):
    desk = desk_of(small_net(steps=6), tmp_path)
    desk.cursor.point_at(Target("system", "step-3"))
    choose(desk, "Travel to step-3")
    assert desk.view.at == "step-1"
    assert labels(desk) == ["Travel to step-3"]


def test_travel_stops_short_of_a_known_watchdog(tmp_path):
    net = guarded_net()
    add_ice(net.target, "watchdog", "watchdog")
    desk = desk_of(net, tmp_path, "go step-1", "go step-2", "go step-1", "go home")
    desk.cursor.point_at(Target("system", "lab"))
    desk.confirm()
    assert desk.view.at == "step-2"
    assert "Watchdog logs you" in screen_of(desk)


def test_the_key_that_launched_a_program_waits_for_it(tmp_path):
    desk = desk_of(guarded_net(), tmp_path, *TO_THE_LOGIN)
    place = labels(desk).index("Webster")
    desk.pick(place)
    assert labels(desk)[place] == "Wait for Webster"
    desk.pick(place)
    assert desk.view.here.access == "user"


def test_an_option_shows_its_odds_time_arithmetic_and_worst_case(tmp_path):
    net = guarded_net()
    add_wire(net.target, "door", "miss", launch="alarm")
    desk = desk_of(net, tmp_path, *TO_THE_LOGIN, dice="3d6", skill=18, skills={"webster": 14})
    row = next(line for line in screen_of(desk).splitlines() if "Webster" in line)
    assert " ".join(row.split()[2:]) == "400 ms 64%¶ 14 v 12 · miss: Alarm → Trace in 1 s"


def test_an_option_in_another_area_walks_there_first(tmp_path):
    desk = desk_of(guarded_net(), tmp_path, *TO_THE_LOGIN, "run webster password", "wait")
    desk.cursor.point_at(Target("ice", "lab", "alarm", "floor"))
    choose(desk, "Silence")
    assert desk.view.area == "floor"
    assert desk.view.here.piece("alarm").state == "silenced"


def test_a_blocked_option_says_why_and_takes_no_time(tmp_path):
    desk = desk_of(guarded_net(), tmp_path, *TO_THE_LOGIN)
    before = desk.view
    choose(desk, "Use key")
    assert desk.view is before
    assert desk.notice == "Use key: you hold no key to it."


def test_waiting_for_a_download_stops_at_the_alarm(tmp_path):
    desk = desk_of(guarded_net(), tmp_path, *TO_THE_VAULT, "download prize")
    desk.wait()
    assert "alarm" in [told.kind for told in desk.game.news]
    assert desk.ending.met_danger
    assert not desk.view.job.done


def test_waiting_for_a_quiet_download_runs_to_its_end(tmp_path):
    desk = desk_of(guarded_net(), tmp_path, *TO_THE_VAULT[:-1], "run silence alarm", "go vault", "download prize")
    desk.wait()
    assert desk.view.job.done


def test_waiting_stops_while_there_is_still_time_to_unplug(tmp_path):
    desk = desk_of(guarded_net(), tmp_path, *TO_THE_VAULT, "download prize")
    while "Last chance" not in desk.notice:
        desk.wait_for_next()
        if question := desk.question:
            desk.question = None
            question[1]()
    desk.jack_out()
    assert desk.game.run.outcome.result == "won"


def test_a_repeated_try_goes_on_through_plain_misses(tmp_path):
    desk = desk_of(guarded_net(), tmp_path, *TO_THE_LOGIN, skills={"webster": 9})
    choose(desk, "Webster")
    desk.wait()
    desk.try_again()
    assert desk.view.here.access == "user"
    assert sum(told.kind == "roll" for told in desk.game.history) == 5


def test_a_repeated_try_stops_when_the_next_miss_would_bring_the_alarm(tmp_path):
    net = guarded_net()
    add_wire(net.target, "door", "miss", nth=3, launch="alarm")
    desk = desk_of(net, tmp_path, *TO_THE_LOGIN, "run recon password", skills={"webster": 5})
    choose(desk, "Webster")
    desk.wait()
    desk.try_again()
    assert desk.view.here.piece("password").misses == 2


def test_jacking_out_with_the_job_undone_asks_first(tmp_path):
    desk = desk_of(guarded_net(), tmp_path)
    desk.jack_out()
    assert desk.game.run.outcome is None
    desk.question[1]()
    assert desk.game.run.outcome.result == "walked"


def test_pace_changes_the_time_and_the_skill_on_offer(tmp_path):
    desk = desk_of(guarded_net(), tmp_path, *TO_THE_LOGIN)
    desk.next_pace()
    option = desk.choices[labels(desk).index("Webster")].option
    assert (option.text, option.time_ms) == ("run webster password careful", 800)


def test_strain_is_explained_at_the_patient_pace_and_counted_in_a_chain(tmp_path):
    desk = desk_of(guarded_net(steps=0), tmp_path)
    desk.pace = "patient"
    assert "patient (3 free)" in screen_of(desk)
    assert "Each more is −1 until the audit" in screen_of(desk)
    for action in ("run shield + run stealth", "close shield", "close stealth") * 3:
        desk.game.act(action)
    desk.toggle_chain()
    assert "Chain (strain −1)" in screen_of(desk)


def test_a_chain_can_aim_at_the_ice_of_the_system_that_it_moves_to(tmp_path):
    desk = desk_of(guarded_net(), tmp_path, "go step-1", "go step-2")
    desk.toggle_chain()
    desk.cursor.point_at(Target("system", "lab"))
    choose(desk, "Go to lab")
    desk.cursor.point_at(Target("ice", "lab", "password", "login"))
    choose(desk, "Corrode")
    started_ms = desk.view.clock_ms
    desk.confirm()
    assert desk.view.here.piece("password").corroding
    assert desk.view.clock_ms - started_ms == 200


def test_a_hint_is_shown_until_the_next_action_and_never_again(tmp_path):
    desk = desk_of(guarded_net(), tmp_path)
    assert desk.hint[0] == "start"
    shown = []
    for _ in range(6):
        shown += [desk.hint[0]] if desk.hint else []
        desk.wait()
    assert len(shown) == len(set(shown))


def test_a_full_disk_says_so_and_the_turn_can_be_taken_again(tmp_path, monkeypatch):
    def refuse(*_, **__):
        raise SaveError("Cannot write to it: No space left on device.")

    desk = desk_of(guarded_net(), tmp_path)
    with monkeypatch.context() as patch:
        patch.setattr("netrunner.session.journal.store.Journal.append", refuse)
        desk.confirm()
    assert desk.view.at == "home"
    assert "No space left" in screen_of(desk)
    desk.confirm()
    assert desk.view.at == "step-1"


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
    prompt = Prompt(desk_of(guarded_net(), tmp_path, *TO_THE_LOGIN).game.run)
    prompt.type(typed)
    prompt.complete()
    assert prompt.text == completed


def test_a_long_idle_wait_asks_first(tmp_path):
    desk = desk_of(guarded_net(), tmp_path)
    desk.wait_for_next()
    assert (desk.view.clock_ms, desk.question[0]) == (0, "Wait 25 s, until: audit?")
    desk.question[1]()
    assert desk.view.clock_ms == 25_000


def test_typing_go_and_a_far_system_travels_there(tmp_path):
    desk = desk_of(guarded_net(), tmp_path)
    desk.type_action("GO step-2")
    assert desk.view.at == "step-2"


def test_an_unscouted_secure_system_carries_a_warning_and_travel_stops_before_it(tmp_path):
    desk = desk_of(small_net(steps=2, security="secure"), tmp_path)
    desk.cursor.point_at(Target("system", "lab"))
    desk.confirm()
    assert desk.view.at == "step-2"
    assert "unscouted: Recon would show its ice" in screen_of(desk)


def test_shield_is_in_every_menu_while_a_sever_is_launching(tmp_path):
    net = guarded_net()
    add_ice(net.target, "sever", "sever", "control")
    add_wire(net.target, "door", "open", launch="sever")
    desk = desk_of(net, tmp_path, *TO_THE_LOGIN, "run webster password", "wait")
    desk.cursor.point_at(Target("system", "home"))
    assert labels(desk) == ["Travel to home", "Shield"]


def test_a_guest_at_the_prize_is_offered_promote_and_the_debrief_names_the_cause(tmp_path):
    net = guarded_net()
    net.target.security = "secure"
    desk = desk_of(net, tmp_path, *TO_THE_LOGIN, "run corrode password", *["wait"] * 15, "go floor", "go vault")
    desk.cursor.point_at(Target("file", "lab", "prize", "vault"))
    assert labels(desk)[:3] == ["Download", "Stash a copy", "Promote"]
    desk.game.act("jack out")
    assert "only a guest" in lesson(desk.game.run.outcome, desk.view)
