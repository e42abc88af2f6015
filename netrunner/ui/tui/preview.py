"""What the card in focus would set off, and when: the one account that the cards, the board and the timeline share."""

from typing import NamedTuple

from attrs import frozen

from netrunner.protocol.options import Firing, Option
from netrunner.protocol.view import SystemView, View
from netrunner.session import macros
from netrunner.text.systems import step_label
from netrunner.ui.tui.menus.items import MenuItem


class Landing(NamedTuple):
    """A piece or an order that would take effect. Its time counts from now."""

    in_ms: int
    source: str | None
    target: str
    on_miss: bool
    is_doubtful: bool
    """Its wire has a condition that the player has not read."""

    @property
    def label(self) -> str:
        return f"maybe {step_label(self.target)}" if self.is_doubtful else step_label(self.target)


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

    def branch(self, *, on_miss: bool) -> list[Landing]:
        """Each target once, when it would first land."""
        firsts = {each.target: each for each in reversed(self.landings) if each.on_miss == on_miss}
        return sorted(firsts.values(), key=self.landings.index)


def preview_of(view: View, item: MenuItem) -> Preview:
    option = item.option or item.awaited
    way = (view.at, *found[1]) if item.journey and (found := macros.way_to(view, item.journey)) else ()
    if option is None or item.macro is None:
        return Preview(item.label, view.at, item.time_ms, item.time_ms, way=way)
    start_ms = item.time_ms - option.time_ms
    is_call = option.about == "system" and option.action.verb in ("go", "dial")
    system = view.system(option.action.target or "") if is_call else view.here
    landings = [
        _landing(system, each, start_ms if each.from_start else item.time_ms)
        for each in option.firings
        # What an action under way set off at its start is on the timeline already.
        if (can_miss(option) or not each.on_miss) and not (item.awaited and each.from_start)
    ]
    free_ms = min(item.time_ms, start_ms + view.deck.phase_ms) if item.option and option.background else item.time_ms
    soonest_first = tuple(sorted(landings, key=lambda each: (each.in_ms, each.is_doubtful)))
    way = (view.at, system.name) if is_call else way
    return Preview(item.label, system.name, item.time_ms, free_ms, soonest_first, way)


def _landing(system: SystemView, firing: Firing, from_ms: int) -> Landing:
    source = system.piece(firing.source)
    wires = [wire for wire in source.wires if firing.target in (wire.launch, wire.order)] if source else []
    is_doubtful = bool(wires) and all(wire.unread for wire in wires)
    return Landing(from_ms + firing.in_ms, firing.source, firing.target, firing.on_miss, is_doubtful)


def can_miss(option: Option) -> bool:
    """A move has no roll of its own, but a Disguise may fail on arrival."""
    return not (option.working and option.odds == 1)


def moves_before(at_ms: int, first_turn_ms: int, phase_ms: int, knows_ms: int = 0) -> list[int]:
    """The turns, a Phase apart, that come once the player knows and leave time for a move to land before `at_ms`."""
    return [turn_ms for turn_ms in range(first_turn_ms, at_ms - phase_ms, phase_ms) if turn_ms >= knows_ms]
