"""One object out for each line in."""

import json
from typing import Any

from netrunner.protocol.actions import RefusedError
from netrunner.session.career_game import CareerGame
from netrunner.session.controller import act_in
from netrunner.session.game import Game
from netrunner.session.messages import refusal_message
from netrunner.ui.plain.console import typed_lines


def play(game: Game | CareerGame) -> None:
    _write(game.message())
    for line in typed_lines():
        try:
            act_in(game, line)
        except RefusedError as refusal:
            _write(refusal_message(refusal))
            continue
        _write(game.message())
        if game.outcome:
            return


def _write(data: dict[str, Any]) -> None:
    print(json.dumps(data), flush=True)
