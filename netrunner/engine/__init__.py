"""The rules of a run: components, verbs, systems and the view. No I/O, no wall clock, no prose."""

RULES_VERSION = 1
"""Raised whenever the same seed and actions could give another run."""
