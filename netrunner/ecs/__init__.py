"""The store: entities are integers, and components are frozen values filed by type."""

from netrunner.ecs.world import ROOT, Change, Entity, NextEntity, World

__all__ = ["ROOT", "Change", "Entity", "NextEntity", "World"]
