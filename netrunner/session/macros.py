"""Macros, which take several actions for one command, and the tests for when one should stop."""

from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import TypeAlias

from attrs import frozen

from netrunner import content
from netrunner.ai.run import Run
from netrunner.core.dice import MODELS
from netrunner.protocol.opponents import OpponentView
from netrunner.protocol.options import Option
from netrunner.protocol.routes import barring, can_dial_from, next_area, routes_onward, shortest_ways
from netrunner.protocol.view import FLOOR, Moment, SystemView, View
from netrunner.session.game import Game
from netrunner.text.narration import themed_text
from netrunner.text.options import threat_text
from netrunner.text.words import moment_text, note_text, who_label

Macro: TypeAlias = Callable[[Game], Iterator[str]]
"""Yields actions, each chosen after the last has been taken."""

LOGIN_TOLL = 6
"""In hops: travel goes this far round to avoid a login that it would stop at."""
MOST_REPEATS = 8
HOPELESS = 0.3
LONGEST_WAIT_MS = 5000
_MOVES = ("idle", "move", "patrol", "call")


class BlockedError(Exception):
    """A macro will go no further. The message says why."""


@frozen
class Journey:
    """A macro that goes somewhere, and may do something there."""

    goal: str
    """A system, or an area of this one."""
    steps: Macro
    then: Macro | None = None

    def __call__(self, game: Game) -> Iterator[str]:
        yield from self.steps(game)
        if self.then:
            yield from self.then(game)


def what_is_new(before: View, game: Game) -> str:
    """Why a macro has stopped, as part of a sentence."""
    view = game.run.view
    if told := [each for each in game.news if each.tone != "quiet"]:
        return themed_text(max(told, key=lambda each: each.tone == "danger")).rstrip(".!")
    if met := newly_facing(before, view) or next(iter(_newly_close(before, view)), None):
        return f"{who_label(met.name)} is here"
    if coming := [each for each in view.timeline if each.danger and each not in before.timeline]:
        return f"coming next, {moment_text(coming[0])}"
    return "time is nearly up" if is_last_chance(view) else "you have found more ice"


def sequence(*actions: str) -> Macro:
    return lambda _game: iter(actions)


def way_to(view: View, name: str) -> tuple[int, tuple[str, ...]] | None:
    def toll(_caller: SystemView, called: SystemView) -> int:
        return 0 if routes_onward(called) or called.name == name else LOGIN_TOLL

    return shortest_ways(view, toll).get(name)


def journey_in(view: View, text: str) -> Macro | None:
    """None unless the text asks to go to a known system, however far."""
    verb, *names = text.split() or [""]
    known = {system.name for system in view.systems} - {view.at}
    is_journey = verb in ("go", "travel") and len(names) == 1 and names[0] in known and way_to(view, names[0])
    return travel(names[0]) if is_journey else None


def travel(name: str) -> Macro:
    def steps(game: Game) -> Iterator[str]:
        way = way_to(game.run.view, name)
        for number, step in enumerate(way[1] if way else ()):
            if not can_dial_from(game.run.view.area):
                yield f"go {FLOOR}"
            if number and (reason := _reason_to_stop(game.run, step)):
                raise BlockedError(reason)
            yield f"go {step}"

    return Journey(name, steps)


def _reason_to_stop(run: Run, step: str) -> str:
    """Travel stops before a step that has a warning. Empty if the way is clear."""
    option, system = find_option(run, f"go {step}"), run.view.system(step)
    if option is None:
        return f"there is no way on to {step}"
    if option.blocked:
        return note_text(option.blocked)
    return step_warning(option) or ("" if system.scouted or system.visited else f"{step} has not been scouted")


def step_warning(go: Option) -> str:
    warnings = [*([threat_text(go.threat)] if go.threat else []), *map(note_text, go.notes)]
    return f"at {go.action.target}, {'; '.join(warnings)}" if warnings else ""


def safe_system(view: View) -> str:
    """The last system on the line before any whose black ice is after the decker; else the one before this."""
    surging = [view.line.index(each.system) for each in view.timeline if each.kind == "surge"]
    return view.line[min(surging, default=len(view.line) - 1) - 1]


def fall_back(view: View) -> Macro:
    goal = safe_system(view)

    def steps(game: Game) -> Iterator[str]:
        while (now := game.run.view).at != goal:
            yield f"go {now.line[-2] if can_dial_from(now.area) else FLOOR}"

    return Journey(goal, steps)


def walk(area: str, then: Macro | None = None) -> Macro:
    def steps(game: Game) -> Iterator[str]:
        while game.run.view.area != area:
            yield f"go {next_area(game.run.view.area, area)}"

    return Journey(area, steps, then)


