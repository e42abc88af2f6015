"""Puzzles in lines of text, and of JSON."""

import json
from collections.abc import Iterable, Iterator
from typing import Any

from netrunner.protocol.actions import MAX_TEXT, RefusedError
from netrunner.session import waiting
from netrunner.session.messages import message, refusal_message
from netrunner.session.puzzles import catalogue, dealing, lines, mistakes, progress, situation
from netrunner.session.puzzles.attempt import Attempt, Ending, PuzzleController
from netrunner.session.puzzles.catalogue import Setup
from netrunner.text.narration import NarratedEvent, themed_text
from netrunner.text.words import clock, with_and
from netrunner.ui.plain.console import say, typed_lines
from netrunner.ui.plain.narrator import Narrator
from netrunner.ui.plain.run import RunDialogue

GIVE_UP = "give up"
_HELP = f"""Answer with an option's number, or an action. The first answer counts.
{GIVE_UP} shows the answer, and is a miss.
look, map, status, who, options and explain are free. quit leaves, and costs nothing."""
_NEWS_TOLD, _NEWS_A_STOP = 6, 2
_TRIED = {None: "", True: " Solved.", False: " Missed."}


def list_data() -> dict[str, Any]:
    so_far = progress.read()
    rows = [(each.name, each.rating, each.themes) for each in catalogue.shipped()]
    return {
        "puzzles": [
            {"name": name, "rating": rating, "themes": themes, "solved": so_far.is_solved(name)}
            for name, rating, themes in rows
        ],
        "mistakes": [{"name": name, "solved": so_far.is_solved(name)} for name in mistakes.kept()],
        **_standing(so_far),
    }


def _standing(so_far: progress.Progress) -> dict[str, int]:
    deviation = round(so_far.rating.deviation)
    return {"rating": so_far.points, "deviation": deviation, "streak": so_far.streak, "best_streak": so_far.best_streak}


def list_lines() -> Iterator[str]:
    """A theme would give the answer away, so it is told only of a puzzle that has been tried."""
    data = list_data()
    for row in data["puzzles"]:
        themes = "" if row["solved"] is None else f" Theme: {with_and(row['themes'])}."
        yield f"{row['name']}: rated {row['rating']}.{_TRIED[row['solved']]}{themes}"
    yield from (f"{row['name']}: a mistake of your own.{_TRIED[row['solved']]}" for row in data["mistakes"])
    yield f"Your rating is {data['rating']}. Your streak is {data['streak']}, and your best {data['best_streak']}."
    yield "Play one with: netrunner puzzle [NAME]"


class _PuzzleDialogue(RunDialogue):
    def __init__(self, attempt: Attempt, narrator: Narrator) -> None:
        self._attempt = attempt
        attempt.game.news = attempt.setup.news[-_NEWS_TOLD:]
        super().__init__(PuzzleController(attempt), narrator)

    def show(
        self, news: Iterable[NarratedEvent], since_frame: int, opening: Iterable[str] = (), shortfall: str = ""
    ) -> None:
        if self._attempt.is_open:
            super().show(news, since_frame, opening, shortfall)
            say([situation.summary(self._attempt.game.run), lines.question(self._attempt)])


def play(setup: Setup, narrator: Narrator) -> None:
    typed = typed_lines("> ")
    say([f"Type an option's number, or help. {GIVE_UP.capitalize()} shows the answer."])
    while _try(Attempt(setup), narrator, typed):
        say(["Type next for another puzzle, or quit."])
        if next((word for line in typed if (word := _word(line)) in ("next", "quit")), "quit") == "quit":
            return
        setup = dealing.deal()


def _word(line: str) -> str:
    return " ".join(line.casefold().split()) if len(line) <= MAX_TEXT else line


def _try(attempt: Attempt, narrator: Narrator, typed: Iterator[str]) -> bool:
    """Returns whether it was played to its end."""
    say(["", f"Puzzle {attempt.puzzle.name}. Your rating is {progress.read().points}."])
    dialogue = _PuzzleDialogue(attempt, narrator)
    for line in typed:
        if (word := _word(line)) == "quit":
            break
        if word == GIVE_UP:
            attempt.give_up()
        elif word in ("help", "?"):
            narrator.say(_HELP.splitlines())
        elif word and not (dialogue.answers(word) or narrator.answers(word)):
            dialogue.enter(line)
        if attempt.in_doubt:
            attempt.settle(attempt.ask_coach())
        if attempt.ending:
            with narrator.in_module(None):
                narrator.say(_ending_lines(attempt, attempt.ending))
            return True
    return False


def _ending_lines(attempt: Attempt, ending: Ending) -> Iterator[str]:
    puzzle, move = attempt.puzzle, lines.refuted_move(attempt)
    yield f"{'Solved' if ending.answer.is_right else 'Missed'}. {lines.verdict(attempt, ending)}"
    yield from (
        f"{number}. {each.action} wins {each.chance}%. {each.reason}"
        for number, each in enumerate(puzzle.moves, start=1)
    )
    if stops := lines.refutation(attempt):
        yield f"{lines.temptation(move, stops[0].action)} One way that it goes:"
        for stop in stops[1:]:
            bad = [told for told in stop.news if told.tone in ("bad", "danger")]
            gravest = [told for told in bad if told.tone == "danger"] or bad
            yield from (f"  {clock(told.at_ms)}  {themed_text(told)}" for told in gravest[-_NEWS_A_STOP:])
        yield from filter(None, [lines.how_it_ends(stops[-1])])
    yield f"Theme: {with_and(puzzle.themes)}. {lines.standing(ending)}."


def play_json(setup: Setup) -> None:
    """One puzzle. Each object is a turn of a run, with a `puzzle` key added."""
    attempt = Attempt(setup)
    _write(attempt, setup.news[-_NEWS_TOLD:])
    for line in typed_lines():
        told = len(attempt.game.history)
        try:
            attempt.give_up() if _word(line) == GIVE_UP else attempt.answer(waiting.spelt_out(line))
        except RefusedError as refusal:
            print(json.dumps(refusal_message(refusal)), flush=True)
            continue
        if attempt.in_doubt:
            attempt.settle(attempt.ask_coach())
        _write(attempt, attempt.game.history[told:])
        if attempt.ending:
            return


def _write(attempt: Attempt, news: Iterable[NarratedEvent]) -> None:
    puzzle, ending = attempt.puzzle, attempt.ending
    about = {
        "name": puzzle.name,
        "rating": puzzle.rating or None,
        "move": attempt.place + 1,
        "moves": len(puzzle.moves),
    }
    result = _result(attempt, ending) if ending else None
    turn: dict[str, Any] = message(attempt.game.run, news) | ({"actions": []} if ending else {})
    print(json.dumps(turn | {"puzzle": about | {"result": result}}), flush=True)


def _result(attempt: Attempt, ending: Ending) -> dict[str, Any]:
    refutation = lines.wrong_line(attempt)
    return {
        "solved": ending.answer.is_right,
        "answer": ending.answer.action or None,
        "chance": ending.answer.chance,
        "themes": attempt.puzzle.themes,
        "line": [
            {"action": each.action, "chance": each.chance, "reason": each.reason} for each in attempt.puzzle.moves
        ],
        "refutation": refutation.actions if refutation else [],
        "rated": ending.is_rated,
        **_standing(ending.after),
    }
