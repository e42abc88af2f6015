"""The weeks between jobs, as rows of text."""

from collections.abc import Sequence

from rich.cells import cell_len

from netrunner import content
from netrunner.content.career import book
from netrunner.core.text import printable
from netrunner.protocol.career import Choice, Life
from netrunner.text import career as words
from netrunner.text.narration import NarratedEvent
from netrunner.text.words import counted, percent
from netrunner.ui.tui.appearance import appearance
from netrunner.ui.tui.panes.card_text import odds_ink
from netrunner.ui.tui.panes.news import TONE_INKS
from netrunner.ui.tui.rows import (
    Block,
    Row,
    Span,
    beside,
    filled,
    flowed,
    indented,
    inked,
    joined,
    spread,
    width_of,
    wrapped,
)

_AGE_WIDTH = 14


def status_bar(life: Life, width: int) -> Row:
    left: Row = Span(f" {printable(life.handle)} ", "bright"), Span(f" {words.chapter(life)}", "accent")
    left += (Span(f" · week {life.week}", "dim"),)
    heat = Span(f"Heat {life.heat}", {"raid": "danger", "police": "warn"}.get(words.heat_text(life), "dim"))
    strikes = Span("×" * life.failures, "danger"), Span("○" * (book().most_failures - life.failures), "dim")
    figures = [(Span(words.money(life.money), "prize"),), (heat,)]
    right = joined([*figures, (Span("Failures ", "dim"), *strikes)])
    right = right if width_of((*left, *right)) + 2 <= width else joined([*figures, strikes])
    return inked(spread(left, (*right, Span(" ")), width), "bar")


def choice_row(choice: Choice, width: int) -> Row:
    is_open = not choice.blocked
    figures = [Span(f" {choice.gist}", "dim")]
    if choice.cost:
        figures.append(Span(f"{words.short_money(choice.cost):>7}", "prize" if is_open else "dim"))
    if choice.group == "legwork":
        odds = percent(choice.odds) if choice.weeks or choice.working else ""
        figures.append(Span(f"{odds:>5}", odds_ink(choice.odds) if is_open else "dim"))
    return spread((Span(choice.label, "" if is_open else "dim"),), figures, width)


def choice_card(choice: Choice) -> Block:
    """A row for each paragraph."""
    terms: Block = [(Span(counted(choice.weeks, "week"), "accent"),)] if choice.weeks else []
    terms += [(Span(words.money(choice.cost), "prize"),)] if choice.cost else []
    if choice.working:
        terms.append((Span(percent(choice.odds), "bright"), Span(f" {words.working_text(choice)}", "dim")))
    rows: Block = [joined(terms), (Span(choice.effect),), (Span(choice.risk, "warn"),) if choice.risk else ()]
    return [row for row in rows if row]


def _you(life: Life, width: int) -> Block:
    body = Span(f"Body {life.body}", "good" if life.body > book().legwork.rest_body else "danger")
    rows: Block = [joined([(body,), (Span(f"Standing {life.standing}"),)])]
    rows += [(Span(f"Loot to fence: {words.money(life.goods)}", "prize"),)] if life.goods else []
    rows += flowed((Span(f"{name.capitalize()} {skill}") for name, skill in life.skills.items()), width)
    rows += wrapped(words.gear_text(life), width, "dim") if life.programs else []
    return rows + [row for line in words.lasting(life) for row in wrapped(line, width, "ice")]


def _job(life: Life, width: int) -> Block:
    if life.posting is None:
        return []
    rows = wrapped(f"{words.job_title(life.posting)}, tier {life.posting.tier}", width, "prize")
    for gain in life.gains:
        is_bad = gain.kind in ("wary", "cold")
        rows.append((Span("− " if is_bad else "+ ", "dim"), Span(words.gain_text(gain), "warn" if is_bad else "good")))
    return rows


def _past(life: Life, width: int) -> Block:
    inks = {"won": "dim"}
    return [row for each in life.past for row in wrapped(words.past_text(each), width, inks.get(each.result, "warn"))]


def track(life: Life) -> Row:
    """A mark for each job, with a gap between acts."""
    rounds, marks = book().rounds, list[Span]()
    for place, (act, _) in enumerate(rounds):
        marks += [Span("━━" if act is rounds[place - 1][0] else "┈┈", "wire")] if place else []
        if place < life.round:
            marks.append(Span("■", "good") if life.past[place].result == "won" else Span("×", "danger"))
        elif place == life.round:
            marks.append(Span("@", "you"))
        else:
            marks.append(Span("★" if place + 1 == len(rounds) else "□", "dim"))
    return tuple(marks)


def _programs(life: Life, width: int) -> Block:
    """Each program with its age, highlighted once that costs skill."""
    cells, size = [], max((cell_len(words.program_text(each)) for each in life.programs), default=0) + _AGE_WIDTH
    for each in life.programs:
        age = words.months(life.week - each.released)
        ink = "warn" if age >= content.rules().age_steps[0][0] else "dim"
        age_text = Span(f"{counted(age, 'month') if age > 0 else 'new'}   ", ink)
        cells.append(spread((Span(words.program_text(each)),), (age_text,), size))
    across = max(1, width // size)
    return [sum(cells[start : start + across], ()) for start in range(0, len(cells), across)]


def dossier(life: Life, width: int, height: int) -> Block:
    """The current job and the player's figures, then as much else as fits."""
    job, you = _job(life, width), _you(life, width)
    parts = [job, you, [track(life)], _programs(life, width + 3), _past(life, width)]
    rows = [*job, *you]
    for count in range(2, len(parts) + 1):
        airy = [row for part in parts[:count] if part for row in ((), *part)][1:]
        rows = airy if len(airy) <= height else rows
    return rows


def news_rows(news: Sequence[NarratedEvent], width: int, *, fresh: bool = True) -> Block:
    inks = [("hint" if told.kind == "story" else TONE_INKS[told.tone]) if fresh else "dim" for told in news]
    texts = (words.news_text(told, appearance().module) for told in news)
    return [row for text, ink in zip(texts, inks, strict=True) for row in indented(wrapped(text, width - 2, ink))]


def latest_news(history: Sequence[NarratedEvent], fresh: int, width: int, height: int) -> Block:
    """The last `fresh` events are bright, and earlier ones dim."""
    old, new = history[max(0, len(history) - fresh - height) : len(history) - fresh], history[len(history) - fresh :]
    rows = (news_rows(old, width, fresh=False) + news_rows(new, width))[-height:]
    return [()] * (height - len(rows)) + rows


def between_jobs(life: Life, width: int, height: int) -> Block:
    """A replay's frame between two jobs, which has no choices to show."""
    left, room = max(34, width * 2 // 5), height - 2
    right = width - left - 1
    you = _panel("YOU", dossier(life, left - 2, room), left, height - 1)
    jobs = _panel("JOBS", _past(life, right - 2)[-room:], right, height - 1)
    return [status_bar(life, width), *beside(you, filled([], 1, height - 1), jobs)]


def _panel(heading: str, rows: Block, width: int, height: int) -> Block:
    return [inked(row, "panel") for row in filled(indented([(Span(heading, "heading"),), *rows]), width, height)]
