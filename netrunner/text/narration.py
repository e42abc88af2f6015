"""Events as sentences: in plain words, or in the current theme's."""

import re
from collections.abc import Container
from functools import cache
from string import Formatter
from typing import Literal, TypeAlias
from zlib import crc32

from attrs import field, frozen

from netrunner import content
from netrunner.core.text import printable
from netrunner.protocol.events import Event, Roll
from netrunner.protocol.job import JobView
from netrunner.text.jobs import order_text, twist_text
from netrunner.text.vocabulary import current_vocabulary, reword
from netrunner.text.words import (
    FORMATS,
    alert_label,
    counted,
    duration,
    fill,
    listed,
    percent,
    program_label,
    speech,
    words,
)

Tone: TypeAlias = Literal["quiet", "info", "good", "bad", "danger"]


@frozen
class Wording:
    tone: Tone
    text: str = ""
    by: str | None = None
    texts: dict[str, str] = field(factory=dict)
    tones: dict[str, Tone] = field(factory=dict)


@frozen
class NarratedEvent:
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


def narrate(event: Event) -> NarratedEvent:
    wording, roll = wordings()[event.kind], event.roll
    name, shown = wording_and_facts(event)
    tone = ("good" if roll.success == roll.mine else "bad") if roll else wording.tone
    tone = wording.tones.get(name.removeprefix(f"{event.kind}-"), tone)
    return NarratedEvent(
        event.kind, event.at_ms, _with_aside(fill(templates()[name], **shown), event), tone, event.facts, roll
    )


def wording_and_facts(event: Event) -> tuple[str, dict[str, str | int]]:
    """The name of an event's wording, and its facts as they are shown."""
    by, facts = wordings()[event.kind].by, event.facts
    shown = {name: _shown(name, value) for name, value in facts.items()}
    if "mod" in facts:
        # A mod's words are the game's own. A paper's are its author's, and stay as they are.
        shown |= {name: reword(str(facts[name])) for name in facts.keys() & {"text", "what"}}
    variant = str(facts.get(by or "", ""))
    if event.roll:
        variant = f"{facts['what']}-{'won' if event.roll.success else 'lost'}"
    elif event.kind == "says":
        # A doctrine that the voice has no line for is told as a plain deed.
        line = speech().voices[str(facts["voice"])].get(str(facts["why"]))
        variant, shown["line"] = "aloud" if line else "deed", reword(line or speech().doings[str(facts["why"])])
    return f"{event.kind}-{variant}".rstrip("-").replace("_", "-"), shown


def _with_aside(text: str, event: Event | NarratedEvent) -> str:
    """The dice of a roll, with any program that stood in for the one named; or why an Alert rose."""
    cause = words().alert_causes.get(str(event.facts.get("cause"))) if event.kind == "alert-up" else None
    why = f"({fill(reword(cause), system=event.facts.get('system', ''))})" if cause else ""
    stand_in = f"run by {program_label(str(name))}" if (name := event.facts.get("run_by")) else ""
    return f"{text.rstrip()} {_dice(event.roll, stand_in) if event.roll else why}".rstrip()


def _shown(name: str, value: str | int) -> str | int:
    if isinstance(value, int):
        return duration(value) if name.endswith("_ms") else alert_label(value) if name == "level" else value
    if name == "kind" or (name == "file" and _is_a_programs_label(value)):
        return reword(value)
    kind = {"target": "ice", "source": "who"}.get(name, name)
    return FORMATS[kind](value) if kind in ("ice", "program", "area", "who", "mod") else value


def _is_a_programs_label(file: str) -> bool:
    """A copy of a program is labelled with its name and skill."""
    name, _, skill = file.partition(",")[0].rpartition(" ")
    return skill.isdecimal() and any(name == each.label for each in content.programs().values())


def _dice(roll: Roll, lead: str) -> str:
    if current_vocabulary().is_for_the_board:
        chance = (
            f"{'your' if roll.mine else 'its'} chance was {percent(roll.odds)}" if roll.odds not in (None, 1) else ""
        )
        extreme = ("a perfect roll" if roll.success else "a fumble") if roll.critical else ""
        return f"({listed(lead, chance, extreme)})" if lead or chance or extreme else ""
    skills = f"{roll.skill}" if roll.against is None else f"{roll.skill} v {roll.against}"
    odds = percent(roll.odds) if roll.odds is not None else ""
    return f"({listed(lead, skills if roll.mine else f'its {skills}', odds, 'critical' if roll.critical else '')})"


SLOT = re.compile(r"\{(?P<name>[^{}:]*)(?::(?P<noun>[^{}]*))?\}")
"""`{count:troll}` gives a number with that noun. A module's wording never goes through `str.format`."""


def slots_of(template: str) -> dict[str, str]:
    """A template's slots, each with its format."""
    return {name: spec or "" for _, name, spec, _ in Formatter().parse(template) if name}


def themed_text(told: NarratedEvent) -> str:
    """An event's text in the current module. Career news, and events whose facts no longer fit, keep their own."""
    spoken = current_vocabulary()
    is_renamed = spoken.names or spoken.is_for_the_board
    if not (spoken.events or is_renamed) or "week" in told.facts or not _names_are_known(told):
        return told.text
    name, shown = wording_and_facts(Event(told.kind, told.at_ms, told.facts, told.roll))
    if name not in templates() or not _can_fill(slots := slots_of(templates()[name]), shown):
        return told.text
    if wordings := spoken.events.get(name):
        # The same event always gets the same wording, however often it is drawn.
        wording = wordings[crc32(f"{told.at_ms} {told.text}".encode()) % len(wordings)]
        return printable(_with_aside(_filled(wording, slots, shown), told))
    return printable(_with_aside(fill(templates()[name], **shown), told)) if is_renamed else told.text


def _names_are_known(told: NarratedEvent) -> bool:
    """Whether this game's tables hold all that `wording_and_facts` looks up for a stored event."""
    facts = {name: str(value) for name, value in told.facts.items()}
    tables: dict[str, Container[str]] = {
        "program": content.programs(),
        "run_by": content.programs(),
        "mod": content.mods(),
        "area": words().areas,
        "level": words().alerts,
    }
    if told.kind not in wordings() or any(facts[name] not in tables[name] for name in facts.keys() & tables):
        return False
    if told.roll:
        return "what" in facts
    return told.kind != "says" or (facts.get("voice") in speech().voices and facts.get("why") in speech().doings)


def _can_fill(slots: dict[str, str], shown: dict[str, str | int]) -> bool:
    """In an event's wording, only a number has a format."""
    return all(name in shown and (not spec or isinstance(shown[name], int)) for name, spec in slots.items())


def _filled(wording: str, formats: dict[str, str], shown: dict[str, str | int]) -> str:
    def value(slot: re.Match[str]) -> str:
        fact = shown[slot["name"]]
        if slot["noun"] and isinstance(fact, int):
            return counted(fact, slot["noun"])
        return fill(f"{{fact:{formats[slot['name']]}}}", fact=fact)

    # Piece by piece, so that neither a fact nor a name is read for slots or names again.
    pieces, end = list[str](), 0
    for slot in SLOT.finditer(wording):
        pieces += reword(wording[end : slot.start()]), value(slot)
        end = slot.end()
    return "".join([*pieces, reword(wording[end:])])
