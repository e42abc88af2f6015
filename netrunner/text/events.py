"""An event as a sentence."""

from functools import cache
from typing import Literal, TypeAlias

from attrs import field, frozen

from netrunner import content
from netrunner.protocol.events import Event, Roll
from netrunner.protocol.job import JobView
from netrunner.text.jobs import order_text, twist_text
from netrunner.text.terms import named
from netrunner.text.words import FORMATS, alert_label, duration, fill, listed, percent, speech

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
    """An event with the text and tone that the player was shown."""

    kind: str
    at_ms: int
    text: str
    tone: Tone
    facts: dict[str, str | int]
    roll: Roll | None = None


wordings = content.table("text/events", dict[str, Wording])


def briefing_event(job: JobView) -> Event:
    facts = {"order": order_text(job), "twist": twist_text(job), "system": job.system, "city": job.city}
    return Event("briefing", 0, {**facts, "window_ms": job.window_ms})


@cache
def templates() -> dict[str, str]:
    """The plain wording of each event, under the name that modules know it by: its kind, and then any variant."""
    return {
        f"{kind}-{variant}".rstrip("-").replace("_", "-"): text
        for kind, wording in wordings().items()
        for variant, text in (wording.texts or {"": wording.text}).items()
    }


def tell(event: Event) -> Told:
    wording, roll = wordings()[event.kind], event.roll
    name, shown = wording_and_facts(event)
    tone = ("good" if roll.success == roll.mine else "bad") if roll else wording.tone
    tone = wording.tones.get(name.removeprefix(f"{event.kind}-"), tone)
    return Told(event.kind, event.at_ms, with_dice(fill(templates()[name], **shown), roll), tone, event.facts, roll)


def wording_and_facts(event: Event) -> tuple[str, dict[str, str | int]]:
    """The name of an event's wording, and its facts as they are shown."""
    by, facts = wordings()[event.kind].by, event.facts
    shown = {name: _shown(name, value) for name, value in facts.items()}
    variant = str(facts.get(by or "", ""))
    if event.roll:
        variant = f"{facts['what']}-{'won' if event.roll.success else 'lost'}"
    elif event.kind == "says":
        # A doctrine that the voice has no line for is told as a plain deed.
        line = speech().voices[str(facts["voice"])].get(str(facts["why"]))
        variant, shown["line"] = "aloud" if line else "deed", named(line or speech().doings[str(facts["why"])])
    return f"{event.kind}-{variant}".rstrip("-").replace("_", "-"), shown


def with_dice(text: str, roll: Roll | None) -> str:
    return f"{text.rstrip()} {_dice(roll)}" if roll else text.rstrip()


def _shown(name: str, value: str | int) -> str | int:
    if isinstance(value, int):
        return duration(value) if name.endswith("_ms") else alert_label(value) if name == "level" else value
    if name == "kind":
        return named(value)
    kind = {"target": "ice", "source": "who"}.get(name, name)
    return FORMATS[kind](value) if kind in ("ice", "program", "area", "who") else value


def _dice(roll: Roll) -> str:
    skills = f"{roll.skill}" if roll.against is None else f"{roll.skill} v {roll.against}"
    odds = percent(roll.odds) if roll.odds is not None else ""
    return f"({listed(skills if roll.mine else f'its {skills}', odds, 'critical' if roll.critical else '')})"
