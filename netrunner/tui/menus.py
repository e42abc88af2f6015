"""The choices for whatever is under the cursor, in a stable order."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from attrs import evolve, frozen

from netrunner import content
from netrunner.narration.options import option_label
from netrunner.narration.words import action_label, moment_text, note_text, words
from netrunner.protocol.options import Option
from netrunner.protocol.routes import barring, neighbours, next_area, routes_onward
from netrunner.protocol.view import ALL, FLOOR, STOPPED, IceView, SystemView, View
from netrunner.tui import errands
from netrunner.tui.errands import Errand
from netrunner.tui.targets import Target

MOST_CHOICES = 9
MOST_WAYS_ON = 3
"""Any others are a cursor key away."""


@frozen
class Choice:
    label: str
    time_ms: int
    errand: Errand | None
    """None where it cannot be done."""
    option: Option | None = None
    remark: str = ""
    """What the errand does besides its option."""


def choices_for(view: View, options: Sequence[Option], target: Target, *, chaining: bool) -> list[Choice]:
    """In a chain, `view` and `options` are both from where its move will end."""
    if target.kind == "deck":
        found = [_choice(view, option) for option in options if option.about == "deck" or option.text == "jack out"]
    elif target.system != view.at:
        found = list(_for_another_system(view, options, view.system(target.system)))
    elif target.kind == "system":
        found = list(_for_this_system(view, options))
    else:
        found = list(_for_a_thing(view, options, target))
    offered = [each.option.action for each in found if each.option]
    found += [_choice(view, option) for option in _pressing(view, options) if option.action not in offered]
    if chaining:
        found = [_plain(each.option) for each in found if each.option]
    return found[:MOST_CHOICES]


def _pressing(view: View, options: Sequence[Option]) -> Iterator[Option]:
    """What the moment calls for is at the end of every menu, wherever the cursor is."""
    launches = [view.system(each.system).piece(each.name) for each in view.timeline if each.kind == "launch"]
    coming = [piece.program for piece in launches if piece]
    is_watched = any(each.kind in ("arrive", "patrol") and each.system == view.at for each in view.timeline)
    for option in options:
        if option.text == "jack out" and (view.job.done or view.located):
            yield option
        elif option.about == "deck" and option.action.verb == "run" and not option.blocked:
            program = content.programs()[option.action.program or ""]
            answers = any(name in coming for name in program.targets) if program.targets else is_watched
            if program.defensive and answers:
                yield option


def _plain(option: Option) -> Choice:
    return Choice(
        option_label(option), option.time_ms, None if option.blocked else errands.in_turn(option.text), option
    )


def _choice(view: View, option: Option) -> Choice:
    """A blocked option offers what would unblock it, on its own key."""
    choice, blocked = _plain(option), option.blocked
    if blocked is None:
        return choice
    same = (
        task
        for task in view.tasks
        if (task.action.verb, task.action.program) == (option.action.verb, option.action.program)
    )
    if blocked.kind in ("running", "under-way") and (task := next(same, None)):
        label = f"Wait for {action_label(task.action.text)}"
        return Choice(label, task.due_ms - view.clock_ms, errands.wait_until(task.due_ms))
    ready = evolve(option, blocked=None)
    if blocked.kind == "elsewhere" and _can_walk(view, blocked.name):
        errand = errands.walk(blocked.name, then=errands.in_turn(option.text))
        time_ms = option.time_ms + _walk_ms(view, blocked.name)
        return Choice(choice.label, time_ms, errand, ready, f"via {blocked.name}")
    if blocked.kind == "needs-up":
        label = content.programs()[blocked.name].label
        errand = errands.in_turn(f"run {blocked.name}", option.text)
        return Choice(choice.label, option.time_ms, errand, ready, f"raises {label}")
    return choice


def _walk_ms(view: View, area: str) -> int:
    return view.deck.phase_ms * (1 if next_area(view.area, area) == area else 2)


def _can_walk(view: View, area: str) -> bool:
    """A door bars only the way in."""
    areas, way = view.here.areas, dict.fromkeys((view.area, next_area(view.area, area), area))
    return not any(barring(view.here, to) for start, to in pairwise(way) if areas.index(to) > areas.index(start))


def _for_another_system(view: View, options: Sequence[Option], system: SystemView) -> Iterator[Choice]:
    own = [option for option in options if option.about == "system" and option.action.target == system.name]
    if not any(option.action.verb == "go" for option in own):
        yield _travel(view, options, system)
    for option in own:
        yield _choice(view, option)
    if system.name not in view.line:
        yield from _answers_to(view, options, system.ice, system)


def _travel(view: View, options: Sequence[Option], system: SystemView) -> Choice:
    label, way = f"Travel to {system.name}", errands.way_to(view, system.name)
    if way is None:
        return Choice(label, 0, None, remark="no known way")
    steps = way[1]
    hops = sum(dict(neighbours(view, this))[that] for this, that in pairwise((view.at, *steps)))
    first = next((option for option in options if option.text == f"go {steps[0]}"), None)
    if first and first.blocked and first.blocked.kind != "elsewhere":
        return Choice(label, hops * view.deck.phase_ms, None, remark=note_text(first.blocked))
    stop = next((step for step in steps[:-1] if not routes_onward(view.system(step))), None)
    remark = f"as far as the login of {stop}" if stop else f"via {', '.join(steps[:-1])}"
    aborts = [f"aborts {action_label(task.action.text)}" for task in view.tasks]
    return Choice(label, hops * view.deck.phase_ms, errands.travel(system.name), remark="; ".join([*aborts, remark]))


def _answers_to(view: View, options: Sequence[Option], ice: Sequence[IceView], system: SystemView) -> Iterator[Choice]:
    """The deck's programs that answer this ice without being aimed at it."""
    live = [piece.program for piece in ice if piece.state not in STOPPED]
    for option in options:
        if option.about == "deck" and option.action.verb == "run":
            answered = content.programs()[option.action.program or ""].targets
            if any(program in live for program in answered):
                choice = _choice(view, option)
                no_profile = "watchdog" in answered and not system.profiled
                yield evolve(choice, remark="useless without a profile") if no_profile else choice


