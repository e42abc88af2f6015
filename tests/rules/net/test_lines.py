"""Kinds of line, and an admin's and a telco's power over them."""

import pytest

from netrunner.netgen.topology import join
from tests.scenes import TIER, Table, add_ice, add_keeper, add_office, add_system, add_wire, guarded_net, small_net


def with_outdial(miles=0, carrier="open"):
    net = guarded_net(steps=5)
    net.links[-1].carrier, net.target.mile = carrier, miles
    add_office(net, "modems", kind="outdial")
    return Table(net).enter("step-1", "modems")


def busy_net(carrier="open"):
    net = guarded_net()
    net.target.lines, net.target.busy_percent, net.links[-1].carrier = 1, 50, carrier
    return net


def waits(table, turns):
    """How long `go lab` would take beyond its Phase, turn after turn."""
    return [table.attempt("wait").option("go lab").time_ms - 200 for _ in range(turns)]


def test_a_line_is_busy_half_the_time_and_a_dedicated_one_never():
    found = waits(Table(busy_net()).enter("step-1"), 400)
    assert 0.4 < sum(map(bool, found)) / len(found) < 0.6
    assert not any(waits(Table(busy_net("dedicated")).enter("step-1"), 40))


def test_a_call_takes_the_time_shown_alone_or_in_a_chain():
    table = Table(busy_net()).enter("step-1")
    for wait_ms in (waits(table, 1)[0] for _ in range(24)):
        for text in ("go lab", "run shield + go lab"):
            after = table.run.act(text).run.view
            assert (after.at, after.clock_ms) == ("lab", table.now + 200 + wait_ms)


def test_an_old_switch_adds_phases():
    net = guarded_net()
    net.links[-1].delay = 3
    assert Table(net).enter("step-1").option("go lab").time_ms == 800


def test_an_outdial_calls_an_address_that_is_not_on_the_map_and_2300_miles_is_5_hops():
    table = with_outdial(miles=2300)
    assert (table.option("dial lab").about, table.why_not("dial step-5")) == ("address", "no-target")
    assert table.attempt("dial lab").option("go lab").time_ms == 5 * 200
    assert table.attempt("go lab").view.line == ("home", "step-1", "modems", "lab")


def test_a_system_with_only_dedicated_lines_has_no_number():
    assert with_outdial(carrier="dedicated").why_not("dial lab") == "no-target"


def test_a_dish_calls_any_uplink_in_1_hop_and_no_land_line_and_is_20_percent_slower():
    net = guarded_net()
    add_system(net, "sky", beyond="lab")
    net.systems["sky"].kind, net.systems["sky"].mile = "uplink", 2300
    table = Table(net).attempt("fit satellite", "dial sky")
    assert (table.why_not("go step-1"), table.option("go sky").time_ms) == ("dish", 240)
    assert Table(small_net()).why_not("fit satellite") == "no-uplink"


def beside_annex(carrier="open", lock="password", **rest):
    net = guarded_net()
    add_office(net, "annex", beyond="lab").ice["front-door"].lock = lock
    net.links[-1].carrier = carrier
    return Table(net, **{"hacking": 15, **rest}).as_admin()


def test_a_tap_is_hacking_less_4_and_is_noticed_on_8_or_less():
    table = beside_annex(dice="3d6", skill=30)
    assert table.skill("tap annex") == 11
    assert [note.amount for note in table.option("tap annex").notes if note.kind == "noticed"] == [26]
    tables = (beside_annex(dice="3d6", key=key, skill=30).attempt("tap annex") for key in range(99))
    assert next(each for each in tables if "tap-noticed" in each.kinds).alert == 1


@pytest.mark.parametrize(("lock", "heard"), [("password", True), ("voice", True), ("dna", False)])
def test_a_tap_hears_the_next_login_if_it_can_be_heard(lock, heard):
    table = beside_annex(lock=lock).attempt("tap annex").wait_until(TIER.staff_login_ms)
    assert table.attempt("go annex").offers("unlock password") == heard


def test_a_dedicated_line_cannot_be_tapped():
    assert not beside_annex("dedicated").offers("tap annex")


def test_an_overheard_key_is_nowhere_to_be_found_once_the_keys_change():
    net = guarded_net()
    annex = add_office(net, "annex", beyond="lab")
    add_wire(annex, "front-door", "open", order="change-keys")
    table = Table(net, hacking=15).as_admin().attempt("tap annex").wait_until(TIER.staff_login_ms)
    table.attempt("go annex", "unlock password").wait_for("keys-changed")
    assert table.view.keys == ()


def test_an_admin_between_two_peers_passes_for_the_trusted_one():
    net = guarded_net()
    add_office(net, "annex", beyond="lab", trusts=["step-1"], trusted_only=True)
    table = Table(net).as_admin()
    assert table.why_not("go annex") == "untrusted"
    assert table.attempt("pose annex", "go annex").view.at == "annex"


class TestTelco:
    @pytest.fixture
    def table(self):
        """The lab is the exchange of `far`, which lies behind `gate` and pages its keeper when it is called."""
        net = guarded_net()
        add_office(net, "gate")
        far = add_office(net, "far", beyond="gate")
        add_keeper(net, system="far")
        add_ice(far, "dog", "watchdog")
        add_wire(far, "dog", "connect", order="page")
        add_system(net, "beyond")
        join(net, "far", "beyond", kind="camouflaged")
        net.target.kind, net.target.subscribers = "telco", ["far"]
        return Table(net, hacking=15).as_admin()

    def test_a_look_up_maps_the_subscribers_lines_and_comes_first(self, table):
        assert not any(table.offers(f"{verb} far") for verb in ("tap", "forward", "busy"))
        assert table.attempt("lookup lab").lab.subscribers == ("far",)
        assert ("far", "beyond") in [(link.source, link.to) for link in table.view.links]
        assert all(table.offers(f"{verb} far") for verb in ("tap", "forward", "busy"))

    @pytest.mark.parametrize(("first", "heard"), [("wait", "paged"), ("busy far", "pager-busy")])
    def test_a_forwarded_line_goes_straight_there_and_a_busy_pager_calls_nobody(self, table, first, heard):
        table.attempt("lookup lab", first, "forward far", "go far").wait_until(8000)
        assert {"paged", "pager-busy"} & set(table.kinds) == {heard}
