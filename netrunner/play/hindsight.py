"""A finished run with nothing hidden."""

from netrunner.ecs import ROOT, World
from netrunner.engine.components import Job
from netrunner.engine.viewing import Viewer
from netrunner.engine.viewing import hindsight as revealed
from netrunner.play.run import Run
from netrunner.protocol.opponents import Story
from netrunner.protocol.view import View


def hindsight(run: Run) -> View:
    player = run.world.get(ROOT, Job).player
    return Viewer(player).view(revealed.all_known(_finished(run), player))


def stories(run: Run) -> tuple[Story, ...]:
    return revealed.stories(_finished(run))


def _finished(run: Run) -> World:
    if run.outcome is None:
        raise ValueError("the net stays hidden until the run is over")
    return run.world
