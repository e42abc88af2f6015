"""Programs run by one decker at another."""

import pytest

from netrunner import content
from netrunner.rules.deck.components import Copy, Deck, Decker, Loadout
from netrunner.rules.ice import player_ice
from netrunner.rules.knowledge import dossiers
from netrunner.rules.net.components import Line, Place
from tests.rules.opponents.staging import entity, face_to_face, kept, opponent, rigged, truth, wait_till
from tests.scenes import Table, add_keeper, guarded_net


def duel(*programs, skill=16, temper="by-the-book", **table):
    """He is winding nothing up yet, and you are under a Shield that he will not beat."""
    seated = Table(kept(temper=temper), skills={"shield": 30, **dict.fromkeys(programs, skill)}, **table)
    seated.act("run shield")
    seated.on_floor().wait_for("seen")
    return seated


def test_sever_contests_his_shield():
    table = duel("sever", skill=13)
    assert table.option("run sever sysop").working.against == 13
    table.finish("run sever sysop")
    assert opponent(table, "sysop")
    assert table.modifiers("run sever sysop") == {"retry": 1}


def test_the_odds_of_a_sever_count_a_shield_that_he_is_still_raising():
    table = Table(kept(area="floor"), skills={"shield": 30, "sever": 13})
    table.act("run shield")
    table.on_floor()
    wait_till(table, lambda: table.offers("run sever sysop"))
    assert truth(table, "sysop", Loadout).up == ()
    shown = table.option("run sever sysop").working.against
    table.finish("run sever sysop")
    assert table.rolls("strike")[0].against == shown == 13


def test_his_attack_shows_on_the_timeline_and_follows_you_to_another_area():
    table = face_to_face(kept())
    ((_, lands_ms),) = table.coming("attack")
    table.act("go vault")
    assert table.wait_for("cut-off").at_ms == lands_ms


def test_leaving_the_system_escapes_it():
    table = face_to_face(kept())
    table.act("go step-1")
    assert "cut-off" not in table.wait_until(table.now + 3000).kinds


def test_a_snare_holds_him_until_he_struggles_free_and_is_then_gone():
    table = duel("snare", skill=14)
    table.act("run snare sysop")
    assert opponent(table, "sysop").held
    assert table.lab.piece("snare").run_by == "stranger"
    table.wait_for("breaks-free")
    assert table.lab.piece("snare") is None


def test_confuse_stuns_him_if_his_wits_fail_and_he_soon_gets_used_to_it():
    table = duel("confuse")
    table.act("run confuse sysop")
    assert (table.facts("other-stunned", "in_ms"), opponent(table, "sysop").held) == ([3000], True)
    assert "shakes-it-off" in table.wait_until(table.now + 3000).act("run confuse sysop")


def test_derez_takes_its_margin_off_his_newest_program():
    table = duel("derez", skill=15)
    table.act("run derez sysop")
    assert table.facts("other-worn", "amount") == [15 - 13]


def test_derez_throws_a_program_out_at_5_and_reloading_restores_it():
    table = Table(add_keeper(guarded_net(), "mid-range-ai"), skills={"shield": 8}).on_floor()
    table.act("run shield", "go control")
    table.wait_for("program-worn")
    shield = next(slot for slot in table.view.deck.programs if slot.program == "shield")
    assert (shield.skill, shield.worn, shield.state) == (3, 5, "idle")
    table.act("load shield")
    assert next(slot.skill for slot in table.view.deck.programs if slot.program == "shield") == 8


def test_armour_resists_derez_all_or_nothing():
    table = Table(add_keeper(guarded_net(), "mid-range-ai"), skills={"shield": 8}).on_floor()
    table.act("run armour", "run shield", "go control")
    wait_till(table, lambda: table.rolls("struck"))
    assert (table.rolls("struck")[0].against, table.rolls("struck")[0].success) == (14, False)


@pytest.mark.parametrize(("skill", "state", "left"), [(14, "running", 10), (17, "dead", 12)])
def test_derez_wears_ice_down_at_once_and_is_always_noticed(skill, state, left):
    table = Table(guarded_net(), skills={"derez": skill}).at_login()
    table.act("run derez password")
    assert (table.lab.piece("password").state, table.lab.piece("password").skill, table.alert) == (state, left, 1)


