"""What each decker has learned, and the view and previews that are built from it."""
