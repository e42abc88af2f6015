"""Menus for a system on the map. The one for the decker's own system starts with the job's next step."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from attrs import evolve

from netrunner import content
from netrunner.protocol.job import GoalKind, GoalView
from netrunner.protocol.opponents import OpponentView
from netrunner.protocol.options import Option
from netrunner.protocol.routes import can_dial_from, neighbours, routes_onward
from netrunner.protocol.view import ALL, LOG, SystemView, View
from netrunner.session import macros
from netrunner.text.vocabulary import reword
from netrunner.text.words import listed, note_text, who_label
from netrunner.ui.tui.menus.deckers import wait_for_trace, walk_to_meet
from netrunner.ui.tui.menus.items import (
    MenuItem,
    answers_to,
    deck_launches,
    deck_loads,
    is_improvised,
    is_reload,
    item_for,
    means_of,
    wait_for,
)
from netrunner.ui.tui.targets import DONE_TO_A_DECKER, DONE_TO_A_THING, bound_for, decker_named, goal_here, keeps_key

_LIKELIEST_WAYS = 3
"""The others are on the map, and in the list."""
_MOST_JOURNEYS = 60
_OVER_LINES = ("tap", "forward", "busy", "jam", "pose")
_RARE = (*_OVER_LINES, "search", "sift", "account", "backdoor", "wreck", "enable", "rekey", "lockout")
_RARE_TAGS = {"explores", "lures", "carries-cargo", "guards-area", "finds-trails", "burns-hardware"}
_SENT = {"sends-cargo", "carries-cargo", "lures"}
_MEANS: dict[GoalKind, tuple[str, ...]] = {
    "admin": ("promotes", "hack", "exploit"),
    "plant": ("eavesdrops", "backdoor"),
    "crash": ("crashes", "wreck"),
    "tap": ("lookup", "tap"),
    "deliver": ("deliver", "sends-cargo", "carries-cargo"),
    "rob": ("rob", "snares"),
    "trace": ("traces",),
    "root": ("root", "wears-down"),
    "rewrite": ("rewrite",),
    "clean": ("erases-logs", "read", "purge"),
}
"""For a kind of goal, the verbs and the tags of programs that serve it."""


def for_other_system(view: View, options: Sequence[Option], system: SystemView) -> Iterator[MenuItem]:
    own = [option for option in options if option.about == "system" and option.action.target == system.name]
    own.sort(key=lambda option: option.action.verb not in ("go", "dial"))
    if not any(option.action.verb == "go" for option in own):
        yield _travel(view, options, system)
    yield from (_call(view, option) if option.action.verb == "go" else _ranked(view, option) for option in own)
    if system.name not in view.line:
        for option in answers_to(options, system.ice):
            choice = item_for(view, option)
            needs_profile = content.does(option.action.program, "disguises") and not system.profiled
            yield evolve(choice, remark="", warning="useless without a profile") if needs_profile else choice


def for_current_system(view: View, options: Sequence[Option]) -> Iterator[MenuItem]:
    """The job's next step, the ways on, what there is to read or take, and then the rarer things."""
    firsts: dict[object, MenuItem] = {}
    for part in (for_the_job, _ways_on, _loot, _powers, _precautions):
        for choice in part(view, options):
            firsts.setdefault(choice.option.action if choice.option else choice.label, choice)
    return iter(firsts.values())


