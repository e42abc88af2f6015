"""The numbered options: each with its time, its odds, its arithmetic and its worst case."""

from collections.abc import Sequence

from netrunner.narration.options import threat_text, working_text
from netrunner.narration.words import duration, note_text, percent
from netrunner.tui.menus import Choice
from netrunner.tui.rows import Block, Row, Span, fit, inked, joined, width_of

_GRAVE = (
    "integral",
    "guest-only",
    "miss-trips",
    "line-stands",
    "hunting",
    "keeper-there",
    "aborts",
    "closes",
    "raises-alert",
)
_ROUTINE = ("miss-evidence",)


def option_rows(choices: Sequence[Choice], width: int, most: int, *, numbered: bool = True) -> Block:
    """An option runs on to further lines while there are lines to spare. `?` always has the whole of it."""
    if not choices:
        return [fit((Span("   Nothing to do to this from here.", "dim"),), width)]
    label_width = max(len(choice.label) for choice in choices)
    heads = [_head(index, choice, label_width, numbered) for index, choice in enumerate(choices)]
    room = width - width_of(heads[0]) - 1
    lines = [_flowed(_details(choice), room) for choice in choices]
    if sum(map(len, lines)) > most:
        lines = [_flowed(_details(choice, terse=True), room) for choice in choices]
        # What is cut short must not be the worst case.
        lines = [
            own
            if len(own) == 1
            else _flowed(sorted(_details(choice, terse=True), key=lambda d: d.ink != "danger"), room)
            for own, choice in zip(lines, choices, strict=True)
        ]
    while sum(map(len, lines)) > max(most, len(choices)):
        longest = max(reversed(lines), key=len)
        longest[-2:] = [joined(longest[-2:])]
    rows: Block = []
    for index, (head, details) in enumerate(zip(heads, lines, strict=True)):
        margins = [head, *[(Span(" " * width_of(head)),)] * (len(details) - 1)]
        rows += [
            inked(fit((*margin, *line), width), hit=index + 1) for margin, line in zip(margins, details, strict=True)
        ]
    return rows


def _head(index: int, choice: Choice, label_width: int, numbered: bool) -> Row:
    option, can = choice.option, choice.errand is not None
    odds = percent(option.odds) if option and (can or option.working) else ""
    chance = option.odds if option else 1
    ink = (
        "dim"
        if not can
        else "warn"
        if chance is None
        else "good"
        if chance >= 0.7
        else "warn"
        if chance >= 0.4
        else "danger"
    )
    return (
        Span(f" {index + 1 if numbered else ' '} ", "key" if can else "dim"),
        Span(f"{choice.label:<{label_width}}", "bright" if can else "dim"),
        Span(f"{duration(choice.time_ms) if choice.time_ms else 'now' * can:>8}", "" if can else "dim"),
        Span(f"{odds:>5}  ", ink),
    )


def _details(choice: Choice, *, terse: bool = False) -> list[Span]:
    option, remark = choice.option, [Span(choice.remark, "accent" if choice.errand else "dim")] * bool(choice.remark)
    if option is None:
        return remark
    if option.blocked:
        return [Span(note_text(option.blocked), "dim")]
    notes = [note for note in option.notes if not (terse and note.kind in _ROUTINE)]
    grave = [Span(note_text(note), "danger") for note in notes if note.kind in _GRAVE]
    others = [
        Span(note_text(note), "dim" if note.kind in _ROUTINE else "warn") for note in notes if note.kind not in _GRAVE
    ]
    working = [Span(working_text(option.working))] if option.working else []
    threat = [Span(threat_text(option.threat), "danger")] if option.threat else []
    return [*working, *threat, *grave, *remark, *others]


def _flowed(details: list[Span], room: int) -> list[Row]:
    lines: list[Row] = [()]
    for detail in details:
        longer = joined([lines[-1], [detail]]) if lines[-1] else (detail,)
        if lines[-1] and width_of(longer) > room:
            lines.append((detail,))
        else:
            lines[-1] = longer
    return lines
