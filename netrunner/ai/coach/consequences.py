"""What goes wrong more often in the playouts of one plan than in those of another."""

from collections import Counter
from collections.abc import Sequence

from attrs import frozen

from netrunner.ai.coach.playouts import Playout
from netrunner.protocol.events import Event
from netrunner.protocol.view import HUNTING, LOCKDOWN, View

KINDS = (
    *("located", "lockdown", "prize-erased", "prize-moved", "cut-off", "harmed", "hunting"),
    *("trace-starts", "stunned", "snared", "seen", "alarm"),
)
"""The gravest first."""
_ALERTS = {HUNTING: "hunting", LOCKDOWN: "lockdown"}
_LEAST_SHARE = 0.25
"""Of the playouts, in which it must happen only under the worse plan."""


@frozen
class Consequence:
    kind: str
    name: str
    """The piece or the person behind it. Empty if there is none, or he was only guessed."""
    times: int
    times_otherwise: int
    playouts: int


def likelier(view: View, pairs: Sequence[tuple[Playout, Playout]]) -> Consequence | None:
    """The gravest thing that the second of each pair clearly suffers more than the first."""
    better, worse = ([_suffered(pair[side]) for pair in pairs] for side in (0, 1))
    known = {each.name for each in view.here.ice} | {each.name for each in (*view.opponents, *view.last_seen)}
    for kind in KINDS:
        otherwise, times = (sum(kind in each for each in side) for side in (better, worse))
        if times - otherwise >= max(2, _LEAST_SHARE * len(pairs)):
            [(name, _)] = Counter(each[kind] for each in worse if kind in each).most_common(1)
            return Consequence(kind, name if name in known else "", times, otherwise, len(pairs))
    return None


def _suffered(played: Playout) -> dict[str, str]:
    return {_kind_of(each): str(each.facts.get("ice") or each.facts.get("who", "")) for each in reversed(played.events)}


def _kind_of(event: Event) -> str:
    if event.kind == "alert-up":
        return _ALERTS.get(int(event.facts["level"]), "")
    return "" if event.kind == "seen" and event.facts["side"] != "staff" else event.kind
