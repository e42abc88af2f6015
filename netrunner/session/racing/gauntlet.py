"""Several nets in a row, with one body and one deck."""

from collections.abc import Sequence

from attrs import evolve

from netrunner.ai.run import Run
from netrunner.core.ecs import ROOT
from netrunner.netgen.options import RunOptions, starting_outfit, state_in
from netrunner.netgen.outfit import Outfit, loadout_of
from netrunner.protocol.events import Outcome
from netrunner.rules.deck.components import Deck, Decker, Loadout
from netrunner.rules.jobs.components import Job
from netrunner.rules.mods.components import Mods


def next_run(options: RunOptions, last: Run) -> Run:
    """`options` are the new net's. Wounds, burns, finds and mods come along; what the job needs ranks first."""
    net, world, player = options.net(), last.world, last.world.get(ROOT, Job).player
    stock, held, deck = starting_outfit(options, net).loadout, world.get(player, Loadout), world.get(player, Deck)
    needed = [copy for copy in stock.slots if copy.program in net.programs_needed]
    everything = (*needed, *held.slots, *held.spares, *stock.slots, *stock.spares)
    best = {copy.program: evolve(copy, worn=0) for copy in sorted(everything, key=lambda copy: copy.skill)}
    ranked = tuple(best[program] for program in dict.fromkeys(copy.program for copy in everything))
    gear = Outfit(world.get(player, Decker), deck, loadout_of(ranked, deck.slots), world.get(player, Mods).held)
    run = Run(state_in(net, gear, options))
    return run if last.state.is_ranked else run.unranked()


def total(outcomes: Sequence[Outcome]) -> Outcome:
    """The outcome of a whole gauntlet, in which every net but the last was won."""
    last = outcomes[-1]
    return evolve(
        last,
        clean=all(each.clean for each in outcomes),
        located=any(each.located for each in outcomes),
        ranked_ms=None if last.ranked_ms is None else sum(each.ranked_ms or 0 for each in outcomes),
        clock_ms=sum(each.clock_ms for each in outcomes),
        pay=sum(each.pay for each in outcomes),
        loot=sum(each.loot for each in outcomes),
        score=sum(each.score for each in outcomes),
    )
