"""Plays plans out in worlds that are sampled from a position. Effort is counted in moves, so advice never varies."""

from collections.abc import Callable
from statistics import fmean

from attrs import frozen

from netrunner.ai.coach import evaluator, instinct
from netrunner.ai.coach.determinize import determinize
from netrunner.ai.coach.gaps import Gap
from netrunner.ai.coach.position import Plan, Position, note_move
from netrunner.ai.planner.context import Blackboard, DecisionContext
from netrunner.ai.run import follow, move_opponent
from netrunner.protocol.actions import WAIT, Move, RefusedError, as_chain
from netrunner.protocol.events import Event
from netrunner.rules.opponents.components import Contract
from netrunner.rules.state import State

TO_THE_END = 10**9
"""A horizon that no run reaches."""
_MOST_MOVES = 600
_WORLD_EFFORT, _PLANNER_EFFORT, _KEEPER_EFFORT = 20, 2, 1
"""The player and a rival plan a job across the net, where a keeper only does his rounds."""
_DICE_A_WORLD = 3
"""A world is dear to build, so each is played with several sets of dice."""


@frozen
class Playout:
    value: float
    """The chance to win at its end."""
    moves: tuple[Move, ...]
    """The player's. A wait that instinct chose may have lasted several Phases."""
    events: tuple[Event, ...]
    told_by: tuple[int, ...]
    """How many of the events had happened before each move."""


class Playouts:
    def __init__(self, position: Position, tick: Callable[[int], None] = lambda _effort: None) -> None:
        """`tick` is told the effort so far before each playout, and may raise to stop the work."""
        self.position, self._tick = position, tick
        self.effort = 0
        self._worlds: dict[int, State] = {}
        self._played: dict[tuple[Plan, int, int], Playout | None] = {}

    def of(self, plan: Plan, sample: int, horizon_ms: int) -> Playout | None:
        """One sample always has the same world and dice. None if the plan's first move is refused there."""
        if (key := (plan, sample, horizon_ms)) not in self._played:
            self._tick(self.effort)
            self._played[key] = self._play_out(self.start(sample), plan, self.position.view.clock_ms + horizon_ms)
        return self._played[key]

    def pairs(self, plan: Plan, other: Plan, samples: range, horizon_ms: int) -> list[tuple[Playout, Playout]]:
        played = ((self.of(plan, sample, horizon_ms), self.of(other, sample, horizon_ms)) for sample in samples)
        return [(first, second) for first, second in played if first and second]

    def gap(self, better: Plan, worse: Plan, samples: range, horizon_ms: int) -> Gap:
        return Gap(tuple(one.value - other.value for one, other in self.pairs(better, worse, samples, horizon_ms)))

    def chance(self, plan: Plan, samples: range, horizon_ms: int) -> float:
        played = (self.of(plan, sample, horizon_ms) for sample in samples)
        return fmean([each.value for each in played if each] or [0])

    def start(self, sample: int) -> State:
        key, position = sample // _DICE_A_WORLD, self.position
        if key not in self._worlds:
            world = determinize(position.view, position.menu, key, is_generated=position.is_generated)
            self._worlds[key] = State(world)
            self.effort += _WORLD_EFFORT
        return self._worlds[key].unranked(sample)

    def _play_out(self, state: State, plan: Plan, until_ms: int) -> Playout | None:
        events, moves, told_by = state.start_log(), list[Move](), list[int]()
        blackboard = self.position.blackboard_after(plan[0])
        for move in plan:
            told = len(events)
            if not self._try(state, move, blackboard if moves else None):
                break
            moves.append(move)
            told_by.append(told)
        if not moves:
            return None
        while not (outcome := state.outcome):
            ctx = DecisionContext(state.view(), state.menu(), blackboard)
            if (ctx.view.clock_ms >= until_ms and not ctx.job.done) or len(moves) > _MOST_MOVES:
                break
            moves.append(instinct.choose(ctx)[0])
            told_by.append(len(events))
            follow(state, ctx.view, moves[-1])
            self._move_opponents(state)
        value = float(outcome.result == "won") if outcome else evaluator.chance(ctx)
        return Playout(value, tuple(moves), tuple(events), tuple(told_by))

    def _try(self, state: State, move: Move, blackboard: Blackboard | None) -> bool:
        view = state.view() if blackboard and move != WAIT and not state.outcome else None
        try:
            state.apply(*as_chain(move))
        except RefusedError:
            return False
        if view and blackboard:
            note_move(blackboard, view, move)
        self._move_opponents(state)
        return True

    def _move_opponents(self, state: State) -> None:
        self.effort += _PLANNER_EFFORT
        while state.actor != state.player:
            self.effort += _PLANNER_EFFORT if state.world.has(state.actor, Contract) else _KEEPER_EFFORT
            move_opponent(state)
