"""Menus for what is inside the system where the decker is: ice, files, devices, the log, an area."""

from collections.abc import Iterator

from attrs import evolve

from netrunner import content
from netrunner.protocol.options import Option
from netrunner.protocol.routes import routes_onward
from netrunner.protocol.view import FLOOR, STOPPED, VAULT, IceView, View
from netrunner.session import macros
from netrunner.session.errands import Choices
from netrunner.text.words import program_label
from netrunner.ui.tui.menus.counters import with_counters
from netrunner.ui.tui.menus.items import (
    MenuItem,
    answers_to,
    deck_launches,
    has_note,
    is_improvised,
    item_for,
    items_for,
    means_of,
    wait_for,
    walk_to,
)
from netrunner.ui.tui.menus.weighing import chance_of, has_fair_odds, slower, weighed
from netrunner.ui.tui.targets import DONE_TO_A_THING, Target, goal_here

_POINTLESS = ("open", "stopped", "corroding")
_MADE_FOR_IT, _GOOD_ODDS = 1, 0.7
_CLIMBING = {"promotes", "hack"}
_VERB_RANKS = {
    "counterfeit": 1,
    "tailgate": 3,
    "hack": 3,
    "disable": 5,
    "enable": 5,
    "purge": 5,
    "launch": 7,
    "repair": 7,
}
_RARE = ("launch", "repair", "crack", "copy", "enable")


def for_a_thing(choices: Choices, target: Target) -> Iterator[MenuItem]:
    view, here = choices.view, choices.view.here
    piece = target.piece(here)
    door = piece.guards if piece and (piece.passed or piece.state != "running") and piece.guards in here.areas else None
    is_missing = (
        (goal := goal_here(view)) and goal.kind in DONE_TO_A_THING and not any(file.prize for file in here.files)
    )
    room = door or (target.area if target.kind == "area" or (is_missing and target.area == VAULT) else None)
    if room and room != view.area and routes_onward(here):
        yield (walk := walk_to(choices, room))
        if any(has_note(step, "keeper-there") for step in walk.steps):
            hiding = (each for each in deck_launches(choices) if "hides" in means_of(each) and not is_improvised(each))
            yield from items_for(choices, hiding)
    yield from _waits(view, piece, "corrode")
    own = _aimed_at(choices, target)
    yield from with_counters(choices, ways_past(choices, piece) if piece else [_item(choices, each) for each in own])
    yield from _waits(view, piece, "lapse")
    if piece:
        yield from _about_a_piece(choices, piece)
    if any(each.blocked and each.blocked.kind == "needs-access" for each in own):
        yield from items_for(choices, _climbs(choices))
    if is_missing and target.area == view.area == VAULT and not piece:
        yield from (item_for(choices, option) for option in choices.options if option.action.verb == "sift")
    if target.area != view.area and not door:
        yield evolve(walk_to(choices, target.area), rare=target.kind != "area")
    for option in choices.options:
        if (option.about, option.action.verb, option.action.target) == ("area", "run", target.area):
            yield evolve(item_for(choices, option).naming(f"to {target.area}"), rare=True)


def ways_past(choices: Choices, piece: IceView) -> list[MenuItem]:
    """What would open or stop a piece; and, where that is hard or blind, what would better the chance."""
    view = choices.view
    own = _aimed_at(choices, Target("ice", view.at, piece.name))
    own += _climbs(choices) if piece.guards == FLOOR and not routes_onward(view.here) else []
    if piece.corroding and piece.guards:
        ways = [_item(choices, each) for each in sorted(own, key=_rank) if "scans" not in means_of(each)]
        return weighed(view, [evolve(each, rare=each.rare or not has_fair_odds(view, each)) for each in ways])
    if piece.passed or piece.corroding or piece.state in STOPPED:
        is_guest = piece.guards == FLOOR and not routes_onward(view.here)
        return weighed(view, [evolve(_item(choices, each), rare=not is_guest) for each in sorted(own, key=_rank)])
    looks = [each for each in own if "scans" in means_of(each)]
    ways = sorted((_item(choices, each) for each in sorted(own, key=_rank) if each not in looks), key=_is_a_last_resort)
    careful = next((slower(choices, item) for item in ways if item.macro and not item.rare), [])
    ways = weighed(view, [*ways, *careful])
    lead = next((each for each in ways if each.macro and not each.rare), None)
    is_hard = lead is not None and chance_of(view, lead) < _GOOD_ODDS
    edges = [each for each in deck_launches(choices) if "slows-ice" in means_of(each) and not is_improvised(each)]
    return [
        *(each for each in ways if not each.variant),
        *(item_for(choices, each) for each in looks if not piece.mapped),
        *(item for item in items_for(choices, edges) if is_hard and item.option),
        *(each for each in ways if each.variant),
        *(evolve(item_for(choices, each), rare=not is_hard) for each in looks if piece.mapped),
    ]


