"""Why the coach advises what it does, in a sentence."""

from attrs import frozen

from netrunner import content
from netrunner.ai.planner.context import DecisionContext, Doctrine
from netrunner.protocol.actions import WAIT, Action, Move, as_chain
from netrunner.text.jobs import goal_text
from netrunner.text.words import fill


@frozen
class Reasons:
    by_playouts: str
    first: str
    doctrines: dict[str, str]
    """By the name of the expert's function."""
    steps: dict[str, str]
    """Where the doctrine is only to get on with the job: by the program's tag or the verb, and its target's kind."""


reasons = content.table("text/coach", Reasons)


def by_playouts(usual: str, gain: float) -> str:
    return reasons().by_playouts.format(usual=usual, points=round(100 * gain))


def by_doctrine(ctx: DecisionContext, move: Move, doctrine: Doctrine | None) -> str:
    action, intended = as_chain(move)[0], ctx.blackboard.intended
    if intended and action.verb in ("load", "close"):
        return reasons().first.format(then=intended.text)
    return reasons().doctrines.get(doctrine.__name__ if doctrine else "") or _by_step(ctx, action)


def _by_step(ctx: DecisionContext, action: Action) -> str:
    option, goal, steps = ctx.option(action), ctx.job.next_goal, reasons().steps
    if action == WAIT or option is None:
        return steps["launched" if ctx.view.tasks else "wait"]
    target, wanted_key = action.target or ctx.view.at, ctx.blackboard.wanted_key
    piece = ctx.here.piece(target) if option.about == "ice" else None
    does = content.programs()[action.program].tags if action.program else (action.verb,)
    sorts = (
        "key" if action.verb == "go" and wanted_key else "",
        *(f"{each}-{option.about}" for each in does),
        *does,
        "gate" if piece and piece.guards else "",
    )
    text = next((steps[sort] for sort in sorts if sort in steps), steps["goal"])
    kept_at = wanted_key[0].kept_at if wanted_key else ""
    return fill(text, target=target, kept_at=kept_at, goal=goal_text(goal, short=True) if goal else "get out")
