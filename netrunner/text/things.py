"""Files, devices and what is in hand, in words."""

from netrunner import content
from netrunner.protocol.view import CargoView, DeviceView, DroppedView, FileView, View
from netrunner.text.words import duration, listed, program_label, words


def is_unread(file: FileView) -> bool:
    return file.kind == "paper" and file.text is None


def protection(thing: FileView | DeviceView) -> str:
    """The label of a file's or device's grade; empty once the player has cleared it."""
    return "" if thing.cleared else content.rules().grades[thing.grade].label


def file_facts(file: FileView) -> list[str]:
    facts = [
        f"${file.value:,}" if file.value and file.state == "intact" else "",
        duration(file.download_ms) if file.kind not in ("paper", "record") and file.state == "intact" else "",
        "copy stashed" if file.copied else "",
    ]
    return [fact for fact in facts if fact]


def file_obstacles(file: FileView) -> list[str]:
    facts = [file.state if file.state != "intact" else "", protection(file), _cipher(file.cipher, pad=file.pad)]
    return [fact for fact in facts if fact]


def file_text(file: FileView) -> str:
    row = content.rules().grades[file.grade]
    what = {
        "paper": "It may hold a key, or say where one is kept." if is_unread(file) else "",
        "data": f"It takes {duration(file.download_ms)} to download, and you must stay in the system.",
        "program": "Download it, then load it from your deck.",
        "exploit": "Download it, and use it on any one system for an edge until the next audit.",
        "commodity": "Lift it, then get it to a fence or home. In hand it is worth nothing.",
        "record": "It is worth nothing to take, and something to change.",
    }[file.kind]
    return listed(
        "The prize." if file.prize else file.text or "You have not read it.",
        what,
        f"It is {row.label}: crack it first, or be admin." if not file.cleared else "",
        "It is deleted, and must be recovered before it can be used." if file.state == "deleted" else "",
        "It is under a one-time pad, and opens only to its key." if file.pad else "",
        f"It is encrypted at rating {file.cipher}: use Decrypt, or its key." if file.cipher and not file.pad else "",
        between=" ",
    )


def device_text(device: DeviceView, view: View) -> str:
    use = content.devices()[device.kind].summary
    if any(goal.thing == device.name for goal in view.job.goals):
        use = "The team needs it switched just before they reach it."
    return f"{use} It is {protection(device)}: crack it first, or be admin." if protection(device) else use


def cargo_text(cargo: CargoView) -> str:
    return f"{cargo.label}, {_cipher(cargo.cipher, pad=cargo.pad) or 'undelivered'}"


def dropped_text(piece: DroppedView) -> str:
    where = f"on the line from {piece.toward}" if piece.toward else f"in {words().areas[piece.area]}"
    return f"Your {program_label(piece.program)} {piece.skill}, {where}"


def in_hand(view: View) -> list[str]:
    return [*map(cargo_text, view.cargo), *(f"exploit +{edge}" for edge in view.exploits)]


def _cipher(rating: int, *, pad: bool) -> str:
    return "one-time pad" if pad else f"cipher {rating}" if rating else ""
