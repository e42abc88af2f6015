"""What a card says: its odds, what it gains, and what it risks."""

from itertools import groupby
from typing import NamedTuple

from netrunner import content
from netrunner.protocol.actions import Note
from netrunner.protocol.options import Option
from netrunner.protocol.routes import routes_onward
from netrunner.protocol.view import FLOOR, LOGIN, SystemView, View
from netrunner.text.systems import step_label
from netrunner.text.vocabulary import reword
from netrunner.text.words import fill, ice_label, note_text, percent, program_label, seconds, who_label, with_and, words
from netrunner.ui.tui.menus.items import MenuItem
from netrunner.ui.tui.preview import Landing, Preview, can_miss
from netrunner.ui.tui.rows import Span
from netrunner.ui.tui.stage.boxes import attractions

_HOPELESS = ("unguessable", "inimitable")
_MOST_NAMED = 3
_GOOD_ODDS, _POOR_ODDS = 0.7, 0.4
_SAID_ANOTHER_WAY = ("miss-evidence", "miss-trips")
_COSTS = (
    "shakes-off",
    "improvised",
    "evidence",
    "watched",
    "source-evidence",
    "miss-noticed",
    "miss-by-trips",
    "inspected",
    "pages",
    "noticed",
)


class Risk(NamedTuple):
    text: str
    briefs: tuple[str, ...] = ()
    """Shorter wordings, for a card with no room for the whole of it."""
    ink: str = "risk"


def odds_of(item: MenuItem) -> Span:
    """Empty where there is no roll."""
    option = item.option
    if option is None or option.working is None or (option.blocked and option.blocked.kind in _HOPELESS):
        return Span("")
    if option.odds is None and option.about == "system" and content.does(option.action.program, "scans"):
        # It rolls for each piece, and its note says so.
        return Span("")
    text, ink = ("?%", "warn") if option.odds is None else (percent(option.odds), odds_ink(option.odds))
    return Span(text, ink if item.macro else "dim")


def odds_ink(odds: float) -> str:
    return "good" if odds >= _GOOD_ODDS else "warn" if odds >= _POOR_ODDS else "danger"


def time_of(item: MenuItem) -> str:
    return seconds(item.time_ms) if item.time_ms else "at once"


def why_not(view: View, item: MenuItem) -> str:
    """For an item that cannot be done."""
    option = item.option
    if option is None or option.blocked is None:
        return item.remark
    piece = view.here.piece(option.action.target) if option.blocked.kind == "no-key" else None
    door = None if piece is None else LOGIN if piece.guards == FLOOR else piece.guards
    key = next((key for key in view.keys if (key.system, key.door) == (view.at, door) and not key.held), None)
    return f"its key is kept at {key.kept_at}" if key else note_text(option.blocked)


def gains_of(view: View, item: MenuItem, preview: Preview) -> list[str]:
    """What it is for first, and then the lesser things that its notes say."""
    option, purpose = item.option, ""
    if preview.way:
        purpose = _reason_to_go(view, view.system(preview.way[-1]))
    elif option:
        is_aimed = option.action.verb == "run" and option.about in ("ice", "cargo")
        purpose = reword(words().gains.get(option.action.program or "" if is_aimed else option.action.verb, ""))
        purpose = _standing_in(view, option) or purpose
    notes = [note_text(note) for note in _notes(item) if note.kind not in (*words().grave, *_COSTS, *_SAID_ANOTHER_WAY)]
    is_told_by_notes = option is not None and option.action.verb == "read" and option.about == "log"
    return [each for each in ("" if is_told_by_notes else purpose, item.remark, *notes) if each]


def _standing_in(view: View, option: Option) -> str:
    """The news will name the program whose work this one does."""
    book, piece = content.programs(), view.here.piece(option.action.target)
    roles = book[option.action.program].stands_in if option.action.program and piece else ()
    return next(
        (f"works as {program_label(name)}" for name in roles if piece and piece.program in book[name].targets), ""
    )


def _reason_to_go(view: View, system: SystemView) -> str:
    if system.name in view.line:
        return "back toward home"
    city = f"into {system.city}" if system.city != view.here.city else ""
    reasons = [each.text for each in attractions(view, system)]
    return next(iter(reasons), city or ("open to you" if routes_onward(system) else "to its login"))


