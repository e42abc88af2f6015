"""The line over the cards: what the cursor is on, in as many facts as fit."""

from collections.abc import Iterator

from netrunner import content
from netrunner.protocol.view import STOPPED, UNKNOWN, IceView, SystemView, View
from netrunner.text import opponents, systems
from netrunner.text.draws import answers_threat, holds_threat
from netrunner.text.themes import danger_of
from netrunner.text.vocabulary import reword
from netrunner.text.words import ice_label, listed, program_label, words
from netrunner.ui.tui.appearance import glyph
from netrunner.ui.tui.panes.mods import mod_text, mod_title
from netrunner.ui.tui.rows import Row, Span, width_of
from netrunner.ui.tui.stage import boxes, chips, people
from netrunner.ui.tui.stage.circuit import can_fire
from netrunner.ui.tui.stage.deck import program_state
from netrunner.ui.tui.targets import Target, files_by_name


def title_of(view: View, target: Target) -> Row:
    system = view.system(target.system)
    if piece := target.piece(system):
        skill = "unknown" if piece.skill is None else piece.skill
        return (Span(f"{chips.sign_of(piece)} {ice_label(piece.name)}", "bright"), Span(f", skill {skill}"))
    if other := target.decker(view):
        return people.token_of(view, other)
    if target.kind == "deck":
        return (Span(program_label(target.name) if target.name else "Your deck", "bright"),)
    if target.kind == "system":
        return boxes.sign_of(view, system), Span(f" {system.name}", "bright")
    if target.kind == "area":
        return (Span(words().areas[target.area].capitalize(), "bright"),)
    return (chips.loot_title(view, system, target)._replace(ink="bright"),)


def draw_caption(view: View, target: Target, width: int) -> Row:
    row: Row = Span(" "), *title_of(view, target)
    for place, fact in enumerate(each for each in _facts(view, target) if each.text):
        if width_of(longer := (*row, Span(" · " if place else "  ", "dim"), fact)) <= width:
            row = longer
    return row


def _facts(view: View, target: Target) -> Iterator[Span]:
    system = view.system(target.system)
    if target.kind not in ("system", "deck", "decker") and system.name != view.at:
        yield Span(f"on {system.name}", "accent")
    if piece := target.piece(system):
        yield from _piece_facts(view, system, piece)
    elif other := target.decker(view):
        yield Span(opponents.kind_text(other), "dim")
        yield from (Span(*fact) for fact in opponents.standing(view, other))
        yield Span(opponents.doing_text(other), "warn")
        yield from (Span(mod_title(name), "mod") for name in other.mods)
        yield Span(opponents.whereabouts(view, other), "dim")
    elif target.kind == "system":
        yield from _system_facts(view, system)
    elif target.kind == "deck" and target.name:
        yield program_state(view, target.name)
        yield Span(reword(content.programs()[target.name].summary), "dim")
    elif target.kind in ("file", "device", "log"):
        file = files_by_name(system).get(target.name) if target.kind == "file" else None
        yield Span(mod_text(file.mod) if file and file.mod else "", "draw-mod")
        yield from chips.loot_captions(view, system, target)


def _piece_facts(view: View, system: SystemView, piece: IceView) -> Iterator[Span]:
    door = words().areas.get(piece.guards or "")
    yield Span(
        f"bars {door}" if door and not chips.is_spent(piece) else "" if door else systems.ice_effect(piece), "dim"
    )
    yield from chips.state_captions(view, system, piece)
    for wire in (each for each in piece.wires if can_fire(piece, each)):
        what = "it fires" if wire.launch == piece.name else systems.step_label(wire.order or wire.launch or UNKNOWN)
        yield Span(f"{systems.wire_caption(wire) or 'then'}: {what}", "risk")


def _system_facts(view: View, system: SystemView) -> Iterator[Span]:
    yield Span("you are here" if system.name == view.at else "", "accent")
    if grade := danger_of(system):
        yield from boxes.danger_mark(grade)
    yield from boxes.attractions(view, system)
    if view.job.threat and (answers_threat(system) or holds_threat(view, system)):
        verb = "answers" if answers_threat(system) else "guarded by"
        yield Span(f"{glyph('threat')} {verb} {program_label(view.job.threat)}", "risk")
    yield Span("") if system.name == view.at else boxes.way_in(system)
    yield Span(f"{system.label}, in {system.city}", "dim")
    yield Span("" if system.scouted or system.access == "admin" else "not scouted", "warn")
    yield Span(listed(*(systems.step_label(each.name) for each in system.ice if each.state not in STOPPED)), "ice")
