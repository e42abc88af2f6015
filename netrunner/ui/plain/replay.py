"""A recording in lines, to its end or as it is played."""

import json
import time

from netrunner.core.text import printable
from netrunner.session.journal.damage import whole
from netrunner.session.playback import LOOK_EVERY_S, Playback
from netrunner.session.racing import wording
from netrunner.text.retelling import retold
from netrunner.text.words import clock
from netrunner.ui.plain.console import ascii_signs
from netrunner.ui.plain.narrator import Narrator


def show(playback: Playback, narrator: Narrator, *, as_json: bool, is_live: bool) -> None:
    reel, shown = playback.tape.reel, 0
    playback.note_seen()
    while True:
        with whole(playback.path):
            ready = reel.settled if is_live else len(reel.frames)
            lines = list(
                map(json.dumps, reel.messages(shown, ready)) if as_json else _lines(playback, narrator, shown, ready)
            )
        for line in lines:
            print(line, flush=True)
        if reel.outcome or not is_live:
            break
        shown = ready
        while not playback.look_again():
            time.sleep(LOOK_EVERY_S)
    if not as_json:
        print(playback.morgue_of_career()[0] if playback.tape.options.career else wording.result_line(playback.tape))


def _lines(playback: Playback, narrator: Narrator, start: int, stop: int) -> list[str]:
    lines = []
    for place, frame in enumerate(playback.frames[start:stop], start):
        if frame.action not in (None, "wait"):
            lines.append(f"{clock(playback.frames[place - 1].clock_ms)}  > {frame.action}")
        with narrator.in_module(playback.system_at(place)):
            lines += [f"{clock(told.at_ms)}  {retold(told)}" for told in playback.news(place)]
    return [printable(ascii_signs(line)) for line in lines]
