"""Menus for a system on the map. The decker's own holds the job's next step, the draw and the fork."""

from collections.abc import Iterator

from attrs import evolve

from netrunner import content
from netrunner.protocol.options import Option
from netrunner.protocol.routes import routes_onward
from netrunner.protocol.view import ALL, LOG, SystemView, View
from netrunner.session.errands import Choices
from netrunner.text.systems import is_unread
from netrunner.text.vocabulary import reword
from netrunner.text.words import listed
from netrunner.ui.tui.menus import forks, jobs
from netrunner.ui.tui.menus.counters import counters, fired_by
from netrunner.ui.tui.menus.items import (
    MenuItem,
    answers_to,
    deck_launches,
    has_note,
    is_improvised,
    is_reload,
    item_for,
    items_for,
    means_of,
)
from netrunner.ui.tui.menus.weighing import has_fair_odds

_OVER_LINES = ("tap", "forward", "busy", "jam", "pose")
_SENT = {"sends-cargo", "carries-cargo", "lures"}
_CLIMBS = {"hack", "exploit", "promotes"}


def for_other_system(choices: Choices, system: SystemView) -> Iterator[MenuItem]:
    own = [option for option in choices.options if option.about == "system" and option.action.target == system.name]
    calls = [forks.call(choices, option) for option in own if option.action.verb == "go"]
    yield from calls or [forks.travel(choices, system)]
    yield from (item_for(choices, option) for option in own if option.action.verb == "dial")
    yield from forks.approaches(choices, system)
    yield from (evolve(item_for(choices, option), rare=True) for option in own)
    for option in () if system.name in choices.view.line else answers_to(choices, system.ice):
        yield evolve(item_for(choices, option), rare=is_improvised(option) or "disguises" in means_of(option))


def for_current_system(choices: Choices) -> Iterator[MenuItem]:
    """Whatever cards the choice of draw and way leaves go to other ways of doing the same."""
    view = choices.view
    steps, draws = list(jobs.for_the_job(choices)), list(forks.draw_here(choices))
    ways = list(forks.ways_on(choices))
    if view.job.done:
        yield from jobs.ways_out(choices)
        ways = [evolve(item, rare=True) for item in ways]
    answers = [
        each for item in (*steps[:1], *draws[:1]) if item.macro for each in counters(choices, fired_by(view, item))
    ]
    onward = [view.system(item.option.action.target or "") for item in ways if item.option and _is_a_call(item)]
    others = [item for system in onward for item in forks.approaches(choices, system)]
    others += _precautions(choices, is_last_step=any(system.name == view.job.system for system in onward))
    # A new mod may change how to go on, so it leads on only where there is no other way to go about it.
    if not steps and (view.here.draw != "mod" or all(item.rare for item in others)):
        answers = [_leading_on(choices, answer, draws[0], ways) for answer in answers]
        draws = [forks.then_going_on(item, ways) for item in draws]
    yield from (*steps, *draws, *ways, *_loot(choices), *answers[:1], *others, *answers[1:], *_powers(choices))


def _leading_on(choices: Choices, answer: MenuItem, draw: MenuItem, ways: list[MenuItem]) -> MenuItem:
    is_plain = choices.view.here.draw not in ("mod", "program")
    both = forks.after_an_answer(choices, answer, draw) if is_plain else None
    return forks.then_going_on(both, ways) if both else answer


def _is_a_call(item: MenuItem) -> bool:
    return item.option is not None and item.macro is not None and not item.rare and item.option.action.verb == "go"


def _loot(choices: Choices) -> Iterator[MenuItem]:
    """What else is worth taking or reading. Of the unread papers, one at a time gets a card."""
    view, here = choices.view, choices.view.here
    files = {file.name: file for file in here.files if not file.prize}
    taken = {goal.thing for goal in view.job.goals} | {
        each.target for each in (here.reward.actions if here.reward else ())
    }
    unread = [file.name for file in files.values() if is_unread(file) and file.name not in taken]
    for option in choices.options:
        name, verb = option.action.target or "", option.action.verb
        is_side = name in files if option.about == "file" else option.about == "device"
        if is_side and name not in taken and (item := item_for(choices, option)).macro:
            file = files.get(name)
            worth = f"${file.value:,}" if file and file.value else file.label if file and file.kind != "paper" else ""
            worth = reword(worth) if file and file.program else worth
            worth = f"and {len(unread) - 1} more to read" if name in unread and unread[1:] else worth
            label = f"{'Take' if verb == 'download' else item.label} {name}" if item.option else item.label
            is_rare = verb in ("delete", "wipe", "crack") or (verb == "read" and name not in unread[:1])
            yield evolve(item, label=label, remark=listed(worth, item.remark), rare=is_rare)


def _precautions(choices: Choices, *, is_last_step: bool) -> Iterator[MenuItem]:
    """Cleaning the log where that gains something, a false trail before the target, and mending the deck."""
    view = choices.view
    is_dirty = view.here.log is not None and view.here.log.evidence > 0
    for option in (each for each in choices.options if not is_improvised(each)):
        means = means_of(option)
        is_cleaning = "erases-logs" in means and option.action.target == LOG and is_dirty
        is_trail = "misdirects" in means and is_last_step and view.deck.misdirection_at is None
        if is_trail or is_reload(option) or (is_cleaning and (view.job.done or has_note(option, "wins-back", "calms"))):
            yield from (evolve(item, rare=not has_fair_odds(view, item)) for item in items_for(choices, [option]))
        elif means & {"sweep", "tripwire"}:
            yield evolve(item_for(choices, option), rare=not (view.ridden_by and "sweep" in means))


def _powers(choices: Choices) -> Iterator[MenuItem]:
    """What can be done to this system. At a telco, also what can be done to its subscribers."""
    view = choices.view
    left_here = [each for each in deck_launches(choices) if _acts_on_the_system(each)]
    own = [
        each
        for each in choices.options
        if (each.about == "system" and (each.action.target in (view.at, ALL) or each.action.verb in _OVER_LINES))
        or means_of(each) & _SENT
    ]
    for option in left_here + sorted(own, key=lambda option: option.action.verb == "search"):
        if not (option.blocked and option.blocked.kind in ("at-home", "no-route")):
            item = evolve(item_for(choices, option), rare=not _is_apt(view, option))
            yield item.naming(f"to {option.action.target}") if means_of(option) & _SENT else item


def _is_apt(view: View, option: Option) -> bool:
    """Climbing, for one who cannot route yet; and a look round the job's system."""
    means, is_job = means_of(option), view.at == view.job.system and not view.job.done
    is_wanted = bool(means & _CLIMBS and not routes_onward(view.here)) or (
        is_job and bool(means & {"scans", "disable"})
    )
    return is_wanted and not is_improvised(option)


def _acts_on_the_system(launch: Option) -> bool:
    program = content.programs()[launch.action.program or ""]
    is_local = program.local or not (program.up or program.stands_in)
    return is_local and (bool(program.drops) or not is_improvised(launch))
