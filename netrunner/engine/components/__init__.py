"""All state of a run. A component's class name is its stored name, so renaming one needs a migration."""

from netrunner.ecs import NextEntity
from netrunner.engine.components.decker import (
    Chain,
    Copy,
    Deck,
    Decker,
    Foreseen,
    Haul,
    Keeper,
    Line,
    Loadout,
    Located,
    Misdirecting,
    Place,
    Task,
)
from netrunner.engine.components.ice import Condition, Gate, Ice, Launch, Tracing, Wire, Wiring
from netrunner.engine.components.knowledge import Atlas, Dossier, FileNote, Keyring, Sighting
from netrunner.engine.components.net import Alert, Contents, Down, File, Hides, Key, Link, Log, Owner, System
from netrunner.engine.components.run import Clock, Ending, Job, Luck, Tag, Timer, TimerKind, Tries

STORED: tuple[type, ...] = (
    *(NextEntity, Clock, Luck, Job, Ending, Tag, Timer, Tries),
    *(Owner, Alert, System, Contents, Down, Log, Link, Hides, File, Key),
    *(Ice, Condition, Wiring, Gate, Launch, Tracing),
    *(Decker, Deck, Loadout, Place, Line, Task, Chain, Haul, Located, Misdirecting, Keeper),
    *(Atlas, Dossier, Keyring),
)

__all__ = [
    "STORED",
    "Alert",
    "Atlas",
    "Chain",
    "Clock",
    "Condition",
    "Contents",
    "Copy",
    "Deck",
    "Decker",
    "Dossier",
    "Down",
    "Ending",
    "File",
    "FileNote",
    "Foreseen",
    "Gate",
    "Haul",
    "Hides",
    "Ice",
    "Job",
    "Keeper",
    "Key",
    "Keyring",
    "Launch",
    "Line",
    "Link",
    "Loadout",
    "Located",
    "Log",
    "Luck",
    "Misdirecting",
    "Owner",
    "Place",
    "Sighting",
    "System",
    "Tag",
    "Task",
    "Timer",
    "TimerKind",
    "Tracing",
    "Tries",
    "Wire",
    "Wiring",
]
