"""One object out for each line in."""

import json
from typing import TYPE_CHECKING, Any

from netrunner.host import Game
from netrunner.host.messages import refusal_message
from netrunner.plain.lines import typed_lines
from netrunner.protocol.actions import RefusedError

if TYPE_CHECKING:
    from netrunner.host.careers import CareerGame


def play(game: "Game | CareerGame") -> None:
    _write(game.message())
    for line in typed_lines():
        try:
            game.act(line)
        except RefusedError as refusal:
            _write(refusal_message(refusal))
            continue
        _write(game.message())
        if game.outcome:
            return


def _write(data: dict[str, Any]) -> None:
    print(json.dumps(data), flush=True)
