"""Having the right program in a slot, and room for it in Memory."""

from netrunner.bots.situation import Situation, has_note
from netrunner.protocol.options import Option

_WORTH_KEEPING_UP = ("armour", "fuse", "shield", "loop", "success")


def bring_up(now: Situation, program: str) -> str | None:
    """Launches a program that needs no target, swapping it in first if it is a spare."""
    return now.can(f"run {program}") or swap_in(now, program)


def swap_in(now: Situation, program: str) -> str | None:
    return now.can(f"load {program}")


def get_ready(now: Situation, text: str) -> str:
    """The action itself; or what it needs done first, and then it is remembered for the next turn."""
    option = now.listed(text)
    first = (_use_the_real_copy(now, option) or _make_room(now, option)) if option else None
    now.notebook.intended = text if first else None
    return first or text


def follow_through(now: Situation) -> str | None:
    return now.can(now.notebook.intended) if now.notebook.intended else None


def _use_the_real_copy(now: Situation, option: Option) -> str | None:
    """A spare beats an improvised program, and a found copy beats the kit's."""
    is_urgent = has_note(option, "improvised") and any(now.coming("launch"))
    return (
        swap_in(now, option.action.program)
        if option.action.verb == "run" and option.action.program and not is_urgent
        else None
    )


def _make_room(now: Situation, option: Option) -> str | None:
    if not any(note.kind == "closes" and note.name in _WORTH_KEEPING_UP for note in option.notes):
        return None
    spent = now.can("close disguise") if now.at_target else None
    has_time = not any(now.coming("launch")) and not any(now.coming("surge"))
    return spent or (bring_up(now, "swap") if has_time else None)