def _ways_on(view: View, options: Sequence[Option]) -> Iterator[MenuItem]:
    calls = [each for each in options if (each.action.verb, each.about) == ("go", "system")]
    if not routes_onward(view.here):
        yield from (_call(view, each) for each in calls if each.action.target == view.line[-2])
        return
    wanted = bound_for(view)
    if wanted != view.at and all(each.action.target != wanted for each in calls) and macros.way_to(view, wanted):
        yield _travel(view, options, view.system(wanted))
    onward = [each for each in calls if each.action.target == wanted or each.action.target not in view.line]
    calls = onward or [each for each in calls if each.action.target in view.line[-2:]]
    calls = [each for each in calls if not (each.blocked and each.blocked.kind == "dish")]
    for place, option in enumerate(sorted(calls, key=lambda option: _call_rank(view, option))):
        yield evolve(_call(view, option), rare=place >= _LIKELIEST_WAYS)
    dials = [each for each in options if each.action.verb == "dial"]
    for option in sorted(dials, key=lambda option: _dial_rank(view, option)):
        is_rare = option.about == "system" and all(_dial_rank(view, option)[:2]) and len(view.line) > 1
        yield evolve(item_for(view, option), rare=is_rare)


def _loot(view: View, options: Sequence[Option]) -> Iterator[MenuItem]:
    files = {file.name: file for file in view.here.files if not file.prize}
    reading = [option for option in options if (option.action.verb, option.about) == ("read", "file")]
    for option in (each for each in options if each not in reading[1:]):
        name = option.action.target or ""
        is_side = name in files if option.about == "file" else option.about == "device"
        if is_side and all(goal.thing != name for goal in view.job.goals) and (choice := item_for(view, option)).macro:
            file, verb = files.get(name), "Take" if option.action.verb == "download" else choice.label
            worth = f"${file.value:,}" if file and file.value else file.label if file and file.kind != "paper" else ""
            worth = f"and {len(reading) - 1} more to read" if option in reading and reading[1:] else worth
            label, remark = f"{verb} {name}" if choice.option else choice.label, listed(worth, choice.remark)
            yield evolve(choice, label=label, remark=remark, rare=option.action.verb in ("delete", "wipe"))


def _powers(view: View, options: Sequence[Option]) -> Iterator[MenuItem]:
    """What can be done to this system. At a telco, also what can be done to its subscribers."""
    left_here = [each for each in deck_launches(options) if _acts_on_the_system(each)]
    own = [
        each
        for each in options
        if (each.about == "system" and (each.action.target in (view.at, ALL) or each.action.verb in _OVER_LINES))
        or means_of(each) & _SENT
    ]
    for option in left_here + sorted(own, key=lambda option: option.action.verb == "search"):
        if not (option.blocked and option.blocked.kind in ("at-home", "no-route")):
            choice = _ranked(view, option)
            yield choice.naming(f"to {option.action.target}") if means_of(option) & _SENT else choice


def _precautions(view: View, options: Sequence[Option]) -> Iterator[MenuItem]:
    for option in options:
        if is_reload(view, option):
            yield item_for(view, option)
        elif option.action.verb in ("sweep", "tripwire"):
            yield evolve(item_for(view, option), rare=not (view.ridden_by and option.action.verb == "sweep"))


def _ranked(view: View, option: Option) -> MenuItem:
    program = content.programs().get(option.action.program or "")
    is_special = program is not None and bool(program.admin_only or program.drops or _RARE_TAGS & set(program.tags))
    is_rare = option.action.verb in _RARE or is_improvised(option) or is_special
    return evolve(item_for(view, option), rare=is_rare or _is_overkill(view, option))


def _is_overkill(view: View, option: Option) -> bool:
    """Climbing and exploits are seldom wanted where anyone can route."""
    climbs = bool(means_of(option) & {"hack", "exploit", "promotes"})
    return climbs and view.here.security == "public"


def falling_back_ms(view: View) -> int:
    steps = view.line[view.line.index(macros.safe_system(view)) :]
    return _moving_ms(view, steps)


def _moving_ms(view: View, steps: tuple[str, ...]) -> int:
    crossed = [set(pair) for pair in pairwise(steps)]
    phases = sum(link.hops + link.delay for link in view.links if {link.source, link.to} in crossed)
    return (phases + (not can_dial_from(view.area))) * view.deck.phase_ms


