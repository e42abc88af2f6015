"""What is shown when a puzzle is over: the right line, its refutation, and the words for both."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import pairwise

from attrs import evolve, frozen

from netrunner.ai.coach.position import Position, blackboard_of, move_of
from netrunner.ai.run import Run
from netrunner.protocol.actions import WAIT, RefusedError
from netrunner.session.puzzles.attempt import Attempt, Ending
from netrunner.session.puzzles.catalogue import PuzzleMove, Refutation, played
from netrunner.session.puzzles.refuting import refutations
from netrunner.text import endings
from netrunner.text.narration import NarratedEvent, narrate
from netrunner.text.words import signed

_FIRST_STOPS, _GRAVE_STOPS = 4, 6


@frozen
class Stop:
    """A position of a line, and what is played there. Waits in a row are one."""

    run: Run
    news: tuple[NarratedEvent, ...]
    """What led to it."""
    action: str
    """Empty at the end of the line."""
    is_asked: bool = False
    """It is one of the puzzle's moves."""


def stops_of(run: Run, news: Sequence[NarratedEvent], actions: Iterable[str]) -> list[Stop]:
    """It ends early where the run does, or an action is refused."""
    stops, told = list[Stop](), list(news)
    with suppress(RefusedError):
        for action in actions:
            step = run.act(action)
            if not (stops and action == stops[-1].action == WAIT.text):
                stops.append(Stop(run, tuple(told), action))
                told = []
            run = step.run
            told += map(narrate, step.events)
    return [*stops, Stop(run, tuple(told), "")]


def right_line(attempt: Attempt) -> list[Stop]:
    stops = [Stop(attempt.setup.run, attempt.setup.news, "")]
    for move in attempt.puzzle.moves:
        first, *rest = stops_of(stops[-1].run, stops[-1].news, (move.action, *move.then))
        stops[-1:] = evolve(first, is_asked=True), *rest
    return stops


def refuted_move(attempt: Attempt) -> PuzzleMove:
    """The one that was missed; or, of a solved puzzle, the first."""
    return attempt.puzzle.moves[0] if attempt.ending and attempt.ending.answer.is_right else attempt.move


def wrong_line(attempt: Attempt) -> Refutation | None:
    """That of the player's own wrong move, if it comes to grief; or else that of the most tempting one."""
    stored, answer = refuted_move(attempt).refutation, attempt.ending and attempt.ending.answer
    if not answer or answer.is_right or not answer.action or (stored and stored.actions[0] == answer.action):
        return stored
    run = attempt.game.run
    position = Position(run.view, run.menu, blackboard_of(run.view))
    return next(refutations(position, run, move_of(answer.action)), stored)


def refutation(attempt: Attempt) -> list[Stop]:
    """Empty if there is none."""
    move, moves, wrong = refuted_move(attempt), attempt.puzzle.moves, wrong_line(attempt)
    if wrong is None:
        return []
    run = played(attempt.setup.run, _actions_of(moves[: moves.index(move)]))
    news = attempt.setup.news if move is moves[0] else ()
    return _highlights(stops_of(run.unranked(wrong.luck), news, wrong.actions))


def _highlights(stops: Sequence[Stop]) -> list[Stop]:
    """Of a long line: its start, its end, and the first moments of danger between. Each has the news since the last."""
    grave = [place for place, stop in enumerate(stops) if any(told.tone == "danger" for told in stop.news)]
    kept = sorted({*range(len(stops))[:_FIRST_STOPS], *grave[:_GRAVE_STOPS], len(stops) - 1})
    return [
        evolve(stops[place], news=tuple(told for stop in stops[before + 1 : place + 1] for told in stop.news))
        for before, place in pairwise((-1, *kept))
    ]


def _actions_of(moves: Iterable[PuzzleMove]) -> list[str]:
    return [action for move in moves for action in (move.action, *move.then)]


def question(attempt: Attempt) -> str:
    count = len(attempt.puzzle.moves)
    if attempt.place:
        return f"Right. Now find move {attempt.place + 1} of {count}."
    if not attempt.puzzle.rating:
        return "You went wrong here in a run of your own. Find a better move."
    return f"Find the {'move that gives' if count == 1 else f'{count} moves that give'} the best chance to win."


def verdict(attempt: Attempt, ending: Ending) -> str:
    answer, move = ending.answer, attempt.move
    if not answer.action:
        return "You gave up."
    if attempt.accepts(answer.action):
        return f"You found it: `{answer.action}`."
    if answer.is_right:
        return f"The coach finds no fault in your move, `{answer.action}`."
    wins = "wins less often" if answer.chance is None else f"wins {answer.chance}%, against {move.chance}%"
    if answer.chore_for:
        return f"Your move, `{answer.chore_for}`, begins with `{answer.action}`, which {wins}."
    return f"Your move, `{answer.action}`, {wins}."


def temptation(move: PuzzleMove, action: str) -> str:
    return f"`{action}` wins only {move.others[action]}%." if action in move.others else f"`{action}` is worse."


def how_it_ends(stop: Stop) -> str:
    """Empty unless the run is over."""
    return f"{endings.verdict(stop.run.outcome).capitalize()}." if stop.run.outcome else ""


def standing(ending: Ending) -> str:
    before, after = ending.before, ending.after
    change = f" ({signed(after.points - before.points)})" if ending.is_rated else " (not rated)"
    return f"Rating {after.points}{change}, streak {after.streak}"
