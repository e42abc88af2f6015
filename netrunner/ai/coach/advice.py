"""A hint: the plan that `master` would follow, with its chance and its reason."""

from collections.abc import Callable, Iterator
from itertools import islice

from attrs import asdict, frozen

from netrunner.ai.coach import consequences, master, reasons, search
from netrunner.ai.coach.playouts import Playout, Playouts
from netrunner.ai.coach.position import Plan, Position
from netrunner.ai.coach.search import Choice
from netrunner.protocol.actions import EDITS, WAIT, Move, as_chain, chain_text
from netrunner.protocol.view import View

_STEPS_SHOWN = 3
BETWEEN_STEPS = " > "


@frozen
class Hint:
    action: str
    chance: int
    """To win, as a percentage."""
    reason: str
    plan: str = ""
    """The action and those that would follow it if all went well, joined by `BETWEEN_STEPS`."""
    promised: int = 0
    """How many of those that follow the next hints keep to."""

    def facts(self) -> dict[str, str | int]:
        """For its event."""
        return {name: value for name, value in asdict(self).items() if value}


def hint(position: Position, progress: Callable[[float], None]) -> Hint:
    """`progress` is told the share that is done, and may raise to stop it."""
    playouts = Playouts(position, lambda effort: progress(min(1, effort / search.EFFORT)))
    choice = master.decide(playouts)
    line = [chain_text(move) for move in line_of(playouts, choice.plan)]
    chance, reason = position.chance, reasons.for_move(position, choice.plan[0])
    if choice.plan != position.usual:
        chance, reason = _searched(playouts, choice, reason)
    return Hint(line[0], as_points(chance), reason, BETWEEN_STEPS.join(line), len(choice.plan) - 1)


def _searched(playouts: Playouts, choice: Choice, reason: str) -> tuple[float, str]:
    samples, usual = range(len(choice.lead.samples)), choice.runner_up
    chance, other = (playouts.chance(plan, samples, choice.horizon_ms) for plan in (choice.plan, usual))
    pairs = playouts.pairs(choice.plan, usual, samples, choice.horizon_ms)
    worse = reasons.instead_of(usual[0], as_points(other), consequences.likelier(playouts.position.view, pairs))
    return chance, f"{reason} {worse}"


def as_points(chance: float) -> int:
    """Never 0 or 100."""
    return min(99, max(1, round(100 * chance)))


def line_of(playouts: Playouts, plan: Plan) -> Plan:
    """The plan, and then what instinct would do next if all went well, without its waits."""
    view = playouts.position.view
    if len(plan) >= _STEPS_SHOWN or plan[-1] == WAIT or (not view.clock_ms and as_chain(plan[0])[0].verb in EDITS):
        return plan
    played = playouts.of(plan, 0, search.HORIZON_PHASES * view.deck.phase_ms)
    further = _while_all_goes_well(view, played, len(plan)) if played else ()
    return *plan, *islice(further, _STEPS_SHOWN - len(plan))


def _while_all_goes_well(view: View, played: Playout, start: int) -> Iterator[Move]:
    """It stops at a miss, at anything that has only been guessed, and on entering another system."""
    sorts = view.here.ice, view.here.files, view.here.devices, view.opponents, view.systems
    known = {None, *view.here.areas, *(each.name for sort in sorts for each in sort), *view.deck.mods}
    for place in range(start, len(played.moves)):
        before, move = played.events[: played.told_by[place]], played.moves[place]
        has_missed = any(each.roll and each.roll.mine and not each.roll.success for each in before)
        calls = (each for done in played.moves[:place] for each in as_chain(done) if each.verb == "go")
        has_left = any(each.target not in view.here.areas for each in calls)
        if has_missed or has_left or any(each.target not in known for each in as_chain(move)):
            return
        if move != WAIT:
            yield move
