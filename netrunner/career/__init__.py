"""The game between runs. It is pure: a career and an action give another career, and news."""
