"""Builds a whole world that agrees with a view. The rest is guessed, so nothing hidden can leak into it."""

from netrunner.ai.coach.determinize import net, opponents, world
from netrunner.core.ecs import World
from netrunner.core.luck import Stream
from netrunner.netgen.build import build_world
from netrunner.protocol.options import Menu
from netrunner.protocol.view import View
from netrunner.rules.turns.components import Luck


def determinize(view: View, menu: Menu, key: int, *, is_generated: bool = True) -> World:
    """Each `key` gives another guess. In a scenario, nothing is assumed from the tier."""
    luck, plan = Stream(key, "imagined"), net.known_net(view)
    net.add_guesses(plan, view, luck, is_generated=is_generated)
    opponents.add_to_plan(plan, view, luck, is_generated=is_generated)
    builder = world.WorldBuilder(build_world(plan, net.outfit_of(view), Luck(view.dice, key)), plan, view)
    world.restore(builder)
    opponents.place(builder)
    world.restore_timers(builder)
    world.count_retries(builder, menu)
    return builder.world
