"""The lines of a career's journal, and its objects in the JSON protocol."""

from collections.abc import Iterable, Sequence
from typing import Any

from netrunner.ai.run import Run
from netrunner.career import Career, Step
from netrunner.career.turn import Secret
from netrunner.content.convert import converter
from netrunner.protocol.career import Choice, Life
from netrunner.session import entries
from netrunner.session.journal.store import Entry
from netrunner.session.messages import event_data, told_in
from netrunner.text.career import working_text
from netrunner.text.events import Told

_OFF_THE_NET: dict[str, Any] = {
    "clock_ms": 0,
    "at": "home",
    "job": {},
    **{key: [] for key in ("line", "timeline", "systems", "links")},
}
"""The keys that every view has."""


def events(news: Iterable[Told]) -> list[Entry]:
    return [event_data(told) for told in news]


def view(life: Life) -> dict[str, Any]:
    return {**_OFF_THE_NET, **converter.unstructure(life)}


def life_in(data: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in data.items() if key not in _OFF_THE_NET}


def _secrets(career: Career) -> list[Entry]:
    return [converter.unstructure(each) for each in career.secrets]


def home(arrival: Step) -> Entry:
    career = arrival.career
    parts = {"secrets": _secrets(career), "view": view(career.life), "events": events(arrival.news)}
    return {"type": "checkpoint", "earlier": [], **parts}


def job_start(career: Career, run: Run, news: Iterable[Told]) -> Entry:
    line = entries.checkpoint(run)
    return line | {"events": line["events"] + events(news)}


def step(before: Career, taken: Step) -> Entry:
    old, new = view(before.life), view(taken.career.life)
    patch = {key: value for key, value in new.items() if value != old[key]}
    parts = {"secrets": _secrets(taken.career), "events": events(taken.news), "view": patch}
    return {"type": "step", "action": taken.action, **parts}


def last_checkpoint(lines: Sequence[Entry]) -> int:
    return max(place for place, line in enumerate(lines) if line["type"] == "checkpoint")


def career_in(key: int, lines: Sequence[Entry]) -> Career:
    """The life is the view, so each line from between jobs patches it."""
    own, life = [line for line in lines if "secrets" in line], dict[str, Any]()
    for line in own[last_checkpoint(own) :]:
        life |= life_in(line["view"])
    return Career(key, converter.structure(life, Life), converter.structure(own[-1]["secrets"], tuple[Secret, ...]))


def told_between_jobs(lines: Sequence[Entry]) -> list[Told]:
    return list(told_in(line for line in lines if "secrets" in line))


def message(career: Career, news: Iterable[Told]) -> dict[str, Any]:
    return {
        "clock_ms": 0,
        "view": view(career.life),
        "events": events(news),
        "actions": [_action_data(choice) for choice in career.choices if not choice.blocked],
        "outcome": converter.unstructure(career.outcome),
    }


def _action_data(choice: Choice) -> dict[str, Any]:
    return {
        "text": choice.text,
        "verb": choice.action.verb,
        "program": None,
        "target": choice.action.target,
        "odds": 1 if choice.odds == 1 else choice.odds,
        "time_ms": 0,
        "weeks": choice.weeks,
        "cost": choice.cost,
        "details": list(filter(None, (choice.label, working_text(choice), choice.effect, choice.risk))),
    }
