"""The game between runs. It is pure: a career and an action give another career, and news."""

from netrunner.career.game import Career, Step, new_career

__all__ = ["Career", "Step", "new_career"]
