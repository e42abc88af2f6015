"""What has just happened."""

from collections.abc import Sequence

from rich.cells import cell_len

from netrunner.text.narration import NarratedEvent, themed_text
from netrunner.ui.tui.appearance import key_for
from netrunner.ui.tui.rows import Block, Press, Span, filled, lines_of, spread, width_of

TONE_INKS = {"quiet": "", "info": "", "good": "good", "bad": "warn", "danger": "danger"}
_WEIGHT = {"quiet": 0, "info": 1, "good": 2, "bad": 2, "danger": 3}
_STAMP = 7
_SHOWN_ELSEWHERE = ("loaded", "unloaded", "ranked", "fitted", "hint")


def told_rows(told: NarratedEvent, width: int, *, fresh: bool = True) -> Block:
    ink = TONE_INKS[told.tone] if fresh else "dim"
    lines = [text] if cell_len(text := themed_text(told)) <= width - _STAMP else lines_of(text, width - _STAMP)
    stamp = f"wk {told.facts['week']}" if "week" in told.facts else f"{told.at_ms / 1000:.1f}"
    stamps = [f"{stamp:>{_STAMP - 2}}  ", *[" " * _STAMP] * (len(lines) - 1)]
    return [(Span(stamp, "wire"), Span(line, ink)) for stamp, line in zip(stamps, lines, strict=True)]


def fresh_news(history: Sequence[NarratedEvent], news_from: int, width: int) -> list[tuple[NarratedEvent, Block]]:
    return [(told, told_rows(told, width)) for told in history[news_from:] if told.kind not in _SHOWN_ELSEWHERE]


def draw_news(history: Sequence[NarratedEvent], news_from: int, width: int, height: int) -> Block:
    """The news, then as much of the past as fits above it. When the news is too long, the routine part goes."""
    news = fresh_news(history, news_from, width)
    needed = sum(len(rows) for _, rows in news)
    while len(news) > 1 and sum(len(rows) for _, rows in news) > height:
        news.remove(min(news, key=lambda entry: _weight(entry[0])))
    rows = [row for _, lines in news for row in lines][:height]
    if needed > len(rows) > 0:
        more = Span(f" {key_for('messages')}", "key", Press("messages")), Span(" more ", "dim", Press("messages"))
        rows[-1] = spread(rows[-1], more, width) if width_of((*rows[-1], *more)) <= width else rows[-1]
    for told in reversed(history[max(0, news_from - height) : news_from]) if needed == len(rows) else ():
        past = [] if told.kind in _SHOWN_ELSEWHERE else told_rows(told, width, fresh=False)
        if len(rows) + len(past) > height:
            break
        rows = past + rows
    return filled([()] * (height - len(rows)) + rows, width, height)


def _weight(told: NarratedEvent) -> float:
    """What a paper says is worth more than the summary of it that follows."""
    return _WEIGHT["good"] + 0.5 if told.kind == "read" else _WEIGHT[told.tone]
