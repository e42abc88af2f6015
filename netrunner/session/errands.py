"""Errands: an action together with the chores that it needs, such as walking, loading a spare or cracking a file."""

from collections.abc import Iterator
from functools import cached_property
from itertools import takewhile
from typing import TypeAlias

from attrs import evolve, frozen

from netrunner import content
from netrunner.ai.run import Run
from netrunner.protocol.actions import NORMAL_PACE, Action
from netrunner.protocol.options import Menu, Option
from netrunner.protocol.routes import barring
from netrunner.protocol.view import FLOOR, IceView, SystemView, View
from netrunner.rules.knowledge import supposing
from netrunner.session import macros
from netrunner.session.game import Game
from netrunner.session.macros import BlockedError, Journey
from netrunner.text.options import option_label

Steps: TypeAlias = tuple[Option, ...]

_MOST_STEPS = 7
_PLAIN_ODDS = 0.7
_PLAIN_NOTES = ("evidence", "miss-evidence", "as", "as-admin", "mod", "free-move")


@frozen
class Errand:
    first: Steps
    option: Option
    """As it will be offered once the first steps are done."""
    loads: str | None = None
    """The program that it fetches, and then loads."""
    start_ms: int = 0
    """It waits until then, once the first steps are done."""
    login: Option | None = None
    """What opens the login of the system that it calls, where that leaves nothing to choose."""

    @property
    def time_ms(self) -> int:
        return sum(step.time_ms for step in (*self.first, self.option, self.login) if step)

    @property
    def macro(self) -> Journey:
        action = self.option.action
        goal = action.target if action.verb == "go" and action.target else option_label(self.option)
        return Journey(goal, self.option.text, self._start, self.see_through, self.time_ms)

    def _start(self, game: Game) -> Iterator[str]:
        for step in self.first:
            told = len(game.history)
            yield step.text
            yield from macros.until_done(game, step.action)
            names = step.action.verb, step.action.program
            rolls = (each.roll for each in game.history[told:] if each.facts.get("what") in names)
            if any(roll and roll.mine and not roll.success for roll in rolls):
                raise BlockedError(f"{option_label(step)} missed")
        while game.run.view.clock_ms < self.start_ms:
            yield "wait"
        yield self.option.text

    def see_through(self, game: Game) -> Iterator[str]:
        """To its result: until a corroding gate dies, and on through a gate that has opened."""
        action = self.option.action
        yield from macros.until_done(game, action)
        if self.option.about == "ice":
            while content.can_work_as(action.program, "corrodes") and _dies_in_peace(game.run.view, action.target):
                yield "wait"
            yield from macros.through(game, action.target or "")
        if self.login and (login := _plain_login(game.run, game.run.view.here)) and login.action == self.login.action:
            yield login.text
            yield from macros.until_done(game, login.action)
        if self.loads and (load := game.run.menu.find("load", self.loads, None)) and not load.blocked:
            yield load.text


def _dies_in_peace(view: View, name: str | None) -> bool:
    """Whether it is a corroding gate, and nothing dangerous comes before it dies."""
    piece, before = view.here.piece(name), takewhile(lambda each: each.kind != "corrode", view.timeline)
    return bool(piece and piece.corroding and piece.guards) and not any(each.danger for each in before)


def _known_gate(system: SystemView) -> IceView | None:
    """The one gate on its login, if its wires have been read."""
    gates = barring(system, FLOOR)
    return gates[0] if len(gates) == 1 and gates[0].mapped and not gates[0].corroding else None


def _plain_login(run: Run, system: SystemView) -> Option | None:
    """The key, where it sets nothing off; or else a likely guess, at a login with no wires on the way to the job."""
    if (gate := _known_gate(system)) is None:
        return None
    programs = () if gate.wires or system.name == run.view.job.system else content.programs_that("guesses-passwords")
    guesses = (run.menu.find("run", name, gate.name) for name in programs)
    for option in filter(None, (run.menu.find("unlock", None, gate.name), *guesses)):
        is_likely = option.working is None or (option.odds or 0) >= _PLAIN_ODDS
        is_quiet = not option.firings and all(note.kind in _PLAIN_NOTES for note in option.notes)
        if is_likely and is_quiet and not option.blocked:
            return option
    return None


