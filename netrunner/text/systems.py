"""Systems and what they hold, in words: ice, wires, files and devices."""

from netrunner import content
from netrunner.protocol.view import (
    STOPPED,
    UNKNOWN,
    CargoView,
    DeviceView,
    DroppedView,
    FileView,
    IceView,
    KeyView,
    LogView,
    SystemView,
    TraceView,
    View,
    WireView,
)
from netrunner.text.draws import is_drawn
from netrunner.text.vocabulary import reword
from netrunner.text.words import (
    alert_label,
    counted,
    duration,
    ice_label,
    key_label,
    listed,
    ordinal,
    program_label,
    seconds,
    who_label,
    words,
)


def piece_title(piece: IceView) -> str:
    return f"{ice_label(piece.name)} {UNKNOWN if piece.skill is None else piece.skill}"


def piece_state(piece: IceView) -> str:
    """Empty for ice that is simply running."""
    if piece.corroding:
        return "corroding"
    if piece.spliced and piece.state not in STOPPED:
        return "spliced"
    if piece.state != "running":
        return "down" if piece.state == "lapsed" else piece.state
    return "open" if piece.passed else ""


def splice_text(piece: IceView) -> str:
    """Whom a spliced piece will strike. Empty for any other."""
    return f"hits {who_label(piece.splice_victim) if piece.splice_victim else 'nobody'}" if piece.spliced else ""


def lock_text(piece: IceView) -> str:
    """A Password's rating and kind of lock. Empty for an average password, and for other ice."""
    kind = content.rules().locks[piece.lock].label if piece.lock and piece.lock != "password" else ""
    return listed(piece.rating if piece.rating != "average" else "", kind, between=" ")


def wire_caption(wire: WireView) -> str:
    """When a wire fires, in a few plain words. Empty for one that always follows its piece."""
    when = words().wire_captions[wire.when].format(asks=ice_label(wire.asks or UNKNOWN))
    conditions = listed(
        f"on the {ordinal(wire.nth)} miss" if wire.nth > 1 else "on untrusted calls" if wire.stranger else when,
        f"if {alert_label(wire.min_alert)}" if wire.min_alert else "",
        f"while {ice_label(wire.alive)} runs" if wire.alive else "",
    )
    return listed("maybe" if wire.unread else "", conditions, between=" ")


def step_label(step: str) -> str:
    """What a wire sets off: a piece, an order, or ice that has not been found."""
    return words().orders.get(step) or ice_label(step)


def ice_effect(piece: IceView) -> str:
    return reword(words().ice_effects.get(piece.program, "attacks you"))


def wire_sentence(wire: WireView) -> str:
    conditions = [
        f"it is the {ordinal(wire.nth)} miss or later" if wire.nth > 1 else "",
        "the call is not from a trusted peer" if wire.stranger else "",
        f"the Alert is {alert_label(wire.min_alert)} or worse" if wire.min_alert else "",
        f"{ice_label(wire.alive)} is running" if wire.alive else "",
        "a condition holds that study would show" if wire.unread else "",
    ]
    when = words().triggers[wire.when].format(asks=ice_label(wire.asks or UNKNOWN))
    provided = "".join(f", and {condition}" for condition in conditions if condition)
    return f"When {when}{provided}: {words().orders[wire.order] if wire.order else ice_label(wire.launch or UNKNOWN)}."


def system_facts(system: SystemView) -> list[str]:
    phase = [f"Phase {duration(system.phase_ms)}"] if system.phase_ms is not None and system.ice else []
    return [system.security, *phase, f"cover {system.cover}"]


def build_facts(system: SystemView) -> list[str]:
    """The age and tuning of a system's ice, if it has ice and they are unusual."""
    age = [f"ice {counted(system.ice_age_months, 'month')} old"] if system.ice_age_months else []
    return [*age, *([system.tuning] if system.tuning and system.tuning != "stock" else [])] if system.ice else []


def machine_facts(system: SystemView) -> list[str]:
    """Whether a system has several cores, or is hardened."""
    cores = [f"Complexity {system.complexity} × {system.cores} cores"] if (system.cores or 1) > 1 else []
    return [*cores, "hardened"] if system.hardened else cores


def calling_text(system: SystemView) -> str:
    """What keeps a call from getting through, if anything does."""
    if system.wrecked or system.down:
        return "wrecked" if system.wrecked else "down"
    return f"speaks only {system.protocol}: it needs a driver" if system.protocol and not system.driver else ""


def advantages(system: SystemView) -> list[str]:
    edges = {"notes": system.notes, "exploit": system.exploit}
    footholds = [reword(words().footholds[each]) for each in system.footholds]
    return footholds + [f"{name} +{edge}" for name, edge in edges.items() if edge]


def trust_text(system: SystemView) -> str:
    """Empty unless it is known to matter who calls."""
    matters = system.trusted_only or any(wire.when == "connect" for piece in system.ice for wire in piece.wires)
    if not (matters and system.trusts):
        return ""
    return f"{'answers only' if system.trusted_only else 'trusts'} {', '.join(system.trusts)}"


def log_text(log: LogView) -> str:
    if log.unsure:
        return "read to check"
    held = f"{log.evidence} {'entry' if log.evidence == 1 else 'entries'} on you" if log.evidence else "clean"
    return f"{held}, printed" if log.printed else held


def key_text(key: KeyView) -> str:
    where = "held" if key.held else f"kept at {key.kept_at}, {key.kept_in_city}"
    return f"{key.system} {key_label(key)}: {where}"


def trace_text(trace: TraceView, now_ms: int) -> str:
    if trace.earliest_ms is None:
        return "stopped"
    if trace.likely_ms is None:
        return f"held; {duration(trace.earliest_ms - now_ms)} if freed"
    return f"soonest {duration(trace.earliest_ms - now_ms)}, likely {duration(trace.likely_ms - now_ms)}"


def is_unread(file: FileView) -> bool:
    return file.kind == "paper" and file.text is None


def is_spent_paper(system: SystemView, file: FileView) -> bool:
    """It has been read, and nothing is left of it but its text."""
    return file.kind == "paper" and file.text is not None and not is_drawn(system, file.name)


def protection(thing: FileView | DeviceView) -> str:
    """The label of a file's or device's grade; empty once the player has cleared it."""
    return "" if thing.cleared else content.rules().grades[thing.grade].label


def file_facts(file: FileView) -> list[str]:
    facts = [
        f"${file.value:,}" if file.value and file.state == "intact" else "",
        seconds(file.download_ms) if file.kind not in ("paper", "record") and file.state == "intact" else "",
        "copy stashed" if file.copied else "",
    ]
    return [fact for fact in facts if fact]


def file_obstacles(file: FileView) -> list[str]:
    facts = [file.state if file.state != "intact" else "", protection(file), _cipher(file.cipher, pad=file.pad)]
    return [fact for fact in facts if fact]


def file_text(file: FileView) -> str:
    row, text = content.rules().grades[file.grade], content.mods()[file.mod].text if file.mod else file.text
    what = {
        "paper": "It may hold a key, or say where one is kept." if is_unread(file) else "",
        "data": f"It takes {duration(file.download_ms)} to download, and you must stay in the system.",
        "program": "Download it, then load it from your deck.",
        "exploit": "Download it, and use it on any one system for an edge until the next beat.",
        "mod": "Download it, and it works at once, from a socket of your deck.",
        "commodity": "Lift it, then get it to a fence or home. In hand it is worth nothing.",
        "record": "It is worth nothing to take, and something to change.",
    }[file.kind]
    return listed(
        "The prize." if file.prize else text or "You have not read it.",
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
