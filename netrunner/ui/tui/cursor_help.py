"""The codex's first entry in a run: what is under the cursor."""

from netrunner import content
from netrunner.text import codex, opponents, systems
from netrunner.text.codex import Entry
from netrunner.text.options import option_details
from netrunner.text.systems import piece_title
from netrunner.text.words import duration, listed, percent, who_label
from netrunner.ui.tui.cursor import devices_by_name, files_by_name
from netrunner.ui.tui.run_ui import RunUI


def entry_under_cursor(ui: RunUI) -> Entry:
    view = ui.view
    target = ui.cursor.target(view)
    system = view.system(target.system)
    piece = target.piece(system)
    after = content.programs()[piece.program].detail if piece else ""
    if piece:
        title, text = piece_title(piece), codex.piece_text(piece)
    elif other := target.decker(view):
        title, text = who_label(other.name), opponents.explanation(view, other)
    elif target.kind == "file":
        file = files_by_name(system)[target.name]
        title, text = file.label, systems.file_text(file)
    elif target.kind == "device":
        device = devices_by_name(system)[target.name]
        title, text = device.label, systems.device_text(device, view)
    elif target.kind == "deck" and target.name:
        title = content.programs()[target.name].label
        text = next(each.text for each in codex.entries() if each.title == title)
    elif target.kind in ("log", "deck"):
        topic = "Evidence and audits" if target.kind == "log" else "Time and Memory"
        title, text = target.kind.capitalize(), next(each.text for each in codex.entries() if each.title == topic)
    else:
        title, text = system.name, codex.system_text(view, system)
    lines = []
    for number, choice in enumerate(ui.choices, start=1):
        option = choice.option
        details = [percent(option.odds), *option_details(option), f":{option.text}"] if option else []
        facts = listed("" if choice.turns_page else duration(choice.time_ms), choice.remark, *details, between="; ")
        lines.append(f"{number} {choice.label}: {facts}")
    return Entry(title, "Here", listed(text, "\n".join(lines), after, between="\n\n"))
