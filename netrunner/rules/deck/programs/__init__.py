"""What each program does. A module's `EFFECTS` has an entry for each `effect` in `assets/programs.toml`."""
