"""A roll depends on who tries what, and how often; on nothing else."""

from collections import defaultdict
from math import sqrt

import pytest

from tests.scenes import Table, guarded_net


def first_webster(key, *before, launch="run webster password"):
    table = Table(guarded_net("alarm"), "3d6", key).at_login()
    table.act(*before)
    table.finish(launch)
    return [roll.rolled for roll in table.rolls("webster")]


@pytest.mark.parametrize("key", range(5))
def test_neither_pace_nor_idling_nor_aborting_nor_other_rolls_change_a_roll(key):
    plain = first_webster(key)
    assert len(plain) == 1
    assert first_webster(key, launch="run webster password patient") == plain
    assert first_webster(key, *["wait"] * 7) == plain
    assert first_webster(key, "run webster password", "close webster") == plain
    assert first_webster(key, "run webster password patient", "go step-1", "go lab") == plain
    assert first_webster(key, "run recon password") == plain


def test_a_roll_in_a_chain_is_the_same_roll():
    chained = {key: first_webster(key, launch="run shield + run webster password") for key in range(8)}
    reached = {key: rolls for key, rolls in chained.items() if rolls}
    assert reached
    assert reached == {key: first_webster(key) for key in reached}


def test_other_seeds_and_later_tries_roll_otherwise():
    assert len({first_webster(key)[0] for key in range(12)}) > 3
    table = Table(guarded_net(skill=40), "3d6").at_login()
    for _ in range(8):
        table.finish("run webster password")
    assert len({roll.rolled for roll in table.rolls()}) > 2


def test_each_miss_costs_3_until_the_audit():
    table = Table(guarded_net(skill=40), "3d6").at_login()
    table.finish("run webster password")
    table.finish("run webster password")
    assert table.modifiers("run webster password") == {"retry": -6}
    assert table.modifiers("run recon password") == {}
    table.wait_for("audit")
    assert table.modifiers("run webster password") == {}


def test_without_dice_each_miss_gives_1_so_persistence_wins():
    table = Table(guarded_net(skill=15)).at_login()
    for _ in range(3):
        table.finish("run webster password")
    assert [(roll.skill, roll.success) for roll in table.rolls()] == [(14, False), (15, False), (16, True)]


@pytest.mark.parametrize("dice", ["3d6", "d10"])
def test_results_match_the_odds_shown_in_each_tenth_of_the_range(dice):
    tenths = defaultdict(list)
    for key in range(300):
        table = Table(guarded_net("alarm", "watchdog", "mask"), dice, key, skill=5 + key % 16).at_login()
        for text in ("run recon alarm", "run recon watchdog", "run silence alarm", "run webster password"):
            shown = table.option(text).odds if table.offers(text) else None
            if shown is not None:
                table.finish(text)
                assert table.rolls()[-1].odds == shown
                tenths[min(9, int(10 * shown))].append((shown, table.rolls()[-1].success))
    assert len(tenths) >= 9
    for tries in tenths.values():
        error = sqrt(sum(shown * (1 - shown) for shown, _ in tries))
        assert abs(sum(success - shown for shown, success in tries)) <= 3 * error
