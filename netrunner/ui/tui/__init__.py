"""The screen. Panes are pure functions from a view to rows, and one widget draws the rows that changed."""
