"""Netrunner, a terminal roguelike. Every module is internal: script it through the command line."""
