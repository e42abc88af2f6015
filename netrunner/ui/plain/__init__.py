"""Plain mode: lines of text, for a screen reader or a terminal of any size."""
