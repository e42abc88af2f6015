"""The job's steps, what is in hand, and the keys that the decker knows of."""

from netrunner.protocol.routes import routes_onward
from netrunner.protocol.view import LOGIN, View
from netrunner.text.jobs import goal_text, goal_timing, job_title
from netrunner.text.systems import in_hand
from netrunner.text.words import key_label
from netrunner.ui.tui.look import glyph, key_for
from netrunner.ui.tui.rows import Block, Span, boxed, text_row, width_of


def job_pane(view: View, width: int, height: int) -> Block:
    rows = [*goal_rows(view, width - 2), *hand_rows(view)]
    if len(rows) + 2 * len(view.keys) < height - 2:
        rows.append(())
    rows += key_rows(view, width - 2)
    parked = f", ${view.parked:,} parked" if view.parked else ""
    loot = text_row(f"loot ${view.loot:,}{parked}", "prize") if view.loot else ()
    more = f"{key_for('briefing')}: more" if len(rows) > height - 2 else ""
    return boxed(rows, width, height, job_title(view.job), corner=more, foot=loot)


def goal_rows(view: View, width: int) -> Block:
    rows: Block = []
    for goal in view.job.goals:
        is_next = goal is view.job.next_goal
        mark = Span(" ✓ ", "good") if goal.done else Span(f" {glyph('prize' if is_next else 'step')} ", "prize")
        timing = Span(f" {goal_timing(goal, view.clock_ms)}".rstrip(), "warn")
        is_short = width_of((mark, Span(goal_text(goal)), timing)) > width
        ink = "dim" if goal.done else "bright" if is_next else ""
        rows.append((mark, Span(goal_text(goal, short=is_short), ink), timing))
    return rows


def hand_rows(view: View) -> Block:
    return [(Span(f" {glyph('loot')} ", "good"), Span(held)) for held in in_hand(view)]


def key_rows(view: View, width: int) -> Block:
    """Keys to the job's own system come first, and passwords to a login that is already open come last."""
    entered = [system.name for system in view.systems if routes_onward(system)]
    spent = {key for key in view.keys if (key.kind, key.door) == ("password", LOGIN) and key.system in entered}
    rows: Block = []
    for key in sorted(view.keys, key=lambda key: (key in spent, key.system != view.job.system)):
        mark = Span(" ✓ ", "good") if key.held else Span(f" {glyph('key')} ", "warn")
        name = mark, Span(f"{key.system} {key_label(key)}")
        where = Span(" held" if key.held else f" at {key.kept_at}, {key.kept_in_city}", "dim")
        rows += [(*name, where)] if width_of((*name, where)) <= width else [name, (Span("  "), where)]
    return rows
