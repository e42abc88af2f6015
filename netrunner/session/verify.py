"""Whether a recording is a legal run: its net is built again, and every action played again."""

import json
from datetime import date, datetime
from pathlib import Path
from typing import Any

from attrs import asdict, frozen
from attrs.filters import exclude

from netrunner.ai.coach.advice import Hint
from netrunner.content.convert import converter
from netrunner.netgen.options import RunOptions
from netrunner.protocol.actions import HINT, REWIND, RefusedError
from netrunner.protocol.events import Outcome
from netrunner.rules import version
from netrunner.session.career_game import CareerGame
from netrunner.session.game import Game, RewindReason
from netrunner.session.journal.lines import CareerStep, JournalLine, Rewind, RunStep, from_entry
from netrunner.session.journal.store import Entry
from netrunner.session.journal.validation import validate_options
from netrunner.session.loading import DamagedError, InvalidDataError, SaveError, structure, validating
from netrunner.session.racing import catalogue
from netrunner.session.replay import Replay

_PARTS = {"world": "starting world", "changes": "effect", "events": "events or rolls", "view": "view or time"}


@frozen
class Verification:
    file: str
    valid: bool | None
    """None under other rules."""
    reason: str
    outcome: Outcome | None = None
    code: str | None = None
    is_readable: bool = True

    @property
    def complaint(self) -> str:
        """The error message of a command that has met a recording that is not valid."""
        return self.reason if self.reason.startswith(self.file) else f"{self.file} is not valid: {self.reason}."


def verify(path: Path) -> Verification:
    try:
        replay = Replay.open(path)
        rules, own = replay.header.rules, version.RULES_VERSION
        with validating(path):
            fault = (first_fault(replay) or _fault_in_race(replay)) if rules == own else None
    except SaveError as error:
        return Verification(str(path), False, str(error), is_readable=isinstance(error, DamagedError))
    if fault:
        return Verification(str(path), False, fault)
    outcome, code = replay.outcome, replay.code.text if replay.code else None
    if rules != own:
        reason = f"other rules: it has version {rules}, and this game {own}, so its actions cannot be played again"
        return Verification(str(path), None, f"{reason}. It still replays, ghosts and exports", outcome, code)
    return Verification(
        str(path), True, "every action plays again the same" if outcome else "unfinished", outcome, code
    )


def refuse_false_rank(replay: Replay) -> None:
    """Raises SaveError if the recording claims a ranked time, and is not valid."""
    if replay.path and replay.claims_rank and (verdict := verify(replay.path)).valid is False:
        raise SaveError(verdict.complaint)


def _fault_in_race(replay: Replay) -> str | None:
    if (race := replay.race) is None:
        return None
    try:
        datetime.fromisoformat(race.started)
        day = None if race.daily is None else date.fromisoformat(race.daily)
    except ValueError as error:
        raise InvalidDataError("its header has a bad date") from error
    if race.blind and race.ghost:
        return "it claims to be blind, and has a ghost"
    if day and catalogue.daily(day) != replay.net_code:
        return "its code is not that of the daily that it names"
    return None


def first_fault(replay: Replay) -> str | None:
    options = structure(replay.entries[0]["options"], RunOptions, converter)
    validate_options(options)
    game = CareerGame.unsaved(options) if options.career else Game.unsaved(options)
    made = game.replay.entries
    for place, line in enumerate(replay.entries[1:], start=1):
        if made[-1]["type"] == "end" and len(made) == place + 1 and line["type"] == "rewind" and not options.career:
            # A copy of a finished run goes on from before its end.
            made.pop()
        if place == len(made):
            if made[-1]["type"] == "end" or line["type"] not in ("step", "rewind"):
                return f"line {place + 1} has no place in the run"
            try:
                _play_again(game, from_entry(line))
            except RefusedError:
                return f"line {place + 1} has an action that is not legal there"
        expected, found = essence(made[place]), essence(line)
        if wrong := next((key for key in expected | found if expected.get(key) != found.get(key)), None):
            return f"line {place + 1} is not what the rules give: it differs in its {_PARTS.get(wrong, wrong)}"
    return None


def _play_again(game: Game | CareerGame, line: JournalLine | None) -> None:
    """A hint is taken as given: the coach is no part of the rules, and such a run is never ranked."""
    assert isinstance(line, RunStep | CareerStep | Rewind)
    facts = line.events[0].facts if line.events else {}
    if isinstance(line, Rewind) and isinstance(game, Game):
        game.go_back(line.step, *structure((facts.get("turns"), facts.get("how")), tuple[int, RewindReason]))
    elif isinstance(line, Rewind):
        game.act(REWIND)
    elif line.action == HINT and isinstance(game, Game) and not game.run.outcome:
        game.take_hint(structure(facts, Hint))
    else:
        game.act(line.action)


def essence(line: Entry) -> dict[str, str]:
    """All of a line that the rules decide. Wording may change between releases, and the rest cannot be proved."""
    parts = {key: value for key, value in line.items() if key not in ("real_ms", "blind")}
    if "events" in parts:
        parts["events"] = [_unworded(event) for event in parts["events"]]
    return {key: json.dumps(value, sort_keys=True) for key, value in parts.items()}


def _unworded(event: Entry) -> Entry:
    """The facts of a briefing are sentences too, and the view holds all that they say."""
    prose = ("text", "tone", "facts") if event["kind"] == "briefing" else ("text", "tone")
    return {key: value for key, value in event.items() if key not in prose}


def as_data(verdict: Verification) -> dict[str, Any]:
    return asdict(verdict, filter=exclude("is_readable"))
