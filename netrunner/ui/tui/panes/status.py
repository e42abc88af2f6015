"""The top of the screen: the job's next step, Body and Memory; and the clock, with what it brings."""

from netrunner import content
from netrunner.protocol.job import GoalView
from netrunner.protocol.view import View
from netrunner.text.jobs import goal_text, goal_timing
from netrunner.text.words import alert_label, counted, program_label, seconds
from netrunner.ui.tui.appearance import glyph
from netrunner.ui.tui.panes.line import draw_line
from netrunner.ui.tui.rows import Block, Row, Span, first_fitting, fit, inked, set_into, spread, width_of
from netrunner.ui.tui.targets import Target, decker_named

STATUS_ROWS = 3
_ALERT_INKS = ("good", "warn", "danger", "alarm")
_SHORT_OF_TIME_MS = 15_000
_WIDE = 110


def draw_status(view: View, width: int) -> Block:
    vitals = _vitals(view, has_gauges=width >= _WIDE)
    objectives = _objectives(view, width)
    objective = first_fitting(objectives, width - width_of(vitals) - 1) or objectives[-1]
    return [inked(spread(objective, vitals, width), "bar"), inked(_clock(view, width), "bar"), draw_line(view, width)]


def gauge(full: int, size: int, ink: str) -> Row:
    full = max(0, min(size, full))
    return Span("■" * full, ink), Span("□" * (size - full), "frame")


def _vitals(view: View, *, has_gauges: bool) -> Row:
    deck, rules = view.deck, content.rules()
    ink = "good" if view.body >= rules.body else "danger"
    wits = (Span("Wits ", "dim"), Span(f"{view.wits}  ", "danger")) if view.wits < rules.wits else ()
    body = gauge(view.body, rules.body, ink) if has_gauges else (Span(str(view.body), ink),)
    memory = (
        gauge(deck.memory_used, deck.memory, "accent")
        if has_gauges and deck.memory <= 16
        else (Span(f"{deck.memory_used}/{deck.memory}", "accent"),)
    )
    return (
        *wits,
        Span("Body ", "dim"),
        *body,
        *inked((Span("  Memory ", "dim"), *memory, Span(" ")), hit=Target("deck", view.at)),
    )


def _objectives(view: View, width: int) -> list[Row]:
    """Wordings of the next step, the fullest first."""
    job, goal = view.job, view.job.next_goal
    if goal is None:
        return [(Span(f" {glyph('prize')} The job is done: get out", "good"),)]
    count = f"{job.goals.index(goal) + 1}/{len(job.goals)} " if len(job.goals) > 1 else ""
    lead = f" {glyph('prize')} {count}"
    if progress := _progress(view, goal):
        (left_ms, whole_ms), size = progress, width // 5
        bar = gauge(size * (whole_ms - left_ms) // max(1, whole_ms), size, "prize")
        return [(Span(f"{lead}{goal.kind.capitalize()} ", "prize"), *bar, Span(f" {seconds(left_ms)} left"))]
    if (mark := decker_named(view, goal.thing)) and goal.kind == "trace" and mark.trace_hops is not None:
        return [(Span(f"{lead}Your {program_label('trace')}: {counted(mark.trace_hops, 'hop')} to go", "prize"),)]
    timing = Span(f" {goal_timing(goal, view.clock_ms)}".rstrip(), "warn")
    where = Span(f", in {goal.city}" if goal.system in goal_text(goal) else "", "dim")
    full, short = (Span(lead + goal_text(goal, short=is_short), "prize") for is_short in (False, True))
    return [(full, where, timing), (short, where, timing), (short, timing), (short,)]


def _progress(view: View, goal: GoalView) -> tuple[int, int] | None:
    """What is left of a step that is under way, and the whole of it."""
    job, now_ms = view.job, view.clock_ms
    task = next((task for task in view.tasks if goal.kind in (task.action.verb, task.action.program)), None)
    task = task if task and task.action.target in (goal.thing, goal.system) else None
    if goal.kind == "download" and (task or job.downloaded_ms):
        return task.due_ms - now_ms if task else job.download_ms - job.downloaded_ms, job.download_ms
    if goal.from_ms is not None and goal.by_ms is not None and goal.kind == "record" and goal.from_ms <= now_ms:
        return goal.by_ms - now_ms, goal.by_ms - goal.from_ms
    return (task.due_ms - now_ms, task.due_ms - task.started_ms) if task else None


def _clock(view: View, width: int) -> Row:
    """The job's window as a bar, with the next audit on it; and then the Alert."""
    now_ms, window_ms = view.clock_ms, view.job.window_ms
    is_late = window_ms - now_ms < _SHORT_OF_TIME_MS
    time = Span(f" {now_ms / 1000:.1f} s".ljust(8), "danger" if is_late else "bright")
    end = Span(f"■ ends at {seconds(window_ms)}   ", "danger" if is_late else "dim")
    alert = first_fitting(_alerts(view), width * 2 // 5) or _alerts(view)[-1]
    size = width - width_of((time, end, *alert))
    gone = min(size, size * now_ms // window_ms)
    bar: Row = Span("━" * gone, "accent"), Span("─" * (size - gone), "frame")
    for audit in (each for each in view.timeline if each.kind == "audit" and each.at_ms < window_ms):
        x, text = min(size - 1, size * audit.at_ms // window_ms), f" audit in {seconds(audit.at_ms - now_ms)} "
        sides = ("", text), (text, ""), (" audit ", text.removeprefix(" audit")), ("", "")
        left, right = next(
            (left, right) for left, right in sides if len(left) <= x < size - len(right) or not left + right
        )
        bar = set_into(bar, x - len(left), (Span(f"{left}◆{right}", "warn"),))
    return fit((time, *bar, end, *alert), width)


def _alerts(view: View) -> list[Row]:
    """Wordings of the Alert of the owner who matters most, the fullest first."""
    owner = view.here.owner if view.alert(view.here.owner) else view.job.owner
    level = view.alert(owner)
    state = *gauge(level, len(_ALERT_INKS) - 1, _ALERT_INKS[min(level, 2)]), Span(" ")
    name = Span(alert_label(level), _ALERT_INKS[level]), Span(" ")
    return [(Span(lead, "dim"), *state, *name) for lead in (f"{owner} Alert ", "Alert ")]
