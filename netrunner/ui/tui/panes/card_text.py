"""What a card says: its odds, what it gains, and what it risks."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from netrunner import content
from netrunner.protocol.actions import Note
from netrunner.protocol.options import Option
from netrunner.protocol.routes import routes_onward, steps_ahead
from netrunner.protocol.view import FLOOR, HUNTING, LOCKDOWN, LOGIN, STOPPED, SystemView, View
from netrunner.session.news import is_threat, keeper_due
from netrunner.text import odds
from netrunner.text.draws import draw_wordings, is_on_offer
from netrunner.text.opponents import everyone
from netrunner.text.options import chores_text
from netrunner.text.systems import step_label
from netrunner.text.vocabulary import reword
from netrunner.text.words import (
    alert_label,
    fill,
    ice_label,
    listed,
    note_text,
    program_label,
    seconds,
    who_label,
    with_and,
    words,
)
from netrunner.ui.tui.appearance import glyph
from netrunner.ui.tui.menus.items import MenuItem, blow_of, has_note
from netrunner.ui.tui.preview import Landing, Preview, can_miss
from netrunner.ui.tui.rows import Row, Span
from netrunner.ui.tui.stage.boxes import attractions, is_goal
from netrunner.ui.tui.targets import is_hostile, keeps_key

_HOPELESS = ("unguessable", "inimitable")
_OF_MODS = ("mod", "miss-mod", "free-move", "primed")
_MOST_NAMED, _INSTANT_MS = 3, 5
_DANGER_INKS = ("good", "warn", "danger")
_GOOD_ODDS, _POOR_ODDS = 0.7, 0.4
_SAID_ANOTHER_WAY = (
    "miss-evidence",
    "miss-trips",
    "turns-on",
    "turns-on-nobody",
    "gone-for-good",
    "makes-you",
    "at-least",
)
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
    "swaps-out",
    "lifts-splice",
)


class Risk(NamedTuple):
    text: str
    briefs: tuple[str, ...] = ()
    """Shorter wordings, for a card with no room for the whole of it."""
    ink: str = "risk"


def odds_of(view: View, item: MenuItem) -> Span:
    """For a call with no roll, the danger of the system. Empty where there is neither."""
    option = item.option
    if option is None or (option.blocked and option.blocked.kind in _HOPELESS):
        return Span("")
    if chance := odds.odds_of(view, item.steps):
        return Span(chance.text, odds_ink(chance.middle) if item.macro else "dim")
    system = (
        view.system(option.action.target or "")
        if option.about == "system" and option.action.verb in ("go", "dial")
        else None
    )
    grade = system.danger if system and system.name not in view.line else 0
    return Span(glyph("peril") * grade, _DANGER_INKS[min(grade, len(_DANGER_INKS)) - 1])


def seen_mark(will_succeed: bool | None) -> Row:
    if will_succeed is None:
        return ()
    return Span("will hit", "good") if will_succeed else Span("will miss", "danger"), Span(" ")


def odds_ink(odds: float) -> str:
    return "good" if odds >= _GOOD_ODDS else "warn" if odds >= _POOR_ODDS else "danger"


def time_of(item: MenuItem) -> str:
    """A range where it is rolled, as unplugging some rigs is."""
    option = item.option
    if option and (least := next((note for note in option.notes if note.kind == "at-least"), None)):
        least_ms = item.time_ms - option.time_ms + least.amount
        return f"{seconds(least_ms).removesuffix(' s')}–{seconds(item.time_ms)}"
    return seconds(item.time_ms) if item.time_ms > _INSTANT_MS else "at once"


def asides_of(item: MenuItem) -> list[Span]:
    """What goes beside its time: the noise that it is sure to make, and that a splice works once."""
    noise_ms = sum(step.noise_ms for step in item.steps)
    is_splice = any(note.kind.startswith("turns-on") for note in _notes(item))
    return [Span(f"{seconds(noise_ms)} noise", "warn")] * bool(noise_ms) + [Span("works once")] * is_splice


def why_not(view: View, item: MenuItem) -> str:
    """For an item that cannot be done."""
    option = item.option
    if option is None or option.blocked is None:
        return item.remark
    piece = view.here.piece(option.action.target) if option.blocked.kind == "no-key" else None
    door = None if piece is None else LOGIN if piece.guards == FLOOR else piece.guards
    key = next((key for key in view.keys if (key.system, key.door) == (view.at, door) and not key.held), None)
    return f"its key is kept at {key.kept_at}" if key else note_text(option.blocked)


def purpose_of(view: View, item: MenuItem, preview: Preview) -> list[str]:
    """Wordings of what it is for, the fullest first."""
    option = item.option
    if item.gifts or preview.way:
        return list(filter(None, item.gifts or _reasons_to_go(view, view.system(preview.way[-1]))))
    if option is None or (option.action.verb, option.about) == ("read", "log"):
        return []
    if aim := next((note for note in option.notes if note.kind.startswith("turns-on")), None):
        hit = f"hits {who_label(aim.name) if aim.name else 'nobody'}"
        return [f"Next {ice_label(option.action.target or '')} {hit}", f"Next shot {hit}", hit]
    is_aimed = option.action.verb == "run" and option.about in ("ice", "cargo")
    gain = reword(words().gains.get(option.action.program or "" if is_aimed else option.action.verb, ""))
    dying = next((note_text(note) for note in option.notes if note.kind == "dies-within"), "")
    return list(filter(None, [_standing_in(view, option) or dying or gain]))


def gains_of(view: View, item: MenuItem, preview: Preview) -> list[str]:
    """What it is for first, then what mods and splices add, and then the lesser things."""
    notes = [note for note in _notes(item) if note.kind not in (*words().grave, *_COSTS, *_SAID_ANOTHER_WAY)]
    mods = [note_text(note) for note in notes if note.kind in _OF_MODS and _has_words(note)]
    turned = [each.label for each in preview.landings if each.victim and not each.on_miss]
    # The odds of going unseen have the Disguise's in them.
    counted = ("disguise", "disguise-unknown") if item.variant == "unseen" else ()
    lesser = [note_text(note) for note in notes if note.kind not in (*_OF_MODS, *counted)]
    ice = _known_ice(view.system(preview.way[-1])) if preview.way and preview.way[-1] not in view.line else ""
    ice = "opens its login" if item.last else ice
    chores = chores_text([step for step in item.first if step.action.verb != "eject" and step.about != "ice"])
    gains = *purpose_of(view, item, preview)[:1], *turned, *mods, item.remark, *lesser, ice, chores
    return list(dict.fromkeys(filter(None, gains)))


def _has_words(note: Note) -> bool:
    return not note.kind.endswith("mod") or bool(content.mods()[note.name].rules[note.amount].brief)


def _known_ice(system: SystemView) -> str:
    """The worst of it first."""
    live = {piece.program for piece in system.ice if piece.state not in STOPPED}
    names = sorted(sorted(live), key=lambda name: -content.programs()[name].danger)
    return listed(*map(program_label, names[:2]), f"{len(names) - 2} more" if names[2:] else "")


def _standing_in(view: View, option: Option) -> str:
    """The news will name the program whose work this one does."""
    book, piece = content.programs(), view.here.piece(option.action.target)
    roles = book[option.action.program].stands_in if option.action.program and piece else ()
    return next(
        (f"works as {program_label(name)}" for name in roles if piece and piece.program in book[name].targets), ""
    )


def _reasons_to_go(view: View, system: SystemView) -> list[str]:
    if system.name in view.line:
        return ["back toward home"]
    if is_on_offer(system) and not is_goal(view, system.name):
        return list(draw_wordings(system))
    city = f"into {system.city}" if system.city != view.here.city else ""
    reasons = [
        each.text
        for each in attractions(view, system)
        if is_goal(view, system.name) or not system.visited or keeps_key(view, system.name)
    ]
    return [*reasons[:1], city or ("open to you" if routes_onward(system) else "to its login")]


def risks_of(view: View, item: MenuItem, preview: Preview) -> list[Risk]:
    """The gravest first."""
    option, notes = item.option or item.awaited, _notes(item)
    certain, missed = [each for each in preview.branch(on_miss=False) if not each.victim], preview.branch(on_miss=True)
    noise_ms = max((step.miss_noise_ms for step in _steps(item) if can_miss(step)), default=0)
    kinds = {note.kind for note in notes}
    grave = [
        _alert_risk(view) if note.kind == "raises-alert" else _grave_risk(note)
        for note in sorted(notes, key=lambda note: note.kind == "closes")
        if note.kind in words().grave and note.kind not in _SAID_ANOTHER_WAY
    ]
    leads = (f"{miss_label(option)}:", missed), (_cause(option, certain), certain)
    chains = [_chain_risk(lead, landings) for lead, landings in leads if landings]
    # Losing a program from Memory matters less than any wire; the other grave notes can lose the job.
    risks = [*chains, *grave] if kinds.intersection(words().grave) <= {"closes", "miss-trips"} else [*grave, *chains]
    if option and not missed and has_unread_wires(view, option):
        risks.append(Risk("Miss: wires unknown", ("Miss: unknown",), "warn"))
    elif not missed and "miss-trips" in kinds:
        risks.append(Risk(reword("Miss: trips Alarms, if there are any"), (reword("Miss: Alarms"),), ink="warn"))
    elif not missed and noise_ms:
        lead = (
            miss_label(option if option and option.working else None)
            if not has_note(option, "disguise", "disguise-unknown")
            else "If seen"
        )
        risks.append(Risk(f"{lead}: {seconds(noise_ms)} of noise", (f"{lead}: {seconds(noise_ms)} noise",), "warn"))
    elif not missed and "miss-evidence" in kinds:
        risks.append(Risk("Miss: a log entry", ("Miss: logged",), "warn"))
    if missed and noise_ms:
        risks.append(Risk(f"and {seconds(noise_ms)} of noise", ink="warn"))
    risks += [Risk(chores_text([step])) for step in item.first if step.action.verb == "eject"]
    is_an_answer = item.pressing and item.option is not None and item.option.about not in ("ice", "file", "device")
    if item.option and (quicker := _quicker_threat(view, preview, only_severs=not is_an_answer)):
        risks.insert(0, Risk(f"{quicker} is quicker"))
    risks += [Risk(item.warning, ink="warn")] if item.warning else []
    risks += _drawbacks(view, item, preview)
    is_priced = any(step.noise_ms for step in item.steps)
    costs = (note for note in notes if note.kind in _COSTS and not (is_priced and note.kind == "evidence"))
    return risks + [Risk(note_text(note), ink="warn") for note in costs]


def _quicker_threat(view: View, preview: Preview, *, only_severs: bool) -> str:
    """Who or what lands before the action would, if anything does."""
    threats = (
        each for each in view.timeline if is_threat(view, each) and each.at_ms < view.clock_ms + preview.result_ms
    )
    blows = (each for each in threats if each.who or each.kind in ("launch", "surge"))
    first = next((each for each in blows if not only_severs or content.does(blow_of(view, each), "severs")), None)
    return "" if first is None else who_label(first.who) if first.who else ice_label(first.name)


def miss_label(option: Option | None) -> str:
    if option and any(note.kind == "miss-by-trips" for note in option.notes):
        return "Miss badly"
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


def _steps(item: MenuItem) -> tuple[Option, ...]:
    return (item.awaited,) if item.awaited else item.steps


def _notes(item: MenuItem) -> list[Note]:
    """Those of every step. Leaves out the notes about a miss that cannot come, and about a launch that is past."""
    steps = _steps(item)
    kept = (
        note
        for step in steps
        for note in step.notes
        if (step.odds != 1 if note.kind.startswith("miss-") else not item.awaited)
    )
    return list(dict.fromkeys(kept))


def _grave_risk(note: Note) -> Risk:
    brief = words().brief_notes.get(note.kind)
    return Risk(note_text(note), (fill(brief, name=note.name),) if brief else ())


def _alert_risk(view: View) -> Risk:
    """Whose Alert rises, to what, and whether that voids a key in hand."""
    owner = view.here.owner
    level = alert_label(reached := min(LOCKDOWN, view.alert(owner) + 1))
    # A keeper who then sees the player raises it again.
    if reached < LOCKDOWN and any(is_hostile(each) and each.system == view.at for each in everyone(view)):
        level += " or worse"
    own = [system.name for system in view.systems if system.owner == owner]
    has_keys = any(key.held and key.kind in ("password", "admin") and key.system in own for key in view.keys)
    said = f"{'the target' if owner == view.job.owner else 'this owner'} goes {level}"
    if reached == HUNTING and has_keys:
        return Risk(f"{said}, and voids your keys", (f"{level}: voids your keys", "voids your keys"))
    return Risk(said, (f"{reword('Alert')}: {level}",))


def _drawbacks(view: View, item: MenuItem, preview: Preview) -> Iterator[Risk]:
    """Why it may gain less than it seems to."""
    if item.option is None:
        return
    if (beat := keeper_due(view)) and beat.at_ms <= view.clock_ms + preview.result_ms - item.after_ms:
        who = who_label(beat.who) or "a keeper"
        yield Risk(f"{who} logs on first", (f"{who} is on first",), "warn")
    if Note("makes-you", "guest") in item.option.notes:
        yield Risk("a guest cannot go on yet", ("no way on yet",), "warn")
    is_too_late = bool(view.traces) and all(view.at not in steps_ahead(trace) for trace in view.traces)
    if is_too_late and content.does(item.option.action.program, "misdirects"):
        yield Risk(reword("useless here: lay it ahead of the Trace"), ("useless here",))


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
