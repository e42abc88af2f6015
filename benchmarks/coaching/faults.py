"""Moves planted in runs that the coach's instinct plays, and what each loses in playouts to the end."""

import random
from collections.abc import Iterator, Sequence

from netrunner.ai.bots.playing import play_out
from netrunner.ai.coach import instinct, plans
from netrunner.ai.coach.playouts import TO_THE_END, Playouts
from netrunner.ai.coach.position import Position, blackboard_of, move_of
from netrunner.ai.coach.verdicts import FAULTS
from netrunner.ai.run import Run, new_run
from netrunner.netgen.options import RunOptions
from netrunner.protocol.actions import JACK_OUT, WAIT, as_chain, chain_text
from netrunner.session.game import Game
from netrunner.session.review.analysis import Decision, review
from netrunner.text.words import words

TIERS = (2, 2, 3, 3, 3, 4, 5)
TURNS_A_RUN = 2
SIEVES = ((range(3000, 3004), 0.2), (range(3004, 3016), 0.08), (range(3016, 3032), 0.1))
"""Samples, and what a move must lose in them to go on. None is one that the coach uses."""
SAMPLES, MORE_SAMPLES = range(4000, 4064), range(5000, 5064)
"""Fresh ones, so that what passed the sieves by luck does not count for it."""


def options_for(seed: int) -> RunOptions:
    return RunOptions(str(seed), TIERS[seed % len(TIERS)])


def turns_of(seed: int) -> Iterator[tuple[Run, Position]]:
    run = new_run(options_for(seed))
    blackboard = blackboard_of(run.view)
    while not run.outcome:
        position = Position(run.view, run.menu, blackboard)
        yield run, position
        blackboard = position.blackboard_after(position.usual[0])
        run = run.play(*as_chain(position.usual[0]), with_events=False).run


def plant(seed: int) -> list[tuple[int, str, float]]:
    """Each as its turn, its action and its loss. At a quiet turn, no single move loses much."""
    luck, positions = random.Random(f"plant {seed}"), [position for _, position in turns_of(seed)]
    tense = [turn for turn, each in enumerate(positions) if each.usual != (WAIT,) and _is_worth_a_try(each)]
    picked = luck.sample(tense, min(TURNS_A_RUN, len(tense)))
    return [(turn, *each) for turn in picked for each in _losses(positions[turn], luck)]


def _is_worth_a_try(position: Position) -> bool:
    return plans.is_tense(position.view) and not position.view.job.done and position.chance > 0.3


def _losses(position: Position, luck: random.Random) -> Iterator[tuple[str, float]]:
    playouts, usual = Playouts(position), position.usual
    moves = [each for each in position.menu if not each.blocked and each.action not in (*usual, WAIT, JACK_OUT)]
    # Two draws in three are from the moves that carry a warning, among which faults are less rare.
    rash = [each for each in moves if each.threat or any(note.kind in words().grave for note in each.notes)]
    for move in dict.fromkeys(luck.choice(sort).action for sort in (moves, rash, rash) if sort):
        if playouts.chance((move,), SIEVES[0][0], TO_THE_END) == 1:
            continue
        if all(playouts.gap(usual, (move,), samples, TO_THE_END).mean >= least for samples, least in SIEVES):
            yield move.text, playouts.gap(usual, (move,), SAMPLES, TO_THE_END).mean


def loss_again(planted: tuple[int, int, str]) -> float:
    """In as many samples again. Runs are chaotic, so one measure puts many a harmless move over 10 points."""
    seed, turn, action = planted
    _, position = list(turns_of(seed))[turn]
    return Playouts(position).gap(position.usual, (move_of(action),), MORE_SAMPLES, TO_THE_END).mean


def reviewed(options: RunOptions, actions: Sequence[str]) -> tuple[Game, tuple[Decision, ...]]:
    game = Game.unsaved(options)
    for action in actions:
        game.act(action)
    return game, review(game.replay, jobs=1).decisions


def is_flagged(planted: tuple[int, int, str]) -> bool:
    """In a review of the whole run, which instinct finishes."""
    seed, turn, action = planted
    *before, (run, position) = list(turns_of(seed))[: turn + 1]
    rest = play_out(run.act(action).run, instinct.taking_over(position.blackboard_after(move_of(action)))).actions
    game, decisions = reviewed(options_for(seed), [*(chain_text(each.usual[0]) for _, each in before), action, *rest])
    place = next(place for place, steps in enumerate(game.replay.decisions) if turn + 1 in steps)
    return any(each.verdict in FAULTS and at + each.stretch > place for at, each in enumerate(decisions[: place + 1]))
