"""The menu for whatever is under the cursor, in a stable order. Each ends with what is urgent."""

from collections.abc import Iterator, Sequence

from attrs import evolve

from netrunner.protocol.options import Option
from netrunner.protocol.view import ALL
from netrunner.session.errands import Choices
from netrunner.text.words import ice_label, who_label
from netrunner.ui.tui.menus import deckers, forks, systems, things
from netrunner.ui.tui.menus.finishing import ways_to_finish
from netrunner.ui.tui.menus.hand import MOST_CARDS, identity
from netrunner.ui.tui.menus.items import MenuItem, bare_item, is_improvised, is_reload, item_for, items_for
from netrunner.ui.tui.menus.urgent import urgent_items
from netrunner.ui.tui.targets import Target, suggested_target


def menu_for(choices: Choices, target: Target) -> list[MenuItem]:
    menu: dict[object, MenuItem] = {}
    for own in _items_for_target(choices, target):
        for item in [own] if choices.is_chaining else ways_to_finish(choices, own):
            menu.setdefault(identity(item), item)
    lead = next((key for key, item in menu.items() if item.macro and not item.rare), None)
    for item in urgent_items(choices, target):
        # What is on offer anyway keeps its place. The first item has a card whatever else is urgent.
        has_room = sum(each.pressing or key == lead for key, each in menu.items()) < MOST_CARDS
        known = menu.get(identity(item), item)
        menu[identity(item)] = evolve(known, pressing=known.pressing or has_room or identity(item) == lead)
    if not choices.is_chaining:
        return list(menu.values())
    # A link of a chain is the bare action, with no wait before it.
    links = ((item, choices.find(item.option.text)) for item in menu.values() if item.option)
    return [
        evolve(bare_item(option), label=item.label, rare=item.rare, pressing=item.pressing)
        for item, option in links
        if option
    ]


def everything_else(choices: Choices, carded: Sequence[MenuItem], rest: Sequence[MenuItem]) -> list[MenuItem]:
    """The rest of the target's menu, then every other option that is within reach, and then journeys."""
    known, labels = {identity(each) for each in (*carded, *rest)}, {each.label for each in (*carded, *rest)}
    others = items_for(choices, (each for each in choices.options if each.about != "slot"))
    items = (_with_target(item.option, item) for item in others if item.option and identity(item) not in known)
    journeys = () if choices.is_chaining else (each for each in forks.journeys(choices) if each.label not in labels)
    return sorted([*rest, *items, *journeys], key=lambda item: not item.macro)


def _with_target(option: Option, item: MenuItem) -> MenuItem:
    target = option.action.target or ""
    is_named = target in item.label or target == ALL or option.about == "mod"
    name = (who_label if option.about == "decker" else ice_label)(target)
    return item if is_named else item.naming(f"on {name}" if option.action.verb == "run" else f"({name})")


def _items_for_target(choices: Choices, target: Target) -> Iterator[MenuItem]:
    view = choices.view
    if target.kind == "deck":
        yield from for_the_deck(choices, target.name)
    elif other := target.decker(view):
        items = [] if other in view.drones else list(deckers.for_a_decker(choices, other))
        lead = [item for item in items if item.macro and not item.rare][:1]
        yield from (*lead, *(_pressing_on(choices) if other.close else ()), *items)
        if other.system == target.system != view.at:
            yield from systems.for_other_system(choices, view.system(target.system))
    elif target.system != view.at:
        yield from systems.for_other_system(choices, view.system(target.system))
    elif target.kind == "system":
        yield from systems.for_current_system(choices)
    else:
        yield from things.for_a_thing(choices, target)


def _pressing_on(choices: Choices) -> list[MenuItem]:
    """The first card of what the decker was about, for when he would rather ignore somebody."""
    view = choices.view
    target = suggested_target(view) or Target("system", view.at)
    items = () if target.kind == "decker" or view.job.done else _items_for_target(choices, target)
    named = (_with_target(each.option, each) if each.option and target.kind == "ice" else each for each in items)
    return [evolve(each, pressing=True) for each in named if each.macro and not each.rare][:1]


def for_the_deck(choices: Choices, program: str) -> Iterator[MenuItem]:
    """With no program picked: what is in the slots and needs no target, the mods that are used, and the way out."""
    yield from (item_for(choices, option) for option in choices.options if not program and is_reload(option))
    for option in choices.options:
        action = option.action
        if not program:
            needs_no_target = option.about == "deck" and action.verb != "load" and not is_improvised(option)
            if needs_no_target or action.verb in ("use", "jack out"):
                yield item_for(choices, option)
        elif action.program == program and option.about != "slot" and (item := item_for(choices, option)).macro:
            yield item.naming((who_label if option.about == "decker" else ice_label)(action.target or ""))
