"""Which way each command of the cursor moves it: across, and down."""

MOVES = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
LEAVING = ("quit", "cancel")
