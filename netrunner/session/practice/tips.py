"""What a lesson says now. It keeps no place of its own, so no wrong move, rewind or resume can lose it."""

import re

from attrs import asdict

from netrunner.netgen.scenario.shape import Drill, Tip
from netrunner.protocol.actions import as_name
from netrunner.protocol.view import View

_HUNTING = 2
_SCREEN_KEY = re.compile(r" \(.\)")


def tip_for(drill: Drill, view: View, *, is_plain: bool = False) -> str:
    """The first whose conditions all hold, or else what the drill teaches."""
    tip = next((tip for tip in drill.tips if _holds(tip, view)), None)
    if tip and is_plain:
        return tip.plain or _SCREEN_KEY.sub("", tip.say)
    return tip.say if tip else drill.teaches


def _holds(tip: Tip, view: View) -> bool:
    target = next((system for system in view.systems if system.name == view.job.system), None)
    facts: dict[str, list[object]] = {
        "at": [view.at],
        "area": [view.area],
        "access": [target.access if target else "denied"],
        "scouted": [target is not None and target.scouted],
        "holds": [key.kind for key in view.keys if key.held],
        "coming": [word for moment in view.timeline for word in (moment.kind, as_name(moment.name))],
        "up": [slot.program for slot in view.deck.programs if slot.state == "up"],
        "working": [bool(view.tasks)],
        "false_trail": [view.deck.misdirection_at in view.line],
        "traced": [bool(view.traces)],
        "located": [view.located],
        "hunted": [view.alert(view.here.owner) >= _HUNTING],
        "seen": [any(each.sees_you for each in view.opponents)],
        "done": [view.job.done],
    }
    wanted = asdict(tip, recurse=False)
    states = {piece.name: piece.state for piece in target.ice} if target else {}
    return all(wanted[key] in (None, *true) for key, true in facts.items()) and tip.ice.items() <= states.items()
