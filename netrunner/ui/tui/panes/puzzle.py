"""The banners of a puzzle: what is asked, and how it went."""

from netrunner.session.puzzles import lines, situation
from netrunner.session.puzzles.attempt import Attempt, Ending
from netrunner.session.puzzles.progress import Progress
from netrunner.text.words import with_and
from netrunner.ui.tui.rows import Block, Row, Span, first_fitting, fit, inked, spread, width_of


def draw_question(attempt: Attempt, so_far: Progress, width: int) -> Block:
    puzzle = attempt.puzzle
    left = Span(" PUZZLE ", "cursor"), Span(f" {lines.question(attempt)}", "good" if attempt.place else "bright")
    own = f"rating {so_far.points} · streak {so_far.streak}"
    rights = f"{puzzle.name} · your {own}", own, f"rating {so_far.points}"
    facts = fit((Span(f" {situation.summary(attempt.game.run)}", "hint"),), width)
    return [_bar(left, rights, width), inked(facts, "picked")]


def draw_result(attempt: Attempt, ending: Ending, width: int) -> Block:
    puzzle, is_right = attempt.puzzle, ending.answer.is_right
    chip = Span(" SOLVED ", "friend") if is_right else Span(" MISSED ", "alarm")
    left = chip, Span(f" {lines.standing(ending)}", "bright")
    theme = f"Theme: {with_and(puzzle.themes)}"
    rated = f"{theme} · puzzle rated {puzzle.rating}" if puzzle.rating else theme
    return [_bar(left, (f"{rated} · {puzzle.name}", rated, theme, f"Theme: {puzzle.themes[0]}"), width)]


def _bar(left: Row, rights: tuple[str, ...], width: int) -> Row:
    right = first_fitting(((Span(f"{text} "),) for text in rights), width - width_of(left) - 2)
    return inked(spread(left, right, width), "picked")
