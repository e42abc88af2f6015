"""The one picture of a run: the board inside a system, the net map, or the deck."""
