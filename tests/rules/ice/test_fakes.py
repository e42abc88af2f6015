"""Bluffs, and the false pieces that Disinformation plants."""

import pytest

from tests.scenes import Table, add_ice, guarded_net, trapped_net


def bluffed(guise, **rest):
    return Table(trapped_net("bluff", on="front-door", guise=guise), **rest)


def lied_to(*parts, skill=12):
    """Under the Mask your looks miss all but it and the Password."""
    return Table(guarded_net("fog", *parts, skill=skill), skills={"recon": 12}).at_login()


def programs(table):
    return [piece.program for piece in table.lab.ice]


@pytest.mark.parametrize("guise", ["alarm", "trace", "sever"])
def test_a_bluff_does_nothing_and_shows_itself_when_its_launch_lands(guise):
    table = bluffed(guise).downloading()
    assert [name for name, _ in table.coming("launch")] == [guise]
    table.wait_for("unmasked")
    assert table.lab.piece(guise).state == "fake"
    outcome = table.play_through()
    assert (outcome.clock_ms, outcome.located, table.alert) == (9200, False, 0)


def test_study_unmasks_a_bluff_which_then_threatens_nothing_and_never_launches():
    table = bluffed("sever").on_floor()
    assert "unmasked" in table.act("run recon sever")
    assert table.why_not("run corrode sever") == "stopped"
    assert table.in_vault().option("download prize").threat is None
    assert not table.downloading().coming("launch")


def test_a_study_that_loses_unmasks_nothing():
    table = bluffed("sever", skills={"recon": 12}).on_floor()
    table.act("run recon sever")
    assert table.lab.piece("sever").state == "running"


def test_a_bluff_of_black_ice_winds_up_and_is_unmasked_by_its_first_surge():
    table = bluffed("black-ice").downloading()
    table.wait_for("winds-up")
    assert table.coming("surge") == [("black-ice", table.wait_for("unmasked").at_ms)]


def test_a_bluff_of_black_ice_blows_a_fuse():
    table = bluffed("black-ice", skills={"fuse": 14})
    table.downloading("run fuse").wait_for("cut-off")
    assert table.view.body == 10


def test_a_bluff_does_not_count_as_ice_left_running():
    table = bluffed("sever").at_login()
    table.act("run corrode password")
    table.wait_for("corroded")
    assert (table.lab.access, table.lab.piece("sever").state) == ("admin", "fake")


def test_disinformation_plants_one_false_piece_for_each_miss_while_its_lies_last():
    assert programs(lied_to()) == ["password", "mask", "sever", "alarm"]
    assert programs(lied_to("nurse", "bloodhound")) == ["password", "mask", "sever", "alarm", "trace"]


def test_a_lie_takes_a_check():
    assert programs(lied_to(skill=10)) == ["password", "mask"]


def test_looks_that_miss_nothing_are_told_no_lies():
    assert programs(Table(guarded_net("liar")).at_login()) == ["password", "disinformation"]


def test_study_unmasks_one_false_piece_and_an_admin_sees_through_all():
    table = lied_to()
    while table.lab.piece("sever").state != "fake":
        table.act("run recon sever")
    assert table.lab.piece("alarm").state == "running"
    assert table.as_admin().lab.piece("alarm").state == "fake"


def test_a_false_piece_looks_just_like_a_real_one():
    net = guarded_net()
    add_ice(net.target, "real", "sever")
    real, false = Table(net, skills={"recon": 12}).at_login(), lied_to()
    assert real.lab.piece("sever") == false.lab.piece("sever")
    for table in (real, false):
        table.act("run corrode sever")
        table.wait_for("corroded")
    assert real.lab.piece("sever") == false.lab.piece("sever")
    assert real.wait_until(25_000).alert == false.wait_until(25_000).alert == 1
