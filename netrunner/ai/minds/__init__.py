"""Opponents' minds: from a view and a memory to a move and a new memory. They are part of the rules."""

from collections.abc import Callable

from netrunner import content
from netrunner.ai.minds import drones, rival, security, sysop
from netrunner.ai.minds.context import Doctrines, OpponentContext
from netrunner.protocol.actions import WAIT, Action, Move
from netrunner.protocol.minds import Memory, PostView
from netrunner.protocol.options import Menu
from netrunner.protocol.view import View

MINDS: dict[str, Callable[[PostView], Doctrines]] = {
    "box": lambda _post: security.BOX,
    "ai": lambda _post: security.AI,
    "free_ai": lambda _post: security.FREE_AI,
    "police": lambda _post: security.POLICE,
    "sysop": lambda post: sysop.TEMPERS[post.temper],
    "rival": lambda _post: rival.DOCTRINES,
    "drones": drones.doctrines,
}
"""By the `mind` of a row in `assets/opponents.toml`."""


def choose(view: View, menu: Menu, post: PostView, memory: Memory, intended: Action | None) -> tuple[Move, Memory]:
    """Obeys the first doctrine that gives a move, or else waits. `intended` is `memory.intended` as a value."""
    ctx = OpponentContext(view, menu, post, memory, intended)
    for why, doctrine in MINDS[content.opponents().kinds[post.kind].mind](post):
        if move := doctrine(ctx):
            return move, ctx.memory_after(why)
    return WAIT, ctx.memory_after("watch")