def _for_this_system(view: View, options: Sequence[Option]) -> Iterator[Choice]:
    """What there is to read, then the ways on, then the rarer things."""
    for option in options:
        if option.about == "file" and option.action.verb == "read":
            yield evolve(_choice(view, option), label=f"Read {option.action.target}")
    ways_on = [each for each in options if (each.action.verb, each.about) == ("go", "system")]
    ways_on = [each for each in ways_on if each.action.target not in view.line]
    yield from (_choice(view, option) for option in ways_on[:MOST_WAYS_ON])
    if not routes_onward(view.here):
        yield from (_choice(view, option) for option in options if option.text == f"go {view.line[-2]}")
    own = [each for each in options if each.about == "system" and each.action.target in (view.at, ALL)]
    laid = [each for each in options if each.action.program == "misdirection" and each.about == "deck"]
    for option in sorted(own + laid, key=lambda option: option.action.verb == "search"):
        if not (option.blocked and option.blocked.kind in ("at-home", "no-route")):
            yield _choice(view, option)


def _for_a_thing(view: View, options: Sequence[Option], target: Target) -> Iterator[Choice]:
    system = view.system(target.system)
    piece = system.piece(target.name) if target.kind == "ice" else None
    own = [
        option for option in options if option.about == target.kind != "area" and option.action.target == target.name
    ]
    own = [option for option in own if not (option.blocked and option.blocked.kind in ("open", "stopped"))]
    is_open = piece is not None and (piece.passed or piece.state != "running")
    if piece and is_open and piece.guards in system.areas and piece.guards != view.area:
        yield _walk(view, options, piece.guards or "")
    yield from (_choice(view, option) for option in sorted(own, key=_rank))
    if piece:
        yield from _about_a_piece(view, options, piece, system)
    if target.area != view.area and not (piece and is_open and piece.guards in system.areas):
        yield _walk(view, options, target.area)


def _about_a_piece(view: View, options: Sequence[Option], piece: IceView, system: SystemView) -> Iterator[Choice]:
    sense = content.programs()[piece.program].sense
    if sense != "watch":
        yield from _answers_to(view, options, [piece], system)
    helps = (
        "search"
        if sense == "camouflage"
        else "promote"
        if piece.guards == FLOOR and system.access != "denied"
        else None
    )
    for option in options:
        if helps and helps in (option.action.verb, option.action.program):
            yield _choice(view, option)
    for slot in view.deck.programs:
        program = content.programs()[slot.program]
        if slot.state == "spare" and piece.program in program.targets and _stands(piece):
            yield Choice(program.label, 0, None, remark="left out of your slots")
    for moment in view.timeline:
        if moment.kind in ("corrode", "lapse") and (moment.system, moment.name) == (system.name, piece.name):
            yield Choice(
                "Wait",
                moment.at_ms - view.clock_ms,
                errands.wait_until(moment.at_ms),
                remark=f"until {moment_text(moment)}",
            )


def _stands(piece: IceView) -> bool:
    return piece.state == "running" and not (piece.passed or piece.corroding)


def _walk(view: View, options: Sequence[Option], area: str) -> Choice:
    option = next((option for option in options if option.text == f"go {area}"), None)
    if option and not (option.blocked and option.blocked.kind == "elsewhere"):
        return _plain(option)
    label, can = words().verbs["go"].format(target=area), _can_walk(view, area)
    return Choice(
        label, _walk_ms(view, area), errands.walk(area) if can else None, remark="" if can else "a gate bars the way"
    )


def _rank(option: Option) -> int:
    """The program made for the job comes before the general ones, whatever the order of the slots."""
    if option.action.verb != "run":
        return {"tailgate": 3, "disable": 5, "enable": 5, "purge": 5}.get(option.action.verb, 0)
    return (
        4 if option.action.program == "recon" else 1 if content.programs()[option.action.program or ""].targets else 2
    )
