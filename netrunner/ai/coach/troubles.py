"""What a player was up against at a decision, so that a review can suggest a drill."""

from netrunner import content
from netrunner.netgen.plan import NetPlan
from netrunner.protocol.view import STOPPED, View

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
