"""Why the coach advises what it does, in a sentence."""

from functools import cache

from attrs import frozen

from netrunner import content
from netrunner.ai.planner.situation import WAIT, Doctrine, Situation
from netrunner.text.jobs import goal_text
from netrunner.text.words import fill


@frozen
class Reasons:
    by_playouts: str
    first: str
    doctrines: dict[str, str]
    """By the name of the expert's function."""
    steps: dict[str, str]
    """Where the doctrine is only to get on with the job: by program, by what the action is about, or by its verb."""


@cache
def reasons() -> Reasons:
    return content.load("text/coach", Reasons)


def by_playouts(usual: str, gain: float) -> str:
    return reasons().by_playouts.format(usual=usual, points=round(100 * gain))


def by_doctrine(now: Situation, action: str, doctrine: Doctrine | None) -> str:
    if now.notebook.intended and action.startswith(("load", "close")):
        return reasons().first.format(then=now.notebook.intended)
    return reasons().doctrines.get(doctrine.__name__ if doctrine else "") or _by_step(now, action)


def _by_step(now: Situation, action: str) -> str:
    option, goal, steps = now.listed(action.partition(" + ")[0]), now.view.job.next_goal, reasons().steps
    if action == WAIT or option is None:
        return steps["busy" if now.view.tasks else "wait"]
    verb, program, target = option.action.verb, option.action.program, option.action.target or now.view.at
    piece = now.here.piece(target) if option.about == "ice" else None
    is_errand = verb == "go" and now.notebook.errand is not None
    sorts = ["errand"] * is_errand + [
        f"{program}-{option.about}",
        program or verb,
        "gate" if piece and piece.guards else "",
    ]
    text = next((steps[sort] for sort in sorts if sort in steps), steps["goal"])
    kept_at = now.notebook.errand[0].kept_at if now.notebook.errand else ""
    return fill(text, target=target, kept_at=kept_at, goal=goal_text(goal, short=True) if goal else "get out")
