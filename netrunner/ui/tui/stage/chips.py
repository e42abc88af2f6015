"""How each thing on the board looks: chips of ice, loot, and the captions that go beside them."""

from collections.abc import Iterator

from rich.cells import cell_len

from netrunner import content
from netrunner.protocol.view import FLOOR, STOPPED, UNKNOWN, FileView, IceView, Moment, SystemView, View
from netrunner.text import systems
from netrunner.text.draws import brief_draw_text, is_drawn, is_on_offer
from netrunner.text.glossary import purpose_of
from netrunner.text.jobs import goal_timing
from netrunner.text.opponents import runner_text
from netrunner.text.vocabulary import reword
from netrunner.text.words import alert_label, counted, ice_label, listed, seconds
from netrunner.ui.tui.appearance import edges, glyph
from netrunner.ui.tui.rows import Block, Row, Span, cut, fit, lines_of, padded
from netrunner.ui.tui.stage.boxes import draw_sign
from netrunner.ui.tui.stage.circuit import can_fire
from netrunner.ui.tui.targets import Target, devices_by_name, files_by_name

_ROLE_COLOURS = {"shut": "ice", "wall": "ice", "watcher": "warn", "alarm": "warn", "mender": "good", "passive": "dim"}
"""Every other role is a danger."""
_COUNTDOWNS = {
    "launch": ("fires in", "danger"),
    "surge": ("strikes in", "danger"),
    "ask": ("missed in", "danger"),
    "repair": ("mended in", "warn"),
    "rebuild": ("rebuilt in", "warn"),
    "renew": ("back up in", "warn"),
    "corrode": ("dies in", "good"),
    "lapse": ("drops in", "good"),
}
_MOST_LABEL_ROWS = 3
_LONGEST_CORRODE_MS = 6000


def role_of(piece: IceView) -> str:
    """The name of its glyph, which also chooses its colour."""
    program = content.programs()[piece.program]
    roles = {
        "wall": program.gate == "wall",
        "shut": bool(program.gate),
        "killer": program.harms,
        "watcher": content.does(piece.program, "watches"),
        "alarm": content.does(piece.program, "raises-alert"),
        "trace": content.does(piece.program, "traces"),
        "mender": content.does(piece.program, "repairs-ice"),
        "attacker": program.danger > 0,
    }
    return next((role for role, applies in roles.items() if applies), "passive")


def is_spent(piece: IceView) -> bool:
    """Whether it is out of the player's way, for now."""
    return piece.state in (*STOPPED, "lapsed") or piece.passed


def sign_of(piece: IceView) -> str:
    if is_spent(piece):
        return glyph("open" if role_of(piece) in ("shut", "wall") else "down")
    return glyph("splice" if piece.spliced else "dormant" if piece.state == "dormant" else role_of(piece))


def ink_of(piece: IceView) -> str:
    if is_spent(piece):
        return "chip-dim"
    return "chip-accent" if piece.spliced else f"chip-{_ROLE_COLOURS.get(role_of(piece), 'danger')}"


def chip_size(piece: IceView, *, is_tall: bool) -> tuple[int, int]:
    """It is the same whatever is learnt of the piece later, so that a chip never has to move."""
    width = cell_len(ice_label(piece.name)) + len(" s  12 ")
    return (max(width, cell_len(systems.ice_effect(piece)) + 4), 2) if is_tall else (width, 1)


def chip(piece: IceView, width: int, height: int, ink: str, eaten: float = 0) -> Block:
    """A piece's triggers on itself and its orders are marks at its two ends. Corrode eats its colour from the right."""
    left, right = edges()
    left = glyph("self-firing") if any(wire.launch == piece.name for wire in piece.wires) else left
    right = "▒" if eaten else glyph("orders") if any(wire.order for wire in piece.wires) else right
    title = padded(f"{left}{sign_of(piece)} {systems.piece_title(piece)}", width - 1) + right
    rows = (Span(title, ink),), (Span(padded(f"   {systems.ice_effect(piece)}", width), f"{ink} plain"),)
    parts = (cut(row, round(width * (1 - eaten))) for row in rows[:height])
    return [(*whole, *(span._replace(ink="good") for span in gone)) for whole, gone in parts]


def share_eaten(view: View, system: SystemView, piece: IceView) -> float:
    """How far Corrode has got, out of the longest that it can take."""
    moments = (
        each for each in view.timeline if (each.kind, each.system, each.name) == ("corrode", system.name, piece.name)
    )
    left_ms = next((each.at_ms - view.clock_ms for each in moments), _LONGEST_CORRODE_MS)
    return max(0.1, 1 - left_ms / _LONGEST_CORRODE_MS) if piece.corroding else 0


def countdown_of(view: View, system: SystemView, piece: IceView) -> Moment | None:
    moments = (each for each in view.timeline if (each.system, each.name) == (system.name, piece.name))
    return next((each for each in moments if each.kind in _COUNTDOWNS), None)


def state_captions(view: View, system: SystemView, piece: IceView) -> Iterator[Span]:
    """How a piece stands, the most pressing first."""
    splice = "" if is_spent(piece) else systems.splice_text(piece)
    if moment := countdown_of(view, system, piece):
        verb, ink = (f"{splice} in", "key") if splice and moment.kind == "launch" else _COUNTDOWNS[moment.kind]
        yield Span(f"{verb} {seconds(moment.at_ms - view.clock_ms)}", ink)
    elif splice:
        yield Span(splice, "key")
    # A wall on a door is down for a moment only, so from afar that is old news.
    is_stale = piece.state == "lapsed" and piece.guards in system.areas and system.name not in view.line
    if piece.state == "dormant":
        yield Span(f"wakes at {alert_label(content.programs()[piece.program].wakes_at)}", "dim")
    elif (state := systems.piece_state(piece)) and not is_stale and not (moment and piece.corroding):
        yield Span(state, "good")
    if not is_spent(piece):
        yield from (Span(fact, "warn") for fact in _obstacles(system, piece) if fact)
        if not (piece.mapped or piece.run_by or role_of(piece) == "passive"):
            yield Span("wires unknown", "dim")


