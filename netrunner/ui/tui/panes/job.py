"""The job's steps, what is in hand, and the keys that are known of."""

from netrunner.protocol.routes import routes_onward
from netrunner.protocol.view import LOGIN, View
from netrunner.text.jobs import goal_text, goal_timing
from netrunner.text.systems import in_hand
from netrunner.text.words import key_label
from netrunner.ui.tui.appearance import glyph
from netrunner.ui.tui.rows import Block, Row, Span, wrapped


def goal_rows(view: View, width: int) -> Block:
    rows: Block = []
    for goal in view.job.goals:
        is_next = goal is view.job.next_goal
        mark = Span("✓", "good") if goal.done else Span(glyph("prize" if is_next else "step"), "prize")
        text = f"{goal_text(goal)} {goal_timing(goal, view.clock_ms)}"
        rows += bulleted(mark, text, width, "dim" if goal.done else "bright" if is_next else "")
    return rows


def hand_rows(view: View, width: int) -> Block:
    parked = f", ${view.parked:,} of it parked" if view.parked else ""
    held = [*in_hand(view), *([f"loot ${view.loot:,}{parked}"] if view.loot else [])]
    return [row for text in held for row in bulleted(Span(glyph("loot"), "good"), text, width)]


def key_rows(view: View, width: int, *, is_brief: bool = False) -> Block:
    """Keys to the job's own system come first, and passwords to a login that is already open come last.

    A brief list has only those that are still of use on the job's system or on this one.
    """
    entered = {system.name for system in view.systems if routes_onward(system)}
    spent = {key for key in view.keys if (key.kind, key.door) == ("password", LOGIN) and key.system in entered}
    rows: Block = []
    for key in sorted(view.keys, key=lambda key: (key in spent, key.system != view.job.system)):
        if not is_brief or (key not in spent and key.system in (view.at, view.job.system)):
            mark = Span("✓", "good") if key.held else Span(glyph("key"), "warn")
            where = "held" if key.held else f"at {key.kept_at}, {key.kept_in_city}"
            rows += bulleted(mark, f"{key.system} {key_label(key)}: {where}", width)
    return rows


def bulleted(mark: Span, text: str, width: int, ink: str = "") -> list[Row]:
    return [
        (Span("  ") if place else mark._replace(text=f"{mark.text} "), *row)
        for place, row in enumerate(wrapped(text, width - 2, ink))
    ]
