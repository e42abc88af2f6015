"""An event as a sentence."""

from functools import cache
from typing import Literal, TypeAlias

from attrs import field, frozen

from netrunner import content
from netrunner.narration.jobs import order_text, twist_text
from netrunner.narration.speech import speech
from netrunner.narration.words import alert_label, duration, fill, ice_label, percent, program_label, who_label, words
from netrunner.protocol.events import Event, Roll
from netrunner.protocol.job import JobView

Tone: TypeAlias = Literal["quiet", "info", "good", "bad", "danger"]


@frozen
class Wording:
    tone: Tone
    text: str = ""
    by: str | None = None
    texts: dict[str, str] = field(factory=dict)
    tones: dict[str, Tone] = field(factory=dict)


@frozen
class Told:
    """An event as the player got it."""

    kind: str
    at_ms: int
    text: str
    tone: Tone
    facts: dict[str, str | int]
    roll: Roll | None = None


@cache
def wordings() -> dict[str, Wording]:
    return content.load("text/events", dict[str, Wording])


def briefing_event(job: JobView) -> Event:
    facts = {"order": order_text(job), "twist": twist_text(job), "system": job.system, "city": job.city}
    return Event("briefing", 0, {**facts, "window_ms": job.window_ms})


def tell(event: Event) -> Told:
    wording, roll = wordings()[event.kind], event.roll
    variant, tone = str(event.facts.get(wording.by or "")), wording.tone
    if roll:
        variant = f"{event.facts['what']}-{'won' if roll.success else 'lost'}"
        tone = "good" if roll.success == roll.mine else "bad"
    if event.kind == "says":
        return _speech(event)
    shown = {name: _shown(name, value) for name, value in event.facts.items()}
    text = fill(wording.texts[variant] if wording.by else wording.text, **shown).rstrip()
    text = f"{text} {_dice(roll)}" if roll else text
    return Told(event.kind, event.at_ms, text, wording.tones.get(variant, tone), event.facts, roll)


def _speech(event: Event) -> Told:
    """A doctrine that the voice has no line for is told as a plain deed."""
    who, why = who_label(str(event.facts["who"])), str(event.facts["why"])
    line = speech().voices[str(event.facts["voice"])].get(why)
    text = f'{who}: "{line}"' if line else f"{who} {speech().doings[why]}."
    return Told(event.kind, event.at_ms, text, wordings()[event.kind].tone if line else "quiet", event.facts)


def _shown(name: str, value: str | int) -> str | int:
    if isinstance(value, int):
        return duration(value) if name.endswith("_ms") else alert_label(value) if name == "level" else value
    match name:
        case "ice" | "target":
            return ice_label(value)
        case "program":
            return program_label(value)
        case "area":
            return words().areas[value]
        case "who" | "source":
            return who_label(value)
    return value


def _dice(roll: Roll) -> str:
    skills = f"{roll.skill}" if roll.against is None else f"{roll.skill} v {roll.against}"
    parts = [
        skills if roll.mine else f"its {skills}",
        percent(roll.odds) if roll.odds is not None else "",
        "critical" if roll.critical else "",
    ]
    return f"({', '.join(part for part in parts if part)})"
