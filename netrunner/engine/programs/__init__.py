"""What a decker's programs do: one module for each `effect` in `assets/programs.toml`."""

from functools import cache
from importlib import import_module

from netrunner import content
from netrunner.engine.rule import Effect


@cache
def effect_of(program: str) -> Effect:
    effect: Effect = import_module(f"{__name__}.{content.programs()[program].effect}").EFFECT
    return effect
