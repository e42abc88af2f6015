"""From the options of a run to its first turn."""

from netrunner import content
from netrunner.engine.components import Luck
from netrunner.netgen.build import build_world
from netrunner.netgen.outfit import Outfit, handicapped, outfit
from netrunner.netgen.plan import NetPlan
from netrunner.play.options import RunOptions
from netrunner.play.run import Run


def new_run(options: RunOptions) -> Run:
    net = options.net()
    return run_in(net, starting_outfit(options, net), options)


def starting_outfit(options: RunOptions, net: NetPlan) -> Outfit:
    if options.typed and not options.kit:
        from netrunner.netgen.scenario import own_outfit

        gear = own_outfit(options.typed, net)
    else:
        gear = outfit(options.kit, options.tier, net.programs_needed)
    for name in options.handicaps:
        gear = handicapped(gear, content.handicaps()[name])
    return gear


def run_in(net: NetPlan, gear: Outfit, options: RunOptions) -> Run:
    handicaps = [content.handicaps()[name] for name in options.handicaps]
    run = Run(build_world(net, gear, Luck(options.dice, options.luck), handicaps))
    return run.unranked() if options.practice else run
