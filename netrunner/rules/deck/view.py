"""A decker's own deck, as he sees it."""

from attrs import evolve

from netrunner import content
from netrunner.core.caching import cache_by_identity
from netrunner.core.ecs import Entity, World, derived
from netrunner.protocol.view import DeckView, SlotState, SlotView
from netrunner.rules import queries
from netrunner.rules.deck import arsenal, hardware
from netrunner.rules.deck.components import Copy, Deck, Decker, Legwork, Loadout
from netrunner.rules.deck.memory import memory_used
from netrunner.rules.deck.slots import carried
from netrunner.rules.detection import schedule
from netrunner.rules.detection.components import Misdirecting
from netrunner.rules.mods import passives
from netrunner.rules.mods.components import Mods
from netrunner.rules.queries import name_of
from netrunner.rules.turns import chains
from netrunner.rules.turns.components import Luck
from netrunner.rules.turns.turn import shown_odds


def cache_key(world: World, decker: Entity) -> tuple[object, ...]:
    """Everything that `deck_view` depends on. The view can be reused while this is equal."""
    return (
        _gear(world, decker),
        queries.in_memory(world, decker),
        hardware.lag_percent(world, decker),
        schedule.hears(world, decker),
    )


@derived(Deck, Decker, Loadout, Misdirecting, Mods)
def _gear(world: World, decker: Entity) -> tuple[object, ...]:
    return tuple(world.find(decker, kind) for kind in (Deck, Decker, Loadout, Misdirecting, Mods))


@derived(Deck, Decker, Legwork, Luck)
def _chain_odds(world: World, decker: Entity) -> tuple[float, ...]:
    return tuple(shown_odds(world, chains.check(world, decker, place)) for place in range(content.rules().chain_length))


def deck_view(world: World, decker: Entity) -> DeckView:
    deck, loadout, laid = (world.get(decker, Deck), world.get(decker, Loadout), world.find(decker, Misdirecting))
    running = queries.in_memory(world, decker)
    places, mods = range(content.rules().chain_length), passives.mods_of(world, decker)
    return DeckView(
        model=deck.model,
        rig=deck.rig,
        hacking=world.get(decker, Decker).hacking,
        phase_ms=hardware.phase_ms(world, decker),
        lag_percent=hardware.lag_percent(world, decker),
        memory=hardware.memory_of(world, decker, running),
        memory_used=memory_used(running),
        slots=deck.slots,
        programs=_programs(deck, loadout, running),
        chain_odds=_chain_odds(world, decker),
        chain_noise_ms=tuple(chains.noise_ms(world, decker, place) for place in places),
        mods=mods.held,
        sockets=mods.sockets,
        free_moves=mods.free_moves,
        misdirection_at=name_of(world, laid.system) if laid else None,
        connection=deck.connection,
        specialty=deck.specialty or None,
        improvised=tuple(program for program in running if all(copy.program != program for copy in loadout.slots)),
        dish=hardware.connection_of(world, decker).dish,
    )


def _programs(deck: Deck, loadout: Loadout, running: list[str]) -> tuple[SlotView, ...]:
    slots, spares = _at_rest(deck, loadout.slots, loadout.spares)
    states: dict[str, SlotState] = {name: "up" if name in loadout.up else "running" for name in running}
    return (*(evolve(slot, state=states[slot.program]) if slot.program in states else slot for slot in slots), *spares)


@cache_by_identity
def _at_rest(deck: Deck, slots: tuple[Copy, ...], spares: tuple[Copy, ...]) -> tuple[list[SlotView], list[SlotView]]:
    along = carried(Loadout(slots, spares))
    return (
        [SlotView(copy.program, arsenal.skill_on(copy, deck), "idle", worn=copy.worn) for copy in slots],
        [SlotView(copy.program, arsenal.skill_on(copy, deck), "spare", copy in along) for copy in spares],
    )
