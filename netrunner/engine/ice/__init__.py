"""What ice does when a launch lands: one module for each `effect` in `assets/programs.toml`."""

from importlib import import_module

from netrunner.ecs import Entity
from netrunner.engine import queries
from netrunner.engine.components import Launch
from netrunner.engine.turn import Turn


def land(turn: Turn, piece: Entity, launch: Launch) -> None:
    import_module(f"{__name__}.{queries.program_of(turn.world, piece).effect}").land(turn, piece, launch)
