"""One object out for each line in."""

import json
from typing import TYPE_CHECKING, Any

from netrunner.protocol.actions import RefusedError
from netrunner.session.game import Game
from netrunner.session.messages import refusal_message
from netrunner.ui.plain.console import typed_lines

if TYPE_CHECKING:
    from netrunner.session.career_game import CareerGame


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
