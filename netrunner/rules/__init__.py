"""The rules of a run. `state.State` is the way in. There is no I/O, wall clock or prose here."""
