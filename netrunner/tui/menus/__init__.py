"""The choices for whatever is under the cursor, in a stable order."""

from collections.abc import Iterator, Sequence

from attrs import evolve

from netrunner import content
from netrunner.protocol.options import Option
from netrunner.protocol.view import ALL, View
from netrunner.tui import errands
from netrunner.tui.menus import deck, systems, things
from netrunner.tui.menus.choices import Choice, as_it_is, choice_of, deck_launches, is_improvised
from netrunner.tui.targets import Target, is_hunted

__all__ = ["MOST_CHOICES", "Choice", "choices_for", "paged"]

MOST_CHOICES, MOST_IN_A_CRISIS = 9, 5
MORE = "More"


def choices_for(view: View, options: Sequence[Option], target: Target, *, chaining: bool) -> list[Choice]:
    """In a chain, `view` and `options` are both from where its move will end."""
    if target.kind == "deck":
        found = list(deck.for_the_deck(view, options, target.name))
    elif target.system != view.at:
        found = list(systems.for_another(view, options, view.system(target.system)))
    elif target.kind == "system":
        found = list(systems.for_this(view, options))
    else:
        found = list(things.for_a_thing(view, options, target))
    offered = [each.option.action for each in found if each.option]
    pressing = [choice_of(view, option) for option in _pressing(view, options) if option.action not in offered]
    is_surging = any(each.kind == "surge" for each in view.timeline)
    if is_surging and not view.snared:
        pressing.insert(
            0, Choice("Fall back", systems.falling_back_ms(view), errands.fall_back, remark="until out of reach")
        )
    elif view.job.done and is_hunted(view) and not view.snared:
        pressing.insert(
            0, Choice("Fall back", systems.falling_back_ms(view), errands.fall_back, remark="before you unplug")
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


def paged(choices: list[Choice], page: int, most: int) -> list[Choice]:
    """The rare choices, and any that would not fit, are behind the last one, page by page."""
    pressing = [each for each in choices if each.pressing][: most - 2]
    common = [each for each in choices if not (each.rare or each.pressing)]
    rare = [each for each in choices if each.rare and not each.pressing]
    if len(choices) <= most and (len(rare) <= 1 or not common):
        return [*common, *rare, *pressing]
    room = most - 1 - len(pressing)
    later = common[room:] + rare if common else rare[room:]
    pages = [(common or rare)[:room], *(later[start : start + room] for start in range(0, len(later), room))]
    following = pages[(page + 1) % len(pages)]
    more = Choice(MORE, 0, None, remark=", ".join(dict.fromkeys(each.label for each in following)), turns_page=True)
    return [*pages[page % len(pages)], *pressing, *[more] * (len(pages) > 1)]


def _pressing(view: View, options: Sequence[Option]) -> Iterator[Option]:
    """What the moment calls for is at the end of every menu, wherever the cursor is."""
    launches = [view.system(each.system).piece(each.name) for each in view.timeline if each.kind in ("launch", "surge")]
    coming = [piece.program for piece in launches if piece]
    is_watched = any(each.kind in ("arrive", "patrol") and each.system == view.at for each in view.timeline)
    soonest_ms = min((each.at_ms for each in view.timeline if each.kind in ("launch", "surge")), default=0)
    swaps = [each for each in options if each.action.verb == "load" and each.about == "deck"]
    # A spare is better than an improvised copy, if there is time to load it first.
    swaps = swaps if soonest_ms - view.clock_ms >= 2 * view.deck.phase_ms else []
    for option in deck_launches(options):
        program = content.programs()[option.action.program or ""]
        answers = any(name in coming for name in program.targets) if program.targets else is_watched
        is_spare = is_improvised(option) and any(each.action.program == option.action.program for each in swaps)
        if program.defensive and answers and not option.blocked and not (is_spare and program.targets):
            yield option
    yield from (option for option in options if option.action.verb == "struggle")
    here = [each.name for each in view.timeline if each.kind in ("launch", "surge") and each.system == view.at]
    stops = [option for option in options if option.text == f"disable {ALL}" and here] or [
        option for option in options if option.action.program == "silence" and option.action.target in here
    ]
    yield from [option for option in stops if not option.blocked][:1]
    is_chased = any(trace.system == view.at and trace.step == trace.hop == 0 for trace in view.traces)
    if is_chased and not any(piece.toward for piece in view.dropped):
        walls = (each for each in options if each.action.verb == "jam" or each.text == "run codewall")
        yield from [each for each in walls if not each.blocked][-1:]
    for option in swaps:
        if any(name in coming for name in content.programs()[option.action.program or ""].targets):
            yield option
    if view.job.done or view.located or any(each.kind == "surge" for each in view.timeline):
        yield from (option for option in options if option.text == "jack out")
