"""What a decker jacks in with: a stock kit at a tier, less any handicap."""

from collections.abc import Sequence
from functools import cache
from math import inf
from typing import Any

from attrs import evolve, frozen

from netrunner import content
from netrunner.content.gear import Handicap
from netrunner.rules.deck.components import Copy, Deck, Decker, Loadout


@frozen
class Outfit:
    decker: Decker
    deck: Deck
    loadout: Loadout
    mods: tuple[str, ...] = ()

    @property
    def phase_ms(self) -> int:
        """The length of its Phase on a line with no lag."""
        return 10 * content.gear().rigs[self.deck.rig].phase_percent // self.deck.speed_index


def new_deck(model: str, rig: str, *, faster_by: int = 0, **rest: Any) -> Deck:
    row = content.gear().decks[model]
    return Deck(model, rig, row.complexity, row.speed_index + faster_by, row.slots, row.memory, **rest)


def loadout_of(copies: Sequence[Copy], slots: int) -> Loadout:
    """The first copies fill the slots, and the rest are spares."""
    return Loadout(tuple(copies[:slots]), tuple(copies[slots:]))


@cache
def outfit(kit_name: str, tier_number: int, needed: tuple[str, ...] = ()) -> Outfit:
    """The programs that the job needs rank first, so that nothing swaps them out or closes them."""
    kit, tier, rules = content.kits()[kit_name], content.tiers()[tier_number], content.rules()
    rows, packed = content.programs(), dict.fromkeys((*needed, *kit.pack(tier_number)))
    copies = [
        Copy(name, tier.program_skill + rows[name].skill_shift + kit.edges.get(name, 0))
        for name in dict.fromkeys((*packed, *rows))
        if (rows[name].carried_from or inf) <= tier_number or name in packed
    ]
    deck = new_deck(tier.deck, tier.rig, faster_by=kit.speed_index, specialty=kit.specialty, cards=kit.cards)
    decker = Decker(rules.body, tier.hacking, rules.deck_operation, rules.programming, rules.wits)
    # The end of the pack comes along as spares, even if that leaves slots empty.
    loaded = min(deck.slots, len(packed) - rules.carried_spares)
    # A kit that packs a program before its tier has a deck built to run it.
    complexity = max(deck.complexity, *(rows[name].complexity for name in packed))
    return Outfit(decker, evolve(deck, cores=kit.cores, complexity=complexity), loadout_of(copies, loaded), (kit.mod,))


def handicapped(gear: Outfit, handicap: Handicap) -> Outfit:
    deck, slots = gear.deck, len(gear.loadout.slots)
    copies = [
        evolve(copy, age_months=copy.age_months + handicap.age_months)
        for copy in (*gear.loadout.slots, *gear.loadout.spares)
        if copy.program not in handicap.without
    ]
    return Outfit(
        evolve(gear.decker, body=handicap.body or gear.decker.body),
        evolve(
            deck,
            rig=handicap.rig or deck.rig,
            rig_is_fixed=deck.rig_is_fixed or handicap.rig is not None,
            memory=deck.memory * handicap.memory_percent // 100,
            improvises=deck.improvises and not handicap.without,
        ),
        loadout_of(copies, slots),
        gear.mods,
    )