def _acts_on_the_system(launch: Option) -> bool:
    program = content.programs()[launch.action.program or ""]
    is_local = program.local or not (program.up or program.stands_in)
    return is_local and (bool(program.drops) or not is_improvised(launch))


def _call_rank(view: View, call: Option) -> tuple[bool, ...]:
    """The job's systems come first, then where a key is kept, then the next step's city, then what is new."""
    system, goal = view.system(call.action.target or ""), view.job.next_goal
    cities, city = list(dict.fromkeys(each.city for each in view.systems)), goal.city if goal else view.job.city
    # Cities lie in a row, so one that is not on the map is beyond the last that is.
    in_its_city = system.city == (city if city in cities else cities[-1])
    is_unopened_step = not routes_onward(system) and any(each.system == system.name for each in view.job.goals)
    reasons = (
        system.name == bound_for(view),
        is_unopened_step,
        keeps_key(view, system.name),
        system.owner == view.job.owner,
        not content.system_tables().kinds[system.kind].dead_end,
        in_its_city,
        not system.visited,
    )
    return tuple(not reason for reason in reasons)


def _dial_rank(view: View, dial: Option) -> tuple[bool, ...]:
    name = dial.action.target or ""
    return all(goal.system != name for goal in view.job.goals), not keeps_key(view, name), dial.about == "system"


def _call(view: View, option: Option) -> MenuItem:
    choice, system = item_for(view, option), view.system(option.action.target or "")
    if not (system.scouted or system.visited):
        return evolve(choice, warning="not scouted")
    is_worn = any(slot.state == "idle" and content.does(slot.program, "disguises") for slot in view.deck.programs)
    if system.profiled and is_worn and any(note.kind == "watched" for note in option.notes):
        return evolve(choice, warning=reword("Disguise is not up"))
    is_up = any(slot.state == "up" and content.does(slot.program, "disguises") for slot in view.deck.programs)
    if is_up and not system.profiled and any(note.kind == "watched" for note in option.notes):
        return evolve(choice, warning=reword("Disguise needs a profile for it"))
    return choice


def journeys(view: View, options: Sequence[Option]) -> list[MenuItem]:
    """To each known system that is not next door. Only a scenario has too many to list."""
    near = {view.at, *(name for name, _ in neighbours(view, view.at))}
    far = [system for system in view.systems if system.name not in near][:_MOST_JOURNEYS]
    return [item for system in far if (item := _travel(view, options, system)).macro]


def _travel(view: View, options: Sequence[Option], system: SystemView) -> MenuItem:
    label, way = f"Travel to {system.name}", macros.way_to(view, system.name)
    if way is None:
        return MenuItem(label, 0, None, remark="no known way")
    steps = way[1]
    time_ms = _moving_ms(view, (view.at, *steps))
    first = next((option for option in options if option.text == f"go {steps[0]}"), None)
    if first and first.blocked and first.blocked.kind != "elsewhere":
        return MenuItem(label, time_ms, None, remark=note_text(first.blocked))
    stop = next((step for step in steps[:-1] if not routes_onward(view.system(step))), None)
    remark = f"as far as the login of {stop}" if stop else f"via {', '.join(steps[:-1])}"
    warning = macros.step_warning(first) if first else ""
    return MenuItem(label, time_ms, macros.travel(system.name), remark=remark, warning=warning, journey=system.name)


def for_the_job(view: View, options: Sequence[Option]) -> Iterator[MenuItem]:
    for option in options:
        if option.about == "cargo" and (choice := item_for(view, option)).macro:
            yield choice.naming(option.action.target)
    goal = goal_here(view) or view.job.next_goal
    if goal is None:
        return
    if goal.kind == "crash" and goal.system in view.line:
        yield from _getting_clear(view, options, goal)
    elif goal.kind in DONE_TO_A_THING:
        yield from _at_the_thing(view, options, goal) if goal is goal_here(view) else ()
    else:
        means = [option for option in options if _serves(option, goal)]
        yield from (_named(view, option) for option in means)
        wanted = [option.action.program for option in means if is_improvised(option)]
        yield from (item_for(view, each) for each in deck_loads(options) if each.action.program in wanted)
    yield from _stalking(view, options, goal) if goal.kind in DONE_TO_A_DECKER else _waiting(view, goal)


