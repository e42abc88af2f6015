"""The job's next step where the decker is, and the ways out once it is done."""

from collections.abc import Iterator

from attrs import evolve

from netrunner import content
from netrunner.protocol.job import GoalKind, GoalView
from netrunner.protocol.opponents import OpponentView
from netrunner.protocol.options import Option
from netrunner.protocol.view import LOG, View
from netrunner.session import macros, news
from netrunner.session.errands import Choices
from netrunner.text.vocabulary import reword
from netrunner.text.words import who_label
from netrunner.ui.tui.menus.deckers import wait_for_trace, walk_to_meet
from netrunner.ui.tui.menus.forks import moving_ms
from netrunner.ui.tui.menus.items import MenuItem, deck_launches, is_improvised, item_for, means_of, wait_for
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
_PREPARATIONS = {"lookup", "read", "snares", "wears-down", "exploit", "carries-cargo", "traces"}
"""Of those, the ones that do not themselves complete it."""
_BEATS = ("audit", "beat")
THE_CALL = "call"


def ways_out(choices: Choices) -> Iterator[MenuItem]:
    """Unplugging. Where that would leave the line standing, falling back first comes before it."""
    view, option = choices.view, choices.find("jack out")
    if option is None:
        return
    out = item_for(choices, option)
    if macros.is_hunted(view, view.at) and view.line[1:] and not (view.snared or choices.is_chaining):
        clear = max((place for place, name in enumerate(view.line) if not macros.is_hunted(view, name)), default=0)
        safely = evolve(option, notes=tuple(note for note in option.notes if note.kind != "line-stands"))
        time_ms = moving_ms(view, view.line[clear:]) + option.time_ms
        gifts = f"back to {view.line[clear]}, then jacks out", "then jacks out"
        item = MenuItem("Get clear", time_ms, macros.get_out(), safely, gifts=gifts, variant="clear")
        yield _racing_a_trace(view, item)
    yield _racing_a_trace(view, out)


def _racing_a_trace(view: View, item: MenuItem) -> MenuItem:
    is_close = news.could_be_traced(view, view.clock_ms + item.time_ms)
    return evolve(item, warning=reword("a Trace could be home first")) if is_close else item


def for_the_job(choices: Choices) -> Iterator[MenuItem]:
    view = choices.view
    for option in choices.options:
        if option.about == "cargo" and (choice := item_for(choices, option)).macro:
            yield choice.naming(option.action.target)
    goal = goal_here(view) or view.job.next_goal
    if goal is None:
        return
    if goal.kind == "crash" and goal.system in view.line:
        yield from _getting_clear(choices, goal)
    elif goal.kind in DONE_TO_A_THING:
        yield from _at_the_thing(choices, goal) if goal is goal_here(view) else ()
    else:
        means = [option for option in choices.options if _serves(option, goal)]
        yield from (_named(choices, option) for option in means)
    yield from _stalking(choices, goal) if goal.kind in DONE_TO_A_DECKER else _waiting(view, goal)


def _serves(option: Option, goal: GoalView) -> bool:
    is_a_means = not means_of(option).isdisjoint(_MEANS.get(goal.kind, ()))
    is_aimed = option.about == "decker" or goal.kind not in DONE_TO_A_DECKER
    return is_a_means and is_aimed and option.action.target in (goal.system, goal.thing, LOG)


def completes(option: Option, goal: GoalView) -> bool:
    if goal.kind in DONE_TO_A_THING:
        return (option.action.verb, option.action.target) == (goal.kind, goal.thing)
    return _serves(option, goal) and means_of(option).isdisjoint(_PREPARATIONS)


def _named(choices: Choices, option: Option) -> MenuItem:
    choice = item_for(choices, option)
    is_afar = option.action.target not in (choices.view.at, LOG) and str(option.action.target) not in choice.label
    to = "to " if means_of(option) & {"sends-cargo", "carries-cargo"} else "on " if option.action.verb == "root" else ""
    target = who_label(option.action.target or "") if option.about == "decker" else option.action.target
    return choice.naming(f"{to}{target}") if is_afar else choice


def _at_the_thing(choices: Choices, goal: GoalView) -> Iterator[MenuItem]:
    own = [each for each in choices.options if each.about in ("file", "device") and each.action.target == goal.thing]
    for option in own or [each for each in choices.options if each.action.verb == "sift"]:
        if (choice := item_for(choices, option)).macro and option.action.verb in (goal.kind, "sift"):
            yield choice.naming(goal.thing) if own else choice


def _getting_clear(choices: Choices, goal: GoalView) -> Iterator[MenuItem]:
    outside = choices.view.line[choices.view.line.index(goal.system) - 1]
    steps = {
        "disable all": "the Safety Net too",
        f"backdoor {goal.system}": "",
        f"go {outside}": "to crash it from outside",
    }
    for text, remark in steps.items():
        for choice in (item_for(choices, option) for option in choices.options if option.text == text):
            yield evolve(choice, remark=remark or choice.remark)


def _stalking(choices: Choices, goal: GoalView) -> Iterator[MenuItem]:
    """Getting within reach of the decker that a step is about, or seeing a Trace on him through."""
    view = choices.view
    mark, name = decker_named(view, goal.thing), who_label(goal.thing)
    if mark and mark.trace_hops is not None:
        yield wait_for_trace(mark)
    elif _is_in_reach(view, goal):
        return
    elif mark and mark in view.opponents and mark.system == view.at and mark.area not in ("", view.area):
        yield walk_to_meet(choices, mark)
    elif goal.system == view.at:
        macro = macros.wait_while(lambda later: not any(each.name == goal.thing for each in _in_here(later)))
        yield MenuItem(f"Wait for {name}", macros.LONGEST_WAIT_MS, macro, remark="or less, if he comes")
        finders = [each for each in deck_launches(choices) if content.does(each.action.program, "finds-trails")]
        finders += [each for each in choices.options if each.action.verb == "sweep" and goal.kind in ("rob", "trace")]
        yield from (
            item_for(choices, each) for each in finders if mark not in view.opponents and not is_improvised(each)
        )


def _in_here(view: View) -> list[OpponentView]:
    return [each for each in view.opponents if each.system == view.at]


def _is_in_reach(view: View, goal: GoalView) -> bool:
    """An AI can be got at from anywhere in its system."""
    return any(each.name == goal.thing and (each.close or goal.kind in ("root", "rewrite")) for each in _in_here(view))


def _waiting(view: View, goal: GoalView) -> Iterator[MenuItem]:
    if goal.kind == "record" and goal.by_ms is not None:
        macro = macros.wait_until(goal.by_ms)
        yield MenuItem("Record the call", goal.by_ms - view.clock_ms, macro, remark="waits for it", variant=THE_CALL)
    elif goal.kind == "calm" and (moment := next((each for each in view.timeline if each.kind in _BEATS), None)):
        yield wait_for(view, moment)
