"""Games being played and kept: the controller, journals, records, settings, races, drills and reviews."""
