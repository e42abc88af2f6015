"""A drill's solution, played on the run screen a decision at a time."""

from itertools import groupby

from netrunner.netgen.options import RunOptions
from netrunner.protocol.actions import WAIT
from netrunner.session import macros
from netrunner.session.game import Game
from netrunner.session.practice import drills, scripts
from netrunner.text.vocabulary import reword
from netrunner.ui.tui.cursor import LEAVING
from netrunner.ui.tui.panes.footer import footer
from netrunner.ui.tui.rows import Block
from netrunner.ui.tui.run_layout import RunLayout
from netrunner.ui.tui.run_ui import RunUI
from netrunner.ui.tui.screens.page import Page
from netrunner.ui.tui.targets import Target, deckers_in, targets_inside

_SOLUTION_KEYS = [("right", "next"), ("left", "back"), ("practise", "play it yourself"), ("quit", "leave")]


class SolutionPage(Page):
    """A drill's solution, played on the run screen a decision at a time."""

    kind, is_in_the_net = "solution", True

    def __init__(self, options: RunOptions) -> None:
        super().__init__()
        drill = drills.drill_of(options)
        assert drill is not None
        self._options, self._drill = options, drill
        actions = [step.action for step in scripts.follow(Game.unsaved(options).run, drill.solution)]
        numbered = groupby(enumerate(actions), key=lambda pair: pair[1] == WAIT.text or -1 - pair[0])
        self._decisions = [[action for _, action in group] for _, group in numbered]
        self._go_to(0)

    def draw(self, width: int, height: int) -> Block:
        actions, count = self._decisions[self._shown], len(self._decisions)
        next_up = actions[0] if len(actions) == 1 else f"wait {len(actions)} Phases"
        note = self._drill.moral if self._shown == count - 1 else self._drill.teaches
        caption = self.error or f"Solution, {self._shown + 1} of {count}: {next_up}. {reword(note)}"
        return [*self._panes.draw(width, height, None, caption)[:-1], footer(_SOLUTION_KEYS, width)]

    def press(self, command: str) -> None:
        if command in ("right", "toggle", "confirm", "left"):
            self._go_to(max(0, min(len(self._decisions) - 1, self._shown + (-1 if command == "left" else 1))))
        elif command == "practise":
            self.try_to(lambda: self.game_app.start(self._options))
        elif command in LEAVING:
            self.game_app.back()

    def _go_to(self, decision: int) -> None:
        """Replays from the start each time, since the map never shrinks."""
        ui = RunUI(Game.unsaved(self._options), set(), has_hints=False)
        for actions in self._decisions[:decision]:
            told_before = len(ui.game.history)
            for action in actions:
                ui.do(macros.sequence(action))
            ui.news_from = told_before
        _point_at(ui, self._decisions[decision][0])
        self._shown, self._panes = decision, RunLayout(ui)


def _point_at(ui: RunUI, action: str) -> None:
    """Points the cursor at an action's target, so that the menu shows its odds."""
    view, (verb, *named) = ui.view, action.partition(" + ")[0].split()
    inside = targets_inside(view.here, deckers_in(view, view.at))
    programs = [Target("deck", view.at, name) for name in named[:1] if verb == "run"]
    systems = [Target("system", system.name) for system in view.systems if system.name in named]
    if targets := [*(each for each in inside if each.name in named and verb != "go"), *systems, *programs]:
        ui.cursor.point_at(targets[0])
