"""The puzzles that come with the game. After a change of the rules, `tools/mine_puzzles.py` finds new ones."""

import pytest

from netrunner.session.puzzles.catalogue import played, shipped

SAMPLE = shipped()[:: max(1, len(shipped()) // 8)]


def test_each_has_one_to_four_moves_that_beat_every_other_by_15_points():
    assert len({puzzle.name for puzzle in shipped()}) == len(shipped()) >= 200
    for puzzle in shipped():
        assert (puzzle.options.tier in range(2, 6), puzzle.options.dice != "none") == (True, True)
        assert len(puzzle.moves) in range(1, 5)
        assert all(move.chance - max(move.others.values()) >= 15 for move in puzzle.moves), puzzle.name


@pytest.mark.parametrize("puzzle", SAMPLE, ids=lambda puzzle: puzzle.name)
def test_its_line_and_refutations_can_be_played_and_every_other_action_has_a_chance(puzzle):
    run = puzzle.position()
    for move in puzzle.moves:
        timed = {option.text for option in run.options if option.time_ms and not option.blocked}
        assert timed <= {move.action, *move.also, *move.others}
        if move.refutation:
            assert played(run.unranked(move.refutation.luck), move.refutation.actions).view.clock_ms > run.view.clock_ms
        run = played(run, (move.action, *move.then))