class Choices:
    """What the player can do at one turn, with the spares that he could load. In a chain nothing is folded."""

    def __init__(
        self,
        run: Run,
        pace: str = NORMAL_PACE,
        chain: str | None = None,
        view: View | None = None,
        *,
        is_routed: bool = False,
    ) -> None:
        self.view, self.is_chaining = view or run.view, chain is not None
        self.is_routed = is_routed
        """It is a race on a net that the player knows."""
        self._run, self.pace, self._chain = run, pace, chain
        self._runs: dict[Steps, Run] = {(): run}
        self._menus: dict[tuple[Steps, str], Menu] = {}

    @cached_property
    def options(self) -> Steps:
        """A spare's launches come before those of an improvised copy."""
        is_usual = self.pace == NORMAL_PACE and not self._chain
        own = self._run.options if is_usual else self._run.options_at(self.pace, self._chain or "")
        return *self._from_spares, *own

    @cached_property
    def _from_spares(self) -> dict[Option, Option]:
        """Each launch of a spare, with the load that it needs."""
        slotted = {slot.program for slot in self.view.deck.programs if slot.state != "spare"}
        loads = [] if self.is_chaining else [each for each in self._run.menu.of("load") if each.about == "deck"]
        return {
            launch: load
            for load in loads
            if not load.blocked and load.action.program not in slotted
            for launch in self._of((load,), Action("run", load.action.program, pace=self.pace))
        }

    def find(self, text: str) -> Option | None:
        return next((option for option in self.options if option.text == text), None)

    def errand(self, option: Option, *first: Action, pace: str | None = None) -> Errand | None:
        """After the actions `first`, and at another pace if one is given. None if no chore would unblock it."""
        load = self._from_spares.get(option)
        if not (option.blocked or first or load or pace):
            return Errand((), option)
        steps: Steps | None = None if self.is_chaining else (load,) if load else ()
        for action in (*first, option.action.at_pace(pace or option.action.pace)):
            steps = None if steps is None else self._lead_up(steps, action)
        return Errand(steps[:-1], steps[-1]) if steps else None

    def unseen(self, call: Option) -> Errand | None:
        """A call to a watched system, with a profile tailored and a Disguise raised as need be."""
        system = self.view.system(call.action.target or "")
        able = (each for each in self.view.deck.programs if content.can_work_as(each.program, "disguises"))
        slots = sorted((each for each in able if each.carried), key=lambda each: each.state != "up")
        if (
            not slots
            or (system.profiled and slots[0].state == "up")
            or all(note.kind != "watched" for note in call.notes)
        ):
            return None
        first = [] if system.profiled else [Action("tailor", target=system.name)]
        first += [Action("load", slots[0].program)] if slots[0].state == "spare" else []
        first += [] if slots[0].state == "up" else [Action("run", slots[0].program)]
        return self.errand(call, *first)

    def logging_in(self, call: Errand) -> Errand | None:
        """The same call, with its login opened too, where that is a formality."""
        system = self.view.system(call.option.action.target or "")
        if self.is_chaining or macros.step_warning(call.option) or not _known_gate(system):
            return None
        login = _plain_login(self._after((*call.first, call.option)), system)
        return evolve(call, login=login) if login else None

    def _lead_up(self, steps: Steps, action: Action) -> Steps | None:
        option = next((each for each in self._of(steps, action) if each.action == action), None)
        if option is None or len(steps) > _MOST_STEPS:
            return None
        if option.blocked is None:
            return None if option.about == "slot" else (*steps, option)
        chores = {
            "elsewhere": Action("go", target=option.blocked.name),
            "needs-up": Action("run", option.blocked.name),
            "snared": Action("struggle"),
            "protected": Action("crack", target=action.target),
        }
        if (chore := chores.get(option.blocked.kind)) is None:
            return None
        spare = next((load for each, load in self._from_spares.items() if each.action == chore), None)
        ready = self._lead_up((*steps, spare) if spare else steps, chore)
        return ready and self._lead_up(ready, action)

    def _of(self, steps: Steps, like: Action) -> Steps:
        """The options of an action's verb and program, as they would be after some steps."""
        program = like.program if like.verb == "run" else None
        if (steps, like.pace) not in self._menus:
            run = self._after(steps)
            self._menus[steps, like.pace] = run.menu if like.pace == NORMAL_PACE else run.state.menu(like.pace)
        return self._menus[steps, like.pace].of(like.verb, program)

    def _after(self, steps: Steps) -> Run:
        if steps not in self._runs:
            state = self._after(steps[:-1]).state
            self._runs[steps] = Run(state.at(supposing.after(state.world, state.player, steps[-1])))
        return self._runs[steps]
