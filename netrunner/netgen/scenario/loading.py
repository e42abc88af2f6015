"""Reads a scenario's text into a plan."""

from functools import lru_cache

from netrunner.content.toml_schema import parse
from netrunner.netgen.plan import NetPlan
from netrunner.netgen.scenario.schema import Scenario
from netrunner.netgen.scenario.to_plan import expand
from netrunner.netgen.scenario.validation import validate


@lru_cache(maxsize=8)
def read(text: str) -> tuple[Scenario, NetPlan]:
    """Parses, expands and validates a scenario, or raises BadFileError. The plan is cached: do not change it."""
    typed = parse(text, Scenario)
    net = expand(typed)
    validate(net)
    return typed, net
