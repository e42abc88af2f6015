"""What the moment calls for. It is at the end of every menu, wherever the cursor is."""

from collections.abc import Iterator, Sequence

from netrunner import content
from netrunner.protocol.options import Option
from netrunner.protocol.view import ALL, View
from netrunner.ui.tui.menus import deckers
from netrunner.ui.tui.menus.choices import Choice, blow_of, choice_of, deck_launches, guards_against, is_improvised
from netrunner.ui.tui.targets import Target, is_hostile

_BLOWS = ("launch", "surge", "attack")


def pressing_choices(view: View, options: Sequence[Option], target: Target) -> Iterator[Choice]:
    yield from (choice_of(view, option) for option in _answers(view, options))
    enemy = next((each for each in view.opponents if each.sees_you and is_hostile(each)), None)
    if enemy and target.kind != "decker":
        yield from deckers.best_strike(view, options, enemy)
    is_attacked = any(each.kind == "attack" for each in view.timeline)
    if (enemy or is_attacked) and not any(each.kind == "surge" for each in view.timeline):
        yield from deckers.way_out(view, options)


def _answers(view: View, options: Sequence[Option]) -> Iterator[Option]:
    yield from _guards(view, options)
    yield from (option for option in options if option.action.verb == "struggle")
    here = [each.name for each in view.timeline if each.kind in ("launch", "surge") and each.system == view.at]
    stops = [option for option in options if here and option.text == f"disable {ALL}"] or [
        option for option in options if option.action.program == "silence" and option.action.target in here
    ]
    yield from [option for option in stops if not option.blocked][:1]
    is_chased = any(trace.system == view.at and trace.step == trace.hop == 0 for trace in view.traces)
    if is_chased and not any(piece.toward for piece in view.dropped):
        walls = (each for each in options if each.action.verb == "jam" or each.text == "run codewall")
        yield from [each for each in walls if not each.blocked][-1:]
    yield from _spare_guards(view, options)
    if view.job.done or view.located or any(each.kind == "surge" for each in view.timeline):
        yield from (option for option in options if option.action.verb == "jack out")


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
    swaps = (each for each in options if each.action.verb == "load" and each.about == "deck")
    return [each for each in swaps if each.action.program in wanted]


def _wanted(view: View) -> set[str]:
    return {name for moment in view.timeline if (blow := blow_of(view, moment)) for name in guards_against(blow)}
