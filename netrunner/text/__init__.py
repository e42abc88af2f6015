"""Events, options, refusals and names, in words. The wordings themselves are in `assets/text/`."""
