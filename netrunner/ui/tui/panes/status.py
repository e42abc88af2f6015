"""The top of the screen: the job's next step, mods, Body and Memory; the bar of pressure; and the line."""

from collections.abc import Collection

from netrunner import content
from netrunner.protocol.job import GoalView
from netrunner.protocol.view import HUNTING, View
from netrunner.text.jobs import goal_text, goal_timing
from netrunner.text.vocabulary import reword
from netrunner.text.words import alert_label, counted, program_label, seconds
from netrunner.ui.tui.appearance import glyph
from netrunner.ui.tui.panes.line import draw_line, line_state
from netrunner.ui.tui.panes.mods import mod_signs
from netrunner.ui.tui.panes.schedule import Shift, draw_schedule, shift_note
from netrunner.ui.tui.rows import Block, Row, Span, first_fitting, inked, spread, width_of
from netrunner.ui.tui.targets import Target, decker_named, missing_driver

STATUS_ROWS = 3
_WIDE = 110
_NO_SHIFT = Shift()


def draw_status(
    view: View, width: int, height: int = STATUS_ROWS, shift: Shift = _NO_SHIFT, fired: Collection[str] = ()
) -> Block:
    """With no row for the line, what is pressing about it takes the place of the job."""
    note, vitals = shift_note(view, shift) or _local_alert(view), _vitals(view, has_gauges=width >= _WIDE)
    pressing = line_state(view)[1:] if height < STATUS_ROWS else ()
    objectives = [(Span(" "), *pressing)] if pressing else _objectives(view, width)
    rights = [(*inked(each, hit=Target("deck", view.at)), *vitals) for each in mod_signs(view.deck, fired)]
    rooms = (width - width_of(each) - 2 for each in objectives[len(objectives) > 1 :])
    right = next(filter(None, (first_fitting(rights[:-1], room) for room in rooms)), rights[-1])
    objective = first_fitting(objectives, width - width_of(right) - 1) or objectives[-1]
    top, bar = spread(objective, right, width), draw_schedule(view, width, shift)
    return [inked(top, "bar"), inked(bar, "bar"), draw_line(view, width, note)]


def _local_alert(view: View) -> Row:
    """The bar has the Alert of the job's owner. This is another owner's, or the part that a quiet job counts."""
    level = view.alert(owner := view.here.owner)
    if owner == view.job.owner and any(goal.kind == "calm" for goal in view.job.goals):
        caused = next((each.caused for each in view.owners if each.name == owner), 0)
        return (Span(f"{reword('Alert')} that you caused: {caused}, and {HUNTING} is too many ", "warn"),)
    return (Span(f"{owner}: {alert_label(level)} ", "warn"),) if level and owner != view.job.owner else ()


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
    if driver := missing_driver(view):
        wordings = f"First fetch the driver of {driver.system} from {driver.kept_at}", f"driver at {driver.kept_at}"
        return [(Span(f" {glyph('prize')} {text}", "prize"),) for text in wordings]
    if progress := _progress(view, goal):
        (left_ms, whole_ms), size = progress, width // 5
        bar = gauge(size * (whole_ms - left_ms) // max(1, whole_ms), size, "prize")
        return [(Span(f"{lead}{reword(goal.kind.capitalize())} ", "prize"), *bar, Span(f" {seconds(left_ms)} left"))]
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
