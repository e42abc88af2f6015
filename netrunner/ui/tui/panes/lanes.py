"""What goes on the timeline: lanes for the player, the ice, each opponent, and what the card in focus could fire."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from attrs import define, field

from netrunner.protocol.view import UNKNOWN, Moment, View
from netrunner.session.forecast import Sequel, sequels
from netrunner.session.news import is_routine, keeper_due, launched_by
from netrunner.text.systems import step_label
from netrunner.text.words import counted, ice_label, moment_text, program_label, who_label
from netrunner.ui.tui.preview import Landing, Preview, moves_before, victim_of

YOU, ICE, DECK, JOB = "You", "Ice", "Deck", "Job"
_ELSEWHERE = ("audit", "beat", "window", "staff-login")
"""The clock's bar shows the first three, and the last matters only to the card that waits for it."""
_OWN = ("task", "corrode", "capture", "expire", "fuse", "dissolve", "fade")
_OF_THE_JOB = ("recall", "restore", "cue", "call-starts", "call-ends", "handover", "jack-in")
_GRAVEST = ("raid", "surge", "attack")
_PRESSING = 5
"""The least weight of a mark that could change the next move."""
_MOST_THREATS, _MOST_MOVES = 3, 9


class Mark(NamedTuple):
    """Something that happens, drawn as a bar that ends at its time."""

    in_ms: int
    label: str
    ink: str
    weight: int
    """The lightest are left off first."""
    knows_ms: int | None = None
    """For a threat: when the player would know that it is coming."""
    phase_ms: int = 0
    """The Phase of the ice or opponent that brings it, which settles a tie."""
    who: str = ""

    @property
    def name(self) -> str:
        """What to call it in a sentence."""
        return self.who or self.label.removeprefix("maybe ")


@define
class Lane:
    name: str
    ink: str
    marks: list[Mark] = field(factory=list)
    moves: list[int] = field(factory=list)
    """When the player's next turns would come."""
    remarks: list[str] = field(factory=list)
    """Wordings of what follows its last bar, the fullest first."""

    @property
    def is_pressing(self) -> bool:
        return self.name == YOU or any(mark.weight >= _PRESSING for mark in self.marks)

    @property
    def is_named(self) -> bool:
        """Whether its marks mean nothing without its name."""
        return self.name not in (ICE, DECK, JOB)


def lanes_of(view: View, preview: Preview | None, miss_label: str = "Miss", no_threat: str = "") -> list[Lane]:
    """The player's lane, and then those that have something on them, the gravest first."""
    lanes: dict[str, Lane] = {}
    if preview:
        phase_ms = view.system(preview.system).phase_ms or 0
        for name, on_miss in ((miss_label, True), ("Then", False)):
            knows_ms = preview.result_ms if on_miss else 0
            lanes[name] = Lane(name, "risk", list(_would_land(preview.branch(on_miss=on_miss), knows_ms, phase_ms)))
    for name, ink, mark in _coming(view):
        lanes.setdefault(name, Lane(name, ink)).marks.append(mark)
    threats = [mark for lane in lanes.values() for mark in lane.marks if mark.knows_ms is not None]
    threats.sort(key=lambda mark: mark.in_ms)
    you = _own_lane(view, preview, threats, no_threat)
    if preview and you.marks[0].in_ms < preview.result_ms:
        done = Mark(preview.result_ms, f"{preview.label} done", "chip-accent", 2)
        lanes.setdefault(DECK, Lane(DECK, "accent")).marks.append(done)
    used = [lane for lane in lanes.values() if lane.marks]
    return [you, *sorted(used, key=lambda lane: -max(mark.weight for mark in lane.marks))]


def _own_lane(view: View, preview: Preview | None, threats: list[Mark], no_threat: str) -> Lane:
    lane, free_ms, phase_ms = (
        Lane(YOU, "bright"),
        preview.free_ms if preview else 0,
        (preview and preview.phase_ms) or view.deck.phase_ms,
    )
    if preview:
        is_overtaken = any(each.in_ms <= preview.result_ms for each in threats)
        is_only_begun = is_overtaken and free_ms < preview.result_ms
        in_ms, label = (free_ms, f"{preview.label} starts") if is_only_begun else (preview.result_ms, preview.label)
        lane.marks.append(Mark(in_ms, label, "cursor", 9))
    if not threats:
        lane.remarks = [no_threat]
        return lane
    soonest = {each.name: each for each in reversed(threats)}
    once_each = (each for each in threats if each is soonest[each.name])
    firsts = [next(same) for _, same in groupby(once_each, key=lambda each: each.in_ms)][:_MOST_THREATS]
    from_ms = lane.marks[0].in_ms if lane.marks else 0
    counts = [
        moves_before(each.in_ms, free_ms, phase_ms, max(from_ms, each.knows_ms or 0), each.phase_ms) for each in firsts
    ]
    lane.moves = counts[0] if len(counts[0]) <= _MOST_MOVES else []
    first = counted(len(counts[0]), "move") if counts[0] else "no move"
    parts = [f"{counted(len(moves), 'move')} before {each.name}" for each, moves in zip(firsts, counts, strict=True)]
    parts[0] = f"{firsts[0].name} comes first" if firsts[0].in_ms <= free_ms else f"{first} before {firsts[0].name}"
    lane.remarks = [
        *(", ".join(parts[:count]) for count in range(len(parts), 0, -1)),
        f"{first} left",
    ]
    return lane


