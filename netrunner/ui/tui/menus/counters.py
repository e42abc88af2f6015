"""Answers to ice that an action would fire, or that is on its way: stopping it, turning it, or a guard."""

from collections.abc import Iterator, Sequence

from attrs import evolve

from netrunner import content
from netrunner.protocol.options import Option
from netrunner.protocol.view import STOPPED, IceView, View
from netrunner.session.errands import Choices
from netrunner.text.words import ice_label
from netrunner.ui.tui.menus.items import MenuItem, answers_to, has_note, is_improvised, items_for, means_of
from netrunner.ui.tui.menus.weighing import is_long_shot, weighed

_MEANS = ("disable", "silences", "splices", "guard", "corrodes", "wears-down")


def fired_by(view: View, item: MenuItem) -> list[IceView]:
    """The known pieces here that it could fire, the soonest first."""
    option = item.option if item.option and item.option.about != "system" else None
    firings = (each for each in option.firings if option.odds != 1 or not each.on_miss) if option else iter(())
    return list(dict.fromkeys(piece for each in firings if (piece := view.here.piece(each.target))))


def counters(choices: Choices, pieces: Sequence[IceView]) -> list[MenuItem]:
    """One for each means, aimed at the first piece that it works on. A Splice looks for the piece with a victim.

    What makes a weapon comes first, and then what stops the chain nearest its start.
    """
    live = [each for each in pieces if not (each.spliced or each.corroding or each.state in STOPPED)]
    found: dict[str, MenuItem] = {}
    for piece in live:
        for means, item in _against(choices, piece):
            if means not in found or (_is_weapon(item) and not _is_weapon(found[means])):
                found[means] = item
    guards = (each for each in answers_to(choices, live) if content.programs()[each.action.program or ""].defensive)
    lasting = (each for each in guards if not content.programs()[each.action.program or ""].lasts_phases)
    if guard := next((item for item in items_for(choices, lasting) if item.option), None):
        found["guard"] = guard
    places = {piece.name: place for place, piece in enumerate(live)}

    def rank(item: MenuItem) -> tuple[bool, int]:
        is_prompt = item.option is not None and _means(item.option) != "corrodes"
        target = item.option.action.target if item.option and is_prompt else None
        return not _is_weapon(item), places.get(target or "", len(live))

    return sorted((found[means] for means in _MEANS if means in found), key=rank)


def _against(choices: Choices, piece: IceView) -> Iterator[tuple[str, MenuItem]]:
    aimed = (each for each in choices.options if (each.about, each.action.target) == ("ice", piece.name))
    useful = [each for each in aimed if _means(each) and not is_improvised(each)]
    for item in weighed(choices.view, list(items_for(choices, useful))):
        if item.option and not (item.rare or is_long_shot(choices.view, item)):
            yield _means(item.option), evolve(item, label=f"{item.label} {ice_label(piece.name)}")


def _means(option: Option) -> str:
    return next((each for each in _MEANS if each in means_of(option)), "")


def _is_weapon(item: MenuItem) -> bool:
    return has_note(item.option, "turns-on")


def with_counters(choices: Choices, items: Sequence[MenuItem]) -> list[MenuItem]:
    """Puts the answers to what the first item would fire among the items, so that each sort gets a card."""
    usual = [item for item in items if item.macro and not item.rare]
    answers = counters(choices, fired_by(choices.view, usual[0])) if usual else []
    cut = items.index(usual[min(2, len(usual)) - 1]) + 1 if usual else 0
    later = sorted(items[cut:], key=lambda item: item.rare or not _is_another_sort(item))
    return [*items[:cut], *answers[:1], *later[:1], *answers[1:], *later[1:]]


def _is_another_sort(item: MenuItem) -> bool:
    """Another pace, or something to better the odds first."""
    return bool(item.variant) or (
        item.option is not None and not means_of(item.option).isdisjoint(("scans", "slows-ice"))
    )
