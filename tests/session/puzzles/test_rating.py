"""The rating and the streak."""

import pytest

from netrunner.session.puzzles.progress import Progress, Try
from netrunner.session.puzzles.rating import Rating, updated


def test_glicko_2_gives_the_figures_of_its_published_example():
    games = [(Rating(1400, 30), 1), (Rating(1550, 100), 0), (Rating(1700, 300), 0)]
    after = updated(Rating(1500, 200, 0.06), games)
    assert (after.value, after.deviation) == pytest.approx((1464.06, 151.52), abs=0.01)
    assert after.volatility == pytest.approx(0.05999, abs=0.00001)


def test_only_the_first_try_at_a_rated_puzzle_counts():
    firsts = [Try("a", 1500, True), Try("b", 1600, False), Try("c", 1500, True), Try("d", 1400, True)]
    others = [Try("b", 1600, True), Try("own", 0, False), Try("a", 1500, False)]
    both = Progress([*firsts, *others])
    assert (both.rating, both.streak, both.best_streak) == (Progress(firsts).rating, 2, 2)
    assert Progress(firsts[:2]).streak == 0
    assert Progress(firsts[:2]).points < Progress(firsts[:1]).points > Progress([]).points == 1500


def test_a_long_row_of_upsets_leaves_a_rating_that_can_be_shown():
    assert Progress([Try(str(number), 3999, number < 150) for number in range(300)]).points < 10_000
