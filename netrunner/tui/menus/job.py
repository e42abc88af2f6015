"""The choices that take the job's next step, where that step has no thing of its own to point at."""

from collections.abc import Iterator, Sequence

from attrs import evolve

from netrunner.narration.words import moment_text
from netrunner.protocol.job import GoalKind, GoalView
from netrunner.protocol.options import Option
from netrunner.protocol.view import LOG, View
from netrunner.tui import errands
from netrunner.tui.menus.choices import Choice, choice_of, is_improvised
from netrunner.tui.targets import DONE_TO_A_THING, goal_here

_MEANS: dict[GoalKind, tuple[str, ...]] = {
    "admin": ("promote", "hack", "exploit"),
    "plant": ("monitor", "backdoor"),
    "crash": ("crash", "wreck"),
    "tap": ("lookup", "tap"),
    "deliver": ("deliver", "transfer"),
    "clean": ("erase", "read", "purge"),
}


def for_the_job(view: View, options: Sequence[Option]) -> Iterator[Choice]:
    for option in options:
        if option.about == "cargo" and (choice := choice_of(view, option)).errand:
            yield evolve(choice, label=f"{choice.label} {option.action.target}" if choice.option else choice.label)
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
        swaps = (each for each in options if (each.action.verb, each.about) == ("load", "deck"))
        yield from (choice_of(view, each) for each in swaps if each.action.program in wanted)
    yield from _waiting(view, goal)


def _serves(option: Option, goal: GoalView) -> bool:
    action = option.action
    means = action.program if action.verb == "run" else action.verb
    return means in _MEANS.get(goal.kind, ()) and action.target in (goal.system, goal.thing, LOG)


def _named(view: View, option: Option) -> Choice:
    choice = choice_of(view, option)
    is_afar = option.action.target not in (view.at, LOG) and str(option.action.target) not in choice.label
    to = "to " * (option.action.program == "transfer")
    return evolve(choice, label=f"{choice.label} {to}{option.action.target}") if is_afar and choice.option else choice


def _at_the_thing(view: View, options: Sequence[Option], goal: GoalView) -> Iterator[Choice]:
    own = [each for each in options if each.about in ("file", "device") and each.action.target == goal.thing]
    for option in own or [each for each in options if each.action.verb == "sift"]:
        if (choice := choice_of(view, option)).errand and option.action.verb in (goal.kind, "crack", "sift"):
            yield evolve(choice, label=f"{choice.label} {goal.thing}") if own and choice.option else choice


def _getting_clear(view: View, options: Sequence[Option], goal: GoalView) -> Iterator[Choice]:
    outside = view.line[view.line.index(goal.system) - 1]
    steps = {
        "disable all": "the Safety Net too",
        f"backdoor {goal.system}": "",
        f"go {outside}": "to crash it from outside",
    }
    for text, remark in steps.items():
        for choice in (choice_of(view, option) for option in options if option.text == text):
            yield evolve(choice, remark=remark or choice.remark)


def _waiting(view: View, goal: GoalView) -> Iterator[Choice]:
    awaited = {"record": ("call-starts", "call-ends"), "calm": ("audit",)}.get(goal.kind, ())
    moment = next((moment for moment in view.timeline if moment.kind in awaited), None)
    if moment:
        yield Choice(
            "Wait",
            moment.at_ms - view.clock_ms,
            errands.wait_until(moment.at_ms),
            remark=f"until {moment_text(moment)}",
        )
