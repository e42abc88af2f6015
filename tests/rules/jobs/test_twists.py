import pytest

from netrunner import content
from netrunner.netgen.plan import KeyPlan
from tests.scenes import TIER, Table, add_file, add_office, guarded_net, leave_key


def twisted(twist, *parts, **rest):
    net = guarded_net(*parts, **rest)
    net.job.twist = twist
    return net


def misled(*parts, **rest):
    net = twisted("false-briefing", *parts, **rest)
    net.job.briefed, net.job.heading = add_office(net, "decoy").name, [leave_key(net)]
    return Table(net)


def test_a_short_window_is_shorter():
    percent = content.job_book().twists["short-window"].window_percent
    assert percent < 100
    assert Table(twisted("short-window")).coming("window") == [("", TIER.window_ms * percent // 100)]


def test_a_wary_owner_never_calms_down():
    table = Table(twisted("wary-owner"))
    assert table.alert == table.wait_until(26_000).alert == 1


def test_an_odd_protocol_needs_its_driver():
    net = twisted("odd-protocol")
    net.target.protocol = "Babel"
    add_file(net.systems["step-1"], "driver", keys=[KeyPlan("driver", "lab", "login", "", "step-1")])
    table = Table(net).enter("step-1")
    assert table.why_not("go lab") == "protocol"
    assert table.attempt("read driver").offers("go lab")


def test_a_false_briefing_looks_like_a_true_one_until_you_are_inside_what_it_names():
    table = misled().attempt("go step-1", "go decoy")
    job = table.view.job
    assert (job.system, job.owner, job.next_goal.system, job.twist, table.view.keys) == (*["decoy"] * 3, None, ())
    assert "false-briefing" in table.finish("run webster password")
    assert (table.view.job.system, table.view.job.twist, len(table.view.keys)) == ("lab", "false-briefing", 1)


def test_the_sight_of_the_prize_corrects_it():
    table = misled().on_floor()
    assert table.view.job.system == "decoy"
    assert table.in_vault().view.job.system == "lab"


@pytest.mark.parametrize(("parts", "believed"), [((), "decoy"), (("datalock",), "lab")])
def test_so_does_a_datalock_that_names_the_prize(parts, believed):
    assert misled(*parts, security="secure").enter("step-1").attempt("run recon lab").view.job.system == believed


def test_hindsight_tells_the_truth_to_one_who_never_found_out():
    table = misled()
    assert (table.result(), table.run.state.hindsight().job.system) == ("walked", "lab")
