"""One module for each row of `assets/jobs.toml`."""
