"""The choices for whatever is under the cursor, in a stable order."""

from collections.abc import Iterator, Sequence

from attrs import evolve

from netrunner.protocol.options import Option
from netrunner.protocol.view import View
from netrunner.session import macros
from netrunner.ui.tui.menus import deck, deckers, systems, things
from netrunner.ui.tui.menus.choices import Choice, as_it_is
from netrunner.ui.tui.menus.pressing import pressing_choices
from netrunner.ui.tui.targets import Target, decker_named, is_hunted

__all__ = ["MOST_CHOICES", "Choice", "choices_for", "paged"]

MOST_CHOICES, MOST_IN_A_CRISIS = 9, 5
MORE = "More"


def choices_for(view: View, options: Sequence[Option], target: Target, *, chaining: bool) -> list[Choice]:
    """In a chain, `view` and `options` are both from where its move will end."""
    found, pressing = list(_for(view, options, target)), list(pressing_choices(view, options, target))
    # What is on offer anyway keeps its place, unless that is behind the key for more or among a fight's many means.
    urgent = [each.option.action for each in pressing if each.option]
    is_crowded = target.kind == "decker"
    found = [each for each in found if not ((each.rare or is_crowded) and each.option and each.option.action in urgent)]
    offered = [each.option.action for each in found if each.option]
    pressing = [each for each in pressing if not (each.option and each.option.action in offered)]
    is_surging = any(each.kind == "surge" for each in view.timeline)
    if is_surging and not view.snared:
        pressing.insert(
            0, Choice("Fall back", systems.falling_back_ms(view), macros.fall_back(view), remark="until out of reach")
        )
    elif view.job.done and is_hunted(view) and not view.snared:
        pressing.insert(
            0, Choice("Fall back", systems.falling_back_ms(view), macros.fall_back(view), remark="before you unplug")
        )
    if is_surging or view.snared:
        # Nothing under the cursor matters as much, and these must not be the ones crowded off the screen.
        found = [each for each in found if each.errand][: max(0, MOST_IN_A_CRISIS - len(pressing))]
    found += [evolve(each, pressing=True) for each in pressing]
    if chaining:
        # A link of a chain is the bare action, with no walk or wait before it.
        bare = {option.action: as_it_is(option) for option in options}
        return [evolve(bare[each.option.action], rare=each.rare) for each in found if each.option]
    return found


def _for(view: View, options: Sequence[Option], target: Target) -> Iterator[Choice]:
    if target.kind == "deck":
        yield from deck.for_the_deck(view, options, target.name)
    elif other := decker_named(view, target.name) if target.kind == "decker" else None:
        yield from deckers.for_a_decker(view, options, other) if other not in view.drones else ()
        if other.system == target.system != view.at:
            yield from systems.for_another(view, options, view.system(target.system))
    elif target.system != view.at:
        yield from systems.for_another(view, options, view.system(target.system))
    elif target.kind == "system":
        yield from systems.for_this(view, options)
    else:
        yield from things.for_a_thing(view, options, target)


def paged(choices: list[Choice], page: int, most: int) -> list[Choice]:
    """The rare choices, and any that would not fit, are behind the last one, page by page."""
    pressing = [each for each in choices if each.pressing][: most - 2]
    common = [each for each in choices if each.pressing and each not in pressing]
    common += [each for each in choices if not (each.rare or each.pressing)]
    rare = [each for each in choices if each.rare and not each.pressing]
    if len(choices) <= most and (len(rare) <= 1 or not common):
        return [*common, *rare, *pressing]
    room = most - 1 - len(pressing)
    later = common[room:] + rare if common else rare[room:]
    pages = [(common or rare)[:room], *(later[start : start + room] for start in range(0, len(later), room))]
    following = pages[(page + 1) % len(pages)]
    more = Choice(MORE, 0, None, remark=", ".join(dict.fromkeys(each.label for each in following)), turns_page=True)
    return [*pages[page % len(pages)], *pressing, *[more] * (len(pages) > 1)]
