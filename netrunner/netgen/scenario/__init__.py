"""Scenarios: whole nets in TOML, which people write by hand."""
