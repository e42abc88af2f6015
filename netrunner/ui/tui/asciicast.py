"""A recording as an asciicast (version 2) of the replay screen."""

import json
from collections.abc import Iterator
from itertools import groupby

from netrunner.session.racing import wording
from netrunner.session.replay import Replay
from netrunner.ui.tui.look import usual_look
from netrunner.ui.tui.replay_view import ReplayView
from netrunner.ui.tui.rows import Row, text_of

_CAST_WIDTH, _CAST_HEIGHT = 80, 24
_CLEAR, _HIDE_CURSOR, _SHOW_CURSOR = "\x1b[2J", "\x1b[?25l", "\x1b[?25h"
_LAST_LOOK_MS = 2000


def lines(replay: Replay) -> Iterator[str]:
    """The recording as an asciicast (version 2) of the replay screen."""
    viewer, at_ms, before = ReplayView(replay), 0, dict[int, Row]()
    title = f"Netrunner: {wording.title(replay)}"
    yield json.dumps({"version": 2, "width": _CAST_WIDTH, "height": _CAST_HEIGHT, "title": title})
    yield json.dumps([0.0, "o", _CLEAR + _HIDE_CURSOR])
    for place in range(viewer.last + 1):
        viewer.seek(place)
        rows = dict(enumerate(viewer.draw(_CAST_WIDTH, _CAST_HEIGHT)))
        changes = "".join(_painted(y, row) for y, row in rows.items() if row != before.get(y))
        yield json.dumps([at_ms / 1000, "o", changes])
        at_ms, before = at_ms + viewer.dwell_ms(place), rows
    yield json.dumps([(at_ms + _LAST_LOOK_MS) / 1000, "o", _SHOW_CURSOR])


def _painted(y: int, row: Row) -> str:
    runs = ((ink, text_of(spans)) for ink, spans in groupby(row, key=lambda span: span.ink))
    return f"\x1b[{y + 1};1H" + "".join(usual_look().palette.style(ink).render(text) for ink, text in runs)
