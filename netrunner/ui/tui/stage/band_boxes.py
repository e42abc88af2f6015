"""How a system looks on a map in bands: its name and danger, and under them its draw, or what guards the target."""

from netrunner.protocol.view import SystemView, View
from netrunner.text.draws import answers_threat, keeper_name
from netrunner.text.systems import calling_text
from netrunner.text.words import program_label, system_kind_label, who_label
from netrunner.ui.tui.appearance import edges, glyph
from netrunner.ui.tui.rows import Block, Row, Span, first_fitting, spread, text_of, width_of
from netrunner.ui.tui.stage import boxes

_PADDED = 16
"""From this width a box has a margin on both sides, and a gap after its sign."""


def band_box(view: View, system: SystemView, width: int, height: int, *, is_picked: bool, is_remote: bool) -> Block:
    """A remote system is neither on the line nor one step from its end, and is drawn quietly."""
    sign = _sign(view, system)
    if width == 1:
        return [(sign._replace(ink="cursor") if is_picked else sign,)]
    left, right = edges()
    is_padded = width >= _PADDED or system is view.systems[0]
    right = right if is_padded else right.strip()
    is_goal = boxes.is_goal(view, system.name)
    ink = "prize" if is_goal else "key" if system.name in view.line else "text" if is_remote else "bright"
    name = Span(system.name, "cursor" if is_picked else ink)
    lead = ((Span(left), sign, Span(" ")) if is_padded else (sign,)) if sign.text else (Span(left),)
    head = first_fitting([(*lead, name)], width - len(right)) or (sign, name)
    room, marks = width - len(right) - width_of(head), boxes.danger_marks(system)
    lines = _lines(view, system, height - 1)
    if height == 1:
        tail = first_fitting([(*_lines(view, system, 1)[0][-1], *marks), marks], room)
    else:
        tail = first_fitting([marks or _way_in(view, system)], room - (not marks))
    rows = [spread(head, (*tail, Span(right)), width)]
    for place, wordings in enumerate(lines):
        end = (*(marks if place == 0 and not tail else ()), Span(right))
        margin = Span(left if is_padded or not _starts_with_a_sign(wordings) else left.strip())
        line = first_fitting(((margin, *each) for each in wordings), width - width_of(end))
        rows.append(spread(line or (Span(left),), end, width))
    return rows


def _starts_with_a_sign(wordings: list[Row]) -> bool:
    return text_of(wordings[0])[1:2] == " "


def _sign(view: View, system: SystemView) -> Span:
    if system.name == view.at:
        return Span(glyph("you"), "you")
    if system is view.systems[0] or system.down or boxes.is_goal(view, system.name):
        return boxes.sign_of(view, system)
    return Span(glyph("threat") if answers_threat(system) else "", "danger")


def _way_in(view: View, system: SystemView) -> Row:
    return () if system is view.systems[0] else (boxes.way_in(system),)


def _lines(view: View, system: SystemView, count: int) -> list[list[Row]]:
    """For each row under the name, its wordings from the fullest down."""
    kind: list[Row] = [(Span(system_kind_label(system.kind), "dim"),), ()]
    if calling_text(system):
        kind = [(boxes.way_in(system),), ()]
    elif answers_threat(system) and view.job.threat:
        kind = [
            (Span(text, "risk"),) for text in (f"answers {program_label(view.job.threat)}", "answers threat")
        ] + kind
    others = [(each,) for each in boxes.attractions(view, system) if each.ink != "prize"]
    facts: list[list[Row]] = [*_guards(view, system), [(each,) for each in boxes.draw_labels(system)] or [*others]]
    facts = [wordings for wordings in facts if wordings]
    blank: list[Row] = [()]
    lines = [kind, *facts] if len(facts) < count else facts
    return (lines + [blank] * count)[:count]


def _guards(view: View, system: SystemView) -> list[list[Row]]:
    """The target's threat and its keeper."""
    threat = program_label(view.job.threat) if view.job.threat else ""
    # One who is on the net is drawn under the box.
    is_drawn = any(who_label(each.name) == keeper_name(view) for each in (*view.opponents, *view.last_seen))
    guards = [(glyph("threat"), threat, "danger"), (glyph("keeper"), "" if is_drawn else keeper_name(view), "warn")]
    return [
        [(Span(text, ink),) for text in (f"{sign} {name}", sign + name, sign)]
        for sign, name, ink in guards
        if name and system.name == view.job.system and system.draw is None
    ]
