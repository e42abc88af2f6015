"""Mods: what they change as rules are read, what they do when cued, and how they are fitted."""
