"""Menus for the deck: an overview, and all that one program can do."""

from collections.abc import Iterator, Sequence

from netrunner.protocol.options import Option
from netrunner.protocol.view import View
from netrunner.text.words import ice_label, who_label
from netrunner.ui.tui.menus.items import MenuItem, is_improvised, is_reload, item_for


def for_the_deck(view: View, options: Sequence[Option], program: str) -> Iterator[MenuItem]:
    """With no program picked: what is in the slots and needs no target, and the way out."""
    yield from (item_for(view, option) for option in options if not program and is_reload(view, option))
    for option in options:
        action = option.action
        if not program:
            needs_no_target = option.about == "deck" and action.verb != "load" and not is_improvised(option)
            if needs_no_target or option.text == "jack out":
                yield item_for(view, option)
        elif action.program == program and option.about != "slot" and (choice := item_for(view, option)).macro:
            yield choice.naming((who_label if option.about == "decker" else ice_label)(action.target or ""))
