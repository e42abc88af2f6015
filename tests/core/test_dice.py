from fractions import Fraction

import pytest

from netrunner.core.dice import MODELS, Attempt, odds
from netrunner.core.luck import Stream, seed_key

THREE_D6, D10, NONE = MODELS["3d6"], MODELS["d10"], MODELS["none"]


@pytest.mark.parametrize(("skill", "against", "wins"), [(12, 12, 21_162), (14, 12, 29_715), (9, 12, 9_604)])
def test_3d6_contests_are_counted_exactly(skill, against, wins):
    assert odds(THREE_D6, Attempt(skill, against=against)) == Fraction(wins, 46_656)


@pytest.mark.parametrize(("skill", "passes"), [(-5, 4), (4, 4), (10, 108), (12, 160), (16, 212), (30, 212)])
def test_3d6_passes_at_or_under_the_skill_but_always_on_4_and_never_on_17(skill, passes):
    assert odds(THREE_D6, Attempt(skill)) == Fraction(passes, 216)


@pytest.mark.parametrize(
    ("skill", "criticals"),
    [(14, [3, 4, 17, 18]), (15, [3, 4, 5, 17, 18]), (16, [3, 4, 5, 6, 18]), (5, [3, 4, 15, 16, 17, 18])],
)
def test_3d6_criticals_follow_the_skill(skill, criticals):
    assert [rolled for rolled in range(3, 19) if THREE_D6.judge(Attempt(skill), rolled, 10).critical] == criticals


def test_the_winner_of_a_contest_need_not_pass():
    assert THREE_D6.judge(Attempt(8, against=8), 12, 13).success


def test_a_critical_counts_only_if_it_agrees_with_the_result():
    throw = THREE_D6.judge(Attempt(12, against=20), 3, 5)
    assert (throw.success, throw.critical) == (False, False)


@pytest.mark.parametrize("model", MODELS.values(), ids=MODELS)
def test_a_tie_goes_to_the_defender(model):
    rolled = model.totals[0]
    assert not model.judge(Attempt(12, against=12), rolled, rolled).success


@pytest.mark.parametrize(("skill", "tenths"), [(0, 1), (10, 5), (12, 7), (30, 9)])
def test_d10_must_reach_16_but_always_fails_on_1_and_passes_on_10(skill, tenths):
    assert odds(D10, Attempt(skill)) == Fraction(tenths, 10)


def test_in_a_d10_contest_both_add_a_die():
    assert odds(D10, Attempt(12, against=12)) == Fraction(45, 100)
    assert odds(D10, Attempt(14, against=12)) == Fraction(64, 100)


def test_a_d10_critical_is_a_10_that_wins_by_5_or_a_1_that_loses_by_5():
    even = Attempt(12, against=12)
    throws = [(10, 5), (10, 6), (9, 1), (1, 6), (1, 5), (2, 10)]
    assert [throw for throw in throws if D10.judge(even, *throw).critical] == [(10, 5), (1, 6)]


def test_without_dice_11_passes_and_the_higher_skill_wins():
    assert [odds(NONE, Attempt(skill)) for skill in (10, 11)] == [0, 1]
    assert [odds(NONE, Attempt(skill, against=5)) for skill in (5, 6)] == [0, 1]


def test_an_amount_is_its_dice_or_three_for_each():
    assert {THREE_D6.amount(2, luck) for luck in range(36)} == set(range(2, 13))
    assert NONE.amount(2, luck=35) == 6


@pytest.mark.parametrize("model", MODELS.values(), ids=MODELS)
def test_throws_over_all_luck_match_the_odds(model):
    attempt, cases = Attempt(12, against=13).plus("studied", 2), len(model.totals) ** 2
    assert Fraction(sum(model.throw(attempt, luck).success for luck in range(cases)), cases) == odds(model, attempt)


def test_a_seed_is_40_bits_whatever_its_case_spaces_or_unicode_form():
    assert seed_key("  CAF\u00c9 ") == seed_key("cafe\u0301") != seed_key("cafe")
    assert max(seed_key(str(number)) for number in range(50)).bit_length() == 40


def test_streams_of_different_names_differ_and_each_repeats():
    def draws(name):
        stream = Stream(1, name)
        return [stream.below(1000) for _ in range(5)]

    assert draws("sites") == draws("sites") != draws("keys")
