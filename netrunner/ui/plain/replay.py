"""A recording in lines, to its end or as it is played."""

import json
import time
from collections.abc import Iterator

from netrunner.protocol.view import View
from netrunner.session.racing import seen_nets, wording
from netrunner.session.replay import POLL_EVERY_S, Replay
from netrunner.text.narration import themed_text
from netrunner.text.words import clock
from netrunner.ui.plain.console import say
from netrunner.ui.plain.narrator import Narrator
from netrunner.ui.reports.exports import career_morgue


def show(replay: Replay, narrator: Narrator, *, as_json: bool, is_live: bool) -> None:
    shown = 0
    seen_nets.note_watched(replay)
    while True:
        ready = replay.settled if is_live else len(replay.frames)
        if as_json:
            for message in replay.messages(shown, ready):
                print(json.dumps(message), flush=True)
        elif lines := list(_lines(replay, narrator, shown, ready)):
            say(lines)
        if replay.outcome or not is_live:
            break
        shown = ready
        while not seen_nets.keep_watching(replay):
            time.sleep(POLL_EVERY_S)
    if not as_json:
        print(career_morgue(replay)[0] if replay.options.career else wording.result_line(replay))


def _lines(replay: Replay, narrator: Narrator, start: int, stop: int) -> Iterator[str]:
    for place, frame in enumerate(replay.frames[start:stop], start):
        if frame.action not in (None, "wait"):
            yield f"{clock(replay.frames[place - 1].clock_ms)}  > {frame.action}"
        with narrator.in_module(frame.view.here if isinstance(frame.view, View) else None):
            yield from [f"{clock(told.at_ms)}  {themed_text(told)}" for told in frame.line.events]
