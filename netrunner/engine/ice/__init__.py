"""What ice does when a launch lands: one module for each `effect` in `assets/programs.toml`."""

from importlib import import_module

from netrunner.ecs import Entity
from netrunner.engine import queries
from netrunner.engine.components import Launch, Sham
from netrunner.engine.systems import knowledge
from netrunner.engine.turn import Turn


def land(turn: Turn, piece: Entity, launch: Launch) -> None:
    program = queries.program_of(turn.world, piece)
    # A Bluff of black ice keeps up the pretence through its wind-up.
    if turn.world.has(piece, Sham) and not program.harms:
        knowledge.unmask(turn, piece)
    else:
        import_module(f"{__name__}.{'black_ice' if program.harms else program.effect}").land(turn, piece, launch)
