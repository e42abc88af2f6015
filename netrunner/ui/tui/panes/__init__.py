"""Each pane turns part of a view into rows."""
