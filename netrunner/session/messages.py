"""The objects of the JSON protocol."""

from collections.abc import Iterable
from typing import Any, get_args

from attrs import fields

from netrunner.ai.run import Run
from netrunner.content.convert import converter
from netrunner.protocol.actions import RefusedError
from netrunner.protocol.events import Outcome, Roll
from netrunner.protocol.options import Option
from netrunner.text.events import Told, Tone
from netrunner.text.options import option_details
from netrunner.text.words import refusal_text

_EVENT, _TONES = {"kind": str, "at_ms": int, "text": str, "facts": dict}, get_args(Tone)


def message(run: Run, events: tuple[Told, ...], outcome: Outcome | None = None) -> dict[str, Any]:
    """`outcome` is that of a whole gauntlet, in place of the run's own."""
    return {
        "clock_ms": run.view.clock_ms,
        "view": converter.unstructure(run.view),
        "events": [event_data(told) for told in events],
        "actions": [_action_data(option) for option in run.options if not option.blocked],
        "outcome": converter.unstructure(outcome or run.outcome),
    }


def refusal_message(refusal: RefusedError) -> dict[str, Any]:
    return {"error": refusal_text(refusal), "code": refusal.code, "candidates": list(refusal.candidates)}


def event_data(told: Told) -> dict[str, Any]:
    roll = converter.unstructure(told.roll) if told.roll else {}
    return {"kind": told.kind, "at_ms": told.at_ms, "text": told.text, "tone": told.tone, **roll, "facts": told.facts}


def told_from(data: dict[str, Any]) -> Told:
    """Raises TypeError or LookupError, since it may come from anybody's journal."""
    if any(type(data[key]) is not kind for key, kind in _EVENT.items()) or data["tone"] not in _TONES:
        raise TypeError("not an event")
    if not all(isinstance(fact, str | int) for fact in data["facts"].values()):
        raise TypeError("not a fact")
    roll = Roll(*(data[field.name] for field in fields(Roll))) if data["kind"] == "roll" else None
    return Told(data["kind"], data["at_ms"], data["text"], data["tone"], data["facts"], roll)


def told_in(lines: Iterable[dict[str, Any]]) -> tuple[Told, ...]:
    return tuple(told_from(event) for line in lines for event in line.get("events", ()))


def _action_data(option: Option) -> dict[str, Any]:
    action = option.action
    return {
        "text": action.text,
        "verb": action.verb,
        "program": action.program,
        "target": action.target,
        "odds": 1 if option.odds == 1 else option.odds,
        "time_ms": option.time_ms,
        "details": option_details(option),
    }
