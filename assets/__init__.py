"""The tables, text and stylesheet of the game."""
