"""Racing: codes, splits, ghosts, medals and records."""
