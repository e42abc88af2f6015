"""The coach's explanations: why it advises a move, and what the player was up against."""

from attrs import frozen

from netrunner import content
from netrunner.ai.planner.context import DecisionContext, Doctrine
from netrunner.netgen.plan import NetPlan
from netrunner.protocol.actions import WAIT, Action, Move, as_chain
from netrunner.protocol.view import STOPPED, View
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


TRACE, BLACK_ICE, CLOCK = "trace", "black-ice", "clock"
_OTHERS = {TRACE: "Traces", BLACK_ICE: "Black ice", CLOCK: "The clock"}


def facing(net: NetPlan, view: View, action: str) -> list[str]:
    """The patterns whose ice is acting or is named in a recorded action, the opponents at hand, and any threats."""
    opponents = [each.kind for each in view.opponents if each.close or (each.system == view.at and not each.asleep)]
    named = [*action.split(), *(moment.name for moment in view.timeline if moment.system == view.at)]
    live = [piece for piece in view.here.ice if piece.state not in STOPPED]
    in_play = [piece.program for piece in live if piece.name in named]
    here = net.systems[view.at].patterns if view.at in net.systems else []
    patterns = [name for name in here if any(program in in_play for program in _programs_of(name))]
    threats = {TRACE: view.traces or view.located, BLACK_ICE: any(each.kind == "surge" for each in view.timeline)}
    others = [name for name, is_present in threats.items() if is_present]
    return list(dict.fromkeys((*patterns, *opponents, *others))) or here or [CLOCK]


def _programs_of(pattern: str) -> list[str]:
    book = content.pattern_book()
    return [book.roles[role].guise or book.roles[role].program for role in book.patterns[pattern].roles]


def label(trouble: str) -> str:
    row = content.pattern_book().patterns.get(trouble) or content.opponents().kinds.get(trouble)
    return row.label if row else _OTHERS[trouble]
