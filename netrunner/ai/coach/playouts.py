"""Short playouts in imagined worlds, and the difference that they show between two ways to go on."""

from collections.abc import Sequence
from copy import deepcopy
from functools import cached_property
from statistics import fmean, variance

from attrs import frozen

from netrunner.ai.bots import expert, novice
from netrunner.ai.coach import evaluator
from netrunner.ai.coach.determinize import imagine
from netrunner.ai.coach.policy import overruled
from netrunner.ai.planner import routes
from netrunner.ai.planner.situation import JACK_OUT, WAIT, Doctrine, Notebook, Situation
from netrunner.ai.run import Run
from netrunner.protocol.actions import RefusedError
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
_DOZE = 2
"""Phases that a playout waits on, unasked, while nothing happens."""
_USUAL_SPREAD, _ITS_WEIGHT = 0.08, 2
"""What the spread is taken to be until playouts show it, so that a few that agree by luck prove nothing."""
_SURE = 1.65
"""Standard errors: one chance in twenty of so large a gap, where there is none."""
_HEATS = (-1, -2)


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
        count = len(self.samples)
        seen = variance(self.samples) * (count - 1) if count > 1 else 0.0
        return float(
            ((seen + _ITS_WEIGHT * _USUAL_SPREAD**2) / (max(count, 1) - 1 + _ITS_WEIGHT) / max(count, 1)) ** 0.5
        )

    @property
    def is_real(self) -> bool:
        return self.mean > _SURE * self.error


class Position:
    """A turn as the player has it. Effort is counted in moves and not in seconds, so advice never varies."""

    def __init__(self, view: View, menu: Menu, notebook: Notebook, *, is_generated: bool = True) -> None:
        self.view, self.menu = view, menu
        self._horizon_ms = NEAR_MS
        self.effort = 0
        self.notebook, self._is_generated = notebook, is_generated
        self._worlds: dict[int, Run] = {}
        self._values: dict[tuple[tuple[str, ...], int], float | None] = {}

    @cached_property
    def now(self) -> Situation:
        return Situation(self.view, self.menu, deepcopy(self.notebook))

    @cached_property
    def chance(self) -> float:
        return evaluator.chance(self.now)

    @cached_property
    def usual(self) -> tuple[str, Doctrine | None]:
        """The expert's action, and why."""
        return expert.choose(self.now)

    @cached_property
    def challengers(self) -> tuple[str, ...]:
        """Falling back, pressing on, and standing still. There are none when nothing threatens."""
        now, view = self.now, self.view
        if not (view.traces or view.located or any(each.danger for each in view.timeline)):
            return ()
        ways = routes.step_back(now) if len(view.line) > 1 else WAIT, novice.bot("")(view, self.menu), WAIT
        open_now = (way for way in dict.fromkeys(ways) if way and now.can(way) and (way != JACK_OUT or view.job.done))
        return tuple(way for way in open_now if way != self.usual[0])

    def notebook_after(self, action: str) -> Notebook:
        if action == self.usual[0]:
            return deepcopy(self.now.notebook)
        return overruled(self.notebook, self.now.notebook, self.view, action)

    def look(self, horizon_ms: int) -> None:
        """Sets how far playouts go from now on."""
        self._horizon_ms = horizon_ms

    def likeliest(self, actions: Sequence[str]) -> str:
        """By playouts that no gap uses, so that the winner's luck does not follow it there. The first wins a tie."""
        return max(actions, key=lambda action: sum(self._value((action,), sample) or 0 for sample in _HEATS))

    def widened(self, gap: Gap, better: tuple[str, ...], worse: tuple[str, ...]) -> Gap | None:
        """With one more pair of playouts, under the same dice. None if either way cannot be imagined."""
        first, second = (self._value(way, len(gap.samples)) for way in (better, worse))
        return None if first is None or second is None else Gap((*gap.samples, first - second))

    def _value(self, way: tuple[str, ...], sample: int) -> float | None:
        if (way, sample) not in self._values:
            try:
                self._values[way, sample] = self._play_out(self._imagined(sample), way)
            except RefusedError:
                self._values[way, sample] = None
        return self._values[way, sample]

    def _imagined(self, sample: int) -> Run:
        if sample not in self._worlds:
            self._worlds[sample] = Run(
                State(imagine(self.view, tuple(self.menu), sample, is_generated=self._is_generated))
            )
            self.effort += _COST_OF_A_WORLD
        return self._worlds[sample]

    def _play_out(self, run: Run, way: tuple[str, ...]) -> float:
        until_ms = self.view.clock_ms + self._horizon_ms
        for action in way:
            if run.outcome:
                break
            run, _ = self._step(run, action)
        play = expert.taking_over(self.notebook_after(way[0]))
        for _ in range(self._horizon_ms // _MS_A_TURN):
            if run.outcome or (run.view.clock_ms >= until_ms and not run.view.job.done):
                break
            action = play(run.view, run.menu)
            is_calm = not any(moment.danger for moment in run.view.timeline)
            run, is_quiet = self._step(run, action)
            for _ in range(_DOZE * (action == WAIT and is_calm)):
                if is_quiet and not run.outcome:
                    run, is_quiet = self._step(run, WAIT)
        return evaluator.chance_in(run)

    def _step(self, run: Run, action: str) -> tuple[Run, bool]:
        step = run.act(action)
        placed = dict(run.world.each(Place))
        rivals = sum(rival in placed for rival, _ in run.world.each(Contract))
        self.effort += len(placed) - len(run.world.each(Standby)) + _MORE_FOR_A_RIVAL * rivals
        return step.run, not step.events