@pytest.mark.parametrize(
    ("margin", "cards", "speed", "memory", "slots"),
    [(1, (), 3, 8, 13), (2, (), 2, 8, 13), (3, (), 2, 7, 13), (4, (), 2, 7, 12), (5, (), 2, 7, 12)],
)
def test_burnout_comes_off_cards_then_speed_memory_and_slots(margin, cards, speed, memory, slots):
    table = Table(add_keeper(guarded_net(), "high-end-ai"), cards=("data",)).on_floor()
    rigged(table, "ai", Loadout, slots=(Copy("burnout", 8 + 4 + margin),)).act("go control")
    table.wait_for("deck-burnt")
    deck = truth(table, "stranger", Deck)
    assert (deck.cards, deck.speed_index, deck.memory, deck.slots) == (cards, speed, memory, slots)
    assert len(table.programs("idle")) == slots


def test_burnout_slows_a_system_once():
    table = Table(guarded_net(), skills={"burnout": 14}).at_login()
    table.finish("run burnout lab")
    assert (table.lab.phase_ms, table.offers("run burnout lab")) == (700, False)


@pytest.mark.parametrize(
    ("program", "field", "left"),
    [("shocker", "body", 10 - 3), ("mindwipe", "wits", 10 - 3), ("nerve-burn", "numbed", 3)],
)
def test_a_black_program_takes_its_margin(program, field, left):
    table = duel(program)
    table.act(f"run {program} sysop")
    table.wait_for("other-harmed")
    assert (table.rolls("strike")[-1].against, opponent(table, "sysop").up) == (13, ("shield", "armour"))
    assert getattr(truth(table, "sysop", Decker), field) == left


def test_a_black_program_takes_at_most_6_and_a_sysop_out_of_body_is_beaten():
    table = duel("shocker", skill=30)
    for _ in range(2):
        table.act("run shocker sysop")
        table.wait_for("other-harmed")
    assert (table.facts("other-harmed", "left"), table.facts("gone", "fate")) == ([4, 0], ["beaten"])
    assert table.facts("key-found", "key") == ["admin"]


def test_a_flatline_surges_three_times_and_the_copy_is_spent():
    table = duel("flatline", complexity=4)
    table.act("run flatline sysop")
    assert not table.offers("run flatline sysop")
    table.wait_for("burnt-out")
    assert table.facts("other-harmed", "left") == [7, 4, 1]


@pytest.mark.parametrize("program", ["shocker", "nerve-burn", "mindwipe", "flatline"])
def test_his_black_program_leaves_time_for_one_action_and_unplugging(program):
    table = face_to_face(kept(temper="hunter"))
    rigged(table, "sysop", Loadout, slots=(Copy(program, 30), Copy("shocker", 30))[: 1 + (program != "shocker")])
    table.wait_for("winds-up")
    table.act("wait", "jack out")
    assert truth(table, "stranger", Decker) == truth(Table(kept()), "stranger", Decker)


@pytest.mark.parametrize(("first", "body"), [("wait", 9), ("run armour", 10), ("go step-1", 10)])
def test_armour_or_falling_back_answers_it(first, body):
    table = face_to_face(kept(temper="hunter"))
    table.wait_for("winds-up")
    ((_, lands_ms),) = table.coming("surge")
    table.act(first)
    assert table.wait_until(lands_ms + 1).view.body == body


def test_with_no_wits_left_the_run_is_over():
    table = face_to_face(kept(temper="hunter"), wits=3)
    rigged(table, "sysop", Loadout, slots=(Copy("mindwipe", 13), Copy("shocker", 13)))
    wait_till(table, lambda: table.run.outcome)
    assert (table.run.outcome.result, table.run.outcome.cause) == ("flatlined", "mindwiped")


def test_machines_are_deaf_to_all_but_derez_burnout_and_snare():
    every = [name for name, row in content.programs().items() if row.carried_from]
    table = Table(add_keeper(guarded_net(), "desktop-ai"), carry=every).on_floor()
    table.act("go control")
    aimed = {option.action.program for option in table.run.options if option.action.target == "ai"}
    assert aimed - {None} == {"derez", "burnout", "snare"}


def test_a_program_that_is_run_again_is_not_still_seen_where_it_last_stood():
    table = duel("snare", skill=14)
    table.act("run snare sysop")
    world, you, sysop = table.run.world.copy(), entity(table, "stranger"), entity(table, "sysop")
    lab, (home, *_) = world.get(you, Place).system, world.get(you, Line).systems
    snare = player_ice.find(world, you, "snare")
    assert all(dossiers.dossier(world, each, lab).sighting(snare) for each in (you, sysop))
    world.put(sysop, Place(home, "floor"))
    assert player_ice.place(world, you, "snare", 14, sysop) == snare
    assert not any(dossiers.dossier(world, each, lab).sighting(snare) for each in (you, sysop))