def risks_of(view: View, item: MenuItem, preview: Preview) -> list[Risk]:
    """The gravest first."""
    option, notes = item.option or item.awaited, _notes(item)
    certain, missed = preview.branch(on_miss=False), preview.branch(on_miss=True)
    kinds = {note.kind for note in notes}
    grave = [_grave_risk(note) for note in notes if note.kind in words().grave and note.kind not in _SAID_ANOTHER_WAY]
    leads = (f"{miss_label(option)}:", missed), (_cause(option, certain), certain)
    chains = [_chain_risk(lead, landings) for lead, landings in leads if landings]
    # Losing a program from Memory matters less than any wire; the other grave notes can lose the job.
    risks = [*chains, *grave] if kinds.intersection(words().grave) <= {"closes", "miss-trips"} else [*grave, *chains]
    if option and not missed and has_unread_wires(view, option):
        risks.append(Risk("Miss: wires unknown", ("Miss: unknown",), "warn"))
    elif not missed and "miss-trips" in kinds:
        risks.append(Risk(reword("Miss: trips Alarms, if there are any"), (reword("Miss: Alarms"),), ink="warn"))
    elif not missed and "miss-evidence" in kinds:
        risks.append(Risk("Miss: a log entry", ("Miss: logged",), "warn"))
    if item.pressing and (quicker := _quicker_threat(view, preview)):
        risks.insert(0, Risk(f"{quicker} is quicker"))
    risks += [Risk(item.warning, ink="warn")] if item.warning else []
    return risks + [Risk(note_text(note), ink="warn") for note in notes if note.kind in _COSTS]


def _quicker_threat(view: View, preview: Preview) -> str:
    """Who or what lands before an answer would, if anything does."""
    threats = (each for each in view.timeline if each.danger and each.at_ms < view.clock_ms + preview.result_ms)
    first = next((each for each in threats if each.who or each.kind in ("launch", "surge")), None)
    return "" if first is None else who_label(first.who) if first.who else ice_label(first.name)


def miss_label(option: Option | None) -> str:
    if option and any(note.kind == "miss-by-trips" for note in option.notes):
        return "Bad miss"
    return "Miss" if option is None or option.working else "If seen"


def has_unread_wires(view: View, option: Option) -> bool:
    """Whether it tries a gate on whose miss anything at all could be wired."""
    piece = view.here.piece(option.action.target) if option.about == "ice" else None
    is_a_try = (
        option.working is not None
        and can_miss(option)
        and not content.does(option.action.program, "scans", "wears-down", "corrodes", "breaks-walls")
    )
    return bool(is_a_try and piece and piece.guards and not piece.mapped)


def _notes(item: MenuItem) -> list[Note]:
    """Leaves out the notes about a miss, if the option cannot miss."""
    option = item.option or item.awaited
    notes = option.notes if option else ()
    is_sure = option is not None and option.odds == 1
    of_a_miss = [note for note in notes if note.kind.startswith("miss-")]
    return [note for note in notes if (not is_sure if note in of_a_miss else not item.awaited)]


def _grave_risk(note: Note) -> Risk:
    brief = words().brief_notes.get(note.kind)
    return Risk(note_text(note), (fill(brief, name=note.name),) if brief else ())


def _cause(option: Option | None, landings: list[Landing]) -> str:
    """The words before what an action fires when it works. They name a piece that fires it of its own accord."""
    source, target = (landings[0].source, landings[0].target) if landings else (None, "")
    verb = "may fire" if landings and landings[0].is_doubtful else "fires"
    if source and source not in (target, option and option.action.target):
        return f"{ice_label(source)} {verb}"
    return "Then:" if target in words().orders else verb.capitalize()


def _chain_risk(lead: str, landings: list[Landing]) -> Risk:
    first = [each.label for each in next(groupby(landings, key=lambda each: each.in_ms))[1]]
    # After a first step that is in doubt, it goes without saying that the rest are.
    later = [step_label(each.target) if landings[0].is_doubtful else each.label for each in landings[len(first) :]]
    if lead.lower().endswith("may fire"):
        first[0] = step_label(landings[0].target)
    whole = f"{lead} {with_and(first)}" + (f", then {with_and(later)}" if later else "")
    names = [*first, *later]
    counts = (count for count in range(min(_MOST_NAMED, len(names) - 1), 0, -1))
    briefs = (f"{lead} {', '.join(names[:count])} and {len(names) - count} more" for count in counts)
    return Risk(whole, (f"{lead} {', '.join(names)}", *briefs))
