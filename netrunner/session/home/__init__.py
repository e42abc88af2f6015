"""The files in the player's home folder: settings, records and bookmarks."""
