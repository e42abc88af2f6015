"""A stock kit at a tier."""

from functools import cache

from attrs import evolve, frozen

from netrunner import content
from netrunner.engine.components import Copy, Deck, Decker, Loadout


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
        for name in dict.fromkeys((*needed, *kit.programs))
        if (rows[name].carried_from or 0) <= tier_number or name in needed
    ]
    speed_index = model.speed_index + kit.speed_index
    deck = Deck(tier.deck, tier.rig, model.complexity, speed_index, model.slots, model.memory)
    return Outfit(
        Decker(rules.body, tier.hacking, rules.deck_operation, rules.programming, rules.wits),
        evolve(deck, specialty=kit.specialty, cards=kit.cards, cores=kit.cores),
        Loadout(tuple(copies[: model.slots]), tuple(copies[model.slots :])),
    )
