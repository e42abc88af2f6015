"""What `net`, `check` and `export` print."""
