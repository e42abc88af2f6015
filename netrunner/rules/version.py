"""The version of the rules, which journals and challenge codes store."""

RULES_VERSION = 2
"""Raised whenever the same seed and actions could give another run."""
