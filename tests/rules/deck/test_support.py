"""The programs that help other programs or stand in for them: Loop, Success, Swap and Icepick."""

import pytest

from tests.scenes import Table, add_wire, guarded_net, leave_key, small_net, trapped_net


def with_up(program, net, skill=14, **rest):
    table = Table(net, skills={program: skill}, **rest).at_login()
    table.act(f"run {program}")
    return table


def icepicking(net):
    return Table(net, carry=("recon", "icepick"), complexity=4)


@pytest.mark.parametrize(("skill", "up"), [(11, ["loop"]), (10, [])])
def test_loop_is_a_check_and_a_miss_is_evidence(skill, up):
    table = with_up("loop", guarded_net(), skill)
    assert (table.programs("up"), table.lab.log.evidence) == (up, 0 if up else 1)


@pytest.mark.parametrize(("skill", "up"), [(13, ["loop"]), (12, [])])
@pytest.mark.parametrize("looks", [12, 5])
def test_a_bailout_makes_loop_a_contest_found_or_not(skill, up, looks):
    table = with_up("loop", guarded_net("bailout"), skill, looks=looks, carry=())
    assert (table.programs("up"), table.rolls("loop")[0].against) == (up, 12)


def test_loop_takes_2_from_the_rolls_of_the_system():
    table = with_up("loop", trapped_net("sever"))
    assert table.modifiers("run webster password") == {"loop": 2}
    table.downloading().wait_until(3000)
    assert [roll.skill for roll in table.rolls("sever")] == [10]


@pytest.mark.parametrize("program", ["loop", "success"])
def test_a_local_program_closes_when_you_leave_and_the_move_says_so(program):
    table = with_up(program, guarded_net()).on_floor()
    assert (table.programs("up"), table.notes("go step-1")) == ([program], ["closes"])
    table.act("go step-1")
    assert table.programs("up") == []


def without_its_trace(success):
    net = guarded_net("watchdog", "trace", "alarm", trace="login")
    add_wire(net.target, "watchdog", "no-answer", asks="trace", launch="alarm")
    table = with_up("success", net, success)
    table.act("run corrode trace")
    table.wait_for("corroded")
    return table.wait_until(table.now + 6600)


def test_success_makes_a_check_each_time_that_a_dead_piece_is_asked():
    table = without_its_trace(success=11)
    assert (len(table.rolls("success")), table.alert) == (3, 0)
    assert without_its_trace(success=10).alert == 1


def test_the_next_question_after_success_closes_goes_unanswered():
    table = without_its_trace(success=11)
    table.act("close success")
    assert table.wait_until(table.now + 2600).alert == 1


def test_success_fools_regenerate_but_not_an_audit():
    table = with_up("success", guarded_net("moat", "nurse")).on_floor()
    table.act("run crumble codewall")
    table.wait_until(25_000)
    assert (table.lab.piece("codewall").state, table.alert) == ("dead", 1)


def test_swap_lends_4_memory_beyond_its_own_and_slows_you_by_a_tenth():
    deck = with_up("swap", small_net()).view.deck
    assert (deck.memory - deck.memory_used, deck.phase_ms) == (8 + 4, 220)


def test_closing_swap_closes_what_no_longer_fits_and_says_so_first():
    table = with_up("swap", small_net(), memory=2)
    table.act("run stealth", "run shield", "run armour")
    assert [note.name for note in table.option("close swap").notes] == ["armour", "shield"]
    table.act("close swap")
    assert table.programs("up") == ["stealth"]


def test_swap_is_never_closed_to_make_room():
    table = with_up("swap", small_net(), memory=2)
    table.act("run stealth", "run shield", "run armour", "run disguise")
    assert table.programs("up") == ["disguise", "stealth", "shield", "swap"]


def test_icepick_is_whichever_program_suits_its_target_in_2_phases():
    net = guarded_net("alarm", "moat", "datalock", "trace", alarm="floor")
    net.target.staff_offset_ms = 9000
    table = icepicking(net).at_login()
    for place, targets in (("floor", ["password"]), ("vault", ["alarm", "trace", "codewall"]), ("floor", ["datalock"])):
        for target in targets:
            assert table.option(f"run icepick {target}").time_ms == 400
            table.finish(f"run icepick {target}")
        table.act(f"go {place}")
    assert table.facts("roll", "what") == ["webster", "silence", "corrode", "crumble", "skeleton-key"]
    assert [piece.name for piece in table.lab.ice if piece.passed] == ["password", "datalock"]


def test_icepick_takes_5_off_as_webster_on_a_secure_system():
    assert icepicking(guarded_net(security="secure")).at_login().modifiers("run icepick password") == {"secure": -5}


def test_icepick_stays_up_as_a_disguise_and_does_nothing_else_meanwhile():
    net = guarded_net("watchdog")
    leave_key(net, "profile", opens="")
    table = icepicking(net)
    assert "logged" not in table.act("run icepick", "go step-1", "read profile", "go lab")
    assert table.why_not("run icepick password") == "running"


def test_icepick_counts_its_own_retries():
    table = Table(guarded_net(skill=40), "3d6", skills={"icepick": 14}, complexity=4).at_login()
    table.finish("run icepick password")
    assert (table.modifiers("run icepick password"), table.modifiers("run webster password")) == ({"retry": -3}, {})
