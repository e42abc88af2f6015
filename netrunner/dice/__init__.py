"""Checks and contests under three dice models: exact odds, and rolls that are a pure function of a key."""

from netrunner.dice.attempt import Attempt, Modifier
from netrunner.dice.keyed import Stream, keyed_number, seed_key
from netrunner.dice.models import MODELS, Model, Throw, odds

__all__ = ["MODELS", "Attempt", "Model", "Modifier", "Stream", "Throw", "keyed_number", "odds", "seed_key"]
