"""The components that a journal stores, and the names that it stores them under."""

from netrunner.core.ecs import NextEntity
from netrunner.rules.deck.components import Deck, Decker, Legwork, Loadout
from netrunner.rules.detection.components import Alert, Located, Log, Misdirecting, Tracing, Tripwire
from netrunner.rules.files.components import Device, File, Haul
from netrunner.rules.ice.components import (
    Condition,
    Dropped,
    Fake,
    FalsePieces,
    Gate,
    HidesLink,
    Ice,
    Launch,
    PlayerIce,
    Snared,
    Stunned,
    Surging,
    Wiring,
)
from netrunner.rules.jobs.components import Call, Ending, Escort, Fencing, Job, Mirrored, Misled
from netrunner.rules.knowledge.components import Dossier, Keyring, KnownMap
from netrunner.rules.net.components import Contents, Down, Key, Line, Link, Owner, Place, System
from netrunner.rules.opponents.components import (
    Baseline,
    Contacts,
    Contract,
    Drone,
    Habits,
    Home,
    Intent,
    Keeper,
    Mind,
    Partner,
    Persona,
    Riding,
    Standby,
)
from netrunner.rules.turns.components import Chain, Clock, Luck, RollKey, Task, Timer, Tries, Unranked

_KINDS = (
    *(NextEntity, Clock, Luck, Job, Ending, RollKey, Timer, Tries, Unranked),
    *(Owner, Alert, System, Contents, Down, Log, Link, HidesLink, File, Device, Key),
    *(Misled, Fencing, Mirrored, Escort, Call),
    *(Ice, Condition, Wiring, Gate, Launch, Tracing, Surging, Fake, FalsePieces),
    *(Decker, Deck, Loadout, Place, Line, Task, Chain, Haul, Located, Misdirecting, Snared, Dropped),
    *(Persona, Mind, Keeper, Baseline, Standby, Drone, Contract, Home, Contacts, Riding, Stunned, Tripwire, PlayerIce),
    *(Habits, Intent, Legwork, Partner),
    *(KnownMap, Dossier, Keyring),
)
_OTHER_NAMES = {
    RollKey: "Tag",
    HidesLink: "Hides",
    Fake: "Sham",
    FalsePieces: "Lies",
    Baseline: "Fresh",
    PlayerIce: "Loose",
    Intent: "Deed",
    Legwork: "Groundwork",
    KnownMap: "Atlas",
}

STORED: dict[type, str] = {kind: _OTHER_NAMES.get(kind, kind.__name__) for kind in _KINDS}
"""The names are part of the journal's format, so a class that is renamed keeps its stored name above."""
