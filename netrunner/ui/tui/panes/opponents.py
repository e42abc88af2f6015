"""Other deckers: their signs, the card of one of them, and a list of them all."""

from rich.cells import cell_len

from netrunner import content
from netrunner.protocol.opponents import OpponentView
from netrunner.protocol.view import View
from netrunner.text import opponents as described
from netrunner.text.vocabulary import reword
from netrunner.text.words import countdown, moment_text, opponent_kind_label, who_label
from netrunner.ui.tui.appearance import glyph, key_for
from netrunner.ui.tui.boxes import boxed, indented
from netrunner.ui.tui.cursor import Target, deckers_in_order, target_of
from netrunner.ui.tui.rows import Block, Row, Span, flowed, inked, joined, padded, wrapped


def sign(view: View, other: OpponentView) -> Span:
    role = described.role_of(view, other)
    if other in view.last_seen:
        return Span(glyph("last-seen"), "dim", target_of(view, other))
    if role == "own-drone" or other.truce:
        ink = "good"
    elif other.asleep:
        ink = "dim"
    else:
        ink = "alarm" if other.side == "staff" or other.grudge else "rival"
    return Span(glyph(role), ink, target_of(view, other))


def name_tag(view: View, other: OpponentView) -> Span:
    mark = sign(view, other)
    return mark._replace(text=f"{mark.text}{who_label(other.name)}")


def in_brief(view: View, other: OpponentView) -> Row:
    """What follows his name where he has only one line."""
    facts = [*described.standing(view, other)[:2], described.Fact(described.doing_text(other), "warn")]
    facts.append(described.Fact(described.age_text(view, other) or described.kind_text(other), "dim"))
    return joined(([Span(*fact)] for fact in facts if fact.text), ", ")


def card_pane(view: View, other: OpponentView, width: int, height: int) -> Block:
    """What changes comes first, so that a small card loses only what `?` would tell anyway."""
    room, kind, temper = width - 4, content.opponents().kinds[other.kind], described.temper_of(other)
    where, doing = described.whereabouts(view, other), described.doing_text(other)
    state = [Span(where[0].upper() + where[1:], "bright"), *(Span(*fact) for fact in described.standing(view, other))]
    rows = flowed([*state, Span(doing, "warn")], room) + _next_move(view, other)
    for texts, ink in ((described.intelligence(other), "good"), (described.arsenal(other), "ice")):
        rows += [row for text in texts for row in wrapped(text, room, ink)]
    avatar = f"Looks like {other.avatar}." if other.avatar else ""
    about = [avatar, f"{temper[0]}: {temper[1]}" if temper else "", kind.summary]
    notes = [row for text in filter(None, about) for row in wrapped(reword(text), room, "hint")]
    detail = [(), *wrapped(reword(content.programs().get(other.kind, kind).detail), room, "dim")]
    rows += [(), *notes] if len(rows) + len(notes) < height - 2 else notes
    rows += detail if len(rows) + len(detail) <= height - 2 else []
    others = f"{key_for('next-opponent')}: next" if len(described.everyone(view)) > 1 else ""
    more = f"{key_for('help')}: more" if len(rows) > height - 2 else others
    title = name_tag(view, other), Span(f" · {opponent_kind_label(other.kind)}", "bright")
    foot = joined([Span(figure, "dim")] for figure in described.figures(other))
    return boxed(indented(rows), width, height, title, focused=True, corner=more, foot=foot)


def roster_pane(view: View, picked: Target | None, width: int, height: int) -> Block:
    others = deckers_in_order(view)
    tags = [name_tag(view, other) for other in others]
    places = [described.place_text(other.system, other.area) for other in others]
    tag_width, place_width = max(cell_len(tag.text) for tag in tags), max(map(cell_len, places))
    rows = []
    for other, tag, place in zip(others, tags, places, strict=True):
        gap = Span(f"{' ' * (tag_width - cell_len(tag.text))}  {padded(place, place_width)}  ")
        row = Span(" "), tag._replace(ink="cursor") if tag.hit == picked else tag, gap, *in_brief(view, other)
        rows.append(inked(row, hit=tag.hit))
    more = f"{key_for('next-opponent')}: " + (f"{len(rows) - height + 2} more" if len(rows) > height - 2 else "pick")
    return boxed(rows, width, height, "Who is about", corner=more)


def _next_move(view: View, other: OpponentView) -> Block:
    moment = next((each for each in view.timeline if each.who == other.name), None)
    if moment is None:
        return []
    move = moment_text(moment).removeprefix(who_label(other.name)).lstrip(": ")
    text = f"{move}, in {countdown(moment.at_ms - view.clock_ms)}"
    return [(Span("Next: ", "dim"), Span(text, "danger" if moment.danger else ""))]
