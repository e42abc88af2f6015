"""The components that a journal stores, and the names that it stores them under."""

from attrs import has

from netrunner.core.ecs import NextEntity
from netrunner.rules.deck import components as deck
from netrunner.rules.detection import components as detection
from netrunner.rules.files import components as files
from netrunner.rules.ice import components as ice
from netrunner.rules.jobs import components as jobs
from netrunner.rules.knowledge import components as knowledge
from netrunner.rules.mods import components as mods
from netrunner.rules.net import components as net
from netrunner.rules.opponents import components as opponents
from netrunner.rules.turns import components as turns

_KINDS: list[type] = [
    kind
    for module in (deck, detection, files, ice, jobs, knowledge, mods, net, opponents, turns)
    for kind in vars(module).values()
    if has(kind) and kind.__module__ == module.__name__
]
_OTHER_NAMES = {
    "Baseline": "Fresh",
    "Fake": "Sham",
    "FalsePieces": "Lies",
    "HidesLink": "Hides",
    "Intent": "Deed",
    "KnownMap": "Atlas",
    "Legwork": "Groundwork",
    "PlayerIce": "Loose",
    "RollKey": "Tag",
}

STORED: dict[type, str] = {kind: _OTHER_NAMES.get(kind.__name__, kind.__name__) for kind in [NextEntity, *_KINDS]}
"""The names are part of the journal's format, so a class that is renamed must keep its stored name above."""
