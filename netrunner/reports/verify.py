"""Whether a recording is a legal run: its net is built again, and every action played again."""

import json
from pathlib import Path
from typing import Any

from netrunner import engine
from netrunner.challenge.tapes import Tape
from netrunner.content.convert import converter
from netrunner.host import Game, SaveError
from netrunner.host.careers import CareerGame
from netrunner.host.game import Going
from netrunner.play import RunOptions
from netrunner.protocol.actions import HINT, REWIND, RefusedError
from netrunner.storage.damage import whole
from netrunner.storage.journal import DamagedError, Entry, Journal
from netrunner.storage.reel import Reel
from netrunner.training.coach.hints import Hint
from netrunner.values import frozen

_PARTS = {"world": "starting world", "changes": "effect", "events": "events or rolls", "view": "view or time"}


@frozen
class Verdict:
    file: str
    valid: bool | None
    """None under other rules."""
    reason: str
    outcome: dict[str, Any] | None = None
    code: str | None = None
    is_readable: bool = True


def verify(path: Path) -> Verdict:
    try:
        lines = Journal.read(path)
        with whole(path):
            return _verdict(path, lines)
    except SaveError as error:
        return Verdict(str(path), False, str(error), is_readable=isinstance(error, DamagedError))


def _verdict(path: Path, lines: list[Entry]) -> Verdict:
    rules, own = converter.structure(lines[0]["rules"], int), engine.RULES_VERSION
    if rules == own and (fault := first_fault(lines)):
        return Verdict(str(path), False, fault)
    tape = Tape.of(path, Reel.of(path, lines)) if lines[1:] else None
    outcome, code = tape.reel.outcome if tape else None, tape.code.text if tape and tape.code else None
    if rules != own:
        return Verdict(str(path), None, f"other rules: it has version {rules}, and this game {own}", outcome, code)
    return Verdict(str(path), True, "every action plays again the same" if outcome else "unfinished", outcome, code)


def first_fault(lines: list[Entry]) -> str | None:
    options = converter.structure(lines[0]["options"], RunOptions)
    game = CareerGame.unsaved(options) if options.career else Game.unsaved(options)
    for place, line in enumerate(lines[1:], start=1):
        made = game.entries if isinstance(game, CareerGame) else game.recording.entries
        if made[-1]["type"] == "end" and len(made) == place + 1 and line["type"] == "rewind" and not options.career:
            # A copy of a finished run goes on from before its end.
            made.pop()
        if place == len(made):
            if made[-1]["type"] == "end" or line["type"] not in ("step", "rewind"):
                return f"line {place + 1} has no place in the run"
            try:
                _play_again(game, line)
            except RefusedError:
                return f"line {place + 1} has an action that is not legal there"
        expected, found = essence(made[place]), essence(line)
        if wrong := next((key for key in expected | found if expected.get(key) != found.get(key)), None):
            return f"line {place + 1} is not what the rules give: it differs in its {_PARTS.get(wrong, wrong)}"
    return None


def _play_again(game: Game | CareerGame, line: Entry) -> None:
    """A hint is taken as given: the coach is no part of the rules, and such a run is never ranked."""
    if isinstance(game, CareerGame):
        game.act(line.get("action", REWIND))
    elif line["type"] == "rewind":
        facts = line["events"][0]["facts"]
        game.go_back(line["step"], facts["turns"], converter.structure(facts["how"], Going))  # type: ignore[arg-type]
    elif line["action"] == HINT and not game.run.outcome:
        facts = line["events"][0]["facts"]
        game.take_hint(Hint(facts["action"], facts["chance"] / 100, facts["reason"]))
    else:
        game.act(line["action"])


def essence(line: Entry) -> dict[str, str]:
    """All of a line that the rules decide. Wording may change between releases, and real time cannot be proved."""
    parts = {key: value for key, value in line.items() if key != "real_ms"}
    if "events" in parts:
        parts["events"] = [_unworded(event) for event in parts["events"]]
    return {key: json.dumps(value, sort_keys=True) for key, value in parts.items()}


def _unworded(event: Entry) -> Entry:
    """The facts of a briefing are sentences too, and the view holds all that they say."""
    prose = ("text", "tone", "facts") if event["kind"] == "briefing" else ("text", "tone")
    return {key: value for key, value in event.items() if key not in prose}


def as_data(verdict: Verdict) -> dict[str, Any]:
    return {key: getattr(verdict, key) for key in ("file", "valid", "reason", "outcome", "code")}