def wire_captions(system: SystemView, piece: IceView) -> Iterator[Span]:
    """Its wires that lead to no other chip."""
    for wire in (each for each in piece.wires if can_fire(piece, each)):
        if wire.launch == piece.name:
            yield Span(f"{glyph('self-firing')} fires {systems.wire_caption(wire)}", "warn")
        elif wire.order or system.piece(wire.launch) is None:
            what = f"{glyph('orders')} {systems.step_label(wire.order or UNKNOWN)}"
            yield Span(listed(what, systems.wire_caption(wire), between=" "), "risk")


def _obstacles(system: SystemView, piece: IceView) -> list[str]:
    guarded = files_by_name(system).get(piece.guards or "")
    is_on_a_door = piece.guards in (None, FLOOR, *system.areas)
    return [
        counted(piece.misses, "miss") if piece.misses else "",
        runner_text(piece),
        "erases it if killed" if piece.integral else "",
        "" if is_on_a_door else f"guards {guarded.label if guarded else piece.guards}",
    ]


def loot_title(view: View, system: SystemView, target: Target) -> Span:
    """The sign and the label of a file, a device or the log."""
    if target.kind == "log":
        return Span(f"{glyph('log')} Log", "warn" if _is_dirty(system) else "dim")
    if system.draw and is_drawn(system, target.name):
        label = devices_by_name(system)[target.name].label if target.kind == "device" else _label(system, target)
        ink = f"draw-{system.draw}" if is_on_offer(system) else "dim"
        return Span(f"{draw_sign(system.draw)} {label}", ink)
    if target.kind == "device":
        device = devices_by_name(system)[target.name]
        goal = next((goal for goal in view.job.goals if (goal.system, goal.thing) == (system.name, device.name)), None)
        is_used = device.used or (goal is not None and goal.done)
        return Span(f"{glyph('device')} {device.label}", "dim" if is_used else "prize" if goal else "accent")
    file = files_by_name(system)[target.name]
    if file.prize or any(goal.thing == file.name for goal in view.job.goals):
        return Span(f"{glyph('prize')} {file.label}", "prize")
    if file.mod:
        return Span(f"{glyph('mod')} {file.label}", "draw-mod")
    if file.kind == "paper":
        is_unread = systems.is_unread(file)
        return Span(f"{glyph('unread' if is_unread else 'file')} {file.label}", "" if is_unread else "dim")
    return Span(f"{glyph('record' if file.kind == 'record' else 'loot')} {_label(system, target)}", "good")


def _label(system: SystemView, target: Target) -> str:
    """A program's file is named after it."""
    file = files_by_name(system)[target.name]
    return reword(file.label) if file.program else file.label


def loot_rows(title: Span, width: int) -> list[Row]:
    """A label too long for its room runs on to further rows."""
    sign, label = title.text.split(" ", 1)
    lines = lines_of(label, max(1, width - 2))
    lines[_MOST_LABEL_ROWS - 1 :] = [" ".join(lines[_MOST_LABEL_ROWS - 1 :])] if lines[_MOST_LABEL_ROWS - 1 :] else []
    size = min(width, 2 + max(map(cell_len, lines)))
    return [fit((Span(f"{' ' if place else sign} {line}", title.ink),), size) for place, line in enumerate(lines)]


def loot_captions(view: View, system: SystemView, target: Target) -> list[Span]:
    facts = _loot_facts(view, system, target)
    if target.kind == "log" or not is_drawn(system, target.name):
        return facts
    if not is_on_offer(system):
        return [Span("taken", "dim")]
    programs = [file.program for file in system.files if file.name == target.name and file.program]
    gift = purpose_of(programs[0]) if programs else brief_draw_text(system)
    others = (each for each in facts if each.text not in (gift, "unread"))
    return [Span("draw", "bright"), Span(gift, f"draw-{system.draw}"), *others]


def _loot_facts(view: View, system: SystemView, target: Target) -> list[Span]:
    if target.kind == "log" and system.log:
        return [Span(systems.log_text(system.log), "warn" if _is_dirty(system) else "dim")]
    if target.kind == "device":
        device = devices_by_name(system)[target.name]
        goals = (goal for goal in view.job.goals if (goal.system, goal.thing) == (system.name, device.name))
        facts = [systems.protection(device), *(goal_timing(goal, view.clock_ms) for goal in goals)]
        return [Span(fact, "warn") for fact in facts if fact]
    return _file_captions(view, files_by_name(system)[target.name])


def _file_captions(view: View, file: FileView) -> list[Span]:
    if file.prize and view.job.goals and view.job.goals[0].done:
        return [Span("altered" if file.state == "altered" else "yours", "good")]
    obstacles = [Span(each, "warn") for each in systems.file_obstacles(file)]
    unread = [Span("unread", "dim")] if systems.is_unread(file) else []
    return [*obstacles, *(Span(fact, "dim") for fact in systems.file_facts(file)), *unread]


def _is_dirty(system: SystemView) -> bool:
    return system.log is not None and (system.log.evidence > 0 or system.log.unsure)
