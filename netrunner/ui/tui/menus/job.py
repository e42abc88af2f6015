"""The choices that take the job's next step, where that step has no thing of its own to point at."""

from collections.abc import Iterator, Sequence

from attrs import evolve

from netrunner import content
from netrunner.protocol.job import GoalKind, GoalView
from netrunner.protocol.opponents import OpponentView
from netrunner.protocol.options import Option
from netrunner.protocol.view import LOG, View
from netrunner.session import macros
from netrunner.text.words import who_label
from netrunner.ui.tui.menus.deckers import wait_for_trace, walk_to_meet
from netrunner.ui.tui.menus.items import (
    MenuItem,
    deck_launches,
    deck_loads,
    is_improvised,
    item_for,
    means_of,
    wait_for,
)
from netrunner.ui.tui.targets import DONE_TO_A_DECKER, DONE_TO_A_THING, decker_named, goal_here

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
