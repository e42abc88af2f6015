"""A drill's solution, played on the run screen a decision at a time."""

from collections.abc import Iterable
from functools import partial
from itertools import groupby

from netrunner.netgen.options import RunOptions
from netrunner.protocol.actions import WAIT
from netrunner.protocol.view import SystemView
from netrunner.session import macros
from netrunner.session.game import Game
from netrunner.session.practice import drills
from netrunner.text.vocabulary import reword
from netrunner.ui.tui.bindings import LEFT_RIGHT, Offer
from netrunner.ui.tui.navigation import StartRun
from netrunner.ui.tui.panes.controls import draw_controls, draw_lesson
from netrunner.ui.tui.run_ui import RunUI
from netrunner.ui.tui.screens.stage_page import StagePage
from netrunner.ui.tui.sight import Sight
from netrunner.ui.tui.targets import Target, deckers_in, targets_inside

_STEPS = {"left": -1, "right": 1, "toggle": 1, "confirm": 1}


class SolutionPage(StagePage):
    kind = "solution"

    def __init__(self, options: RunOptions) -> None:
        super().__init__()
        drill = drills.drill_of(options)
        assert drill is not None
        self._options, self._drill = options, drill
        actions = [step.action for step in drills.follow_script(Game.unsaved(options).run, drill.solution)]
        numbered = groupby(enumerate(actions), key=lambda pair: pair[1] == WAIT.text or -1 - pair[0])
        self._decisions = [[action for _, action in group] for _, group in numbered]
        self._go_to(0)

    def sight(self) -> Sight:
        self._ui.appearance = self.appearance
        action = self._decisions[self._shown][0]
        for card in self._ui.hand.cards:
            if card.item.option and card.item.option.text == action:
                self._ui.hand.focus(card.digit)
        return self._ui.sight()

    @property
    def system_here(self) -> SystemView:
        return self._ui.view.here

    def paint(self) -> None:
        actions, count = self._decisions[self._shown], len(self._decisions)
        next_up = actions[0] if len(actions) == 1 else f"wait {len(actions)} Phases"
        note = self._drill.moral if self._shown == count - 1 else self._drill.teaches
        caption = f"Solution, {self._shown + 1} of {count}: {next_up}. {reword(note)}"
        self.show_banner(draw_lesson(self._ui, self.app.size.width, caption))
        self.show_sight(self.sight())
        self.controls.show(partial(draw_controls, self._ui))

    def footer_keys(self) -> Iterable[Offer]:
        return (LEFT_RIGHT, "step"), "next-pane", ("practise", "try it"), ("quit", "back")

    def press(self, command: str) -> None:
        if command in _STEPS:
            self._go_to(max(0, min(len(self._decisions) - 1, self._shown + _STEPS[command])))
        elif command == "practise":
            self.go(StartRun(self._options))
        elif not self.steer(command):
            super().press(command)

    def _go_to(self, decision: int) -> None:
        ui = RunUI(Game.unsaved(self._options), set(), has_hints=False)
        for actions in self._decisions[:decision]:
            told_before = len(ui.game.history)
            for action in actions:
                ui.do(macros.sequence(action))
            ui.news_from = told_before
        _point_at(ui, self._decisions[decision][0])
        self._shown, self._ui = decision, ui


def _point_at(ui: RunUI, action: str) -> None:
    """Points the cursor at an action's target, so that a card shows its odds."""
    view, (verb, *named) = ui.view, action.partition(" + ")[0].split()
    inside = targets_inside(view.here, deckers_in(view, view.at))
    programs = [Target("deck", view.at, name) for name in named[:1] if verb == "run"]
    systems = [Target("system", system.name) for system in view.systems if system.name in named]
    if targets := [*(each for each in inside if each.name in named and verb != "go"), *systems, *programs]:
        ui.cursor.point_at(targets[0])
