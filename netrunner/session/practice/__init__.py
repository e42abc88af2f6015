"""Getting better: lessons, drills and the coach."""
