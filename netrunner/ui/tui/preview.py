"""What the card in focus would set off, and when: the one account that the cards, the board and the timeline share."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from attrs import evolve, frozen

from netrunner import content
from netrunner.core.caching import cache_by_identity
from netrunner.protocol.options import Firing, Option
from netrunner.protocol.view import UNKNOWN, IceView, SystemView, View
from netrunner.session import macros
from netrunner.text.systems import step_label
from netrunner.text.words import who_label
from netrunner.ui.tui.menus.items import MenuItem

_AT_WORK = ("launch", "surge", "order")


class Landing(NamedTuple):
    """A piece or an order that would take effect. Its time counts from now."""

    in_ms: int
    source: str | None
    target: str
    on_miss: bool
    is_doubtful: bool
    """It rests on a roll, or on something that the player does not know."""
    victim: str = ""
    """For a spliced piece: whom it hits instead, in words."""

    @property
    def label(self) -> str:
        name = f"{step_label(self.target)} hits {self.victim}" if self.victim else step_label(self.target)
        return f"maybe {name}" if self.is_doubtful else name


@frozen
class Preview:
    label: str
    system: str
    """Where the landings would be."""
    result_ms: int
    free_ms: int
    """When the player's turn comes back, which is sooner than the result for what runs in the background."""
    landings: tuple[Landing, ...] = ()
    way: tuple[str, ...] = ()
    """The systems that it would travel through, from this one on."""
    phase_ms: int | None = None
    """The player's Phase afterwards, where a call changes it."""

    def branch(self, *, on_miss: bool) -> list[Landing]:
        """Each target once, when it would first land."""
        firsts = {each.target: each for each in reversed(self.landings) if each.on_miss == on_miss}
        return sorted(firsts.values(), key=self.landings.index)


@cache_by_identity
def preview_of(view: View, item: MenuItem) -> Preview:
    option = item.option or item.awaited
    way = (view.at, *found[1]) if item.journey and (found := macros.way_to(view, item.journey)) else ()
    if option is None or item.macro is None:
        return Preview(item.label, view.at, item.time_ms, item.time_ms, way=way)
    start_ms = item.time_ms - item.after_ms - option.time_ms
    is_call = option.about == "system" and option.action.verb in ("go", "dial")
    system = view.system(option.action.target or "") if is_call else _once_spliced(view.here, item.first)
    firings = [
        evolve(each, in_ms=each.in_ms + (start_ms if each.from_start else start_ms + option.time_ms))
        for each in option.firings
        # What an action under way set off at its start is on the timeline already.
        if (can_miss(option) or not each.on_miss) and not (item.awaited and each.from_start)
    ]
    free_ms = (
        min(item.time_ms, start_ms + (option.hold_ms or view.deck.phase_ms))
        if item.option and option.background and not item.after_ms
        else item.time_ms
    )
    landings = _landings(view, system, sorted(firings, key=lambda each: each.in_ms))
    soonest_first = tuple(sorted(landings, key=lambda each: (each.in_ms, each.is_doubtful)))
    way = (view.at, system.name) if is_call else way
    return Preview(item.label, system.name, item.time_ms, free_ms, soonest_first, way, option.phase_after_ms)


def _once_spliced(system: SystemView, steps: Sequence[Option]) -> SystemView:
    victims = {
        step.action.target: next((note.name for note in step.notes if note.kind == "turns-on"), None)
        for step in steps
        if step.about == "ice" and content.does(step.action.program, "splices")
    }
    ice = (
        evolve(each, spliced=True, splice_victim=victims[each.name]) if each.name in victims else each
        for each in system.ice
    )
    return evolve(system, ice=tuple(ice)) if victims else system