def _is_a_last_resort(item: MenuItem) -> bool:
    return item.time_ms > macros.LONGEST_WAIT_MS or has_note(item.option, "guest-only", "integral", "raises-alert")


def _aimed_at(choices: Choices, target: Target) -> list[Option]:
    own = [
        each for each in choices.options if each.about == target.kind != "area" and each.action.target == target.name
    ]
    own = [each for each in own if not (each.blocked and each.blocked.kind in _POINTLESS)]
    if any(_rank(each) == _MADE_FOR_IT for each in own):
        # An improvised stand-in is then clutter; the deck pane still has it.
        return [each for each in own if not (is_improvised(each) and _targets(each))]
    return own


def _item(choices: Choices, option: Option) -> MenuItem:
    """Of what cannot be done, only a key whose place is known is worth a card."""
    view, item = choices.view, item_for(choices, option)
    is_kept = any(key.system == view.at and not key.held for key in view.keys)
    is_idle = option.about == "ice" and item.macro is None and not (option.action.verb == "unlock" and is_kept)
    has_a_better = is_improvised(option) and choices.find(option.text) != option
    must_be_wiped = any((goal.kind, goal.thing) == ("wipe", option.action.target) for goal in view.job.goals)
    if option.action.verb == "delete" and must_be_wiped:
        return evolve(item, rare=True, warning="the job needs a wipe")
    return evolve(item, rare=option.action.verb in _RARE or is_idle or has_a_better)


def _climbs(choices: Choices) -> list[Option]:
    return [
        each for each in choices.options if each.about == "system" and _CLIMBING & means_of(each) and not each.blocked
    ]


def _about_a_piece(choices: Choices, piece: IceView) -> Iterator[MenuItem]:
    if not content.does(piece.program, "watches"):
        yield from (item_for(choices, option) for option in answers_to(choices, [piece]))
    if content.does(piece.program, "hides-links"):
        yield from (item_for(choices, option) for option in choices.options if option.action.verb == "search")
    answers = [slot for slot in choices.view.deck.programs if piece.program in content.programs()[slot.program].targets]
    is_offered = any(each.action.program == slot.program for slot in answers for each in choices.options)
    # A login has answers enough, and a kit without the usual one would be told so at every system.
    is_lacking = answers and piece.guards != FLOOR and not (is_offered or any(slot.carried for slot in answers))
    if piece.state == "running" and is_lacking:
        yield MenuItem(program_label(answers[0].program), 0, None, remark="left at home")


def _waits(view: View, piece: IceView | None, kind: str) -> list[MenuItem]:
    moments = (
        each for each in view.timeline if piece and (each.kind, each.system, each.name) == (kind, view.at, piece.name)
    )
    return [wait_for(view, moment) for moment in moments][:1]


def _targets(option: Option) -> tuple[str, ...]:
    return content.programs()[option.action.program or ""].targets


def _rank(option: Option) -> int:
    """The program made for the job comes before the general ones, whatever the order of the slots."""
    if option.action.verb != "run":
        return _VERB_RANKS.get(option.action.verb, 0)
    if is_improvised(option):
        return 6
    return 3 if "wears-down" in means_of(option) else _MADE_FOR_IT if _targets(option) else 2
