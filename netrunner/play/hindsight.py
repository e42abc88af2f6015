"""A finished run with nothing hidden."""

from attrs import evolve

from netrunner.ecs import ROOT
from netrunner.engine.components import Job
from netrunner.engine.viewing import Viewer
from netrunner.engine.viewing.hindsight import all_known, stories
from netrunner.play.run import Run
from netrunner.protocol.view import View


def hindsight(run: Run) -> View:
    if run.outcome is None:
        raise ValueError("the net stays hidden until the run is over")
    player = run.world.get(ROOT, Job).player
    return evolve(Viewer(player).view(all_known(run.world, player)), stories=stories(run.world))
