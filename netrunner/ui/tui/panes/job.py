"""The job's steps, what is in hand, and the keys that the decker knows of."""

from netrunner.protocol.routes import routes_onward
from netrunner.protocol.view import LOGIN, View
from netrunner.text.jobs import goal_text, goal_timing, job_title
from netrunner.text.systems import in_hand
from netrunner.text.words import key_label
from netrunner.ui.tui.look import glyph, key_for
from netrunner.ui.tui.rows import Block, Span, boxed, width_of


def job_pane(view: View, width: int, height: int) -> Block:
    rows = [*goal_rows(view, width - 2), *hand_rows(view)]
    rows += [()] * (len(rows) + 2 * len(view.keys) < height - 2)
    for row in key_rows(view):
        rows += [row] if width_of(row) <= width - 2 else [row[:2], (Span("  "), row[2])]
    parked = f", ${view.parked:,} parked" * bool(view.parked)
    loot = (Span(f"loot ${view.loot:,}{parked}", "prize"),) if view.loot else ()
    more = (Span(f"{key_for('briefing')}: more", "dim"),) * (len(rows) > height - 2)
    return boxed(rows, width, height, (Span(job_title(view.job), "bright"),), corner=more, foot=loot)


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


def key_rows(view: View) -> Block:
    """Those to the job's own system first, and last those to a login that is already open."""
    entered = [system.name for system in view.systems if routes_onward(system)]
    keys = sorted(
        view.keys,
        key=lambda key: (
            (key.kind, key.door) == ("password", LOGIN) and key.system in entered,
            key.system != view.job.system,
        ),
    )
    return [
        (
            Span(f" {'✓' if key.held else glyph('key')} ", "good" if key.held else "warn"),
            Span(f"{key.system} {key_label(key)}"),
            Span(" held" if key.held else f" at {key.kept_at}, {key.kept_in_city}", "dim"),
        )
        for key in keys
    ]
