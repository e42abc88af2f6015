"""The lessons and drills that come with the game, their scripted solutions, and the player's progress."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from typing import TYPE_CHECKING

from attrs import asdict, evolve, frozen

from netrunner import content
from netrunner.ai.run import Run, Step, new_run
from netrunner.content.toml_schema import BadFileError, toml_of
from netrunner.netgen.options import RunOptions
from netrunner.protocol.actions import WAIT, RefusedError, as_name, folded
from netrunner.protocol.view import HUNTING, View
from netrunner.session.home import records
from netrunner.session.replay import Replay
from netrunner.text.words import refusal_text

if TYPE_CHECKING:
    from netrunner.netgen.scenario.schema import Drill, Tip


@frozen
class Syllabus:
    lessons: tuple[str, ...]
    tactics: tuple[str, ...]
    patterns: tuple[str, ...]


syllabus = content.table("practice", Syllabus)


def groups() -> dict[str, tuple[str, ...]]:
    return {"tutorial": syllabus().lessons, "tactics": syllabus().tactics, "patterns": syllabus().patterns}


def names() -> tuple[str, ...]:
    return *syllabus().lessons, *syllabus().tactics, *syllabus().patterns


@cache
def options_for(name: str) -> RunOptions:
    return RunOptions.of_scenario(content.asset_text(f"drills/{name}.toml"))


def drill_of(options: RunOptions) -> "Drill | None":
    return options.typed.drill if options.typed else None


@cache
def drill(name: str) -> "Drill":
    found = drill_of(options_for(name))
    assert found is not None
    return found


def name_of(options: RunOptions) -> str | None:
    """The shipped drill that these options play. Its title and lesson may have been reworded since they were stored."""
    if options.scenario is None or drill_of(options) is None:
        return None
    name = _names_by_scenario().get(_without_words(options.scenario))
    return name if name and evolve(options_for(name), seed=options.seed, scenario=options.scenario) == options else None


@cache
def _names_by_scenario() -> dict[str, str]:
    return {_without_words(content.asset_text(f"drills/{name}.toml")): name for name in names()}


@cache
def _without_words(scenario: str) -> str:
    return repr({key: value for key, value in toml_of(scenario).items() if key not in ("title", "drill")})


def after(name: str) -> str | None:
    return next(iter(names()[names().index(name) + 1 :]), None)


def about(trouble: str) -> str | None:
    """The drill for a pattern, a kind of opponent or another trouble."""
    if trouble in syllabus().patterns:
        return trouble
    return next((each for each in names() if trouble in drill(each).about), None)


_SCREEN_KEY = re.compile(r" \(.\)")


def tip_for(drill: "Drill", view: View, *, is_plain: bool = False) -> str:
    """The first tip whose conditions all hold, or else what the drill teaches."""
    tip = next((tip for tip in drill.tips if _holds(tip, view)), None)
    if tip and is_plain:
        return tip.plain or _SCREEN_KEY.sub("", tip.say)
    return tip.say if tip else drill.teaches


def _holds(tip: "Tip", view: View) -> bool:
    target = next((system for system in view.systems if system.name == view.job.system), None)
    facts: dict[str, list[object]] = {
        "at": [view.at],
        "area": [view.area],
        "access": [target.access if target else "denied"],
        "scouted": [target is not None and target.scouted],
        "holds": [key.kind for key in view.keys if key.held],
        "coming": [word for moment in view.timeline for word in (moment.kind, as_name(moment.name))],
        "up": [slot.program for slot in view.deck.programs if slot.state == "up"],
        "spliced": [any(piece.spliced for piece in view.here.ice)],
        "working": [bool(view.tasks)],
        "false_trail": [view.deck.misdirection_at in view.line],
        "traced": [bool(view.traces)],
        "located": [view.located],
        "hunted": [view.alert(view.here.owner) >= HUNTING],
        "seen": [any(each.sees_you for each in view.opponents)],
        "done": [view.job.done],
    }
    wanted = asdict(tip, recurse=False)
    states = {piece.name: piece.state for piece in target.ice} if target else {}
    return all(wanted[key] in (None, *true) for key, true in facts.items()) and tip.ice.items() <= states.items()


FINISH, UNTIL = "finish", "until"


def follow_script(run: Run, script: Sequence[str]) -> Iterator[Step]:
    """`finish` waits for all that is under way; `until` waits for a kind of event, or a time in milliseconds.

    Stops if the run ends. Raises RefusedError.
    """
    for line in script:
        verb, _, awaited = folded(line).partition(" ")
        is_due = verb == FINISH and not run.view.tasks
        while not (is_due or run.outcome):
            step = run.act(WAIT.text if verb in (FINISH, UNTIL) else line)
            yield step
            run = step.run
            is_due = not run.view.tasks if verb == FINISH else verb != UNTIL or _has_come(awaited, step)


def _has_come(awaited: str, step: Step) -> bool:
    if awaited.isdecimal():
        return step.run.view.clock_ms >= int(awaited)
    return any(event.kind == awaited for event in step.events)


def end_of(run: Run, script: Sequence[str]) -> Run:
    return [run, *(step.run for step in follow_script(run, script))][-1]


def checked_options(scenario: str) -> RunOptions:
    """Raises BadFileError, also for a drill whose solution does not win within its par."""
    options = RunOptions.of_scenario(scenario)
    run, drill = new_run(options), drill_of(options)
    if drill is None:
        return options
    try:
        outcome = end_of(run, drill.solution).outcome
    except RefusedError as refusal:
        raise BadFileError("drill.solution", f"one of its actions is refused: {refusal_text(refusal)}") from None
    if outcome is None or outcome.ranked_ms is None:
        raise BadFileError("drill.solution", "it does not win. It must do the job, and end with `jack out`.")
    if outcome.ranked_ms > drill.par_ms:
        raise BadFileError("drill.par_ms", f"the solution misses it. Make it {outcome.ranked_ms} or more.")
    return options


_WORTH_NAMING = 10
"""Points of win chance."""


@frozen
class DrillTime:
    name: str
    time_ms: int


@frozen
class RunCosts:
    run: str
    """A digest of its options and actions."""
    costs: dict[str, int]


def note_drill(replay: Replay) -> None:
    """Records a win with the drill's own gear and dice, and with no help."""
    name, outcome = name_of(replay.options), replay.outcome
    if name and outcome and outcome.ranked_ms is not None and not replay.was_helped:
        records.add_new("drill", DrillTime(name, outcome.ranked_ms))


def best_times() -> dict[str, int]:
    times = sorted(records.read("drill", DrillTime), key=lambda each: -each.time_ms)
    return {each.name: each.time_ms for each in times}


def costs() -> list[tuple[str, int]]:
    """Patterns, opponents and other troubles, the costliest first. A run that is reviewed twice counts once."""
    total = Counter[str]()
    for each in {each.run: each.costs for each in records.read("costs", RunCosts)}.values():
        total.update(each)
    return [(name, points) for name, points in total.most_common() if points >= _WORTH_NAMING and about(name)]
