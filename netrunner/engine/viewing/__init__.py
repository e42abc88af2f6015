"""The wall: from a world to what one decker knows of it."""

from netrunner.engine.viewing.viewer import Viewer

__all__ = ["Viewer"]
