"""Geometry for the net map and for floor plans. No rules, and nothing that a view does not hold."""

from importlib import import_module
from threading import Thread


def warm_up() -> None:
    """Imports tcod in the background, so that the first floor plan does not hold up a turn."""
    Thread(target=import_module, args=["tcod"], name="warm-up").start()
