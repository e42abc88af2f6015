"""The menu for whatever is under the cursor, in a stable order. Each ends with what is urgent."""

from collections.abc import Iterator, Sequence

from attrs import evolve

from netrunner import content
from netrunner.protocol.actions import NORMAL_PACE
from netrunner.protocol.options import Option
from netrunner.protocol.view import ALL, View
from netrunner.session import macros
from netrunner.text.words import ice_label, who_label
from netrunner.ui.tui.menus import deckers, systems, things
from netrunner.ui.tui.menus.items import (
    MenuItem,
    bare_item,
    blow_of,
    deck_launches,
    deck_loads,
    guards_against,
    is_improvised,
    is_reload,
    item_for,
    means_of,
)
from netrunner.ui.tui.targets import Target, is_hostile, is_hunted

_BLOWS = ("launch", "surge", "attack")


def menu_for(view: View, options: Sequence[Option], target: Target, *, chaining: bool) -> list[MenuItem]:
    """In a chain, `view` and `options` are both from where its move will end."""
    found, pressing = list(_items_for_target(view, options, target)), list(_urgent_items(view, options, target))
    # What is on offer anyway keeps its place.
    urgent = [each.option.action for each in pressing if each.option]
    found = [evolve(each, pressing=True) if each.option and each.option.action in urgent else each for each in found]
    offered = [each.option.action for each in found if each.option]
    pressing = [each for each in pressing if not (each.option and each.option.action in offered)]
    is_surging = any(each.kind == "surge" for each in view.timeline)
    if not view.snared and (is_surging or (view.job.done and is_hunted(view))):
        remark = "until out of reach" if is_surging else "before you unplug"
        pressing.insert(0, MenuItem("Fall back", systems.falling_back_ms(view), macros.fall_back(view), remark=remark))
    found += [evolve(each, pressing=True) for each in pressing]
    if chaining:
        # A link of a chain is the bare action, with no walk or wait before it.
        bare = {option.action: bare_item(option) for option in options}
        return [
            evolve(bare[each.option.action], rare=each.rare, pressing=each.pressing) for each in found if each.option
        ]
    return found


def everything_else(
    view: View, options: Sequence[Option], carded: Sequence[MenuItem], rest: Sequence[MenuItem], *, chaining: bool
) -> list[MenuItem]:
    """The rest of the target's menu, then every other option that is within reach, and then journeys."""
    known = {each.option.action for each in (*carded, *rest) if each.option}
    others = (each for each in options if each.action not in known and each.about != "slot")
    items = (_with_target(option, bare_item(option) if chaining else item_for(view, option)) for option in others)
    labels = {each.label for each in (*carded, *rest)}
    journeys = () if chaining else (each for each in systems.journeys(view, options) if each.label not in labels)
    listed = [*rest, *(item for item in items if item.macro and item.option), *journeys]
    return sorted(listed, key=lambda item: not item.macro)


def _with_target(option: Option, item: MenuItem) -> MenuItem:
    target = option.action.target or ""
    is_named = target in item.label or target == ALL
    name = (who_label if option.about == "decker" else ice_label)(target)
    return item if is_named else item.naming(f"on {name}" if option.action.verb == "run" else f"({name})")


def _items_for_target(view: View, options: Sequence[Option], target: Target) -> Iterator[MenuItem]:
    if target.kind == "deck":
        yield from for_the_deck(view, options, target.name)
    elif other := target.decker(view):
        yield from deckers.for_a_decker(view, options, other) if other not in view.drones else ()
        if other.system == target.system != view.at:
            yield from systems.for_other_system(view, options, view.system(target.system))
    elif target.system != view.at:
        yield from systems.for_other_system(view, options, view.system(target.system))
    elif target.kind == "system":
        yield from systems.for_current_system(view, options)
    else:
        yield from things.for_a_thing(view, options, target)


def _urgent_items(view: View, options: Sequence[Option], target: Target) -> Iterator[MenuItem]:
    """There may be more of them than cards, so each kind of answer comes before a second guard."""
    guards = list(_guards(view, options))
    yield from (item_for(view, option) for option in (*guards[:1], *_answers(view, options)))
    enemy = next((each for each in view.opponents if each.sees_you and is_hostile(each)), None)
    if enemy and target.kind != "decker":
        yield from deckers.best_strike(view, options, enemy)
    is_attacked = any(each.kind == "attack" for each in view.timeline)
    if (enemy or is_attacked) and not any(each.kind == "surge" for each in view.timeline):
        yield from deckers.way_out(view, options)
    yield from (item_for(view, option) for option in guards[1:])


def _answers(view: View, options: Sequence[Option]) -> Iterator[Option]:
    yield from (option for option in options if option.action.verb == "struggle")
    here = [each.name for each in view.timeline if each.kind in ("launch", "surge") and each.system == view.at]
    stops = [option for option in options if here and option.text == f"disable {ALL}"] or [
        option for option in options if content.does(option.action.program, "silences") and option.action.target in here
    ]
    yield from [option for option in stops if not option.blocked][:1]
    is_chased = any(trace.system == view.at and trace.step == trace.hop == 0 for trace in view.traces)
    if is_chased and not any(piece.toward for piece in view.dropped):
        walls = (each for each in options if each.action.verb == "jam" or _drops_a_wall(each))
        yield from [each for each in walls if not each.blocked][-1:]
    yield from _spare_guards(view, options)
    if view.job.done or view.located or any(each.kind == "surge" for each in view.timeline):
        yield from (option for option in options if option.action.verb == "jack out")


def _drops_a_wall(option: Option) -> bool:
    return "walls-off" in means_of(option) and option.action.target is None and option.action.pace == NORMAL_PACE


def _guards(view: View, options: Sequence[Option]) -> Iterator[Option]:
    is_watched = any(
        (each.kind in ("arrive", "patrol") and each.system == view.at) or (each.kind == "call" and each.danger)
        for each in view.timeline
    )
    is_watched = is_watched and not any(each.sees_you for each in view.opponents)
    wanted, spares = _wanted(view), [each.action.program for each in _spare_guards(view, options)]
    for option in deck_launches(options) if wanted or is_watched else ():
        name = option.action.program or ""
        program = content.programs()[name]
        answers = name in wanted if program.targets else is_watched
        if program.defensive and answers and not option.blocked and not (is_improvised(option) and name in spares):
            yield option


def _spare_guards(view: View, options: Sequence[Option]) -> list[Option]:
    """A spare is better than an improvised copy, if there is time to load it first."""
    soonest_ms = min((each.at_ms for each in view.timeline if each.kind in _BLOWS), default=0)
    if soonest_ms - view.clock_ms < 2 * view.deck.phase_ms:
        return []
    wanted = _wanted(view)
    return [each for each in deck_loads(options) if each.action.program in wanted]


def _wanted(view: View) -> set[str]:
    return {name for moment in view.timeline if (blow := blow_of(view, moment)) for name in guards_against(blow)}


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
