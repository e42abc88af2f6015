"""A system's ice as a wiring diagram, area by area, with its files and its log."""

from netrunner import content
from netrunner.protocol.view import FLOOR, STOPPED, VAULT, FileView, IceView, SystemView, View, WireView
from netrunner.text import opponents, systems
from netrunner.text import systems as described
from netrunner.text.jobs import goal_timing
from netrunner.text.themes import danger_of
from netrunner.text.vocabulary import reword
from netrunner.text.words import duration, key_label, system_kind_label
from netrunner.ui.tui.look import glyph, key_for, look
from netrunner.ui.tui.panes.opponents import in_brief, name_tag, sign
from netrunner.ui.tui.rows import Block, Row, Span, boxed, inked, joined, width_of, window, wrapped
from netrunner.ui.tui.targets import Target, decker_named, deckers_in, devices_by_name, files_by_name, targets_inside

GUTTER = 9
_ROOM_FOR_GUTTER, _NAME_AND_A_FACT = 42, 3
_DANGER_INKS = ("dim", "warn", "danger")


def wiring_pane(view: View, name: str, picked: Target | None, width: int, height: int) -> Block:
    system, inner = view.system(name), width - 2
    card = _card(view, system, inner, whole=picked is None or height > 14)
    has_gutter = inner >= _ROOM_FOR_GUTTER
    lines = [
        (target, line)
        for target in targets_inside(system, deckers_in(view, name))
        if picked or not (target.kind == "area" or (target.kind == "log" and not _is_dirty(system)))
        for line in _lines_of(view, system, target, inner - (GUTTER if has_gutter else 1), is_picked=target == picked)
    ]
    own = [index for index, (target, _) in enumerate(lines) if target == picked]
    shown = window(len(card) + len(lines), len(card) + own[len(own) // 2] if own else 0, height - 2)
    rows, area = card[shown.start : shown.stop], None
    for index in range(max(0, shown.start - len(card)), shown.stop - len(card)):
        target, line = lines[index]
        margin = _gutter(view, system, target.area if target.area != area else "") if has_gutter else ()
        pointer = Span("▸", "accent") if own and index == own[0] else Span(" ")
        rows.append(inked((*margin, pointer, *line), hit=target))
        area = target.area
    if picked is None or height > 14:
        summary = wrapped(reword(content.system_tables().kinds[system.kind].summary), inner - 1, "hint")
        if len(rows) + len(summary) <= height - 2:
            rows += [()] * (height - 2 - len(rows) - len(summary)) + [(Span(" "), *row) for row in summary]
    more = "↑" * (shown.start > 0) + "↓" * (shown.stop < len(card) + len(lines))
    return boxed(
        rows,
        width,
        height,
        (Span(system.label, "bright"),),
        focused=picked is not None,
        corner=(Span(f"more {more}" if picked else f"{key_for('next-pane')}: more", "warn"),) if more else (),
        foot=_foot(system, width - 5),
    )


def danger_mark(grade: int) -> Row:
    return (Span(f"{glyph('peril') * grade} {look().module.danger[grade - 1]}", _DANGER_INKS[grade - 1]),)


def _foot(system: SystemView, width: int) -> Row:
    """The grade of its danger, and as many facts as fit."""
    parts = [danger_mark(grade)] if (grade := danger_of(system)) else []
    parts += [(Span(fact, "dim"),) for fact in described.system_facts(system)]
    while len(parts) > 1 and width_of(joined(parts)) > width:
        parts.pop()
    return joined(parts)


def piece_ink(view: View, system: SystemView, piece: IceView) -> str:
    if piece.state in STOPPED:
        return "struck"
    if content.programs()[piece.program].harms and _launch_in_ms(view, system, piece) is None:
        return "danger"
    if _launch_in_ms(view, system, piece) is not None:
        return "alarm"
    return "dim" if piece.passed or piece.state != "running" else "ice"


def _card(view: View, system: SystemView, width: int, *, whole: bool) -> Block:
    """What is worth knowing before going there."""
    if not whole:
        return []
    kind = system_kind_label(system.kind)
    rows = wrapped(
        ", ".join([kind, system.city, *described.build_facts(system), *described.machine_facts(system)]),
        width - 1,
        "dim",
    )
    if shut := described.calling_text(system):
        rows += wrapped(shut[0].upper() + shut[1:], width - 1, "danger")
    for key in view.keys:
        if key.kept_at == system.name and not key.held:
            rows += wrapped(f"{glyph('key')} {key.system} {key_label(key)}", width - 1, "warn")
    held = [key_label(key) for key in view.keys if key.system == system.name and key.held and key.kind != "notes"]
    own = [systems.dropped_text(piece) for piece in view.dropped if piece.system == system.name]
    own += [opponents.tripwire_text(wire) for wire in view.tripwires if wire.system == system.name and wire.mine]
    traps = [opponents.tripwire_text(wire) for wire in view.tripwires if wire.system == system.name and not wire.mine]
    if threats := "; ".join(filter(None, (opponents.rewired_text(view, system.owner), *traps))):
        rows += wrapped(threats, width - 1, "danger")
    if boons := [*[f"You hold: {', '.join(dict.fromkeys(held))}"] * bool(held), *described.advantages(system), *own]:
        rows += wrapped("; ".join(boons), width - 1, "good")
    if trust := described.trust_text(system):
        rows += wrapped(trust.capitalize(), width - 1, "warn")
    if not system.scouted and system.access != "admin":
        rows += wrapped(
            "Not scouted: there may be ice." if not system.ice else "Not scouted: may hold more.", width - 1, "dim"
        )
    return [(Span(" "), *row) for row in rows]


def _gutter(view: View, system: SystemView, area: str) -> Row:
    if (view.at, view.area) == (system.name, area):
        return Span(glyph("you"), "you"), Span(f"{area:<{GUTTER - 2}}", "bright")
    marks = (sign(view, each) for each in view.opponents if area and (each.system, each.area) == (system.name, area))
    return next(marks, Span(" ")), Span(f"{area:<{GUTTER - 2}}", "dim")


def _is_dirty(system: SystemView) -> bool:
    return system.log is not None and (system.log.evidence > 0 or system.log.unsure)


def _lines_of(view: View, system: SystemView, target: Target, width: int, *, is_picked: bool) -> Block:
    piece = system.piece(target.name) if target.kind == "ice" else None
    title, *tags = _piece_head(view, system, piece) if piece else _thing_head(view, system, target)
    head: Row = (Span(title.text, "cursor") if is_picked else title, *tags)
    while target.kind == "decker" and len(head) > _NAME_AND_A_FACT and width_of(head) > width:
        head = head[:-2]
    if piece is None or piece.state in STOPPED or not piece.wires:
        return [head]
    wires = [_wire(system, piece, wire) for wire in piece.wires]
    indent = width_of(head) + 1
    if indent + 1 + max(map(width_of, wires)) > width:
        return [head, *((Span(" └" if wire is wires[-1] else " ├", "wire"), *wire) for wire in wires)]
    first = (*head, Span(" ┬" if len(wires) > 1 else " ─", "wire"), *wires[0])
    return [first, *((Span(" " * indent + ("└" if wire is wires[-1] else "├"), "wire"), *wire) for wire in wires[1:])]


def _piece_head(view: View, system: SystemView, piece: IceView) -> Row:
    head = [Span(described.piece_title(piece), piece_ink(view, system, piece))]
    if piece.guards and piece.guards != FLOOR:
        head.append(Span(f" on {piece.guards}", "dim"))
    if (lock := described.lock_text(piece)) and piece.state == "running" and not piece.passed:
        head.append(Span(f" {lock}", "warn"))
    if runner := opponents.runner_text(piece):
        head.append(Span(f" {runner}", "warn"))
    if piece.integral:
        head.append(Span(" integral", "warn"))
    # A wall on a door is down for a moment only, so from afar that is old news.
    is_stale = piece.state == "lapsed" and piece.guards in system.areas and system.name not in view.line
    if (state := described.piece_state(piece)) and not is_stale:
        head.append(Span(f" {state}", "dim" if state == "dormant" else "good"))
    if (in_ms := _launch_in_ms(view, system, piece)) is not None:
        head.append(Span(f" in {duration(in_ms)}", "danger"))
    elif not (piece.mapped or piece.run_by or piece.passed or piece.state in STOPPED):
        head.append(Span(" wires?", "dim"))
    return tuple(head)


def _thing_head(view: View, system: SystemView, target: Target) -> Row:
    if other := decker_named(view, target.name) if target.kind == "decker" else None:
        return name_tag(view, other), Span(" " if other.area else " somewhere, ", "dim"), *in_brief(view, other)
    if target.kind == "log" and system.log:
        return Span(f"{glyph('log')} log"), Span(
            f" {described.log_text(system.log)}", "warn" if _is_dirty(system) else "dim"
        )
    if target.kind == "device":
        device = devices_by_name(system)[target.name]
        goal = next((goal for goal in view.job.goals if (goal.system, goal.thing) == (system.name, device.name)), None)
        state = systems.protection(device) or (goal_timing(goal, view.clock_ms) if goal else "")
        is_spent = device.used or (goal is not None and goal.done)
        return Span(f"{glyph('device')} {device.label}", "dim" if is_spent else "prize" if goal else "accent"), Span(
            f" {state}", "warn"
        )
    if target.kind == "file":
        return _file_head(view, files_by_name(system)[target.name])
    if system.name == view.job.system and target.area == VAULT and view.job.prize and not view.job.goals[0].done:
        is_looking = (view.at, view.area) == (system.name, VAULT)
        return (Span(f"{glyph('prize')} the prize, {'unlisted: search' if is_looking else 'unseen'}", "prize"),)
    return (Span("nothing known", "dim"),)


def file_mark(view: View, file: FileView) -> Span:
    if file.prize or any(goal.thing == file.name for goal in view.job.goals):
        return Span(glyph("prize"), "prize")
    return (
        Span(glyph("file"))
        if file.kind == "paper"
        else Span(glyph("record" if file.kind == "record" else "loot"), "good")
    )


def _file_head(view: View, file: FileView) -> Row:
    mark = file_mark(view, file)
    if file.prize and view.job.goals[0].done:
        return Span(f"{mark.text} {file.label}", mark.ink), Span(
            " altered" if file.state == "altered" else " yours", "dim"
        )
    unread = [glyph("unread")] * systems.is_unread(file)
    facts = systems.file_facts(file) or ["read"] * (file.kind == "paper" and not unread)
    warnings = Span("".join(f" {each}" for each in (*unread, *systems.file_obstacles(file))), "warn")
    return Span(f"{mark.text} {file.label}", mark.ink), warnings, Span(f" {', '.join(facts)}", "dim")


def _wire(system: SystemView, piece: IceView, wire: WireView) -> Row:
    label = Span(described.wire_label(wire), "warn")
    if wire.launch == piece.name:
        return Span("←", "wire"), label
    target = system.piece(wire.launch)
    ink = "danger" if wire.order else "struck" if target and target.state in STOPPED else "ice"
    return label, Span("→ ", "wire"), Span(described.wire_target(wire), ink)


def _launch_in_ms(view: View, system: SystemView, piece: IceView) -> int | None:
    for moment in view.timeline:
        if (moment.kind, moment.system, moment.name) in (
            ("launch", system.name, piece.name),
            ("surge", system.name, piece.name),
        ):
            return moment.at_ms - view.clock_ms
    return None