def _serves(option: Option, goal: GoalView) -> bool:
    is_a_means = not means_of(option).isdisjoint(_MEANS.get(goal.kind, ()))
    is_aimed = option.about == "decker" or goal.kind not in DONE_TO_A_DECKER
    return is_a_means and is_aimed and option.action.target in (goal.system, goal.thing, LOG)


def _named(view: View, option: Option) -> MenuItem:
    choice = item_for(view, option)
    is_afar = option.action.target not in (view.at, LOG) and str(option.action.target) not in choice.label
    to = "to " if means_of(option) & {"sends-cargo", "carries-cargo"} else "on " if option.action.verb == "root" else ""
    target = who_label(option.action.target or "") if option.about == "decker" else option.action.target
    return choice.naming(f"{to}{target}") if is_afar else choice


def _at_the_thing(view: View, options: Sequence[Option], goal: GoalView) -> Iterator[MenuItem]:
    own = [each for each in options if each.about in ("file", "device") and each.action.target == goal.thing]
    for option in own or [each for each in options if each.action.verb == "sift"]:
        if (choice := item_for(view, option)).macro and option.action.verb in (goal.kind, "crack", "sift"):
            yield choice.naming(goal.thing) if own else choice


def _getting_clear(view: View, options: Sequence[Option], goal: GoalView) -> Iterator[MenuItem]:
    outside = view.line[view.line.index(goal.system) - 1]
    steps = {
        "disable all": "the Safety Net too",
        f"backdoor {goal.system}": "",
        f"go {outside}": "to crash it from outside",
    }
    for text, remark in steps.items():
        for choice in (item_for(view, option) for option in options if option.text == text):
            yield evolve(choice, remark=remark or choice.remark)


def _stalking(view: View, options: Sequence[Option], goal: GoalView) -> Iterator[MenuItem]:
    """Getting within reach of the decker that a step is about, or seeing a Trace on him through."""
    mark, name = decker_named(view, goal.thing), who_label(goal.thing)
    if mark and mark.trace_hops is not None:
        yield wait_for_trace(mark)
    elif _is_in_reach(view, goal):
        return
    elif mark and mark in view.opponents and mark.system == view.at and mark.area not in ("", view.area):
        yield walk_to_meet(view, options, mark)
    elif goal.system == view.at:
        macro = macros.wait_while(lambda later: not any(each.name == goal.thing for each in _in_here(later)))
        yield MenuItem(f"Wait for {name}", macros.LONGEST_WAIT_MS, macro, remark="or less, if he comes")
        finders = [each for each in deck_launches(options) if content.does(each.action.program, "finds-trails")]
        finders += [each for each in options if each.action.verb == "sweep" and goal.kind in ("rob", "trace")]
        yield from (item_for(view, each) for each in finders if mark not in view.opponents and not is_improvised(each))


def _in_here(view: View) -> list[OpponentView]:
    return [each for each in view.opponents if each.system == view.at]


def _is_in_reach(view: View, goal: GoalView) -> bool:
    """An AI can be got at from anywhere in its system."""
    return any(each.name == goal.thing and (each.close or goal.kind in ("root", "rewrite")) for each in _in_here(view))


def _waiting(view: View, goal: GoalView) -> Iterator[MenuItem]:
    awaited = {"record": ("call-starts", "call-ends"), "calm": ("audit",)}.get(goal.kind, ())
    moment = next((moment for moment in view.timeline if moment.kind in awaited), None)
    if moment:
        yield wait_for(view, moment)
