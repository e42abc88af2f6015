"""Scenarios: whole nets in TOML, which people write by hand."""

from netrunner.netgen.scenario.loading import read

__all__ = ["read"]