def walk_and_take(view: View, option: Option) -> Macro | None:
    """None unless all that blocks the option is being in another area, and the way there is open."""
    if (blocked := option.blocked) and blocked.kind == "elsewhere" and can_walk(view, blocked.name):
        return walk(blocked.name, then=sequence(option.text))
    return None


def can_walk(view: View, area: str) -> bool:
    """A door bars only the way in."""
    areas, way = view.here.areas, dict.fromkeys((view.area, next_area(view.area, area), area))
    return not any(barring(view.here, to) for start, to in pairwise(way) if areas.index(to) > areas.index(start))


def wait_until(at_ms: int, then: Macro | None = None) -> Macro:
    def steps(game: Game) -> Iterator[str]:
        yield "wait"
        while game.run.view.clock_ms < at_ms:
            yield "wait"
        if then:
            yield from then(game)

    return steps


def wait_for_program(view: View) -> Macro:
    return wait_until(min((task.due_ms for task in view.tasks), default=0))


def wait_while(holds: Callable[[View], bool]) -> Macro:
    def steps(game: Game) -> Iterator[str]:
        until_ms = game.run.view.clock_ms + LONGEST_WAIT_MS
        while holds(game.run.view) and game.run.view.clock_ms < until_ms:
            yield "wait"

    return steps


def not_before(at_ms: int, action: str) -> Macro:
    """Waits, so that the action lands at `at_ms` or just after."""

    def steps(game: Game) -> Iterator[str]:
        while game.run.view.clock_ms + game.run.view.deck.phase_ms < at_ms:
            yield "wait"
        yield action

    return steps


def keep_trying(action: str) -> Macro:
    """Tries again after each miss, until the odds are hopeless or a miss could bring something worse."""

    def steps(game: Game) -> Iterator[str]:
        first = find_option(game.run, action)
        for _ in range(MOST_REPEATS):
            if not any(task.action.text == action for task in game.run.view.tasks):
                yield action
            while any(task.action.text == action for task in game.run.view.tasks):
                yield "wait"
            option, view = find_option(game.run, action), game.run.view
            if first is None or option is None or option.blocked or _is_worse(option, first):
                return
            if option.odds is None or (option.odds < HOPELESS and view.dice != "none"):
                return

    return steps


def is_routine(view: View, moment: Moment) -> bool:
    """An opponent's move that is neither at the decker nor beside him."""
    is_beside = any(each.close and each.name == moment.who for each in view.opponents)
    return moment.kind in _MOVES and not moment.danger and (moment.kind == "idle" or not is_beside)


def is_news(before: View, game: Game, *, misses_are_routine: bool = False) -> bool:
    after = game.run.view
    for told in game.news:
        own_miss = told.roll is not None and told.roll.mine and not told.roll.success
        if told.tone != "quiet" and not (own_miss and misses_are_routine):
            return True
    found_ice = before.at == after.at and len(after.here.ice) > len(before.here.ice)
    return found_ice or bool(_newly_close(before, after)) or is_new_danger(before, game)


def _newly_close(before: View, view: View) -> list[OpponentView]:
    already = {each.name for each in before.opponents if each.close}
    return [each for each in view.opponents if each.close and each.name not in already]


def newly_facing(before: View, view: View) -> OpponentView | None:
    """Somebody who has just seen the decker, and is no companion."""
    already = [each.name for each in before.opponents if each.sees_you]
    facing = (each for each in view.opponents if each.sees_you and not each.truce and each.name != view.riding)
    return next((each for each in facing if each.name not in already), None)


def is_new_danger(before: View, game: Game) -> bool:
    after = game.run.view
    return (
        any(told.tone == "danger" for told in game.news)
        or any(moment.danger and moment not in before.timeline for moment in after.timeline)
        or newly_facing(before, after) is not None
        or (is_last_chance(after) and not is_last_chance(before))
    )


def is_last_chance(view: View) -> bool:
    """Whether one more Phase could leave too little time to unplug."""
    _, unplug_ms = content.gear().rigs[view.deck.rig].unplug_range_ms(MODELS[view.dice])
    out_ms = view.clock_ms + view.deck.phase_ms + unplug_ms
    return any(moment.kind in ("raid", "window") and moment.at_ms < out_ms for moment in view.timeline)


def _is_worse(option: Option, first: Option) -> bool:
    danger = option.threat.danger if option.threat else 0
    return danger > (first.threat.danger if first.threat else 0) or len(option.notes) > len(first.notes)


def find_option(run: Run, text: str) -> Option | None:
    pace = text.rpartition(" ")[2]
    options = run.options_at(pace) if pace in content.rules().paces else run.options
    return next((option for option in options if option.text == text), None)
