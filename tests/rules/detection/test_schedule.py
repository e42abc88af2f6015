"""The schedule's beats, and the noise that brings them nearer."""

import pytest

from netrunner.netgen.plan import BeatPlan
from tests.rules.opponents.staging import deeds, opponent, wait_till, whereabouts
from tests.scenes import RULES, Table, add_device, add_keeper, add_rival, guarded_net, scheduled, trapped_net

LOG_MS, ALARM_MS, CHAIN_MS = (RULES.noise_ms[each] for each in ("log", "alarm", "chain"))


def test_the_view_lists_the_beats_to_come_and_names_the_keeper():
    table = Table(scheduled(add_keeper(guarded_net(), "sysop", temper="hunter")))
    assert [(beat.kind, beat.who) for beat in table.view.schedule] == [
        ("keeper", "sysop"),
        ("wary", ""),
        ("hunting", ""),
    ]
    assert table.wait_until(10_200).beats == [20_000, 32_000]


def test_the_keeper_logs_on_at_the_first_beat_with_no_alert():
    table = Table(scheduled(add_keeper(guarded_net()))).at_login()
    assert (table.wait_for("keeper-arrives").at_ms, table.alert) == (10_000, 0)


def test_each_later_beat_sets_the_lowest_alert():
    table = Table(scheduled(guarded_net()))
    assert [table.wait_until(ms).alert for ms in (19_800, 20_200, 31_800, 32_200)] == [0, 1, 1, 2]


def test_a_log_entry_costs_what_its_option_says_and_the_end_never_moves():
    table = Table(scheduled(guarded_net(skill=20))).at_login()
    option = table.option("run webster password")
    table.finish(option.text)
    assert (option.noise_ms, option.miss_noise_ms) == (0, LOG_MS)
    assert table.beats == [each - LOG_MS for each in (10_000, 20_000, 32_000)]
    assert table.coming("window") == [("", 40_000)]


def test_an_alarm_that_an_option_would_fire_is_in_its_price():
    table = Table(scheduled(trapped_net("alarm"))).in_vault()
    price_ms = table.option("download prize").noise_ms
    table.act("download prize")
    table.wait_for("alarm")
    assert price_ms == LOG_MS + ALARM_MS == 32_000 - table.beats[-1]


@pytest.mark.parametrize(("cores", "price_ms"), [(1, CHAIN_MS), (2, 0)])
def test_a_chain_makes_noise_for_each_link_past_the_cores(cores, price_ms):
    table = Table(scheduled(guarded_net()), cores=cores)
    assert table.view.deck.chain_noise_ms[:2] == (0, price_ms)
    table.act("go step-1 + run shield")
    assert table.beats[0] == 10_000 - price_ms


def test_erase_wins_back_the_noise_of_its_log_once():
    table = Table(scheduled(guarded_net("watchdog"))).on_floor()
    assert ("wins-back", LOG_MS) in [(note.kind, note.amount) for note in table.option("run erase log").notes]
    table.act("run erase log", "run erase log")
    assert table.beats[0] == 10_000


def test_what_a_beat_finds_raises_nothing_and_misses_are_forgotten():
    table = Table(scheduled(guarded_net(skill=20)), dice="3d6", key=1).at_login()
    table.finish("run webster password")
    assert "retry" in table.modifiers("run webster password")
    table.wait_for("beat")
    assert (table.alert, "retry" in table.modifiers("run webster password")) == (0, False)


def test_an_owner_who_finds_nothing_new_calms_only_as_far_as_the_floor():
    net = trapped_net("alarm")
    net.job.schedule = [BeatPlan("wary", at_ms) for at_ms in (8000, 9000, 10_000)]
    table = Table(net).in_vault()
    table.act("copy prize")
    table.wait_until(12_000)
    assert (table.alert, table.view.owners[0].caused) == (1, 0)


def test_with_no_schedule_there_is_only_the_audit_and_noise_does_not_move_it():
    table = Table(guarded_net("watchdog")).at_login()
    assert [(beat.kind, beat.at_ms) for beat in table.view.schedule] == [("audit", 25_000)]
    assert table.option("run webster password").miss_noise_ms == 0


def test_an_audit_can_be_one_beat_of_a_schedule_and_raises_the_alert_on_a_find():
    net = guarded_net("watchdog")
    net.job.schedule = [BeatPlan("audit", 5000)]
    table = Table(net).at_login().wait_until(30_000)
    assert (table.alert, table.times("audit")) == (1, [5000 - LOG_MS])


def test_a_rival_makes_no_noise():
    table = Table(scheduled(add_rival(guarded_net("watchdog")))).wait_until(9800)
    assert whereabouts(table, "rival")[0] == "lab"
    assert table.beats[-1] == 32_000


@pytest.mark.parametrize(
    ("lever", "delays_ms"), [("door", [RULES.keeper_hindrance_ms, 0]), ("turret", [RULES.distraction_ms] * 2)]
)
def test_a_lever_pushes_beats_away(lever, delays_ms):
    net = scheduled(guarded_net())
    add_device(net.systems["step-1"], lever, about="lab")
    table = Table(net)
    table.act("go step-1", f"switch {lever}")
    beats = {beat.kind: beat.at_ms for beat in table.view.schedule}
    assert [beats["keeper"] - 10_000, beats["wary"] - 20_000] == delays_ms


def test_from_hunting_on_the_keeper_comes_down_your_line():
    table = Table(scheduled(add_keeper(guarded_net(steps=2), "sysop", temper="by-the-book")))
    table.act("go step-1", "run stealth")
    assert whereabouts(table.wait_until(31_000), "sysop")[0] == "lab"
    wait_till(table, lambda: (seen := opponent(table, "sysop")) and seen.close, most_ms=6000)
    assert "hunt" in deeds(table, "sysop")
