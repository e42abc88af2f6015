"""Rated puzzles: tense positions, each with one right line."""
