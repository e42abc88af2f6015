"""The entity store, dice and keyed luck. Nothing here knows the game."""
