"""Short playouts in determinized worlds, and the difference that they show between two ways to go on."""

from collections import Counter
from collections.abc import Sequence
from copy import deepcopy
from functools import cached_property
from statistics import fmean, variance

from attrs import frozen

from netrunner import content
from netrunner.ai.bots import expert, novice
from netrunner.ai.coach import evaluator, reasons
from netrunner.ai.coach.determinize import determinize
from netrunner.ai.planner import routes
from netrunner.ai.planner.context import Blackboard, DecisionContext, Doctrine, try_key
from netrunner.ai.run import Run, Step
from netrunner.protocol.actions import JACK_OUT, WAIT, Action, Move, PastAction, RefusedError, as_chain, chain_text
from netrunner.protocol.options import Menu
from netrunner.protocol.view import View
from netrunner.rules.net.components import Place
from netrunner.rules.opponents.components import Contract, Standby
from netrunner.rules.state import State

NEAR_MS, FAR_MS = 4000, 25_000
_MS_A_TURN = 150
"""Sets the most turns that a playout takes."""
_COST_OF_A_WORLD = 15
_MORE_FOR_A_RIVAL = 2
"""He plans a job across the net, where a keeper only does his rounds."""
_IDLE_PHASES = 3
_PRIOR_SPREAD, _PRIOR_WEIGHT = 0.08, 2
"""What the spread is taken to be until playouts show it, so that a few that agree by luck prove nothing."""
_SURE = 1.65
"""Standard errors: one chance in twenty of so large a gap, where there is none."""
_TRIAL_SAMPLES = (-1, -2)


@frozen
class Gap:
    """How much more often one way wins than another."""

    samples: tuple[float, ...] = ()

    @property
    def mean(self) -> float:
        return fmean(self.samples) if self.samples else 0.0

    @property
    def error(self) -> float:
        """One standard error."""
        count = max(1, len(self.samples))
        seen = variance(self.samples) * (count - 1) if count > 1 else 0.0
        pooled = (seen + _PRIOR_WEIGHT * _PRIOR_SPREAD**2) / (count - 1 + _PRIOR_WEIGHT)
        return float((pooled / count) ** 0.5)

    @property
    def is_real(self) -> bool:
        return self.mean > _SURE * self.error


class Position:
    """A turn as the player sees it. Effort is counted in moves and not in seconds, so advice never varies."""

    def __init__(self, view: View, menu: Menu, blackboard: Blackboard, *, is_generated: bool = True) -> None:
        self.view, self.menu, self.blackboard = view, menu, blackboard
        self.horizon_ms = NEAR_MS
        self.effort = 0
        self._is_generated = is_generated
        self._worlds: dict[int, Run] = {}
        self._values: dict[tuple[tuple[Move, ...], int], float | None] = {}

    @cached_property
    def _ctx(self) -> DecisionContext:
        return DecisionContext(self.view, self.menu, deepcopy(self.blackboard))

    @cached_property
    def _choice(self) -> tuple[Move, Doctrine | None]:
        return expert.choose(self._ctx)

    @cached_property
    def chance(self) -> float:
        return evaluator.chance(self._ctx)

    @property
    def expert_move(self) -> Move:
        return self._choice[0]

    @property
    def expert_text(self) -> str:
        return chain_text(self.expert_move)

    @property
    def expert_reason(self) -> str:
        return reasons.by_doctrine(self._ctx, *self._choice)

    @cached_property
    def challengers(self) -> tuple[Move, ...]:
        """Under threat, the moves to try against the expert's: falling back, pressing on, and waiting."""
        ctx, view = self._ctx, self.view
        if not (view.traces or view.located or any(each.danger for each in view.timeline)):
            return ()
        moves = dict.fromkeys((routes.step_back(ctx), novice.choose(ctx) or WAIT, WAIT))
        legal = (move for move in moves if ctx.open_option(move) and (move != JACK_OUT or view.job.done))
        return tuple(move for move in legal if move != self.expert_move)

    def blackboard_after(self, action: str) -> Blackboard:
        """The expert's blackboard once the player has made the move that has this text."""
        # Choosing changes the blackboard, so it comes before the copy.
        view, is_the_experts = self.view, action == self.expert_text
        after = deepcopy(self._ctx.blackboard)
        if not is_the_experts:
            after.tried = self.blackboard.tried + blackboard_of(view, [PastAction(view.at, action)]).tried
            after.intended, after.flights = None, self.blackboard.flights
            traced = (back for back in view.line[-2:-1] for trace in view.traces if back in trace.path)
            after.fleeing |= any(action == Action("go", target=back).text for back in traced)
        return after

    def likeliest(self, moves: Sequence[Move]) -> Move:
        """The move that does best in playouts of their own, so that its luck biases no gap. The first wins a tie."""
        return max(moves, key=lambda move: sum(self._value((move,), sample) or 0 for sample in _TRIAL_SAMPLES))

    def widened(self, gap: Gap, better: tuple[Move, ...], worse: tuple[Move, ...]) -> Gap | None:
        """The gap with one more pair of playouts, under the same dice. None if either way is refused."""
        first, second = (self._value(way, len(gap.samples)) for way in (better, worse))
        return None if first is None or second is None else Gap((*gap.samples, first - second))

    def _value(self, way: tuple[Move, ...], sample: int) -> float | None:
        if (way, sample) not in self._values:
            try:
                self._values[way, sample] = self._play_out(self._world(sample), way)
            except RefusedError:
                self._values[way, sample] = None
        return self._values[way, sample]

    def _world(self, sample: int) -> Run:
        if sample not in self._worlds:
            world = determinize(self.view, tuple(self.menu), sample, is_generated=self._is_generated)
            self._worlds[sample] = Run(State(world))
            self.effort += _COST_OF_A_WORLD
        return self._worlds[sample]

    def _play_out(self, run: Run, way: tuple[Move, ...]) -> float:
        until_ms = self.view.clock_ms + self.horizon_ms
        for move in way:
            if not run.outcome:
                run = self._step(run, move).run
        play = expert.taking_over(self.blackboard_after(chain_text(way[0])))
        for _ in range(self.horizon_ms // _MS_A_TURN):
            if run.outcome or (run.view.clock_ms >= until_ms and not run.view.job.done):
                break
            move = play(run.view, run.menu)
            is_idle = move == WAIT and not any(moment.danger for moment in run.view.timeline)
            run = self._idle(run) if is_idle else self._step(run, move).run
        return evaluator.chance_in(run)

    def _idle(self, run: Run) -> Run:
        """Waits for a few Phases without asking the expert, or until something happens."""
        for _ in range(_IDLE_PHASES):
            step = self._step(run, WAIT, with_events=True)
            run = step.run
            if step.events or run.outcome:
                break
        return run

    def _step(self, run: Run, move: Move, *, with_events: bool = False) -> Step:
        step = run.play(*as_chain(move), with_events=with_events)
        placed = dict(run.world.each(Place))
        rivals = sum(rival in placed for rival, _ in run.world.each(Contract))
        self.effort += len(placed) - len(run.world.each(Standby)) + _MORE_FOR_A_RIVAL * rivals
        return step


def blackboard_of(view: View, past: Sequence[PastAction] = ()) -> Blackboard:
    """A blackboard for joining a run late: it knows what has been tried, at whatever pace, and has no plans."""
    tried = Counter[str]()
    for system, action in (each for each in past if each.action != WAIT.text):
        unpaced, _, last_word = action.rpartition(" ")
        tried[try_key(system, unpaced if last_word in content.rules().paces else action)] += 1
    return Blackboard(tried, line=view.line, keeps_its_gear=True)
