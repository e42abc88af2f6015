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
def outfit(kit_name: str, tier_number: int) -> Outfit:
    kit, tier, rules = content.kits()[kit_name], content.tiers()[tier_number], content.rules()
    model = content.gear().decks[tier.deck]
    copies = []
    for name in kit.programs:
        program = content.programs()[name]
        if program.tier <= tier_number:
            copies.append(Copy(name, tier.program_skill + program.skill_shift + kit.edges.get(name, 0)))
    speed_index = model.speed_index + kit.speed_index
    deck = Deck(tier.deck, tier.rig, model.complexity, speed_index, model.slots, model.memory)
    return Outfit(
        Decker(rules.body, tier.hacking, rules.deck_operation, rules.programming, rules.wits),
        evolve(deck, specialty=kit.specialty, cards=kit.cards, cores=kit.cores),
        Loadout(tuple(copies[: model.slots]), tuple(copies[model.slots :])),
    )
