"""A world that agrees with a view. What the view does not say is guessed, so nothing hidden can leak into it."""

from collections.abc import Sequence

from netrunner.ai.coach.determinize import clocks, company, guessed, known, standing
from netrunner.ai.coach.determinize.stage import Stage
from netrunner.core.ecs import World
from netrunner.core.luck import Stream
from netrunner.netgen.build import build_world
from netrunner.protocol.options import Option
from netrunner.protocol.view import View
from netrunner.rules.turns.components import Luck


def imagine(view: View, options: Sequence[Option], key: int, *, is_generated: bool = True) -> World:
    """Each `key` gives another guess. In a scenario, nothing is assumed from the tier."""
    luck, net = Stream(key, "imagined"), known.plan_of(view)
    guessed.fill_in(net, view, luck, is_generated=is_generated)
    company.cast(net, view, luck, is_generated=is_generated)
    stage = Stage(build_world(net, known.outfit_of(view), Luck(view.dice, key)), net, view)
    standing.restore(stage)
    company.place(stage)
    clocks.wind(stage)
    standing.count_retries(stage, options)
    return stage.turn.world
