"""The objects of the JSON protocol."""

from collections.abc import Iterable
from typing import Any

from netrunner.ai.run import Run
from netrunner.career.state import Career
from netrunner.content.convert import converter
from netrunner.protocol.actions import Action, RefusedError
from netrunner.protocol.career import Choice, Life
from netrunner.protocol.events import Outcome
from netrunner.text.career import working_text
from netrunner.text.narration import NarratedEvent
from netrunner.text.options import option_details
from netrunner.text.words import refusal_text

OFF_THE_NET = {"clock_ms": 0, "at": "home", "job": {}, "line": [], "timeline": [], "systems": [], "links": []}
"""The keys that every view has, with their values between the jobs of a career."""


def message(run: Run, events: Iterable[NarratedEvent], outcome: Outcome | None = None) -> dict[str, Any]:
    """`outcome` is that of a whole gauntlet, in place of the run's own."""
    return {
        "clock_ms": run.view.clock_ms,
        "view": converter.unstructure(run.view),
        "events": list(map(event_data, events)),
        "actions": [
            _action_data(each.action, each.odds, each.time_ms) | {"details": option_details(each)}
            for each in run.options
            if not each.blocked
        ],
        "outcome": converter.unstructure(outcome or run.outcome),
    }


def career_message(career: Career, events: Iterable[NarratedEvent]) -> dict[str, Any]:
    return {
        "clock_ms": 0,
        "view": life_data(career.life),
        "events": list(map(event_data, events)),
        "actions": [_choice_data(choice) for choice in career.choices if not choice.blocked],
        "outcome": converter.unstructure(career.outcome),
    }


def refusal_message(refusal: RefusedError) -> dict[str, Any]:
    return {"error": refusal_text(refusal), "code": refusal.code, "candidates": list(refusal.candidates)}


def life_data(life: Life) -> dict[str, Any]:
    return {**OFF_THE_NET, **converter.unstructure(life)}


def event_data(told: NarratedEvent) -> dict[str, Any]:
    roll = converter.unstructure(told.roll) if told.roll else {}
    return {"kind": told.kind, "at_ms": told.at_ms, "text": told.text, "tone": told.tone, **roll, "facts": told.facts}


def _action_data(action: Action, odds: float | None, time_ms: int) -> dict[str, Any]:
    names = {"text": action.text, "verb": action.verb, "program": action.program, "target": action.target}
    return {**names, "odds": 1 if odds == 1 else odds, "time_ms": time_ms}


def _choice_data(choice: Choice) -> dict[str, Any]:
    details = list(filter(None, (choice.label, working_text(choice), choice.effect, choice.risk)))
    return _action_data(choice.action, choice.odds, 0) | {
        "weeks": choice.weeks,
        "cost": choice.cost,
        "details": details,
    }
