"""Which items of a menu are on cards, under which digits, and which has the focus."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from netrunner.protocol.actions import NORMAL_PACE
from netrunner.ui.tui.menus.items import MenuItem, is_improvised

MOST_CARDS, _DIGITS = 4, 9


class Card(NamedTuple):
    digit: int
    """Its place among the keys of `option`, from 0."""
    item: MenuItem


class Hand:
    """While the cursor stays on a target, an item that is still on offer keeps its digit, shown or not."""

    def __init__(self) -> None:
        self.cards: list[Card] = []
        self.rest: list[MenuItem] = []
        self._target: Hashable = None
        self._digits: dict[Hashable, int] = {}
        self._focus: int | None = None
        self._lead: Card | None = None

    @property
    def focused(self) -> Card | None:
        return next((card for card in self.cards if card.digit == self._focus), self._lead)

    def card(self, digit: int) -> Card | None:
        return next((card for card in self.cards if card.digit == digit), None)

    def focus(self, digit: int) -> None:
        self._focus = digit

    def focus_next(self) -> None:
        if card := self.focused:
            self._focus = self.cards[(self.cards.index(card) + 1) % len(self.cards)].digit

    def deal(self, target: Hashable, menu: Sequence[MenuItem]) -> None:
        items = {identity(item): item for item in reversed(menu)}
        items = {key: items[key] for key in map(identity, menu)}
        if target != self._target:
            self._target, self._digits, self._focus, self.cards = target, {}, None, []
        chosen = _chosen(items, shown=[identity(card.item) for card in self.cards])
        in_order = sorted((key for key in items if key in chosen), key=lambda key: items[key].macro is None)
        self._digits = {key: digit for key, digit in self._digits.items() if key in items}
        if len(self._digits.keys() | chosen) > _DIGITS:
            self._digits = {key: digit for key, digit in self._digits.items() if key in chosen}
        for key in (each for each in in_order if each not in self._digits):
            self._digits[key] = self._free_digit(items[key], is_lead=key == in_order[0])
        self.cards = sorted((Card(self._digits[key], items[key]) for key in chosen), key=lambda card: card.digit)
        self.rest = [item for key, item in items.items() if key not in chosen]
        self._lead = self.card(self._digits[in_order[0]]) if chosen else None
        if (card := self.focused) and card.item.macro is None:
            self._focus = None

    def _free_digit(self, item: MenuItem, *, is_lead: bool) -> int:
        """A digit that has just come free may be pressed again from habit. It goes only to a natural next step."""
        unlike = {card.digit for card in self.cards if not is_lead and _verb(card.item) != _verb(item)}
        return min(set(range(_DIGITS)).difference(self._digits.values()), key=lambda digit: (digit in unlike, digit))


def identity(item: MenuItem) -> Hashable:
    """Waiting for a program stands for that program, so that one digit launches it and sees it through."""
    option = item.option or item.awaited
    return (option.action.at_pace(NORMAL_PACE), is_improvised(option), item.variant) if option else item.label


def _verb(item: MenuItem) -> str:
    return item.option.action.verb if item.option else item.label


def _chosen(items: dict[Hashable, MenuItem], shown: list[Hashable]) -> list[Hashable]:
    """The menu's first choice, what is urgent, what was there before, the others, and last what cannot be done yet."""
    doable = [key for key, item in items.items() if item.macro]
    usual = [key for key in doable if not items[key].rare]
    urgent = [key for key in doable if items[key].pressing]
    kept = [key for key in shown if key in usual]
    blocked = [key for key, item in items.items() if not (item.macro or item.rare)]
    ranked = [*usual[:1], *urgent, *kept, *usual, *blocked[: 1 if usual else None], *(() if usual else doable)]
    return list(dict.fromkeys(ranked))[:MOST_CARDS]
