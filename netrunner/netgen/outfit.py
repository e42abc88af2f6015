"""What a decker jacks in with: a stock kit at a tier, less any handicap."""

from functools import cache
from math import inf

from attrs import evolve, frozen

from netrunner import content
from netrunner.content.gear import Handicap
from netrunner.rules.deck.components import Copy, Deck, Decker, Loadout


@frozen
class Outfit:
    decker: Decker
    deck: Deck
    loadout: Loadout

    @property
    def phase_ms(self) -> int:
        """On a line with no lag."""
        return 10 * content.gear().rigs[self.deck.rig].phase_percent // self.deck.speed_index


@cache
def outfit(kit_name: str, tier_number: int, needed: tuple[str, ...] = ()) -> Outfit:
    """The programs that the job needs rank first, so that nothing swaps them out or closes them."""
    kit, tier, rules = content.kits()[kit_name], content.tiers()[tier_number], content.rules()
    model, rows = content.gear().decks[tier.deck], content.programs()
    copies = [
        Copy(name, tier.program_skill + rows[name].skill_shift + kit.edges.get(name, 0))
        for name in dict.fromkeys((*needed, *kit.pack(tier_number), *rows))
        if (rows[name].carried_from or inf) <= tier_number or name in needed
    ]
    speed_index = model.speed_index + kit.speed_index
    deck = Deck(tier.deck, tier.rig, model.complexity, speed_index, model.slots, model.memory)
    return Outfit(
        Decker(rules.body, tier.hacking, rules.deck_operation, rules.programming, rules.wits),
        evolve(deck, specialty=kit.specialty, cards=kit.cards, cores=kit.cores),
        Loadout(tuple(copies[: model.slots]), tuple(copies[model.slots :])),
    )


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
        Loadout(tuple(copies[:slots]), tuple(copies[slots:])),
    )
