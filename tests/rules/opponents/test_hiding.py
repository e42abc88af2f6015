"""Stealth, Disguise, sweeps, chases and Tracker."""

import pytest

from netrunner.rules.deck.components import Decker, Loadout
from netrunner.rules.opponents.components import Contacts
from tests.rules.opponents.staging import contested, face_to_face, kept, opponent, rigged, truth, wait_till, whereabouts
from tests.scenes import FIGHTS, Table, add_system


@pytest.mark.parametrize(("stealth", "is_seen"), [(14, False), (13, True)])
def test_a_sweep_contests_stealth_at_his_full_skill(stealth, is_seen):
    table = Table(kept(), skills={"stealth": stealth}).on_floor()
    table.act("go vault", "copy prize", "run stealth")
    wait_till(table, lambda: len(table.rolls("stealth")) == 2)
    assert [roll.against for roll in table.rolls("stealth")] == [13 - 3, 13]
    assert ("seen" in table.kinds) == is_seen


@pytest.mark.parametrize(("kind", "is_fooled"), [("sysop", True), ("sysop-in-a-box", False)])
def test_disguise_passes_you_off_as_staff_to_a_person(kind, is_fooled):
    table = Table(kept(kind, "watchdog"))
    table.act("go step-1")
    table.finish("tailor lab")
    table.act("run disguise")
    table.on_floor().wait_until(11_500 + 2000)
    assert bool(table.rolls("passing")) == is_fooled == ("seen" not in table.kinds)


@pytest.mark.parametrize(("first", "is_shaken"), [("wait", False), ("run sprint", True)])
def test_each_move_of_a_chase_is_a_contest_of_speed(first, is_shaken):
    table = face_to_face(kept(), skills={"sprint": 14})
    table.act(first)
    note = next(note for note in table.option("go vault").notes if note.kind == "shakes-off")
    table.act("go vault")
    assert (note.amount, table.rolls("getaway")[-1].success) == (100 * is_shaken, is_shaken)
    assert truth(table, "sysop", Contacts).known[0].area == ("floor" if is_shaken else "vault")


def test_whoever_has_gone_out_of_sight_is_marked_where_he_was_last_seen():
    table = Table(kept()).in_vault()
    table.wait_for("keeper-arrives")
    table.act("go floor", "go step-1", "go home")
    (seen,) = table.view.last_seen
    assert (table.view.opponents, seen.name, seen.system, seen.seen_ms) == ((), "sysop", "lab", table.now - 200)
    assert table.wait_until(table.now + 3000).view.last_seen == (seen,)


def test_stealth_hides_a_rival_from_afar_and_a_sweep_finds_him():
    table = Table(contested(kit="ghost"), hacking=15).at_login().wait_until(FIGHTS.rival_starts_ms)
    rigged(table, "rival", Loadout, up=("stealth",))
    wait_till(table, lambda: whereabouts(table, "rival") == ("lab", "login"))
    rigged(table, "rival", Decker, hacking=14)
    assert (table.view.opponents, table.view.last_seen) == ((), ())
    assert "spotted" in table.act("sweep")


def test_tracker_finds_a_rival_who_has_been_here_and_nobody_before_that():
    net = contested(drop="step-2")
    add_system(net, "step-2", beyond="step-1")
    table = Table(net, skills={"tracker": 14})
    table.act("go step-1")
    assert "no-trail" in table.finish("run tracker")
    wait_till(table, lambda: whereabouts(table, "rival") == ("lab", "floor"))
    assert "trail-found" in table.finish("run tracker")
    table.act("go home")
    assert opponent(table, "rival").system == "lab"
    assert table.wait_until(table.now + FIGHTS.tracked_ms + 200).view.last_seen


def test_your_tripwire_reports_from_anywhere():
    table = Table(contested()).on_floor()
    table.act("tripwire", "go step-1", "go home")
    assert table.wait_for("reported").facts == {"source": "tripwire", "who": "rival", "system": "lab", "area": "floor"}
    assert table.view.tripwires == ()


def test_he_keeps_up_move_by_move_until_you_win_a_contest():
    table = face_to_face(kept(), skills={"sprint": 14})
    table.act("go login", "go step-1", "run sprint", "go home")
    assert [roll.success for roll in table.rolls("getaway")] == [False, False, True]
