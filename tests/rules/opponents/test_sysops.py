"""What a sysop does, and what can be done about him."""

import pytest

from netrunner import content
from tests.rules.opponents.staging import deeds, face_to_face, kept, opponent, wait_till, whereabouts
from tests.scenes import FIGHTS, Table, add_keeper, add_office, add_system, guarded_net


def in_the_vault_with_evidence_at_the_login(**keeper):
    net = kept("sysop", "watchdog", **keeper)
    return Table(net).in_vault()


def test_he_comes_to_the_control_room_as_long_after_the_page_as_his_tier_says():
    table = Table(kept(delay_ms=None)).on_floor()
    arrived = table.wait_for("keeper-arrives")
    assert arrived.at_ms - table.times("paged")[0] == content.tiers()[3].keeper_delay_ms
    assert (opponent(table, "sysop").area, opponent(table, "sysop").phase_ms) == ("control", 400)


def test_he_goes_to_the_evidence_and_not_to_you():
    table = in_the_vault_with_evidence_at_the_login()
    wait_till(table, lambda: whereabouts(table, "sysop") == ("lab", "login"))
    assert deeds(table, "sysop") == ["guard", "evidence"]
    assert "seen" not in table.kinds


def test_newer_evidence_turns_him_round():
    table = in_the_vault_with_evidence_at_the_login()
    wait_till(table, lambda: whereabouts(table, "sysop") == ("lab", "login"))
    table.act("download prize")
    table.wait_for("seen")
    assert whereabouts(table, "sysop") == ("lab", "vault")


def test_evidence_that_has_been_erased_draws_him_nowhere():
    table = Table(kept("sysop", "watchdog")).on_floor()
    table.finish("run erase log")
    table.act("go vault")
    wait_till(table, lambda: len(deeds(table, "sysop")) > 1)
    assert deeds(table, "sysop") == ["guard", "patrol"]


def test_his_next_move_and_his_reason_both_show():
    table = in_the_vault_with_evidence_at_the_login()
    wait_till(table, lambda: table.coming("patrol"))
    move = next(moment for moment in table.view.timeline if moment.kind == "patrol")
    assert (move.who, move.name, opponent(table, "sysop").doing) == ("sysop", "floor", "evidence")
    assert table.facts("says", "why") == ["evidence"]
    table.wait_until(move.at_ms)
    assert opponent(table, "sysop").area == "floor"


def test_he_traces_then_attacks_then_changes_the_keys():
    table = face_to_face(kept("sysop", "trace"))
    table.wait_for("keys-changed")
    told = [kind for kind in table.kinds if kind in ("trace-starts", "cut-off", "keys-changed")]
    assert told == ["trace-starts", "cut-off", "keys-changed"]


def test_he_reloads_a_dead_trace_before_anything_else():
    net = kept("sysop", "trace", "alarm")
    net.target.ice["trace"].area = "floor"
    table = Table(net).on_floor()
    table.finish("run corrode trace")
    table.wait_for("seen")
    table.wait_for("trace-starts")
    assert deeds(table, "sysop")[:3] == ["guard", "mend-trace", "trace"]


def test_he_switches_back_on_what_an_admin_switched_off():
    table = Table(kept("sysop", "alarm")).as_admin()
    table.act("disable all", "go vault")
    table.wait_for("switches-on")
    assert table.lab.piece("alarm").state == "running"


@pytest.mark.parametrize(
    ("temper", "answer"),
    [("by-the-book", "cut-off"), ("hunter", "harmed"), ("trapper", "snared"), ("coward", "gone")],
)
def test_each_temper_has_its_own_answer_to_a_decker_in_the_control_room(temper, answer):
    table = Table(kept(temper=temper)).on_floor()
    table.act("go control")
    answers = ("cut-off", "harmed", "snared", "gone")
    wait_till(table, lambda: any(kind in answers for kind in table.kinds))
    assert next(kind for kind in table.kinds if kind in answers) == answer


def test_a_trapper_wires_the_floor_and_a_tripwire_sees_through_stealth():
    table = Table(kept(temper="trapper"), skills={"stealth": 20}).at_login()
    table.finish("run webster password")
    table.act("run stealth")
    table.wait_for("tripwire-seen")
    assert "tripwire-there" in table.notes("go floor")
    assert "tripwire-tripped" in table.act("go floor")
    wait_till(table, lambda: "pursue" in deeds(table, "sysop"))


