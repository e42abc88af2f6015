"""Whether a recording is a legal run: its net is built again, and every action played again."""

import json
from datetime import date, datetime
from pathlib import Path
from typing import Any

from attrs import frozen

from netrunner.ai.coach.hints import Hint
from netrunner.content.convert import converter
from netrunner.core.text import without_joiners
from netrunner.netgen.options import RunOptions
from netrunner.protocol.actions import HINT, REWIND, RefusedError
from netrunner.rules import version
from netrunner.session.career_game import CareerGame
from netrunner.session.game import Game, RewindReason
from netrunner.session.journal.damage import whole
from netrunner.session.journal.reel import Reel
from netrunner.session.journal.store import DamagedError, Entry, Journal, SaveError
from netrunner.session.messages import told_in
from netrunner.session.racing import catalogue
from netrunner.session.racing.tapes import Tape

_PARTS = {"world": "starting world", "changes": "effect", "events": "events or rolls", "view": "view or time"}


@frozen
class Verification:
    file: str
    valid: bool | None
    """None under other rules."""
    reason: str
    outcome: dict[str, Any] | None = None
    code: str | None = None
    is_readable: bool = True

    @property
    def complaint(self) -> str:
        """For a command that has met a recording that is not valid."""
        return self.reason if self.reason.startswith(self.file) else f"{self.file} is not valid: {self.reason}."


def verify(path: Path) -> Verification:
    try:
        lines = Journal.read(path)
        with whole(path):
            return _verdict(path, lines)
    except SaveError as error:
        return Verification(str(path), False, str(error), is_readable=isinstance(error, DamagedError))


def _verdict(path: Path, lines: list[Entry]) -> Verification:
    rules, own = converter.structure(lines[0]["rules"], int), version.RULES_VERSION
    if rules == own and (fault := first_fault(lines)):
        return Verification(str(path), False, fault)
    # What the rules leave open must still be fit to replay.
    tape = Tape.of(path, Reel.of(path, lines))
    told_in(lines[1:])
    outcome, code = tape.reel.outcome, tape.code.text if tape.code else None
    if rules == own and (fault := _fault_in_race(tape)):
        return Verification(str(path), False, fault)
    if rules != own:
        return Verification(str(path), None, f"other rules: it has version {rules}, and this game {own}", outcome, code)
    return Verification(
        str(path), True, "every action plays again the same" if outcome else "unfinished", outcome, code
    )


def refuse_false_rank(path: Path, tape: Tape) -> None:
    """Raises SaveError if the recording claims a ranked time, and is not valid."""
    if tape.claims_rank and (verdict := verify(path)).valid is False:
        raise SaveError(verdict.complaint)


def _fault_in_race(tape: Tape) -> str | None:
    """In what its header claims."""
    if (race := tape.race) is None:
        return None
    datetime.fromisoformat(race.started)
    if race.blind and race.ghost:
        return "it claims to be blind, and has a ghost"
    if race.daily is not None and catalogue.daily(date.fromisoformat(race.daily)) != tape.net_code:
        return "its code is not that of the daily that it names"
    return None


def first_fault(lines: list[Entry]) -> str | None:
    options = converter.structure(lines[0]["options"], RunOptions)
    options.check()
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
        if found != expected and found == essence(_without_joiners(made[place])):
            continue
        if wrong := next((key for key in expected | found if expected.get(key) != found.get(key)), None):
            return f"line {place + 1} is not what the rules give: it differs in its {_PARTS.get(wrong, wrong)}"
    return None


def _play_again(game: Game | CareerGame, line: Entry) -> None:
    """A hint is taken as given: the coach is no part of the rules, and such a run is never ranked."""
    if isinstance(game, CareerGame):
        game.act(line.get("action", REWIND))
    elif line["type"] == "rewind":
        facts = line["events"][0]["facts"]
        game.go_back(line["step"], facts["turns"], converter.structure(facts["how"], RewindReason))  # type: ignore[arg-type]
    elif line["action"] == HINT and not game.run.outcome:
        facts = line["events"][0]["facts"]
        game.take_hint(Hint(facts["action"], facts["chance"] / 100, facts["reason"]))
    else:
        game.act(line["action"])


def essence(line: Entry) -> dict[str, str]:
    """All of a line that the rules decide. Wording may change between releases, and the rest cannot be proved."""
    parts = {key: value for key, value in line.items() if key not in ("real_ms", "blind")}
    if "events" in parts:
        parts["events"] = [_unworded(event) for event in parts["events"]]
    return {key: json.dumps(value, sort_keys=True) for key, value in parts.items()}


def _without_joiners(line: Entry) -> Entry:
    """As release 0.1 wrote it, which dropped zero-width joiners from a scenario's text."""
    return dict(json.loads(without_joiners(json.dumps(line, ensure_ascii=False))))


def _unworded(event: Entry) -> Entry:
    """The facts of a briefing are sentences too, and the view holds all that they say."""
    prose = ("text", "tone", "facts") if event["kind"] == "briefing" else ("text", "tone")
    return {key: value for key, value in event.items() if key not in prose}


def as_data(verdict: Verification) -> dict[str, Any]:
    return {key: getattr(verdict, key) for key in ("file", "valid", "reason", "outcome", "code")}