def _landings(view: View, system: SystemView, firings: list[Firing]) -> Iterator[Landing]:
    """Nothing is launched while it is still at work. What follows a step is no surer than that step."""
    # For each branch, time and target: whether each way to it is in doubt.
    doubts: dict[tuple[bool, int, str | None], list[bool]] = {}
    for each in firings:
        launch_ms = each.in_ms - each.takes_ms
        causes = doubts.get((each.on_miss, launch_ms, each.source), [False])
        ways = doubts.setdefault((each.on_miss, each.in_ms, each.target), [])
        free_ms = _busy_for_ms(view, system, each.target)
        is_cut = _dies_by(view, system, each.target, each.in_ms) or _dies_by(view, system, each.source, launch_ms)
        if (
            causes
            and not (is_cut or _is_forgiven(view, system, each, launch_ms))
            and (free_ms is None or free_ms <= launch_ms)
        ):
            ways.append(all(causes) or each.is_doubtful or free_ms == launch_ms or _may_not_act(view, system, each))
            yield Landing(
                each.in_ms, each.source, each.target, each.on_miss, ways[-1], victim_of(system.piece(each.target))
            )


def victim_of(piece: IceView | None) -> str:
    """Empty unless it is spliced."""
    return (
        ""
        if piece is None or not piece.spliced
        else who_label(piece.splice_victim)
        if piece.splice_victim
        else "nobody"
    )


def _is_forgiven(view: View, system: SystemView, firing: Firing, miss_ms: int) -> bool:
    """Whether a beat comes before the miss, and so resets the count that its wire needs."""
    source = system.piece(firing.source)
    wires = [wire for wire in source.wires if firing.target in (wire.launch, wire.order)] if source else []
    is_forgotten = any(
        each.kind in ("audit", "beat") and each.at_ms < view.clock_ms + miss_ms for each in view.timeline
    )
    return is_forgotten and bool(wires) and all(wire.when == "miss" and wire.nth > 1 for wire in wires)


def _dies_by(view: View, system: SystemView, name: str | None, in_ms: int) -> bool:
    """Whether Corrode kills a piece before then, with nothing known that could save it first."""
    moments = (each for each in view.timeline if (each.system, each.name) == (system.name, name))
    first = next((each for each in moments if each.kind in ("corrode", "inspect", "rebuild", "repair")), None)
    return first is not None and first.kind == "corrode" and first.at_ms < view.clock_ms + in_ms


def _busy_for_ms(view: View, system: SystemView, name: str) -> int | None:
    """Until when a piece is launching or surging, or an order is being carried out."""
    moments = (each for each in view.timeline if (each.system, each.name) == (system.name, name) and name != UNKNOWN)
    ends = (view.job.window_ms if each.kind == "surge" else each.at_ms for each in moments if each.kind in _AT_WORK)
    return next((at_ms - view.clock_ms for at_ms in ends), None)


def _may_not_act(view: View, system: SystemView, firing: Firing) -> bool:
    """A Trace may be the one that is on the line already, and a Snare that holds nobody fires nothing."""
    source, target = (
        content.programs()[piece.program].effect if (piece := system.piece(name)) else None
        for name in (firing.source, firing.target)
    )
    can_dodge = any(slot.state == "up" and content.does(slot.program, "dodges") for slot in view.deck.programs)
    is_tracing = any(trace.system == system.name for trace in view.traces)
    may_be_held = view.snared or _busy_for_ms(view, system, firing.source or "") is not None
    return (target == "trace" and is_tracing) or (source == "snare" and (may_be_held or can_dodge))


def can_miss(option: Option) -> bool:
    """A move has no roll of its own, but a Disguise may fail on arrival."""
    return not (option.working and option.odds == 1)


def moves_before(
    at_ms: int, first_turn_ms: int, phase_ms: int, knows_ms: int = 0, their_phase_ms: int = 0
) -> list[int]:
    """The turns, a Phase apart, that come once the player knows and leave time for a move to land before `at_ms`.

    On the same millisecond the player lands first, unless he is the slower.
    """
    turns = range(first_turn_ms, at_ms - phase_ms + (phase_ms <= their_phase_ms), phase_ms)
    return [turn_ms for turn_ms in turns if turn_ms >= knows_ms]
