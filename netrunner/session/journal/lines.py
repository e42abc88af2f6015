"""Each kind of line in a journal. The names and the order of the fields are part of the file format."""

from collections.abc import Sequence
from typing import Any, TypeAlias

from attrs import frozen
from cattrs.gen import make_dict_unstructure_fn

from netrunner.ai.run import Run
from netrunner.career.turn import Secret
from netrunner.content.convert import converter, exact_converter
from netrunner.netgen.options import RunOptions
from netrunner.protocol.events import Outcome, Roll
from netrunner.rules import version
from netrunner.session.journal import patches
from netrunner.session.journal.patches import Patch
from netrunner.session.journal.store import FORMAT, Entry
from netrunner.session.loading import stored, structure
from netrunner.session.messages import event_data
from netrunner.text.narration import NarratedEvent, Tone, briefing_event, narrate


@frozen
class Split:
    name: str
    """The same in every run of a code. It names nothing in the net."""
    at_ms: int | None = None
    """None if it was skipped, or is still to come."""


@frozen
class Stop:
    net: int
    clock_ms: int
    system: str | None
    """None once the run has ended."""


@frozen
class Ghost:
    name: str
    stops: tuple[Stop, ...]
    splits: tuple[Split, ...]
    result: str | None
    ranked_ms: int | None
    is_own: bool = False


@frozen
class Race:
    started: str
    """In UTC, as ISO 8601."""
    blind: bool
    daily: str | None = None
    ghost: Ghost | None = None


@frozen
class Header:
    format: int
    rules: int
    options: RunOptions
    race: Race | None = None


@frozen
class RunCheckpoint:
    earlier: tuple[Outcome, ...]
    """How each earlier net of a gauntlet ended."""
    world: patches.Tables
    view: dict[str, Any]
    events: tuple[NarratedEvent, ...]


@frozen
class RunStep:
    action: str
    changes: patches.Tables
    events: tuple[NarratedEvent, ...]
    view: Patch
    real_ms: int | None = None
    blind: bool = True
    """False on the last step of a blind race whose net was shown elsewhere before it ended."""


@frozen
class Rewind:
    step: int
    """The step of the main line that it goes back to."""
    luck: int
    rules: int
    changes: patches.Tables
    events: tuple[NarratedEvent, ...]
    view: Patch
    real_ms: int | None = None
    blind: bool = True


@frozen
class CareerCheckpoint:
    earlier: tuple[Outcome, ...]
    secrets: tuple[Secret, ...]
    view: dict[str, Any]
    events: tuple[NarratedEvent, ...]
    rules: int | None = None
    """The version from here on, if the career was resumed here under a newer one."""


@frozen
class CareerStep:
    action: str
    secrets: tuple[Secret, ...]
    events: tuple[NarratedEvent, ...]
    view: Patch


@frozen
class End:
    outcome: Outcome


PlayLine: TypeAlias = RunCheckpoint | RunStep | Rewind | CareerCheckpoint | CareerStep
JournalLine: TypeAlias = Header | PlayLine | End

_TYPES: dict[type, str] = {
    Header: "header",
    RunCheckpoint: "checkpoint",
    RunStep: "step",
    Rewind: "rewind",
    CareerCheckpoint: "checkpoint",
    CareerStep: "step",
    End: "end",
}


def header(options: RunOptions, race: Race | None = None) -> Header:
    return Header(FORMAT, version.RULES_VERSION, options, race)


def checkpoint(run: Run, earlier: Sequence[Outcome] = (), news: Sequence[NarratedEvent] = ()) -> RunCheckpoint:
    briefing = narrate(briefing_event(run.view.job))
    return RunCheckpoint(
        tuple(earlier), patches.world_patch(run.world), converter.unstructure(run.view), (briefing, *news)
    )


def to_entry(line: JournalLine) -> Entry:
    return {"type": _TYPES[type(line)], **stored.unstructure(line)}


def from_entry(entry: Entry) -> JournalLine | None:
    """None for a type of line from a later release. Raises InvalidDataError."""
    name = structure(entry.get("type"), str)
    kinds = [kind for kind in _TYPES if _TYPES[kind] == name]
    return structure(entry, kinds[-1 if "secrets" in entry else 0]) if kinds else None


def _event_from(data: dict[str, Any], _kind: type) -> NarratedEvent:
    """A roll's keys lie beside the event's own."""
    parts = data["kind"], data["at_ms"], data["text"], data["tone"], data["facts"]
    typed = stored.structure(parts, tuple[str, int, str, Tone, dict[str, str | int]])
    return NarratedEvent(*typed, stored.structure(data, Roll) if data["kind"] == "roll" else None)


stored.register_structure_hook(NarratedEvent, _event_from)
stored.register_unstructure_hook(NarratedEvent, event_data)
# An event's fact is a text, a number or a flag.
stored.register_structure_hook(
    str | int, lambda fact, _kind: stored.structure(fact, type(fact) if isinstance(fact, int) else str)
)
# A seed must keep its every character.
stored.register_structure_hook(RunOptions, exact_converter(forbid_extra_keys=False).structure)
# Worlds, views and patches are plain data already.
stored.register_unstructure_hook_func(lambda kind: kind is Any, lambda data: data)
stored.register_unstructure_hook_factory(
    _TYPES.__contains__, lambda kind: make_dict_unstructure_fn(kind, stored, _cattrs_omit_if_default=True)
)
