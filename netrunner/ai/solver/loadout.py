"""The kit as part of the route.

The search plays with every program in a slot, so that it need not guess which it will want. A line may use only as many
as a real deck holds, and the edits that load them are worked out afterwards.
"""

from collections.abc import Iterable
from itertools import product, takewhile

from attrs import evolve

from netrunner import content
from netrunner.ai.solver.tree import Chain, Line, Node
from netrunner.protocol.actions import EDITS, Action
from netrunner.rules.deck.components import Deck, Loadout
from netrunner.rules.state import State


def with_every_program(start: State) -> State:
    """`Deck.slots` stays as it is, so that it still gives the limit."""
    world, player = start.world.copy(), start.player
    loadout = world.get(player, Loadout)
    world.put(player, evolve(loadout, slots=(*loadout.slots, *loadout.spares), spares=()))
    return State(world)


def _programs_in(line: Iterable[Chain]) -> list[str]:
    used = (action.program for move in line for action in move if action.verb == "run" and action.program)
    return list(dict.fromkeys(used))


def fits_in_slots(node: Node, move: Chain) -> bool:
    """One slot is kept back, for a scanner, which works without being run."""
    slots = node.state.world.get(node.state.player, Deck).slots
    if node.moves + len(move) < slots or all(action.verb != "run" for action in move):
        return True
    return len([each for each in _programs_in((*node.line(), move)) if not content.does(each, "scans")]) < slots


def edits_for(start: State, line: Line) -> Line:
    """The fewest edits that put a line's programs in slots."""
    loadout, room = start.world.get(start.player, Loadout), start.world.get(start.player, Deck).slots
    loaded, spares = ([copy.program for copy in group] for group in (loadout.slots, loadout.spares))
    wanted = [each for each in _programs_in(line) if each in (*loaded, *spares)][:room]
    loads = [each for each in dict.fromkeys(spares) if each in wanted and each not in loaded]
    idle = sorted(
        (each for each in reversed(loaded) if each not in wanted), key=lambda each: content.does(each, "scans")
    )
    unloads = idle[: max(0, len(loaded) + len(loads) - room)]
    return (*((Action("unload", each),) for each in unloads), *((Action("load", each),) for each in loads))


def without_edits(line: Line) -> Line:
    """A real deck's line, for one that has every program."""
    opening = tuple(takewhile(lambda move: move[0].verb in EDITS, line))
    return *(move for move in opening if move[0].verb == "fit"), *line[len(opening) :]


def fittings(start: State) -> list[Action]:
    return [action for action in start.legal_actions() if action.verb == "fit"]


def openings(start: State) -> list[Line]:
    """Ways to fit the deck that are worth a search of their own: the best line, with each specialty and good rig."""
    gear, deck = content.gear(), start.world.get(start.player, Deck)
    offered = [action.target or "" for action in fittings(start)]
    lines = [
        deck.connection,
        *(each for each in offered if each in gear.connections and not gear.connections[each].dish),
    ]
    line = max(lines, key=lambda name: gear.connections[name].rolls)
    rigs = [deck.rig, *(each for each in offered if each in gear.rigs and _is_as_good(each, deck.rig))]
    specialties = [deck.specialty, *(each for each in offered if each in gear.specialties)]
    chosen = ((line, specialty, rig) for specialty, rig in product(specialties, rigs))
    return [tuple((Action("fit", target=name),) for name in names if name in offered) for names in chosen]


def _is_as_good(rig: str, other: str) -> bool:
    """A slower rig that rolls as well may repay its slowness by unplugging sooner."""
    rigs = content.gear().rigs
    return rigs[rig].rolls >= rigs[other].rolls and rigs[rig].unplug_dice < rigs[other].unplug_dice
