"""Chores that run on by themselves, and stop at anything new."""

from collections.abc import Callable, Iterator
from typing import TypeAlias

from netrunner import content
from netrunner.dice import MODELS
from netrunner.host.game import Game
from netrunner.play import Run
from netrunner.protocol.actions import folded
from netrunner.protocol.opponents import OpponentView
from netrunner.protocol.options import Option
from netrunner.protocol.routes import can_dial_from, next_area, routes_onward, shortest_ways
from netrunner.protocol.view import FLOOR, Moment, SystemView, View

Errand: TypeAlias = Callable[[Game], Iterator[str]]
"""Yields actions, each chosen after the last has been taken."""

LOGIN_TOLL = 6
"""In hops: travel goes this far round to avoid a login that it would stop at."""
MOST_REPEATS = 8
HOPELESS = 0.3
LONGEST_VIGIL_MS = 5000
_MOVES = ("idle", "move", "patrol", "call")


def carry_out(game: Game, errand: Errand, *, misses_are_routine: bool = False) -> bool:
    """Says whether it ended in new danger."""
    net, met_danger = game.net, False
    for action in errand(game):
        before = game.run.view
        game.act(action)
        if game.net != net:
            break
        met_danger = is_new_danger(before, game)
        if game.run.outcome or is_news(before, game, misses_are_routine=misses_are_routine):
            break
    return met_danger


def in_turn(*actions: str) -> Errand:
    return lambda _game: iter(actions)


def way_to(view: View, name: str) -> tuple[int, tuple[str, ...]] | None:
    def toll(_caller: SystemView, called: SystemView) -> int:
        return 0 if routes_onward(called) or called.name == name else LOGIN_TOLL

    return shortest_ways(view, toll).get(name)


def journey_in(view: View, text: str) -> Errand | None:
    """If the text asks to go to a known system, however far."""
    verb, *names = folded(text).split() or [""]
    known = {system.name for system in view.systems} - {view.at}
    is_journey = verb in ("go", "travel") and len(names) == 1 and names[0] in known and way_to(view, names[0])
    return travel(names[0]) if is_journey else None


def travel(name: str) -> Errand:
    def steps(game: Game) -> Iterator[str]:
        way = way_to(game.run.view, name)
        for number, step in enumerate(way[1] if way else ()):
            if not can_dial_from(game.run.view.area):
                yield f"go {FLOOR}"
            option = _option(game.run, f"go {step}")
            # A warning is read before it is run into.
            is_known = game.run.view.system(step).scouted or game.run.view.system(step).visited
            if number and (option is None or option.blocked or option.threat or option.notes or not is_known):
                return
            yield f"go {step}"

    return steps


def haven(view: View) -> str:
    """The last system on the line before any whose black ice is after the decker; else the one before this."""
    surging = [view.line.index(each.system) for each in view.timeline if each.kind == "surge"]
    return view.line[min(surging, default=len(view.line) - 1) - 1]


def fall_back(game: Game) -> Iterator[str]:
    goal = haven(game.run.view)
    while (view := game.run.view).at != goal:
        yield f"go {view.line[-2] if can_dial_from(view.area) else FLOOR}"


def walk(area: str, then: Errand | None = None) -> Errand:
    def steps(game: Game) -> Iterator[str]:
        while game.run.view.area != area:
            yield f"go {next_area(game.run.view.area, area)}"
        if then:
            yield from then(game)

    return steps


def wait_until(at_ms: int, then: Errand | None = None) -> Errand:
    def steps(game: Game) -> Iterator[str]:
        yield "wait"
        while game.run.view.clock_ms < at_ms:
            yield "wait"
        if then:
            yield from then(game)

    return steps


def wait_for_program(view: View) -> Errand:
    return wait_until(min((task.due_ms for task in view.tasks), default=0))


def wait_while(holds: Callable[[View], bool]) -> Errand:
    def steps(game: Game) -> Iterator[str]:
        until_ms = game.run.view.clock_ms + LONGEST_VIGIL_MS
        while holds(game.run.view) and game.run.view.clock_ms < until_ms:
            yield "wait"

    return steps


def not_before(at_ms: int, action: str) -> Errand:
    """So that the action lands at `at_ms` or just after."""

    def steps(game: Game) -> Iterator[str]:
        while game.run.view.clock_ms + game.run.view.deck.phase_ms < at_ms:
            yield "wait"
        yield action

    return steps


def keep_trying(action: str) -> Errand:
    """Tries again after each miss, until the odds are hopeless or a miss could bring something worse."""

    def steps(game: Game) -> Iterator[str]:
        first = _option(game.run, action)
        for _ in range(MOST_REPEATS):
            if not any(task.action.text == action for task in game.run.view.tasks):
                yield action
            while any(task.action.text == action for task in game.run.view.tasks):
                yield "wait"
            option, view = _option(game.run, action), game.run.view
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
    met = {each.name for each in after.opponents if each.close} - {each.name for each in before.opponents if each.close}
    return found_ice or bool(met) or is_new_danger(before, game)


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
    rig = content.gear().rigs[view.deck.rig]
    unplug_ms = rig.unplug_ms + 1000 * MODELS[view.dice].amount_range(rig.unplug_dice)[1]
    out_ms = view.clock_ms + view.deck.phase_ms + unplug_ms
    return any(moment.kind in ("raid", "window") and moment.at_ms < out_ms for moment in view.timeline)


def _is_worse(option: Option, first: Option) -> bool:
    danger = option.threat.danger if option.threat else 0
    return danger > (first.threat.danger if first.threat else 0) or len(option.notes) > len(first.notes)


def _option(run: Run, text: str) -> Option | None:
    pace = text.rpartition(" ")[2]
    options = run.options_at(pace) if pace in content.rules().paces else run.options
    return next((option for option in options if option.text == text), None)
