"""One Textual screen for each page of the game."""
