import pytest

from netrunner import content
from tests.scenes import TIER, Table, add_wire, guarded_net, small_net


@pytest.mark.parametrize(
    ("rig", "index", "phase_ms"),
    [
        ("terminal", 1, 1000),
        ("trodes", 5, 150),
        ("trodes", 2, 375),
        ("vr-jack", 3, 200),
        ("full-vr", 4, 137),
        ("immersion", 5, 100),
    ],
)
def test_a_phase_is_a_second_over_the_speed_index_times_the_rig(rig, index, phase_ms):
    table = Table(small_net(), rig=rig, speed_index=index)
    table.act("wait")
    assert table.now == table.view.deck.phase_ms == phase_ms


def test_each_step_past_the_third_adds_4_percent_until_you_move_back():
    table = Table(small_net(steps=4)).at_login()
    assert table.view.deck.phase_ms == 216
    table.act("go step-4", "go step-3")
    assert table.view.deck.phase_ms == 200


def test_an_onion_router_adds_25_percent():
    net = small_net()
    net.systems["step-1"].kind = "onion-router"
    assert Table(net).at_login().view.deck.phase_ms == 250


@pytest.mark.parametrize(
    ("pace", "time_ms", "skill"), [("normal", 400, 14), ("careful", 800, 15), ("patient", 1600, 16), ("rushed", 200, 9)]
)
def test_pace_trades_time_for_skill(pace, time_ms, skill):
    table = Table(guarded_net()).at_login()
    start = table.now
    assert next(each for each in table.run.options_at(pace) if each.action.program == "webster").time_ms == time_ms
    table.finish(f"run webster password {pace}")
    assert (table.times("roll"), table.rolls()[0].skill) == ([start + time_ms], skill)


def test_a_program_that_stays_up_takes_no_pace():
    assert Table(small_net()).why_not("run shield careful") == "no-pace"


@pytest.mark.parametrize(
    ("phases", "names"),
    [
        (1, "recon disguise corrode silence crumble erase shield stealth watchdog alarm trace bloodhound regenerate"),
        (1, "confuse fuse loop snare success black-ice"),
        (2, "webster promote misdirection sever codewall icepick"),
        (5, "skeleton-key-i datalock"),
        (8, "skeleton-key-ii"),
    ],
)
def test_programs_take_their_phases(phases, names):
    assert {content.programs()[name].phases for name in names.split()} == {phases}


def test_a_long_program_runs_on_while_you_act_but_only_one_copy_of_it():
    table = Table(guarded_net("alarm")).at_login()
    table.act("run webster password patient")
    assert table.why_not("run webster password") == "running"
    table.act("run silence alarm")
    assert (table.lab.piece("alarm").state, table.lab.access) == ("silenced", "denied")
    table.wait_for("access")


def test_leaving_the_system_aborts_a_program_and_the_option_says_so():
    table = Table(guarded_net()).at_login()
    table.act("run webster password patient")
    assert "aborts" in table.notes("go step-1")
    assert "aborted" in table.act("go step-1")
    assert not table.wait_until(5000).rolls()


def race(ice, answer, lab_phase_ms, **deck):
    """The Watchdog launches `ice`, and the answer is timed to land on its millisecond."""
    net = guarded_net("watchdog", ice)
    net.target.phase_ms = lab_phase_ms
    add_wire(net.target, "watchdog", "connect", launch=ice)
    table = Table(net, **deck).at_login()
    due_ms = table.now + lab_phase_ms * (1 + content.programs()[ice].phases)
    table.wait_until(due_ms - table.view.deck.phase_ms).act(answer)
    assert table.now == due_ms
    return table


def test_a_shield_raised_on_the_last_millisecond_still_resists_a_faster_sever():
    table = race("sever", "run shield", lab_phase_ms=200, speed_index=1)
    assert table.times("up") == table.times("roll")
    assert table.view.at == "lab"


def test_on_one_millisecond_the_faster_actor_lands_first():
    assert "alarm" not in race("alarm", "run silence alarm", lab_phase_ms=400).kinds
    assert "alarm" in race("alarm", "run silence alarm", lab_phase_ms=100).kinds


def test_at_equal_speed_the_player_lands_first():
    assert "alarm" not in race("alarm", "run silence alarm", lab_phase_ms=200).kinds


def test_the_timeline_shows_your_work_the_audit_and_the_window_in_order():
    table = Table(guarded_net()).at_login()
    table.act("run webster password")
    assert [(moment.kind, moment.at_ms) for moment in table.view.timeline] == [
        ("task", 800),
        ("staff-login", TIER.staff_login_ms),
        ("audit", 25_000),
        ("window", TIER.window_ms),
    ]


def test_a_launch_shows_as_unknown_if_its_source_is_unseen():
    net = guarded_net("watchdog", "sever", "mask")
    add_wire(net.target, "watchdog", "connect", launch="sever")
    table = Table(net, skills={"recon": 5}).at_login().wait_until(1000)
    assert table.coming("launch") == [("?", 1900)]


def test_leaving_warns_only_of_what_it_would_really_abort():
    table = Table(guarded_net(steps=2)).at_login()
    table.act("run webster password")
    table.wait_until(table.view.tasks[0].due_ms - table.view.deck.phase_ms)
    assert "aborts" not in table.notes("go step-2")
    assert "aborted" not in table.act("go step-2")
