"""Opponents' choices: from a view and a memory to an action and a memory. Part of the rules."""

from importlib import import_module

from netrunner import content
from netrunner.ai.minds.watch import Doctrines, Watch
from netrunner.ai.planner.situation import WAIT
from netrunner.protocol.minds import Memory, PostView
from netrunner.protocol.options import Menu
from netrunner.protocol.view import View


def choose(view: View, options: Menu, post: PostView, memory: Memory) -> tuple[str, Memory]:
    """A mind is a list of doctrines, most urgent first. The first that has something to say is obeyed."""
    now = Watch(view, options, post, memory)
    doctrines: Doctrines = import_module(f"{__name__}.{content.opponents().kinds[post.kind].mind}").doctrines(post)
    why, text = next(((why, text) for why, doctrine in doctrines if (text := doctrine(now))), ("watch", WAIT))
    return text, now.memory_after(why)
