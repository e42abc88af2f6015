"""One object out for each line in."""

import json
from typing import Any

from netrunner.host import Game
from netrunner.host.messages import message, refusal_message
from netrunner.plain.lines import typed_lines
from netrunner.protocol.actions import RefusedError


def play(game: Game) -> None:
    _write(message(game.run, game.news))
    for line in typed_lines():
        try:
            news = game.act(line)
        except RefusedError as refusal:
            _write(refusal_message(refusal))
            continue
        _write(message(game.run, news, game.outcome))
        if game.run.outcome:
            return


def _write(data: dict[str, Any]) -> None:
    print(json.dumps(data), flush=True)
