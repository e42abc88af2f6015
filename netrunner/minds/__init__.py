"""Opponents' choices: from a view and a memory to an action and a memory. Part of the rules."""
