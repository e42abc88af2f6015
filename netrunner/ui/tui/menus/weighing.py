"""Weighs items that serve one end, so that the cards show only answers that differ."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from attrs import evolve

from netrunner import content
from netrunner.protocol.actions import NORMAL_PACE
from netrunner.protocol.options import Option
from netrunner.protocol.view import View
from netrunner.session import news
from netrunner.session.errands import Choices
from netrunner.text.odds import odds_of
from netrunner.text.words import words
from netrunner.ui.tui.menus.items import MenuItem, errand_item, means_of

_GAINS = ("mod", "miss-mod", "as-admin", "turns-on")
_LONG_SHOT, _FAIR_ODDS = 0.2, 0.35
_WORTH_A_PACE = 0.12
"""The least gain in odds for which a slower pace gets a card."""
_TRIES = {"guesses-passwords", "picks-locks", "counterfeit"}


class _Price(NamedTuple):
    amounts: tuple[float, ...]
    """Less is better in each."""
    risks: frozenset[object]
    gains: frozenset[object]

    def is_no_worse_than(self, other: "_Price") -> bool:
        is_no_dearer = all(own <= theirs for own, theirs in zip(self.amounts, other.amounts, strict=True))
        return is_no_dearer and self.risks <= other.risks and self.gains >= other.gains


def chance_of(view: View, item: MenuItem) -> float:
    return odds.middle if (odds := odds_of(view, item.steps)) else 1


def is_long_shot(view: View, item: MenuItem) -> bool:
    return chance_of(view, item) < _LONG_SHOT


def has_fair_odds(view: View, item: MenuItem) -> bool:
    return chance_of(view, item) >= _FAIR_ODDS


def weighed(view: View, items: Sequence[MenuItem]) -> list[MenuItem]:
    """Makes rare each that is no better than another in any way, and each long shot that has a likely rival."""
    priced = {
        place: _price(view, item, item.option)
        for place, item in enumerate(items)
        if item.option and item.macro and not item.rare
    }
    best = max((chance_of(view, items[place]) for place in priced), default=0)

    def is_outdone(place: int) -> bool:
        rivals = (each for other, each in priced.items() if other < place or each != priced[place])
        is_outclassed = is_long_shot(view, items[place]) and chance_of(view, items[place]) < best / 2
        return is_outclassed or any(each.is_no_worse_than(priced[place]) for each in rivals)

    return [
        evolve(item, rare=True) if place in priced and is_outdone(place) else item for place, item in enumerate(items)
    ]


def _price(view: View, item: MenuItem, option: Option) -> _Price:
    chance, means = chance_of(view, item), means_of(option)
    notes = [note for step in item.steps for note in step.notes]
    dying_ms = sum(note.amount for note in notes if note.kind == "dies-within") // 2
    noise_ms = sum(step.noise_ms + (1 - chance) * step.miss_noise_ms for step in item.steps)
    piece = view.here.piece(option.action.target)
    risks: set[object] = {(each.target, each.on_miss) for each in option.firings if chance < 1 or not each.on_miss}
    risks |= {
        note.kind for note in notes if note.kind in (*words().grave, "out-at", "swaps-out") or note.name == "guest"
    }
    risks |= {"unknown wires"} if piece and not piece.mapped and means & _TRIES and chance < 1 else set()
    gains = {(note.kind, note.name) for note in notes if note.kind in _GAINS}
    # What it stops stays stopped, and a miss does not make the next try harder.
    gains |= {("lasts", "")} if "corrodes" in means and chance >= _FAIR_ODDS else set()
    return _Price((item.time_ms + dying_ms, -chance, noise_ms), frozenset(risks), frozenset(gains))


def slower(choices: Choices, item: MenuItem) -> list[MenuItem]:
    """The same launch at a slower pace, where a miss would fire ice or is likely, and there is time."""
    view, chance = choices.view, chance_of(choices.view, item)
    due_ms = min((each.at_ms for each in view.timeline if news.is_threat(view, each)), default=view.job.window_ms)
    is_risky = chance < 1 / 2 or (item.option is not None and any(each.on_miss for each in item.option.firings))
    others = _at_paces(choices, item, due_ms - view.clock_ms, is_slower=True) if is_risky else ()
    return [each for each in others if chance_of(view, each) >= chance + _WORTH_A_PACE][:1]


def quicker(choices: Choices, item: MenuItem, within_ms: int) -> list[MenuItem]:
    """The same launch at a quicker pace, where only that would land in time."""
    others = _at_paces(choices, item, within_ms, is_slower=False)
    return [each for each in others if not is_long_shot(choices.view, each)][:1]


def _at_paces(choices: Choices, item: MenuItem, within_ms: int, *, is_slower: bool) -> Iterator[MenuItem]:
    option = choices.find(item.option.text) if item.option and item.option.working else None
    if option is None or option.action.verb != "run" or choices.pace != NORMAL_PACE or choices.is_chaining:
        return
    for name, pace in content.rules().paces.items():
        errand = choices.errand(option, pace=name) if pace.bonus and (pace.bonus > 0) == is_slower else None
        if errand and errand.time_ms <= within_ms:
            yield evolve(errand_item(errand), label=f"{item.label}, {name}", variant=name)
