"""The numbered options: each with its time, its odds, its arithmetic and its worst case."""

from collections.abc import Sequence

from rich.cells import cell_len

from netrunner.protocol.actions import Note
from netrunner.protocol.options import Option
from netrunner.text.options import threat_text, working_text
from netrunner.text.words import duration, note_text, percent, words
from netrunner.ui.tui.appearance import glyph, key_for
from netrunner.ui.tui.menus.items import MenuItem
from netrunner.ui.tui.rows import Block, Row, Span, fit, flowed, inked, padded, width_of

_EVIDENCE = ("evidence", "miss-evidence")
_HOPELESS = ("unguessable", "inimitable")
_MOST_DETAILS = 20
_EXPENDABLE = ("danger", "", "warn", "accent", "dim")
_MORE = Span(" …", "dim")
_GOOD_ODDS, _POOR_ODDS = 0.7, 0.4


def option_rows(choices: Sequence[MenuItem], width: int, most: int, *, numbered: bool = True) -> Block:
    """An option runs on to further lines while there are lines to spare. `?` always has the whole of it."""
    if not choices:
        return [fit((Span("   Nothing to do to this from here.", "dim"),), width)]
    if len(choices) > most:
        return [*option_rows(choices[: most - 1], width, most - 1), _overflow(choices, most - 1, width)]
    label_width = max(cell_len(choice.label) for choice in choices)
    keys = [key_for("option", index) if numbered else " " for index in range(len(choices))]
    heads = [_head(key, choice, label_width) for key, choice in zip(keys, choices, strict=True)]
    room = width - width_of(heads[0]) - 1
    lines = [flowed(_details(choice), room) or [()] for choice in choices]
    if sum(map(len, lines)) > most:
        lines = [flowed(_details(choice, terse=True), room) or [()] for choice in choices]
    while sum(map(len, lines)) > most:
        index = max(reversed(range(len(lines))), key=lambda index: len(lines[index]))
        lines[index] = _shortened(_details(choices[index], terse=True), room, len(lines[index]) - 1)
    rows: Block = []
    for number, (head, details) in enumerate(zip(heads, lines, strict=True), start=1):
        margins = [head, *[(Span(" " * width_of(head)),)] * (len(details) - 1)]
        rows += [inked(fit(margin + line, width), hit=number) for margin, line in zip(margins, details, strict=True)]
    return rows


def _overflow(choices: Sequence[MenuItem], first: int, width: int) -> Row:
    """The options that have no line of their own, together on one."""
    spans: list[Span] = []
    for number, choice in enumerate(choices[first:], start=first + 1):
        odds = [_odds(choice)] if choice.option and choice.option.odds != 1 else []
        key = Span(f" {key_for('option', number - 1)} ", "key")
        spans += inked((key, Span(f"{choice.label} "), *odds, Span(" ")), hit=number)
    return fit(spans, width)


def odds_ink(odds: float) -> str:
    return "good" if odds >= _GOOD_ODDS else "warn" if odds >= _POOR_ODDS else "danger"


def _odds(choice: MenuItem) -> Span:
    option = choice.option
    is_hopeless = option is not None and option.blocked is not None and option.blocked.kind in _HOPELESS
    if option is None or is_hopeless or not (choice.macro or option.working):
        return Span("")
    ink = "warn" if option.odds is None else odds_ink(option.odds)
    return Span(percent(option.odds), ink if choice.macro else "dim")


def _head(key: str, choice: MenuItem, label_width: int) -> Row:
    if choice.turns_page:
        return Span(f" {key} ", "key"), Span(padded(f"{choice.label} ({key_for('more')})", label_width + 15), "bright")
    can, odds = choice.macro is not None, _odds(choice)
    logged = can and choice.option is not None and any(note.kind in _EVIDENCE for note in _notes(choice.option))
    return (
        Span(f" {key} ", "key" if can else "dim"),
        Span(padded(choice.label, label_width), "bright" if can else "dim"),
        Span(f"{duration(choice.time_ms) if choice.time_ms else 'now' if can else '':>8}", "" if can else "dim"),
        Span(f"{odds.text:>5}", odds.ink),
        Span(f"{glyph('log') if logged else ' '} ", "warn"),
    )


def _notes(option: Option) -> list[Note]:
    """Leaves out the notes about a miss, if the option cannot miss."""
    return [note for note in option.notes if not (option.odds == 1 and note.kind.startswith("miss-"))]


def _details(choice: MenuItem, *, terse: bool = False) -> list[Span]:
    option = choice.option
    if option and option.blocked:
        return [Span(note_text(option.blocked), "dim")]
    spans = [Span(choice.warning, "warn"), Span(choice.remark, "accent" if choice.macro else "dim")]
    if option:
        cannot_miss = option.working and option.odds == 1
        threat = None if option.threat and option.threat.on_miss and cannot_miss else option.threat
        notes = [note for note in _notes(option) if not (terse and note.kind in _EVIDENCE)]
        minor = [note for note in notes if note.kind not in words().grave]
        spans = [
            Span(working_text(option.working) if option.working else ""),
            Span(threat_text(threat) if threat else "", "danger"),
            *(Span(note_text(note), "danger") for note in notes if note.kind in words().grave),
            *spans,
            *(Span(note_text(note), "dim" if note.kind in _EVIDENCE else "warn") for note in minor),
        ]
    # The gravest come first, and a crowd can add more than any screen could show.
    return [span for span in spans if span.text][:_MOST_DETAILS]


def _shortened(details: list[Span], room: int, most: int) -> list[Row]:
    """Whole details go, the least grave first, so that what is left off is never the worst case."""
    while len(details) > 1 and len(flowed(details, room - len(_MORE.text))) > most:
        details.remove(max(reversed(details), key=lambda span: _EXPENDABLE.index(span.ink)))
    *first, last = flowed(details, room - len(_MORE.text))
    return [*first, (*last, _MORE)]
