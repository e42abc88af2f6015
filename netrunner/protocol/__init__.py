"""What a game offers whoever plays it: a view, options, events, refusals and an outcome. Values only."""
