"""Having the right program in a slot, and room for it in Memory."""

from netrunner.ai.planner.situation import Situation, has_note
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


def load_a_better_copy(now: Situation) -> str | None:
    programs = now.view.deck.programs
    skills = {slot.program: slot.skill for slot in programs if slot.state != "spare"}
    better = (slot for slot in programs if slot.skill > skills.get(slot.program, slot.skill))
    return next((text for slot in better if (text := swap_in(now, slot.program))), None)


def _use_the_real_copy(now: Situation, option: Option) -> str | None:
    """A spare beats an improvised program."""
    program = option.action.program if has_note(option, "improvised") else None
    return swap_in(now, program) if program and _has_a_phase_to_spare(now) else None


def _make_room(now: Situation, option: Option) -> str | None:
    if not any(note.kind == "closes" and note.name in _WORTH_KEEPING_UP for note in option.notes):
        return None
    spent = now.can("close disguise") if now.at_target else None
    return spent or (bring_up(now, "swap") if _has_a_phase_to_spare(now) else None)


def _has_a_phase_to_spare(now: Situation) -> bool:
    return not any(now.coming("launch")) and not any(now.coming("surge"))
