"""Plays a wrong move out, until it has lost the run or brought on a disaster."""

from collections.abc import Iterator

from netrunner.ai.coach import instinct
from netrunner.ai.coach.position import Position
from netrunner.ai.run import Run
from netrunner.protocol.actions import Move, as_chain, chain_text
from netrunner.session.puzzles.catalogue import Refutation

_LUCKS, _MOST_ACTIONS = range(2000, 2012, 2), 80
_GRAVE = ("located", "cut-off", "prize-erased", "prize-moved", "recalled", "restored", "team-falls-back", "robbed")


def refutations(position: Position, run: Run, wrong: Move) -> Iterator[Refutation]:
    """One for each of a few sets of dice under which instinct cannot mend the move."""
    for luck in _LUCKS:
        now, move, actions = run.unranked(luck), wrong, list[str]()
        play = instinct.taking_over(position.blackboard_after(wrong))
        while len(actions) < _MOST_ACTIONS:
            step = now.play(*as_chain(move))
            now = step.run
            actions.append(chain_text(move))
            if (now.outcome and now.outcome.result != "won") or any(each.kind in _GRAVE for each in step.events):
                yield Refutation(tuple(actions), luck)
                break
            if now.outcome:
                break
            move = play(now.view, now.menu)
