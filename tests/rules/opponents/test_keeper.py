import pytest

from tests.scenes import Table, add_keeper, guarded_net


def paged(*parts, areas=(), **rest):
    """On the floor. The keeper was paged at 1,300 ms, and reaches the floor at 10,900."""
    net = guarded_net("doorbell", *parts, **dict(areas))
    add_keeper(net)
    return Table(net, **rest).on_floor()


def test_the_keeper_sleeps_until_paged():
    net = guarded_net()
    add_keeper(net)
    assert Table(net).on_floor().wait_until(30_000).view.opponents == ()


def test_it_arrives_in_the_control_room_and_its_next_move_shows():
    table = paged()
    assert table.wait_for("keeper-arrives").at_ms == 1300 + 8000
    assert [each.area for each in table.view.opponents] == ["control"]
    assert table.coming("patrol") == [("floor", 9300 + 4 * 400)]
    assert table.notes("go control") == ["keeper-there"]


def test_it_sees_you_when_it_walks_in_and_raises_the_alert():
    table = paged()
    assert (table.wait_for("seen").at_ms, table.alert) == (10_900, 1)


def test_it_sees_you_when_you_walk_in():
    table = paged()
    table.wait_for("keeper-arrives")
    assert "seen" in table.act("go control")


@pytest.mark.parametrize(("stealth", "alert"), [(11, 0), (10, 1)])
def test_stealth_contests_its_skill_less_3(stealth, alert):
    table = paged(skills={"stealth": stealth})
    table.act("run stealth")
    assert (table.wait_for("roll").roll.against, table.alert) == (10, alert)


def test_dropping_stealth_beside_it_shows_you():
    table = paged()
    table.act("run stealth")
    table.wait_for("roll")
    assert "seen" in table.act("close stealth")


def test_it_goes_back_to_sleep_after_two_quiet_rounds():
    table = paged()
    table.act("run stealth")
    table.wait_for("gone")
    assert (table.view.opponents, table.coming("patrol")) == ((), [])


def test_it_repairs_the_ice_of_the_area_that_it_is_in():
    table = paged("alarm", areas={"alarm": "floor"})
    table.act("run silence alarm", "go vault")
    assert table.wait_for("repaired").at_ms == 10_900 + 2 * 400
    assert table.lab.piece("alarm").state == "running"


def test_it_moves_on_from_a_piece_that_something_else_has_mended():
    table = paged("alarm", areas={"alarm": "floor"})
    table.finish("run promote")
    table.act("disable alarm", "go vault")
    assert table.wait_until(11_000).coming("repair")
    table.act("enable alarm")
    assert table.wait_until(11_800).coming("patrol")
    assert "repaired" not in table.kinds
