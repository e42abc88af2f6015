"""Rewords a stored event in the current module's words."""

import re
from contextlib import suppress
from string import Formatter
from zlib import crc32

from netrunner.core.text import printable
from netrunner.protocol.events import Event
from netrunner.text.events import Told, templates, with_dice, wording_and_facts
from netrunner.text.terms import named, terms
from netrunner.text.words import counted, fill

SLOT = re.compile(r"\{(?P<name>[^{}:]*)(?::(?P<noun>[^{}]*))?\}")
"""`{count:troll}` gives a number with that noun. A module's wording never goes through `str.format`."""


def slots_of(template: str) -> dict[str, str]:
    """A template's slots, each with its format."""
    return {name: spec or "" for _, name, spec, _ in Formatter().parse(template) if name}


def retold(told: Told) -> str:
    """An event's text in the current module. Career news, and events whose facts no longer fit, keep their own."""
    spoken = terms()
    if (spoken.events or spoken.names) and "week" not in told.facts:
        with suppress(LookupError, ValueError, TypeError, AttributeError, ArithmeticError):
            name, shown = wording_and_facts(Event(told.kind, told.at_ms, told.facts, told.roll))
            if wordings := spoken.events.get(name):
                # The same event always gets the same wording, however often it is drawn.
                wording = wordings[crc32(f"{told.at_ms} {told.text}".encode()) % len(wordings)]
                return printable(with_dice(_filled(wording, slots_of(templates()[name]), shown), told.roll))
            if spoken.names:
                return printable(with_dice(fill(templates()[name], **shown), told.roll))
    return told.text


def _filled(wording: str, formats: dict[str, str], shown: dict[str, str | int]) -> str:
    def value(slot: re.Match[str]) -> str:
        fact = shown[slot["name"]]
        if slot["noun"] and isinstance(fact, int):
            return counted(fact, slot["noun"])
        return fill(f"{{fact:{formats[slot['name']]}}}", fact=fact)

    # Piece by piece, so that neither a fact nor a name is read for slots or names again.
    pieces, end = list[str](), 0
    for slot in SLOT.finditer(wording):
        pieces += named(wording[end : slot.start()]), value(slot)
        end = slot.end()
    return "".join([*pieces, named(wording[end:])])
