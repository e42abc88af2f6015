"""Attack and defence, for any mind that fights."""

from collections.abc import Sequence

from netrunner import content
from netrunner.ai.planner import pricing
from netrunner.ai.planner.situation import WAIT, Situation, percent
from netrunner.protocol.opponents import OpponentView

_WORTH_A_TRY = percent(20)
_RELOAD_AT = 3


def attacks(now: Situation, foe: OpponentView, programs: Sequence[str]) -> list[str]:
    """Those of them that can be run at him now, with odds worth the time."""
    options = (now.listed(f"run {program} {foe.name}") for program in programs)
    return [each.text for each in options if each and not each.blocked and pricing.chance(now, each) >= _WORTH_A_TRY]


def attack(now: Situation, foe: OpponentView | None, programs: Sequence[str]) -> str | None:
    """One blow at a time: the first of the programs that is worth a try."""
    if is_mid_blow(now):
        return WAIT
    return next(iter(attacks(now, foe, programs)), None) if foe else None


def is_mid_blow(now: Situation) -> bool:
    names = [each.name for each in (*now.view.opponents, *now.view.last_seen)]
    is_winding_up = any(piece.run_by and content.programs()[piece.program].harms for piece in now.here.ice)
    is_mine = is_winding_up and not any(now.coming("surge"))
    return is_mine or any(task.action.verb == "run" and task.action.target in names for task in now.view.tasks)


def guard(now: Situation) -> str | None:
    """Shield stays up, Armour meets a wind-up, and a guard that Derez has worn is reloaded."""
    worn = (slot.program for slot in now.view.deck.programs if slot.worn >= _RELOAD_AT)
    armour = now.can("run armour") if any(now.coming("surge")) else None
    return armour or next(filter(now.can, (f"load {each}" for each in worn)), None) or now.can("run shield")
