"""The job: its goals, its prize, and how a run ends."""
