"""Scenarios: whole nets in TOML, which people write by hand."""

from functools import lru_cache

from attrs import evolve

from netrunner import content
from netrunner.content.toml_schema import parse
from netrunner.netgen.outfit import Outfit, outfit
from netrunner.netgen.plan import NetPlan
from netrunner.netgen.scenario.checking import check
from netrunner.netgen.scenario.expanding import expand
from netrunner.netgen.scenario.shape import Scenario
from netrunner.rules.deck.components import Copy, Deck, Loadout

__all__ = ["Scenario", "own_outfit", "read"]


@lru_cache(maxsize=8)
def read(text: str) -> tuple[Scenario, NetPlan]:
    """Raises BadFileError. The plan is shared, and must not be changed."""
    typed = parse(text, Scenario)
    net = expand(typed)
    check(net)
    return typed, net


def own_outfit(typed: Scenario, net: NetPlan) -> Outfit:
    gear, own = outfit(typed.kit, typed.tier, net.programs_needed), typed.decker
    if own is None:
        return gear
    name = own.deck or gear.deck.model
    model = content.gear().decks[name]
    slots, spares = (tuple(Copy(*each) for each in programs.items()) for programs in (own.programs, own.spares))
    machine = model.complexity, model.speed_index, max(model.slots, len(slots)), model.memory
    return Outfit(
        evolve(gear.decker, hacking=own.hacking or gear.decker.hacking, body=own.body or gear.decker.body),
        Deck(name, own.rig or gear.deck.rig, *machine, improvises=own.improvises),
        Loadout(slots, spares),
    )
