"""The run: keys and clicks become commands on the desk."""

from collections.abc import Hashable
from time import monotonic
from typing import TYPE_CHECKING

from netrunner.host import Game, requests
from netrunner.protocol.actions import RefusedError
from netrunner.tui import errands
from netrunner.tui.aside import Aside, bar
from netrunner.tui.commands import BY_KEY, MOVES
from netrunner.tui.desk import Desk
from netrunner.tui.layout import RunLayout
from netrunner.tui.prompt import Prompt
from netrunner.tui.rows import Block
from netrunner.tui.screens.page import Page
from netrunner.tui.targets import Target

if TYPE_CHECKING:
    from netrunner.training.coach.hints import Hint

REACTION_S = 0.15
"""A key pressed this soon after danger showed was pressed without seeing it."""
_TICK_S = 0.5


class RunPage(Page):
    def __init__(self, game: Game, hints_seen: set[str]) -> None:
        super().__init__()
        self.desk = Desk(game, hints_seen)
        self._panes = RunLayout(self.desk)
        self._prompt: Prompt | None = None
        self._unseen_until = 0.0
        self._last_key = ""
        self._thinking: Aside[Hint] | None = None

    def on_mount(self) -> None:
        if self.desk.game.race:
            self.set_interval(_TICK_S, self.redraw)

    def draw(self, width: int, height: int) -> Block:
        if self._thinking:
            self.desk.notice = f"The coach is thinking {bar(self._thinking.share, 12)} Any key stops it."
        return self._panes.draw(width, height, self._prompt)

    def press(self, key: str, typed_at: float) -> None:
        desk, command = self.desk, BY_KEY.get(key)
        if self._thinking:
            self._thinking.cancel()
            self._thinking, desk.notice = None, ""
            return
        acts = key == "enter" if self._prompt else command is not None and command.acts
        if acts and typed_at < self._unseen_until:
            desk.notice = "New danger: a key that you typed ahead was dropped."
            return
        desk.notice, desk.met_danger = "", False
        if key != self._last_key:
            desk.withdraw_question()
        self._last_key = key
        advised, desk.advised = desk.advised, None
        if advised and key == "enter":
            desk.do(errands.in_turn(advised))
        elif self._prompt:
            self._edit(self._prompt, key)
        elif command:
            self._command(command.name, key)
        self._move_on()

    def _move_on(self) -> None:
        desk = self.desk
        if self.game_app.game is not desk.game:
            return
        if desk.game.outcome:
            self.game_app.show_ending(desk.game)
        elif desk.is_left_behind:
            desk.game.notice = f"Net {desk.game.net + 1}. Your Body and your deck are as you left them."
            self.game_app.play(desk.game)
        elif desk.met_danger:
            self._unseen_until = monotonic() + REACTION_S

    def click(self, hit: Hashable, clicked_at: float) -> None:
        if isinstance(hit, Target):
            self.desk.cursor.point_at(hit)
        elif self._prompt is None:
            self.press(str(hit), clicked_at)

    def paste(self, text: str) -> None:
        if self._prompt:
            self._prompt.type(text.strip())

    def _command(self, name: str, key: str) -> None:
        desk, view = self.desk, self.desk.view
        match name:
            case "move":
                desk.cursor.move(view, *MOVES[key])
            case "pane":
                desk.cursor.next_pane(1 if key == "tab" else -1)
            case "pick":
                desk.pick(int(key) - 1)
            case "find_self" | "deck":
                desk.cursor.point_at(Target("deck" if name == "deck" else "system", view.at))
            case "prompt":
                self._prompt = Prompt(desk.game.run)
            case "briefing" | "messages" | "explain":
                self.app.push_screen(self._reading(name))
            case "hint" | "rewind":
                turns = sum(map(len, desk.game.recording.decisions[-1:]))
                self._ask(requests.AskForHint() if name == "hint" else requests.Rewind(turns or 1, fresh=key == "U"))
            case "restart" | "leave" | "quit":
                {"restart": self._restart, "leave": self.game_app.leave, "quit": self.app.exit}[name]()
            case _:
                getattr(desk, name)()

    def _restart(self) -> None:
        from netrunner.host import races

        game = self.desk.game
        if game.race is None:
            self.desk.notice = "Only a race restarts." + " Jack out, and the debrief offers this seed again." * (
                not game.career
            )
        elif len(game.recording.pages) > 1 or game.net:
            self.desk.attempt(lambda: self.game_app.play(races.again(game)))

    def _ask(self, request: requests.AskForHint | requests.Rewind, *, is_typed: bool = False) -> None:
        desk, game = self.desk, self.desk.game
        if game.career:
            desk.notice = "A career has no hints and no rewinds."
            return
        if game.run.is_ranked and not is_typed and not desk.is_sure("That makes this run practice, and unranked."):
            return
        if isinstance(request, requests.AskForHint):
            self._thinking = Aside(self, game.think, self._show_hint, self.redraw)
        elif desk.attempt(lambda: game.rewind(request.turns, fresh=request.fresh)):
            # The map never shrinks, so the page is made again.
            self.game_app.play(game)

    def _show_hint(self, hint: "Hint") -> None:
        self._thinking = None
        self.desk.take_hint(hint)

    def _take_typed(self, text: str) -> bool:
        try:
            request = requests.parse(text)
        except RefusedError:
            request = None
        if request:
            self._ask(request, is_typed=True)
        return request is not None or self.desk.type_action(text)

    def _reading(self, name: str) -> Page:
        # None of these is needed to reach the first screen of a run.
        from netrunner.tui.screens.briefing import BriefingPage
        from netrunner.tui.screens.codex import CodexPage
        from netrunner.tui.screens.messages import MessagesPage

        if name == "messages":
            return MessagesPage(self.desk.game.history)
        return BriefingPage(self.desk) if name == "briefing" else CodexPage.about(self.desk)

    def _edit(self, prompt: Prompt, key: str) -> None:
        if key == "escape" or (key in ("backspace", "enter") and not prompt.text):
            self._prompt = None
        elif key == "enter":
            self._prompt = None if self._take_typed(prompt.meant) else prompt
        elif key == "tab":
            prompt.complete()
        elif key == "backspace":
            prompt.rub_out()
        elif key == "ctrl+u":
            prompt.text = ""
        elif len(key) == 1:
            prompt.type(key)
