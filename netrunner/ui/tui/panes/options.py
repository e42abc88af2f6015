"""The numbered options: each with its time, its odds, its arithmetic and its worst case."""

from collections.abc import Sequence

from rich.cells import cell_len

from netrunner.protocol.actions import Note
from netrunner.protocol.options import Option
from netrunner.text.options import threat_text, working_text
from netrunner.text.words import duration, note_text, percent, words
from netrunner.ui.tui.look import glyph, key_for
from netrunner.ui.tui.menus.items import MenuItem
from netrunner.ui.tui.rows import Block, Row, Span, fit, inked, joined, padded, width_of

_EVIDENCE = ("evidence", "miss-evidence")
_HOPELESS = ("unguessable", "inimitable")
_MOST_DETAILS = 20
_EXPENDABLE = ("danger", "", "warn", "accent", "dim")
_MORE = Span(" …", "dim")
_ODDS_INKS = ((0.7, "good"), (0.4, "warn"), (0, "danger"))


def option_rows(choices: Sequence[MenuItem], width: int, most: int, *, numbered: bool = True) -> Block:
    """An option runs on to further lines while there are lines to spare. `?` always has the whole of it."""
    if not choices:
        return [fit((Span("   Nothing to do to this from here.", "dim"),), width)]
    if len(choices) > most:
        return [*option_rows(choices[: most - 1], width, most - 1), _overflow(choices, most - 1, width)]
    label_width = max(cell_len(choice.label) for choice in choices)
    heads = [
        _head(key_for("option", index) if numbered else " ", choice, label_width)
        for index, choice in enumerate(choices)
    ]
    room = width - width_of(heads[0]) - 1
    lines = [_flowed(_details(choice), room) for choice in choices]
    if sum(map(len, lines)) > most:
        lines = [_flowed(_details(choice, terse=True), room) for choice in choices]
    while sum(map(len, lines)) > most:
        index = max(reversed(range(len(lines))), key=lambda index: len(lines[index]))
        lines[index] = _shortened(_details(choices[index], terse=True), room, len(lines[index]) - 1)
    rows: Block = []
    for number, (head, details) in enumerate(zip(heads, lines, strict=True), start=1):
        margins = [head, *[(Span(" " * width_of(head)),)] * (len(details) - 1)]
        rows += [inked(fit(margin + line, width), hit=number) for margin, line in zip(margins, details, strict=True)]
    return rows


def _overflow(choices: Sequence[MenuItem], first: int, width: int) -> Row:
    """Those that have no line of their own share the last."""
    spans: list[Span] = []
    for number, choice in enumerate(choices[first:], start=first + 1):
        odds = [_odds(choice)] if choice.option and choice.option.odds != 1 else []
        spans += inked(
            (Span(f" {key_for('option', number - 1)} ", "key"), Span(f"{choice.label} "), *odds, Span(" ")), hit=number
        )
    return fit(spans, width)


def _odds(choice: MenuItem) -> Span:
    option = choice.option
    is_hopeless = option is not None and option.blocked is not None and option.blocked.kind in _HOPELESS
    if option is None or is_hopeless or not (choice.macro or option.working):
        return Span("")
    ink = "warn" if option.odds is None else next(ink for least, ink in _ODDS_INKS if option.odds >= least)
    return Span(percent(option.odds), ink if choice.macro else "dim")


def _head(key: str, choice: MenuItem, label_width: int) -> Row:
    if choice.turns_page:
        return Span(f" {key} ", "key"), Span(padded(f"{choice.label} ({key_for('more')})", label_width + 15), "bright")
    can, odds = choice.macro is not None, _odds(choice)
    logged = can and choice.option is not None and any(note.kind in _EVIDENCE for note in _notes(choice.option))
    return (
        Span(f" {key} ", "key" if can else "dim"),
        Span(padded(choice.label, label_width), "bright" if can else "dim"),
        Span(f"{duration(choice.time_ms) if choice.time_ms else 'now' * can:>8}", "" if can else "dim"),
        Span(f"{odds.text:>5}", odds.ink),
        Span(f"{glyph('log') if logged else ' '} ", "warn"),
    )


def _notes(option: Option) -> list[Note]:
    """What a miss would bring is no news of a sure thing."""
    return [note for note in option.notes if not (option.odds == 1 and note.kind.startswith("miss-"))]


def _details(choice: MenuItem, *, terse: bool = False) -> list[Span]:
    option = choice.option
    if option and option.blocked:
        return [Span(note_text(option.blocked), "dim")]
    spans = [Span(choice.warning, "warn"), Span(choice.remark, "accent" if choice.macro else "dim")]
    if option:
        threat = (
            option.threat
            if option.threat and not (option.threat.on_miss and option.working and option.odds == 1)
            else None
        )
        notes = [note for note in _notes(option) if not (terse and note.kind in _EVIDENCE)]
        spans = [
            Span(working_text(option.working) if option.working else ""),
            Span(threat_text(threat) if threat else "", "danger"),
            *(Span(note_text(note), "danger") for note in notes if note.kind in words().grave),
            *spans,
            *(
                Span(note_text(note), "dim" if note.kind in _EVIDENCE else "warn")
                for note in notes
                if note.kind not in words().grave
            ),
        ]
    # The gravest come first, and a crowd can add more than any screen could show.
    return [span for span in spans if span.text][:_MOST_DETAILS]


def _shortened(details: list[Span], room: int, most: int) -> list[Row]:
    """Whole details go, the least grave first, so that what is left off is never the worst case."""
    while len(details) > 1 and len(_flowed(details, room - len(_MORE.text))) > most:
        details.remove(max(reversed(details), key=lambda span: _EXPENDABLE.index(span.ink)))
    *first, last = _flowed(details, room - len(_MORE.text))
    return [*first, (*last, _MORE)]


def _flowed(details: list[Span], room: int) -> list[Row]:
    lines: list[Row] = [()]
    for detail in details:
        longer = joined([lines[-1], [detail]]) if lines[-1] else (detail,)
        if lines[-1] and width_of(longer) > room:
            lines.append((detail,))
        else:
            lines[-1] = longer
    return lines
