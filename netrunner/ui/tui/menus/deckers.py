"""The menu for another decker, and the means of a fight."""

from collections.abc import Iterator

from attrs import evolve

from netrunner import content
from netrunner.protocol.opponents import OpponentView
from netrunner.protocol.options import Option
from netrunner.protocol.routes import can_dial_from
from netrunner.protocol.view import FLOOR, View
from netrunner.session import macros
from netrunner.session.errands import Choices
from netrunner.text.vocabulary import reword
from netrunner.text.words import ice_label, who_label
from netrunner.ui.tui.menus.items import MenuItem, deck_launches, is_improvised, is_reload, item_for, means_of, walk_to
from netrunner.ui.tui.menus.weighing import is_long_shot
from netrunner.ui.tui.targets import decker_named, is_hostile

_ORDER = (
    *("rewrite", "root", "severs", "wears-down", "snares", "drains-body", "other"),
    *("rob", "hail", "trade", "ride", "frame"),
)
"""Verbs, and the tags of programs."""
_PEACEFUL = ("hail", "trade", "ride")
_FOR_THE_JOB = {"rob": "rob", "trace": "traces", "root": "root", "rewrite": "rewrite"}
"""For a kind of goal, the verb or the tag that does it."""


def for_a_decker(choices: Choices, other: OpponentView) -> Iterator[MenuItem]:
    view = choices.view
    own = _aimed_at(choices, other)
    if other.trace_hops is not None:
        yield wait_for_trace(other)
    is_armed = any(each.action.program and not (each.blocked or is_improvised(each)) for each in own)
    for option in own:
        choice = item_for(choices, option)
        is_rare = (
            (is_armed and is_improvised(option))
            or _is_out_of_the_way(other, option)
            or not choice.macro
            or is_long_shot(choices.view, choice)
        )
        yield evolve(choice, rare=is_rare and not (other.trace_hops is None and _serves_the_job(view, other, option)))
    if other.system != view.at:
        return
    if other.area and other.area != view.area:
        yield walk_to_meet(choices, other)
    yield from _in_his_system(choices, other)
    yield from _preparations(choices, other)


def best_strike(choices: Choices, other: OpponentView) -> Iterator[MenuItem]:
    strikes = [each for each in _aimed_at(choices, other) if each.action.program and not each.blocked]
    for option in sorted(strikes, key=is_improvised)[:1]:
        choice = item_for(choices, option)
        yield from () if is_long_shot(choices.view, choice) else [choice.naming(who_label(other.name))]


def walk_to_meet(choices: Choices, other: OpponentView) -> MenuItem:
    walk = walk_to(choices, other.area)
    return evolve(walk, remark=f"to meet {who_label(other.name)}") if walk.macro else walk


def wait_for_trace(other: OpponentView) -> MenuItem:
    def is_on_its_way(view: View) -> bool:
        traced = decker_named(view, other.name)
        return traced is not None and traced.trace_hops is not None

    macro = macros.wait_while(is_on_its_way)
    return MenuItem("Wait", macros.LONGEST_WAIT_MS, macro, remark=reword("or until your Trace gets home"))


def way_out(choices: Choices) -> Iterator[MenuItem]:
    """One move toward home."""
    view = choices.view
    text = f"go {view.line[-2] if can_dial_from(view.area) and view.line[1:] else FLOOR}"
    for option in (each for each in choices.options if each.text == text and not each.blocked):
        yield evolve(item_for(choices, option), remark="to get away")


def _serves_the_job(view: View, other: OpponentView, option: Option) -> bool:
    goal = view.job.next_goal
    return goal is not None and goal.thing == other.name and _FOR_THE_JOB.get(goal.kind) in means_of(option)


def _aimed_at(choices: Choices, other: OpponentView) -> list[Option]:
    """The job first. Then talk before blows, unless he is an enemy already, so that Enter starts no fight."""

    def rank(option: Option) -> tuple[bool, bool, int]:
        is_talk = option.action.verb in _PEACEFUL and not is_hostile(other)
        place = min(map(_ORDER.index, means_of(option).intersection(_ORDER) or {"other"}))
        return not _serves_the_job(choices.view, other, option), not is_talk, place

    return sorted(
        (each for each in choices.options if each.about == "decker" and each.action.target == other.name), key=rank
    )


def _is_out_of_the_way(other: OpponentView, option: Option) -> bool:
    is_riding_staff = option.action.verb == "ride" and other.side == "staff"
    return is_riding_staff or bool(means_of(option) & {"frame", "root", "traces"})


def _in_his_system(choices: Choices, other: OpponentView) -> Iterator[MenuItem]:
    """An admin can lock a sysop out, and set the ice on an intruder."""
    is_sysop = content.opponents().kinds[other.kind].mind == "sysop"
    for option in choices.options:
        verb, target = option.action.verb, option.action.target or ""
        is_launch = verb == "launch" and any(note.name == other.name for note in option.notes)
        if (is_launch or (verb == "lockout" and is_sysop)) and (choice := item_for(choices, option)).macro:
            yield evolve(choice, label=f"Launch {ice_label(target)}", rare=True) if is_launch else choice


def _preparations(choices: Choices, other: OpponentView) -> Iterator[MenuItem]:
    """Reloading worn programs, and raising guards."""
    rows, is_enemy = content.programs(), is_hostile(other)
    yield from (item_for(choices, option) for option in choices.options if is_reload(option))
    for option in deck_launches(choices):
        name = option.action.program or ""
        if not option.blocked and (rows[name].defensive or content.does(name, "outruns", "guards-area", "disguises")):
            # Hiding is of use only before he has seen you.
            is_apt = rows[name].defensive and (bool(rows[name].targets) or not other.sees_you)
            yield evolve(item_for(choices, option), rare=is_improvised(option) or not (is_apt and is_enemy))
