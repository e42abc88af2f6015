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
from netrunner.ui.tui.look import look
from netrunner.ui.tui.panes.log import TONE_INKS
from netrunner.ui.tui.rows import Block, Row, Span, beside, boxed, fit, inked, joined, spread, window, wrapped

_GOOD_ODDS, _POOR_ODDS = 0.7, 0.4
_AGE_WIDTH = 8


def status_bar(life: Life, width: int) -> Row:
    left: Row = Span(f" {printable(life.handle)} ", "bright"), Span(f" {words.chapter(life)}", "accent")
    left += (Span(f" · week {life.week}", "dim"),)
    heat = Span(f"Heat {life.heat}", {"raid": "danger", "police": "warn"}.get(words.heat_text(life), "dim"))
    strikes = Span("×" * life.failures, "danger"), Span("○" * (book().most_failures - life.failures), "dim")
    right = joined([(Span(words.money(life.money), "prize"),), (heat,), strikes])
    return inked(spread(left, (*right, Span(" ")), width), "bar")


def choice_row(choice: Choice, width: int, *, is_picked: bool) -> Row:
    is_open = not choice.blocked
    ink = "good" if choice.odds >= _GOOD_ODDS else "warn" if choice.odds >= _POOR_ODDS else "danger"
    figures = [Span(f" {choice.gist}", "dim")]
    if choice.cost:
        figures.append(Span(f"{words.short_money(choice.cost):>7}", "prize" if is_open else "dim"))
    if choice.group == "legwork":
        figures.append(
            Span(f"{percent(choice.odds) * bool(choice.weeks or choice.working):>5}", ink if is_open else "dim")
        )
    row = spread((Span(f" {choice.label}", "" if is_open else "dim"),), (*figures, Span(" ")), width)
    return inked(row, "cursor" * is_picked, choice)


def choices_pane(choices: Sequence[Choice], picked: int, title: Row, foot: str, width: int, height: int) -> Block:
    shown = window(len(choices), picked, height - 2)
    rows = [choice_row(choices[place], width - 2, is_picked=place == picked) for place in shown]
    more = "↑" * (shown.start > 0) + "↓" * (shown.stop < len(choices))
    corner = (Span(more, "warn"),) * bool(more)
    return boxed(rows, width, height, title, focused=True, corner=corner, foot=(Span(foot, "warn"),) * bool(foot))


def choice_card(choice: Choice, width: int, height: int) -> Block:
    terms: Block = [(Span(counted(choice.weeks, "week"), "accent"),)] * bool(choice.weeks)
    terms += [(Span(words.money(choice.cost), "prize"),)] * bool(choice.cost)
    if choice.working:
        terms.append((Span(percent(choice.odds), "bright"), Span(f" {words.working_text(choice)}", "dim")))
    rows: Block = [joined(terms)] * bool(terms) + wrapped(choice.effect, width - 4)
    rows += wrapped(choice.risk, width - 4, "warn") * bool(choice.risk)
    foot = (Span(f"Not now: {choice.blocked}", "danger"),) * bool(choice.blocked)
    return boxed(_indented(rows), width, height, (Span(choice.label, "bright"),), foot=foot)


def _indented(rows: Sequence[Row]) -> Block:
    return [(Span(" "), *row) for row in rows]


def _you(life: Life, width: int) -> Block:
    body = Span(f"Body {life.body}", "good" if life.body > book().legwork.rest_body else "danger")
    rows: Block = [joined([(body,), (Span(f"Standing {life.standing}"),)])]
    rows += [(Span(f"Loot to fence: {words.money(life.goods)}", "prize"),)] * bool(life.goods)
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
    inks = ("dim" if each.result == "won" else "warn" for each in life.past)
    return [
        row for each, ink in zip(life.past, inks, strict=True) for row in wrapped(words.past_text(each), width, ink)
    ]


def track(life: Life) -> Row:
    """A mark for each job, with a gap between acts."""
    rounds, marks = book().rounds, list[Span]()
    for place, (act, _) in enumerate(rounds):
        marks += [Span("━━" if act is rounds[place - 1][0] else "┈┈", "wire")] * bool(place)
        if place < life.round:
            marks.append(Span("■", "good") if life.past[place].result == "won" else Span("×", "danger"))
        else:
            marks.append(
                Span("@", "you") if place == life.round else Span("★" if place + 1 == len(rounds) else "□", "dim")
            )
    return tuple(marks)


def _programs(life: Life, width: int) -> Block:
    """Each with its age, where that will count."""
    cells, size = [], max((cell_len(words.program_text(each)) for each in life.programs), default=0) + _AGE_WIDTH
    for each in life.programs:
        age = words.months(life.week - each.released)
        ink = "warn" if age >= content.rules().age_steps[0][0] else "dim"
        cells.append(
            spread((Span(words.program_text(each)),), (Span(f"{age} mo  " if age > 0 else "new  ", ink),), size)
        )
    across = max(1, width // size)
    return [
        tuple(span for cell in cells[start : start + across] for span in cell) for start in range(0, len(cells), across)
    ]


def dossier_pane(life: Life, width: int, height: int) -> Block:
    """What is in hand and who you are; then as much else as fits."""
    job, you = _job(life, width - 4), _you(life, width - 4)
    parts = [job, you, [track(life)], _programs(life, width - 2), _past(life, width - 4)]
    rows = [*job, *you]
    for count in range(2, len(parts) + 1):
        airy = [row for part in parts[:count] if part for row in ((), *part)][1:]
        rows = airy if len(airy) <= height - 2 else rows
    return boxed(_indented(rows), width, height, (Span("You", "bright"),))


def news_rows(news: Sequence[NarratedEvent], width: int, *, fresh: bool = True) -> Block:
    inks = [("hint" if told.kind == "story" else TONE_INKS[told.tone]) if fresh else "dim" for told in news]
    texts = (words.news_text(told, look().module) for told in news)
    return [row for text, ink in zip(texts, inks, strict=True) for row in _indented(wrapped(text, width - 2, ink))]


def news_pane(history: Sequence[NarratedEvent], fresh: int, width: int, height: int) -> Block:
    """The last `fresh` are news."""
    old, new = history[max(0, len(history) - fresh - height) : len(history) - fresh], history[len(history) - fresh :]
    rows = (news_rows(old, width, fresh=False) + news_rows(new, width))[-height:]
    return [fit(row, width) for row in [()] * (height - len(rows)) + rows]


def still(life: Life, width: int, height: int) -> Block:
    """For a replay, which has no choices to show."""
    left = max(34, width * 2 // 5)
    past = _past(life, width - left - 4)[-(height - 3) :]
    jobs = boxed(_indented(past), width - left, height - 1, (Span("Jobs", "bright"),))
    return [status_bar(life, width), *beside(dossier_pane(life, left, height - 1), jobs)]
