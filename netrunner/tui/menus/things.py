"""Menus for what is inside the system where the decker is: ice, files, the log, an area."""

from collections.abc import Iterator, Sequence

from netrunner import content
from netrunner.narration.words import moment_text, words
from netrunner.protocol.options import Option
from netrunner.protocol.view import FLOOR, IceView, View
from netrunner.tui import errands
from netrunner.tui.menus.choices import Choice, answers_to, as_it_is, can_walk, choice_of, walk_ms
from netrunner.tui.targets import Target

_VERB_RANKS = {"tailgate": 3, "disable": 5, "enable": 5, "purge": 5}


def for_a_thing(view: View, options: Sequence[Option], target: Target) -> Iterator[Choice]:
    here = view.here
    piece = here.piece(target.name) if target.kind == "ice" else None
    own = [each for each in options if each.about == target.kind != "area" and each.action.target == target.name]
    own = [each for each in own if not (each.blocked and each.blocked.kind in ("open", "stopped"))]
    door = piece.guards if piece and (piece.passed or piece.state != "running") and piece.guards in here.areas else None
    if door and door != view.area:
        yield _walk(view, options, door)
    yield from (choice_of(view, option) for option in sorted(own, key=_rank))
    lacks_access = any(each.blocked and each.blocked.kind == "needs-access" for each in own)
    if here.access != "denied" and (lacks_access or (piece and piece.guards == FLOOR)):
        yield from (choice_of(view, option) for option in options if option.action.program == "promote")
    if piece:
        yield from _about_a_piece(view, options, piece)
    if target.area != view.area and not door:
        yield _walk(view, options, target.area)


def _about_a_piece(view: View, options: Sequence[Option], piece: IceView) -> Iterator[Choice]:
    sense = content.programs()[piece.program].sense
    if sense != "watch":
        yield from (choice_of(view, option) for option in answers_to(options, [piece]))
    if sense == "camouflage":
        yield from (choice_of(view, option) for option in options if option.action.verb == "search")
    stands = piece.state == "running" and not (piece.passed or piece.corroding)
    for slot in view.deck.programs:
        program = content.programs()[slot.program]
        if stands and slot.state == "spare" and piece.program in program.targets:
            yield Choice(program.label, 0, None, remark="left out of your slots")
    for moment in view.timeline:
        if moment.kind in ("corrode", "lapse") and (moment.system, moment.name) == (view.at, piece.name):
            errand, remark = errands.wait_until(moment.at_ms), f"until {moment_text(moment)}"
            yield Choice("Wait", moment.at_ms - view.clock_ms, errand, remark=remark)
            return


def _walk(view: View, options: Sequence[Option], area: str) -> Choice:
    option = next((option for option in options if option.text == f"go {area}"), None)
    if option and not (option.blocked and option.blocked.kind == "elsewhere"):
        return as_it_is(option)
    label = words().verbs["go"].format(target=area)
    if can_walk(view, area):
        return Choice(label, walk_ms(view, area), errands.walk(area))
    return Choice(label, walk_ms(view, area), None, remark="a gate bars the way")


def _rank(option: Option) -> int:
    """The program made for the job comes before the general ones, whatever the order of the slots."""
    if option.action.verb != "run":
        return _VERB_RANKS.get(option.action.verb, 0)
    if option.action.program == "recon":
        return 4
    return 1 if content.programs()[option.action.program or ""].targets else 2
