"""Menus for the deck: an overview, and all that one program can do."""

from collections.abc import Iterator, Sequence

from attrs import evolve

from netrunner.narration.words import ice_label
from netrunner.protocol.options import Option
from netrunner.protocol.view import View
from netrunner.tui.menus.choices import Choice, choice_of, is_improvised


def for_the_deck(view: View, options: Sequence[Option], program: str) -> Iterator[Choice]:
    """With no program picked: what is in the slots and needs no target, and the way out."""
    for option in options:
        action = option.action
        if not program:
            if (
                option.about == "deck" and action.verb != "load" and not is_improvised(option)
            ) or option.text == "jack out":
                yield choice_of(view, option)
        elif action.program == program and option.about != "slot":
            choice = choice_of(view, option)
            if choice.errand:
                named = action.target and choice.option
                yield evolve(choice, label=f"{choice.label} {ice_label(action.target or '')}") if named else choice
