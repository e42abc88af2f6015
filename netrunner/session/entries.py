"""The lines of a journal."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from netrunner.ai.run import Run
from netrunner.content.convert import converter
from netrunner.netgen.options import RunOptions
from netrunner.protocol.events import Event, Outcome
from netrunner.rules import version
from netrunner.session.journal import worlds
from netrunner.session.journal.patches import view_patch
from netrunner.session.journal.store import FORMAT, Entry
from netrunner.session.messages import event_data
from netrunner.text.events import briefing_event, tell

if TYPE_CHECKING:
    from netrunner.session.racing.tapes import Race


def header(options: RunOptions, race: "Race | None") -> Entry:
    versions = {"format": FORMAT, "rules": version.RULES_VERSION}
    racing = {"race": converter.unstructure(race)} if race else {}
    return {"type": "header", **versions, "options": converter.unstructure(options), **racing}


def checkpoint(run: Run, earlier: Sequence[Outcome] = ()) -> Entry:
    return {
        "type": "checkpoint",
        "earlier": [converter.unstructure(outcome) for outcome in earlier],
        "world": worlds.dump(run.world),
        "view": converter.unstructure(run.view),
        "events": _told([briefing_event(run.view.job)]),
    }


def step(action: str, before: Run, after: Run, events: Iterable[Event]) -> Entry:
    return {
        "type": "step",
        "action": action,
        "changes": worlds.dump(after.world, since=before.world),
        "events": _told(events),
        "view": view_patch(before.view, after.view),
    }


def rewind(page: int, earlier: Run, after: Run, event: Event) -> Entry:
    return {
        "type": "rewind",
        "step": page,
        "luck": after.state.luck,
        "rules": version.RULES_VERSION,
        "changes": worlds.dump(after.world, since=earlier.world),
        "events": _told([event]),
        "view": converter.unstructure(after.view),
    }


def end(outcome: Outcome) -> Entry:
    return {"type": "end", "outcome": converter.unstructure(outcome)}


def _told(events: Iterable[Event]) -> list[Entry]:
    return [event_data(tell(event)) for event in events]
