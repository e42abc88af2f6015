"""Bots playing many seeds, for `netrunner sim`."""
