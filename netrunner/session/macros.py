"""Macros, which take several actions for one command."""

from collections.abc import Callable, Iterator
from typing import TypeAlias

from attrs import frozen

from netrunner import content
from netrunner.ai.run import Run
from netrunner.protocol.actions import JACK_OUT, Action
from netrunner.protocol.options import Option
from netrunner.protocol.routes import barring, can_dial_from, next_area, routes_onward, shortest_ways
from netrunner.protocol.view import FLOOR, HUNTING, VAULT, Moment, SystemView, View
from netrunner.session.game import Game
from netrunner.session.news import is_last_chance
from netrunner.text.systems import step_label
from netrunner.text.words import moment_text, note_text, with_and

Macro: TypeAlias = Callable[[Game], Iterator[str]]
"""Yields actions, each chosen after the last has been taken."""

LOGIN_TOLL = 6
"""In hops: travel goes this far round to avoid a login that it would stop at."""
MOST_REPEATS = 8
HOPELESS = 0.3
LONGEST_WAIT_MS = 5000
_HARMLESS = ("mod", "miss-mod", "free-move", "busy", "old-switch")


class BlockedError(Exception):
    """A macro will go no further. The message says why."""


@frozen
class Journey:
    """A macro that leads up to one action. If it stops short of that, the player is told where and why."""

    goal: str
    last: str
    steps: Macro
    then: Macro | None = None
    """Sees the last action through, unless the player wants it left in the background."""
    time_ms: int = 0
    """Until its result, where that is known."""
    is_retreat: bool = False
    """Only an emergency stops it."""

    def __call__(self, game: Game) -> Iterator[str]:
        yield from self.steps(game)
        if self.then:
            yield from self.then(game)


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

    return Journey(name, f"go {name}", steps)


def _reason_to_stop(run: Run, step: str) -> str:
    """Travel stops before a step that has a warning. Empty if the way is clear."""
    option, system = find_option(run, f"go {step}"), run.view.system(step)
    if option is None:
        return f"there is no way on to {step}"
    if option.blocked:
        return note_text(option.blocked)
    if step not in run.view.line and (launch := next(filter(_is_a_launch, run.view.timeline), None)):
        return f"coming next, {moment_text(launch)}"
    return step_warning(option) or ("" if system.scouted or system.visited else f"{step} has not been scouted")


def _is_a_launch(moment: Moment) -> bool:
    return moment.kind == "launch" and moment.danger


def step_warning(go: Option) -> str:
    fired = dict.fromkeys(step_label(each.target) for each in go.firings)
    warnings = [
        *([f"{with_and(list(fired))} may fire"] if fired else []),
        *(note_text(note) for note in go.notes if note.kind not in _HARMLESS),
    ]
    return f"at {go.action.target}, {'; '.join(warnings)}" if warnings else ""


def safe_system(view: View) -> str:
    """The last system on the line before any whose black ice is after the decker; else the one before this."""
    surging = [view.line.index(each.system) for each in view.timeline if each.kind == "surge"]
    return view.line[min(surging, default=len(view.line) - 1) - 1]


def _step_back(view: View) -> str:
    return f"go {view.line[-2] if can_dial_from(view.area) else FLOOR}"


def fall_back(view: View) -> Macro:
    goal = safe_system(view)

    def steps(game: Game) -> Iterator[str]:
        while goal in game.run.view.line[:-1]:
            yield _step_back(game.run.view)

    return Journey(goal, f"go {goal}", steps, is_retreat=True)


def is_hunted(view: View, system: str) -> bool:
    """Whether unplugging there would leave the line standing."""
    return view.alert(view.system(system).owner) >= HUNTING and not view.located


def get_out() -> Macro:
    """Falls back until nobody is hunting there, or there is no more time, and unplugs."""

    def steps(game: Game) -> Iterator[str]:
        while (view := game.run.view).line[1:] and is_hunted(view, view.at) and not is_last_chance(view):
            yield _step_back(view)
        yield JACK_OUT.text

    return Journey("unplugging", JACK_OUT.text, steps, is_retreat=True)


def until_done(game: Game, action: Action) -> Iterator[str]:
    while any(task.action == action for task in game.run.view.tasks):
        yield "wait"


def through(game: Game, gate: str) -> Iterator[str]:
    """Goes on past a gate that is open, where there is nothing to choose until the far side has been seen."""
    view = game.run.view
    piece, goal = view.here.piece(gate), view.job.next_goal
    if piece is None or piece.guards is None or barring(view.here, piece.guards):
        return
    known = {thing.name: thing.area for things in (view.here.files, view.here.devices) for thing in things}
    is_sought = goal is not None and goal.system == view.at and goal.thing == view.job.prize and goal.thing not in known
    door = VAULT if piece.guards == FLOOR and is_sought and not barring(view.here, VAULT) else piece.guards
    while door != FLOOR and door not in (*known.values(), game.run.view.area, *game.run.view.line):
        step = next_area(game.run.view.area, door) if door in view.here.areas else door
        option = game.run.menu.find("go", None, step)
        if option is None or option.blocked or step_warning(option):
            return
        yield option.text


def wait_until(at_ms: int, then: Macro | None = None) -> Macro:
    def steps(game: Game) -> Iterator[str]:
        yield "wait"
        while game.run.view.clock_ms < at_ms:
            yield "wait"
        if then:
            yield from then(game)

    return steps


def wait_while(holds: Callable[[View], bool]) -> Macro:
    def steps(game: Game) -> Iterator[str]:
        until_ms = game.run.view.clock_ms + LONGEST_WAIT_MS
        while holds(game.run.view) and game.run.view.clock_ms < until_ms:
            yield "wait"

    return steps


def keep_trying(action: str) -> Macro:
    """Tries again after each miss, until the odds are hopeless or a miss could bring something worse."""

    def steps(game: Game) -> Iterator[str]:
        first = find_option(game.run, action)
        for _ in range(MOST_REPEATS):
            if not any(task.action.text == action for task in game.run.view.tasks):
                yield action
            yield from until_done(game, first.action) if first else ()
            option, view = find_option(game.run, action), game.run.view
            if first is None or option is None or option.blocked or _is_worse(option, first):
                return
            if option.odds is None or (option.odds < HOPELESS and view.dice != "none"):
                return

    return steps


def _is_worse(option: Option, first: Option) -> bool:
    danger = option.threat.danger if option.threat else 0
    return danger > (first.threat.danger if first.threat else 0) or len(option.notes) > len(first.notes)


def find_option(run: Run, text: str) -> Option | None:
    pace = text.rpartition(" ")[2]
    options = run.options_at(pace) if pace in content.rules().paces else run.options
    return next((option for option in options if option.text == text), None)
