"""Menus for what is inside the system where the decker is: ice, files, devices, the log, an area."""

from collections.abc import Iterator, Sequence

from attrs import evolve

from netrunner import content
from netrunner.protocol.options import Option
from netrunner.protocol.routes import routes_onward
from netrunner.protocol.view import FLOOR, STOPPED, VAULT, IceView, View
from netrunner.text.words import program_label
from netrunner.ui.tui.menus.items import (
    MenuItem,
    answers_to,
    deck_loads,
    is_improvised,
    item_for,
    means_of,
    wait_for,
    walk_to,
)
from netrunner.ui.tui.targets import DONE_TO_A_THING, Target, goal_here

_POINTLESS = ("open", "stopped")
_MADE_FOR_IT = 1
_CLIMBING = {"promotes", "hack"}
_VERB_RANKS = {
    "crack": -1,
    "counterfeit": 1,
    "tailgate": 3,
    "disable": 5,
    "enable": 5,
    "purge": 5,
    "launch": 7,
    "repair": 7,
}
_RARE = ("launch", "repair")


def for_a_thing(view: View, options: Sequence[Option], target: Target) -> Iterator[MenuItem]:
    here = view.here
    piece = target.piece(here)
    own = [each for each in options if each.about == target.kind != "area" and each.action.target == target.name]
    own = [each for each in own if not (each.blocked and each.blocked.kind in _POINTLESS)]
    if any(_rank(each) == _MADE_FOR_IT for each in own):
        # An improvised stand-in is then clutter; the deck pane still has it.
        own = [
            each for each in own if not (is_improvised(each) and content.programs()[each.action.program or ""].targets)
        ]
    door = piece.guards if piece and (piece.passed or piece.state != "running") and piece.guards in here.areas else None
    if door and door != view.area:
        yield walk_to(view, options, door)
    is_settled = piece is not None and (piece.passed or piece.corroding or piece.state in STOPPED)
    yield from _waits(view, piece, "corrode")
    for option in sorted(own, key=_rank):
        yield evolve(item_for(view, option), rare=is_settled or option.action.verb in _RARE)
    lacks_access = any(each.blocked and each.blocked.kind == "needs-access" for each in own)
    if lacks_access or (piece and piece.guards == FLOOR and not routes_onward(here)):
        climbs = (each for each in options if each.about == "system" and _CLIMBING & means_of(each))
        yield from (choice for option in climbs if (choice := item_for(view, option)).macro)
    if piece:
        yield from _about_a_piece(view, options, piece)
    is_missing = (goal := goal_here(view)) and goal.kind in DONE_TO_A_THING and target.area == view.area == VAULT
    if is_missing and not piece and not any(file.prize for file in here.files):
        yield from (item_for(view, option) for option in options if option.action.verb == "sift")
    if target.area != view.area and not door:
        yield walk_to(view, options, target.area)
    for option in options:
        if (option.about, option.action.verb, option.action.target) == ("area", "run", target.area):
            choice = item_for(view, option)
            yield evolve(choice, label=f"{choice.label} to {target.area}", rare=True)


def _about_a_piece(view: View, options: Sequence[Option], piece: IceView) -> Iterator[MenuItem]:
    if not content.does(piece.program, "watches"):
        yield from (item_for(view, option) for option in answers_to(options, [piece]))
    if content.does(piece.program, "hides-links"):
        yield from (item_for(view, option) for option in options if option.action.verb == "search")
    stands = piece.state == "running" and not (piece.passed or piece.corroding)
    answers = [slot for slot in view.deck.programs if piece.program in content.programs()[slot.program].targets]
    if stands and answers and all(slot.state == "spare" for slot in answers):
        swaps = [each for each in deck_loads(options) if any(slot.program == each.action.program for slot in answers)]
        yield from (item_for(view, option) for option in swaps)
        if not swaps and not any(each.action.program == answers[0].program for each in options):
            yield MenuItem(program_label(answers[0].program), 0, None, remark="left at home")
    yield from _waits(view, piece, "lapse")


def _waits(view: View, piece: IceView | None, kind: str) -> list[MenuItem]:
    moments = (
        each for each in view.timeline if piece and (each.kind, each.system, each.name) == (kind, view.at, piece.name)
    )
    return [wait_for(view, moment) for moment in moments][:1]


def _rank(option: Option) -> int:
    """The program made for the job comes before the general ones, whatever the order of the slots."""
    if option.action.verb != "run":
        return _VERB_RANKS.get(option.action.verb, 0)
    if is_improvised(option):
        return 6
    if content.does(option.action.program, "wears-down", "scans"):
        return 3 if content.does(option.action.program, "wears-down") else 4
    return _MADE_FOR_IT if content.programs()[option.action.program or ""].targets else 2