def _would_land(landings: list[Landing], knows_ms: int, phase_ms: int) -> Iterator[Mark]:
    for place, (in_ms, together) in enumerate(groupby(landings, key=lambda each: each.in_ms)):
        landed = list(together)
        names, is_turned = [each.label for each in landed], all(each.victim for each in landed)
        label = ", ".join(names) if len(names) <= _MOST_THREATS else f"{names[0]} and {len(names) - 1} more"
        yield Mark(
            in_ms,
            label,
            "chip-accent" if is_turned else "chip-danger",
            5 if place else 6,
            None if is_turned else knows_ms,
            phase_ms,
        )


def _coming(view: View) -> Iterator[tuple[str, str, Mark]]:
    """Each known event, with the name and the ink of its lane."""
    awake = [each.name for each in view.opponents if each.close and not each.asleep]
    for moment in view.timeline:
        if moment.kind not in _ELSEWHERE and (moment.kind != "idle" or moment.who in awake):
            yield _entry(view, moment)
    yield from ((ICE, "risk", _sequel_mark(view, sequel)) for sequel in sequels(view))
    if beat := keeper_due(view):
        who = who_label(beat.who) or "Keeper"
        yield who, "warn", Mark(beat.at_ms - view.clock_ms, "logs on", "chip-warn", _PRESSING, 0, who=who)
    for trace in view.traces:
        if trace.earliest_ms is not None and trace.likely_ms is not None and not view.located:
            label = f"{program_label('trace')} home, at soonest"
            yield ICE, "risk", Mark(trace.earliest_ms - view.clock_ms, label, "chip-danger", 4)


def _sequel_mark(view: View, sequel: Sequel) -> Mark:
    system, name = view.system(sequel.system), step_label(sequel.target)
    in_ms, lead = sequel.at_ms - view.clock_ms, "maybe" if sequel.is_doubtful else "then"
    if victim := victim_of(system.piece(sequel.target)):
        return Mark(in_ms, f"{lead} {name} hits {victim}", "chip-accent", 4)
    if sequel.is_doubtful:
        return Mark(in_ms, f"{lead} {name}", "chip-danger", 3)
    return Mark(in_ms, f"{lead} {name}", "chip-danger", _PRESSING, 0, system.phase_ms or 0, name)


def _deed(moment: Moment) -> str:
    """An opponent's move, where what it means for the player says more than where it leads."""
    if moment.kind in ("patrol", "call", "arrive") and moment.danger:
        return "comes to you"
    return "moves on" if moment.kind in ("patrol", "call") and moment.name == UNKNOWN else ""


def _entry(view: View, moment: Moment) -> tuple[str, str, Mark]:
    in_ms, text = moment.at_ms - view.clock_ms, moment_text(moment)
    if moment.kind in _OF_THE_JOB:
        return JOB, "goal", Mark(in_ms, text, "chip-prize", 4)
    if moment.kind in _OWN:
        label = f"{text} done" if moment.kind == "task" else text
        return DECK, "accent", Mark(in_ms, label, "chip-accent", 5 if moment.kind == "corrode" else 3)
    if victim := victim_of(launched_by(view, moment)):
        return ICE, "risk", Mark(in_ms, f"{ice_label(moment.name)} hits {victim}", "chip-accent", 5)
    weight = 8 if moment.kind in _GRAVEST else 7 if moment.danger else 0 if is_routine(view, moment) else 2
    knows_ms = 0 if moment.danger else None
    if moment.who and text.startswith(who := who_label(moment.who)):
        deed = _deed(moment) or text.removeprefix(who).lstrip(": ")
        his_ms = next((each.phase_ms for each in view.opponents if each.name == moment.who), 0)
        return who, "warn", Mark(in_ms, deed, "alarm" if moment.danger else "chip-warn", weight, knows_ms, his_ms, who)
    text += f" on {moment.system}" if moment.system not in ("", view.at) else ""
    phase_ms = view.here.phase_ms if moment.kind in ("launch", "order") and moment.system == view.at else None
    return ICE, "risk", Mark(in_ms, text, "alarm" if moment.danger else "chip-dim", weight, knows_ms, phase_ms or 0)
