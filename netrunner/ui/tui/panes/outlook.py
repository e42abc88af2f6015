"""The bottom of the screen: the timeline, and under it as much of the news as there is room for."""

from netrunner.text.systems import step_label
from netrunner.text.words import ordinal
from netrunner.ui.tui.panes import card_text
from netrunner.ui.tui.panes.lanes import lanes_of
from netrunner.ui.tui.panes.news import draw_news
from netrunner.ui.tui.panes.timeline import draw_timeline
from netrunner.ui.tui.preview import can_miss
from netrunner.ui.tui.rows import Block, filled
from netrunner.ui.tui.sight import Sight

_ROOMY, _LEAST_LANES = 7, 3


def draw_outlook(sight: Sight, width: int, height: int, remark: Block | None = None) -> Block:
    """A remark, such as a refusal, goes last. The timeline gives way to it, and to the latest line of news."""
    is_roomy, remark = height >= _ROOMY, (remark or [])[: height - 1]
    option = sight.item and (sight.item.option or sight.item.awaited)
    lanes = lanes_of(sight.view, sight.preview, card_text.miss_label(option or None), _without_threat(sight))
    room = height - (len(remark) or 1) - 3 * is_roomy
    chart = draw_timeline(lanes, width, max(2 if height > len(remark) + 1 else 1, room), has_axis=is_roomy)
    if is_roomy:
        # Blank lanes keep the news in its place as the focus moves.
        chart = [(), *filled(chart, width, max(len(chart), min(room, _LEAST_LANES) + 1))]
    news = draw_news(sight.history, sight.news_from, width, max(0, height - len(chart) - len(remark)))
    return filled([*chart, *news, *remark], width, height)


def _without_threat(sight: Sight) -> str:
    """What to say of a miss, when nothing is known to follow from one."""
    option = sight.item and sight.item.macro and (sight.item.option or sight.item.awaited)
    if not (option and option.working and can_miss(option)):
        return ""
    if card_text.has_unread_wires(sight.view, option):
        return "its wires are unknown: a miss could fire anything"
    piece = sight.view.here.piece(option.action.target)
    later = (
        next((wire for wire in piece.wires if wire.when == "miss" and wire.nth > piece.misses + 1), None)
        if piece
        else None
    )
    if later:
        return (
            f"this miss fires nothing; the {ordinal(later.nth)} fires {step_label(later.order or later.launch or '?')}"
        )
    return "a miss fires no known ice"
