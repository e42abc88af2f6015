"""An option in words: its name, its arithmetic, and what may follow."""

from collections.abc import Sequence

from netrunner import content
from netrunner.protocol.options import Option, Threat, Working
from netrunner.protocol.view import ALL, UNKNOWN
from netrunner.text.words import duration, fill, ice_label, listed, note_text, program_label, signed, words


def option_label(option: Option) -> str:
    """Short, for a menu that already names the target."""
    action = option.action
    program = program_label(action.program) if action.program else ""
    if action.verb == "unlock" and option.about == "cargo":
        return "Unlock"
    if any(note.kind == "restores" for note in option.notes):
        return f"Reload {program}"
    if rung := next((note.name for note in option.notes if note.kind == "makes-you"), None):
        return f"{words().verbs[action.verb]} as {rung}"
    if action.verb == "run" and content.programs()[action.program or ""].drops:
        return f"Drop {program}"
    if action.verb == "run":
        return "Study" if option.about == "ice" and content.does(action.program, "scans") else program
    label = fill(words().verbs[action.verb], program=program, target=action.target)
    return f"{label} all" if action.target == ALL else label


def working_text(working: Working) -> str:
    terms = [str(working.skill), *(f"{signed(amount)} {name}" for name, amount in working.modifiers)]
    if working.contest:
        terms.append(f"v {UNKNOWN if working.against is None else working.against}")
    return " ".join(terms) if len(terms) > 1 else f"skill {working.skill}"


def threat_text(threat: Threat) -> str:
    steps = (words().orders.get(step) or (step if step == UNKNOWN else ice_label(step)) for step in threat.steps)
    return f"{'miss' if threat.on_miss else 'worst'}: {' → '.join(steps)} in {duration(threat.in_ms)}"


def option_details(option: Option) -> list[str]:
    if option.blocked:
        return [note_text(option.blocked)]
    working = [working_text(option.working)] if option.working else []
    threat = [threat_text(option.threat)] if option.threat else []
    return [*working, *threat, *map(note_text, option.notes), *_noise(option)]


def _noise(option: Option) -> list[str]:
    prices = {"": option.noise_ms, "miss: ": option.miss_noise_ms}
    return [f"{lead}{duration(noise_ms)} of noise" for lead, noise_ms in prices.items() if noise_ms]


def chores_text(steps: Sequence[Option]) -> str:
    """What is done before an action, in a few words."""
    walks = [step.action.target for step in steps if step.action.verb == "go"]
    others = (step.action for step in steps if step.action.verb != "go")
    chores = (fill(words().chores[each.verb], program=each.program, target=each.target) for each in others)
    return listed(*(f"via {area}" for area in walks[-1:]), *chores)
