"""What a decker's programs do: one module for each `effect` in `assets/programs.toml`."""

from functools import cache
from importlib import import_module

from netrunner import content
from netrunner.engine.rule import Effect


@cache
def effect_of(program: str) -> Effect:
    row = content.programs()[program]
    module = "drop" if row.drops else "aim" if row.aim_tier else row.effect
    effect: Effect = import_module(f"{__name__}.{module}").EFFECT
    return effect
