"""A drill's solution as it is written: actions, with two words for waiting."""

from collections.abc import Iterator, Sequence

from netrunner.ai.run import Run, Step, new_run
from netrunner.content.toml_schema import BadFileError
from netrunner.netgen.options import RunOptions
from netrunner.protocol.actions import WAIT, RefusedError, folded
from netrunner.session.practice.drills import drill_of
from netrunner.text.words import refusal_text

FINISH, UNTIL = "finish", "until"


def follow(run: Run, script: Sequence[str]) -> Iterator[Step]:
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
    return [run, *(step.run for step in follow(run, script))][-1]


def checked(scenario: str) -> RunOptions:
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
