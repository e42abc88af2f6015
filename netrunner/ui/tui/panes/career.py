"""The panes of the weeks between jobs."""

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
from netrunner.ui.tui.boxes import beside, boxed, in_columns, indented, more_arrows, selectable, window
from netrunner.ui.tui.panes.card_text import odds_ink
from netrunner.ui.tui.panes.news import TONE_INKS
from netrunner.ui.tui.rows import Block, Row, Span, fit, inked, joined, spread, text_row, wrapped

_AGE_WIDTH = 8


def status_bar(life: Life, width: int) -> Row:
    left: Row = Span(f" {printable(life.handle)} ", "bright"), Span(f" {words.chapter(life)}", "accent")
    left += (Span(f" · week {life.week}", "dim"),)
    heat = Span(f"Heat {life.heat}", {"raid": "danger", "police": "warn"}.get(words.heat_text(life), "dim"))
    strikes = Span("×" * life.failures, "danger"), Span("○" * (book().most_failures - life.failures), "dim")
    right = joined([(Span(words.money(life.money), "prize"),), (heat,), strikes])
    return inked(spread(left, (*right, Span(" ")), width), "bar")


def choice_row(choice: Choice, width: int) -> Row:
    is_open = not choice.blocked
    figures = [Span(f" {choice.gist}", "dim")]
    if choice.cost:
        figures.append(Span(f"{words.short_money(choice.cost):>7}", "prize" if is_open else "dim"))
    if choice.group == "legwork":
        odds = percent(choice.odds) if choice.weeks or choice.working else ""
        figures.append(Span(f"{odds:>5}", odds_ink(choice.odds) if is_open else "dim"))
    return spread((Span(f" {choice.label}", "" if is_open else "dim"),), (*figures, Span(" ")), width)


def choices_pane(choices: Sequence[Choice], picked: int, title: Row, foot: str, width: int, height: int) -> Block:
    shown = window(len(choices), picked, height - 2)
    rows = [selectable(choice_row(choices[place], width - 2), choices[place], choices[picked]) for place in shown]
    corner = text_row(more_arrows(shown, len(choices)), "warn")
    return boxed(rows, width, height, title, focused=True, corner=corner, foot=text_row(foot, "warn"))


def choice_card(choice: Choice, width: int, height: int) -> Block:
    terms: Block = [(Span(counted(choice.weeks, "week"), "accent"),)] if choice.weeks else []
    terms += [(Span(words.money(choice.cost), "prize"),)] if choice.cost else []
    if choice.working:
        terms.append((Span(percent(choice.odds), "bright"), Span(f" {words.working_text(choice)}", "dim")))
    rows: Block = ([joined(terms)] if terms else []) + wrapped(choice.effect, width - 4)
    rows += wrapped(choice.risk, width - 4, "warn") if choice.risk else []
    foot = (Span(f"Not now: {choice.blocked}", "danger"),) if choice.blocked else ()
    return boxed(indented(rows), width, height, choice.label, foot=foot)


def _you(life: Life, width: int) -> Block:
    body = Span(f"Body {life.body}", "good" if life.body > book().legwork.rest_body else "danger")
    rows: Block = [joined([(body,), (Span(f"Standing {life.standing}"),)])]
    rows += [(Span(f"Loot to fence: {words.money(life.goods)}", "prize"),)] if life.goods else []
    skills = " ".join(f"{name[:4].capitalize()} {skill}" for name, skill in life.skills.items())
    rows += [(Span(words.skills_text(life) if len(words.skills_text(life)) <= width else skills),)]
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
        age_text = Span(f"{age} mo  " if age > 0 else "new  ", ink)
        cells.append(spread((Span(words.program_text(each)),), (age_text,), size))
    return in_columns(cells, max(1, width // size))


def dossier_pane(life: Life, width: int, height: int) -> Block:
    """The current job and the player's figures, then as much else as fits."""
    job, you = _job(life, width - 4), _you(life, width - 4)
    parts = [job, you, [track(life)], _programs(life, width - 2), _past(life, width - 4)]
    rows = [*job, *you]
    for count in range(2, len(parts) + 1):
        airy = [row for part in parts[:count] if part for row in ((), *part)][1:]
        rows = airy if len(airy) <= height - 2 else rows
    return boxed(indented(rows), width, height, "You")


def news_rows(news: Sequence[NarratedEvent], width: int, *, fresh: bool = True) -> Block:
    inks = [("hint" if told.kind == "story" else TONE_INKS[told.tone]) if fresh else "dim" for told in news]
    texts = (words.news_text(told, appearance().module) for told in news)
    return [row for text, ink in zip(texts, inks, strict=True) for row in indented(wrapped(text, width - 2, ink))]


def news_pane(history: Sequence[NarratedEvent], fresh: int, width: int, height: int) -> Block:
    """The last `fresh` events are bright, and earlier ones dim."""
    old, new = history[max(0, len(history) - fresh - height) : len(history) - fresh], history[len(history) - fresh :]
    rows = (news_rows(old, width, fresh=False) + news_rows(new, width))[-height:]
    return [fit(row, width) for row in [()] * (height - len(rows)) + rows]


def between_jobs(life: Life, width: int, height: int) -> Block:
    """A replay's frame between two jobs, which has no choices to show."""
    left = max(34, width * 2 // 5)
    past = _past(life, width - left - 4)[-(height - 3) :]
    jobs = boxed(indented(past), width - left, height - 1, "Jobs")
    return [status_bar(life, width), *beside(dossier_pane(life, left, height - 1), jobs)]
