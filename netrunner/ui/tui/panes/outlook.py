"""The bottom of the screen: the timeline, and under it as much of the news as there is room for."""

from typing import NamedTuple

from netrunner import content
from netrunner.protocol.view import UNKNOWN
from netrunner.text.systems import step_label
from netrunner.text.vocabulary import reword
from netrunner.text.words import ordinal
from netrunner.ui.tui.menus.items import has_note
from netrunner.ui.tui.panes import card_text
from netrunner.ui.tui.panes.lanes import lanes_of
from netrunner.ui.tui.panes.news import draw_news, fresh_news
from netrunner.ui.tui.panes.timeline import draw_timeline
from netrunner.ui.tui.preview import can_miss
from netrunner.ui.tui.rows import Block, filled
from netrunner.ui.tui.sight import Sight

_ROOMY = 7


class Remark(NamedTuple):
    """What goes under the news: a refusal, a warning or a hint."""

    rows: Block
    can_wait: bool = False
    """It shows only where it costs no lane and no line of fresh news."""


def draw_outlook(sight: Sight, width: int, height: int, remark: Remark | None = None) -> Block:
    """Where room is short, the lanes that can wait give way to fresh news; the others leave it one line."""
    option, gap = sight.item and (sight.item.option or sight.item.awaited), int(height >= _ROOMY)
    lanes = lanes_of(sight.view, sight.preview, card_text.miss_label(option or None), _without_threat(sight))
    fresh = sum(len(rows) for _, rows in fresh_news(sight.history, sight.news_from, width))
    last = remark.rows[: height - 1] if remark else []
    while not lanes[-1].is_pressing and gap + len(lanes) + fresh + len(last) > height:
        lanes.pop()
    if remark and remark.can_wait and gap + len(lanes) + fresh + len(last) > height:
        last = []
    is_idle = len(lanes) == 1 and not any(lanes[0].remarks) and gap + 1 + fresh + len(last) > height
    most = max(2 if height > len(last) + 1 else 1, height - 2 * gap - (len(last) or 1))
    chart = [] if is_idle else [*[()] * gap, *draw_timeline(lanes, width, most)]
    chart += [()] if gap and chart and len(chart) + fresh + len(last) < height else []
    news = draw_news(sight.history, sight.news_from, width, max(0, height - len(chart) - len(last)))
    return filled([*chart, *news, *last], width, height)


def _without_threat(sight: Sight) -> str:
    """What to say of a miss, when nothing is known to follow from one."""
    option = sight.item and sight.item.macro and (sight.item.option or sight.item.awaited)
    if not (option and option.working and can_miss(option)):
        return ""
    if card_text.has_unread_wires(sight.view, option):
        return "its wires are unknown: a miss could fire anything"
    piece = sight.view.here.piece(option.action.target)
    wires = (wire for wire in piece.wires if wire.when == "miss" and wire.nth > piece.misses + 1) if piece else iter(())
    if later := next(wires, None):
        fired = step_label(later.order or later.launch or UNKNOWN)
        return f"this miss fires nothing; the {ordinal(later.nth)} fires {fired}"
    if has_note(option, "miss-trips"):
        return reword("a miss trips any Alarm here")
    running = (each.program for each in sight.view.here.ice if each.state == "running")
    has_alarm = any(content.does(program, "raises-alert") for program in running)
    can_fumble = has_alarm and option.action.verb == "run" and sight.view.dice != "none"
    return reword("only a fumble trips the Alarm") if can_fumble else "a miss fires no known ice"