def test_a_coward_locks_himself_in_and_sends_the_trace_to_look():
    table = Table(kept("sysop", "trace", "watchdog", temper="coward"), hacking=13).on_floor()
    table.wait_for("trace-starts")
    assert "seen" not in table.kinds
    wait_till(table, lambda: "rekey" in deeds(table, "sysop"))
    table.act("go control")
    assert (table.view.area, table.rolls("forcing")[-1].success) == ("floor", False)


def test_a_decoy_lures_him_away_for_long_enough_to_download():
    def seen_while_downloading(*first):
        table = Table(kept(), skills={"decoy": 14}).in_vault().wait_until(7000)
        table.act(*first)
        table.finish("download prize")
        return "seen" in table.kinds, "lured" in table.kinds

    assert seen_while_downloading("wait") == (True, False)
    assert seen_while_downloading("run decoy login") == (False, True)


def test_a_pager_busied_out_at_the_telco_never_brings_him():
    net = kept()
    add_office(net, "exchange", kind="telco", subscribers=["lab"])
    table = Table(net).enter("step-1", "exchange").promoted()
    table.act("lookup", "busy lab", "go step-1")
    table.on_floor().wait_until(30_000)
    assert "pager-busy" in table.kinds
    assert whereabouts(table, "sysop") is None


def test_beaten_he_stays_out_a_while_and_drops_the_admin_key():
    table = face_to_face(kept(), skills={"sever": 14})
    table.finish("run sever sysop")
    assert (table.view.opponents, table.facts("key-found", "key")) == ((), ["admin"])
    assert table.coming("arrive") == [("control", table.times("gone")[0] + FIGHTS.beaten_ms)]
    table.act("go login", "unlock password")
    assert table.lab.access == "admin"
    table.wait_for("keeper-arrives")


def test_he_chases_you_through_his_owners_systems_and_no_further():
    net = kept(temper="hunter")
    add_system(net, "annex", beyond="lab")
    add_system(net, "street", beyond="annex")
    net.systems["annex"].owner = "Mark"
    table = face_to_face(net)
    table.act("go annex")
    wait_till(table, lambda: whereabouts(table, "sysop")[0] == "annex")
    table.act("go street")
    visited = {whereabouts(table.wait_until(table.now + 1), "sysop")[0] for _ in range(30)}
    assert "street" not in visited


def test_two_sysops_on_one_system_slow_each_other():
    table = Table(add_keeper(kept(), "sysop", name="second", temper="hunter")).in_vault()
    table.wait_for("keeper-arrives")
    assert [each.phase_ms for each in table.view.opponents] == [600, 600]


def test_a_locked_out_sysop_comes_only_once_the_keys_have_changed():
    table = Table(kept()).as_admin()
    table.act("go control", "lockout")
    refused = table.wait_for("locked-out")
    assert table.wait_for("keys-changed").at_ms == refused.at_ms + FIGHTS.beaten_ms
    assert "keeper-arrives" not in table.kinds
    table.wait_for("keeper-arrives")
    assert not table.offers("lockout lab")


def test_a_lockout_is_a_contest_even_before_he_has_come():
    table = Table(kept(skill=16)).as_admin()
    table.act("go control")
    assert table.option("lockout lab").working.against == 16
    table.act("lockout")
    assert table.lab.footholds == ()


@pytest.mark.parametrize(("kind", "alert"), [("sysop", 1), ("sysop-in-a-box", 0)])
def test_a_person_who_finds_the_ice_switched_off_raises_the_alert(kind, alert):
    table = Table(kept(kind, "trace"), skills={"stealth": 30}).as_admin()
    table.act("disable all", "run stealth")
    wait_till(table, lambda: table.lab.piece("trace").state == "running")
    assert table.alert == alert


def test_switching_ice_off_pages_him_even_while_the_owner_is_quiet():
    table = Table(add_keeper(guarded_net("alarm"), "sysop", temper="hunter")).as_admin()
    assert table.notes("disable all") == ["pages"]
    assert ("paged" in table.act("disable all"), table.alert) == (True, 0)


def test_a_monitor_shows_him_from_anywhere_with_his_programs_and_captures_his_key():
    table = Table(kept(), skills={"monitor": 14}).as_admin()
    table.act("go control")
    table.finish("run monitor")
    table.act("go floor", "go step-1", "go home")
    assert table.wait_for("key-found").facts["key"] == "admin"
    wait_till(table, lambda: opponent(table, "sysop").doing == "patrol")
    assert set(opponent(table, "sysop").programs) == {"sever", "shield", "armour", "derez"}


def test_he_goes_home_after_a_quiet_round():
    table = Table(kept(), skills={"stealth": 20}).on_floor()
    table.act("run stealth")
    assert table.wait_for("gone").facts["fate"] == "left"
