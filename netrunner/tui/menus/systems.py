"""Menus for a system on the map."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from attrs import evolve

from netrunner import content
from netrunner.narration.options import threat_text
from netrunner.narration.words import note_text
from netrunner.protocol.options import Option
from netrunner.protocol.routes import can_dial_from, neighbours, routes_onward
from netrunner.protocol.view import ALL, SystemView, View
from netrunner.tui import errands
from netrunner.tui.menus.choices import Choice, answers_to, choice_of, deck_launches, is_improvised


def for_another(view: View, options: Sequence[Option], system: SystemView) -> Iterator[Choice]:
    own = [option for option in options if option.about == "system" and option.action.target == system.name]
    if not any(option.action.verb == "go" for option in own):
        yield _travel(view, options, system)
    yield from (_call(view, option) if option.action.verb == "go" else choice_of(view, option) for option in own)
    if system.name not in view.line:
        for option in answers_to(options, system.ice):
            choice = choice_of(view, option)
            needs_profile = content.programs()[option.action.program or ""].needs_profile and not system.profiled
            yield evolve(choice, remark="useless without a profile") if needs_profile else choice


def for_this(view: View, options: Sequence[Option]) -> Iterator[Choice]:
    """The ways on, then what there is to read or take, then the rarer things."""
    calls = [each for each in options if (each.action.verb, each.about) == ("go", "system")]
    if routes_onward(view.here):
        calls = [each for each in calls if each.action.target not in view.line]
    else:
        calls = [each for each in calls if each.action.target == view.line[-2]]
    yield from (_call(view, option) for option in sorted(calls, key=lambda option: _promise(view, option)))
    for option in options:
        file = next((file for file in view.here.files if file.name == option.action.target and not file.prize), None)
        if file and option.about == "file" and (choice := choice_of(view, option)).errand:
            label = f"{'Take' if file.download_ms else 'Read'} {file.name}" if choice.option else choice.label
            worth = f"${file.value:,}" if file.value else file.label if file.program else ""
            yield evolve(choice, label=label, remark=", ".join(filter(None, (worth, choice.remark))))
    left_here = [each for each in deck_launches(options) if _acts_on_the_system(each)]
    own = [each for each in options if each.about == "system" and each.action.target in (view.at, ALL)]
    own = [each for each in own if not is_improvised(each)]
    for option in left_here + sorted(own, key=lambda option: option.action.verb == "search"):
        if not (option.blocked and option.blocked.kind in ("at-home", "no-route")):
            yield choice_of(view, option)


def falling_back_ms(view: View) -> int:
    steps = view.line[view.line.index(errands.haven(view)) :]
    hops = sum(dict(neighbours(view, this))[that] for this, that in pairwise(steps))
    return (hops + (not can_dial_from(view.area))) * view.deck.phase_ms


def _acts_on_the_system(launch: Option) -> bool:
    program = content.programs()[launch.action.program or ""]
    return not is_improvised(launch) and (program.local or not (program.up or program.stands_in))


def _promise(view: View, call: Option) -> tuple[bool, ...]:
    """The target comes first, then where a key is kept, then the target's city, then what is new."""
    system = view.system(call.action.target or "")
    keeps_key = any(key.kept_at == system.name and not key.held for key in view.keys)
    return system.name != view.job.system, not keeps_key, system.city != view.job.city, system.visited


def _call(view: View, option: Option) -> Choice:
    choice, system = choice_of(view, option), view.system(option.action.target or "")
    if not (system.scouted or system.visited):
        return evolve(choice, warning="unscouted: Recon would show its ice")
    is_worn = any(
        slot.state == "idle" and content.programs()[slot.program].needs_profile for slot in view.deck.programs
    )
    if system.profiled and is_worn and any(note.kind == "watched" for note in option.notes):
        return evolve(choice, warning="Disguise is not up")
    return choice


def _travel(view: View, options: Sequence[Option], system: SystemView) -> Choice:
    label, way = f"Travel to {system.name}", errands.way_to(view, system.name)
    if way is None:
        return Choice(label, 0, None, remark="no known way")
    steps = way[1]
    time_ms = view.deck.phase_ms * sum(dict(neighbours(view, this))[that] for this, that in pairwise((view.at, *steps)))
    first = next((option for option in options if option.text == f"go {steps[0]}"), None)
    if first and first.blocked and first.blocked.kind != "elsewhere":
        return Choice(label, time_ms, None, remark=note_text(first.blocked))
    stop = next((step for step in steps[:-1] if not routes_onward(view.system(step))), None)
    remark = f"as far as the login of {stop}" if stop else f"via {', '.join(steps[:-1])}"
    if first and (first.threat or first.notes):
        warnings = [threat_text(first.threat)] if first.threat else []
        warning = f"at {steps[0]}, {'; '.join([*warnings, *map(note_text, first.notes)])}"
        return Choice(label, time_ms, errands.travel(system.name), remark=remark, warning=warning)
    return Choice(label, time_ms, errands.travel(system.name), remark=remark)
