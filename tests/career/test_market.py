"""Buying, ageing and updating; and that nothing can be ground."""

import pytest
from attrs import evolve
from hypothesis import given, settings
from hypothesis import strategies as st

from netrunner.career import market
from netrunner.career.turn import Secret
from netrunner.content.career import book
from netrunner.protocol.career import Program, Ware
from netrunner.rules.deck.components import Deck, Legwork, Loadout
from tests.career.samples import after, after_a_job, at_job, changed, choice, job_run, player, with_a_job


def copy_in_the_run(career, name):
    run = job_run(after(career, "jack in"))
    loadout = run.world.get(player(run), Loadout)
    return next(each for each in (*loadout.slots, *loadout.spares) if each.program == name)


def test_prices_double_with_each_two_points_and_for_attack_programs():
    assert [market.program_price("silence", skill) for skill in (12, 14, 16)] == [10_000, 20_000, 40_000]
    assert market.program_price("sever", 12) == 30_000
    assert [book().market.prices[deck] for deck in ("quality", "top-line", "state-of-the-art")] == [
        20_000,
        50_000,
        100_000,
    ]


def test_each_act_brings_a_better_deck_and_the_stock_changes():
    decks = [[each.item for each in at_job(number).life.market if each.sort == "deck"] for number in (1, 4, 7)]
    assert decks == [["quality"], ["top-line"], ["state-of-the-art"]]
    assert at_job(4).life.market != at_job(5).life.market


def test_every_sort_of_ware_turns_up_and_can_be_bought():
    careers = [changed(at_job(number, str(seed)), money=10**7) for seed in range(4) for number in (4, 5)]
    sorts = {
        (ware.sort, ware.program and ware.program.source): (career, ware)
        for career in careers
        for ware in career.life.market
    }
    assert {sort for sort, _ in sorts} == {
        "deck",
        "captured",
        "rig",
        "connection",
        "card",
        "core",
        "hardening",
        "program",
    }
    assert {source for _, source in sorts} == {None, "shop", "stolen", "prerelease"}
    for career, ware in sorts.values():
        career = changed(career, gear=evolve(career.life.gear, deck="quality"))
        life = after(career, f"buy {ware.name}").life
        assert life.money == 10**7 - ware.price
        assert (life.gear, life.programs) != (career.life.gear, career.life.programs)


def test_the_shop_shows_what_a_program_will_be_worth_and_an_update_restores_it():
    career = with_a_job()
    career = changed(career, programs=(Program("webster", 13, released=career.life.due + 3 - 40),))
    assert (choice(career, "update webster").gist, copy_in_the_run(career, "webster").age_months) == ("10 → 13", 9)
    updated = after(career, "update webster")
    assert (
        market.effective_skill(updated.life, updated.life.programs[0]),
        copy_in_the_run(updated, "webster").age_months < 3,
    ) == (13, True)


@pytest.mark.parametrize(("flaw", "source"), [("false-date", "stolen"), ("bug", "prerelease")])
def test_a_flaw_is_hidden_until_a_test_and_counts_in_a_run(flaw, source):
    career = with_a_job()
    career = changed(career, programs=(Program("webster", 13, career.life.week, source),))
    flawed = changed(career, secrets=(Secret(flaw, "webster"),))
    assert flawed.choices == career.choices
    assert copy_in_the_run(flawed, "webster") != copy_in_the_run(career, "webster")
    assert [each.act("test webster").news[0].kind for each in (career, flawed)] == ["sound", flaw]


def test_a_second_copy_shows_up_a_stolen_one():
    ware = Ware("webster", "program", "webster", 1, Program("webster", 15, 0, "stolen"))
    assert after(with_a_job(market=(ware,)), "buy webster").life.program("webster").tested


def test_a_tracer_brings_heat():
    career = with_a_job()
    assert (
        after_a_job(changed(career, secrets=(Secret("tracer", "webster"),))).career.life.heat == book().heat.tracer > 0
    )


def test_a_captured_deck_is_minus_two_until_it_is_set_up():
    career = after(with_a_job(market=(Ware("loot", "captured", "top-line", 1),)), "buy loot")
    runs = [job_run(after(career, *actions, "jack in")) for actions in ([], ["set up"])]
    assert [run.world.get(player(run), Legwork).rolls for run in runs] == [(("captured", -2),), ()]
    assert runs[0].world.get(player(runs[0]), Deck).model == "top-line"


def test_only_gear_that_you_own_can_be_fitted():
    career = after(with_a_job(market=(Ware("optic", "connection", "optic", 1),)), "buy optic", "fit wireless")
    run = job_run(after(career, "jack in"))
    assert (run.view.deck.connection, run.menu.of("fit")) == ("wireless", ())


def test_the_fence_takes_a_fifth():
    life = after(with_a_job(goods=1000, money=0), "fence").life
    assert (life.goods, life.money) == (0, 800)


@settings(max_examples=60)
@given(st.sampled_from([1, 3, 6, 9]), st.lists(st.integers(0, 99), max_size=40))
def test_nothing_gains_money_skill_or_standing_without_the_calendar(number, picks):
    def fortune(life):
        return life.money + life.goods, life.standing, *life.skills.values()

    career = changed(at_job(number), money=400_000, goods=50_000, heat=4)
    for pick in picks:
        open_now = [each for each in career.choices if not each.blocked and each.text not in ("jack in", "retire")]
        before, career = career.life, after(career, open_now[pick % len(open_now)].text)
        assert career.life.week >= before.week
        assert career.life.posting is None or career.life.week <= career.life.due <= at_job(number).life.week + 12
        if career.life.week == before.week:
            assert all(new <= old for new, old in zip(fortune(career.life), fortune(before), strict=True))
