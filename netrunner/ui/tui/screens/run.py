"""The run: keys and clicks become commands on the desk."""

from collections.abc import Callable, Hashable
from typing import TYPE_CHECKING

from netrunner.content.commands import ANYWHERE, commands
from netrunner.protocol.actions import RefusedError
from netrunner.protocol.view import SystemView
from netrunner.session import macros, requests
from netrunner.session.game import Game
from netrunner.ui.tui import cues
from netrunner.ui.tui.aside import Aside, bar
from netrunner.ui.tui.commands import MOVES
from netrunner.ui.tui.desk import Desk
from netrunner.ui.tui.layout import RunLayout
from netrunner.ui.tui.prompt import Prompt
from netrunner.ui.tui.rows import Block
from netrunner.ui.tui.screens.page import Page
from netrunner.ui.tui.targets import Target

if TYPE_CHECKING:
    from netrunner.ai.coach.hints import Hint

_TICK_S, _REHEARSE_AFTER_S = 1, 0.15
_HELP = ("hint", "rewind")


class RunPage(Page):
    kind, is_in_the_net = "run", True

    def __init__(self, game: Game, hints_seen: set[str]) -> None:
        super().__init__()
        self.desk = Desk(game, hints_seen)
        self._panes = RunLayout(self.desk)
        self._prompt: Prompt | None = None
        self._is_jacking_in = not game.run.view.clock_ms
        self._thinking: Aside[Hint] | None = None

    def on_mount(self) -> None:
        self.set_timer(_REHEARSE_AFTER_S, self.desk.game.rehearse)
        if self.desk.game.race:
            self.set_interval(_TICK_S, self.redraw)

    @property
    def is_typing(self) -> bool:
        return self._prompt is not None

    @property
    def system_here(self) -> SystemView:
        return self.desk.view.here

    def draw(self, width: int, height: int) -> Block:
        if self._is_jacking_in and self.app.screen is self:
            self._is_jacking_in = False
            self.show_motion(() if self.desk.view.clock_ms else cues.jacking_in())
        if self._thinking:
            self.desk.notice = f"The coach is thinking {bar(self._thinking.share, 12)} Any key stops it."
        return self._panes.draw(width, height, self._prompt)

    def take_key(self, key: str, typed_at: float) -> None:
        if self._thinking and self.game_app.preferences.keymap.command(self.kind, key) not in ANYWHERE.values():
            self._stop_thinking()
            self.redraw()
        else:
            super().take_key(key, typed_at)

    def _stop_thinking(self) -> None:
        if self._thinking:
            self._thinking.cancel()
            self._thinking, self.desk.notice = None, ""

    def type(self, text: str) -> None:
        assert self._prompt is not None
        self.desk.notice, self.desk.advised = "", None
        self._prompt.type(text)

    def offers(self, command: str) -> bool:
        game = self.desk.game
        return game.race is not None if command == "restart" else not (game.career and command.startswith(_HELP))

    def explanation(self) -> Page:
        from netrunner.ui.tui.screens.codex import CodexPage

        return CodexPage.about(self.desk)

    def press(self, command: str, typed_at: float) -> None:
        self._stop_thinking()
        if commands()[command.partition(" ")[0]].acts and self.game_app.guard.is_unseen(typed_at):
            self.desk.notice = "New danger: a key that you typed ahead was dropped."
        else:
            self._play(lambda: self._dispatch(command))

    def _dispatch(self, command: str) -> None:
        desk, number = self.desk, command.partition(" ")[2]
        advised, desk.advised = desk.advised, None
        if advised and command == "confirm":
            desk.do(macros.in_turn(advised))
        elif self._prompt:
            self._edit(self._prompt, command)
            if self._prompt is None:
                self.game_app.guard.stop_at_change()
        elif number:
            desk.pick(int(number))
        else:
            self._command(command)

    def _play(self, move: Callable[[], object]) -> None:
        """Makes a move on the desk, and shows what came of it."""
        desk, before = self.desk, self.desk.view
        desk.notice, desk.ending = "", macros.Ending()
        move()
        if desk.question:
            (text, go_ahead), desk.question = desk.question, None
            self.ask(text, lambda: self._play(go_ahead))
        if desk.view is not before and not desk.is_left_behind:
            self.show_motion(cues.turn(before, desk.view, desk.game.history[desk.news_from :]))
        self._move_on()

    def _move_on(self) -> None:
        desk, guard = self.desk, self.game_app.guard
        if self.game_app.game is not desk.game:
            return
        if desk.game.outcome:
            self.game_app.show_ending(desk.game)
        elif desk.is_left_behind:
            desk.game.notice = f"Net {desk.game.net + 1}. Your Body and your deck are as you left them."
            self.game_app.play(desk.game)
            guard.stop_at_danger()
        elif desk.ending.met_danger:
            guard.stop_at_danger()
        elif desk.ending.shortfall:
            guard.stop_at_warning()
        elif desk.ending.met_news:
            guard.stop_at_news()

    def say_key_is_held(self) -> None:
        if not (self.desk.notice or self.question):
            self.desk.notice = "Something is new. Let go of the key that you are holding, and look."
            self.redraw()

    def acts_on_click(self, hit: Hashable) -> bool:
        return not isinstance(hit, Target)

    def click(self, hit: Hashable, clicked_at: float) -> None:
        if isinstance(hit, Target):
            self.desk.cursor.point_at(hit)
        elif self._prompt is None and isinstance(hit, int):
            self.press(f"option {hit - 1}", clicked_at)

    def paste(self, text: str) -> None:
        """It goes to the prompt, where nothing of it is lost and nothing acts unread."""
        self._stop_thinking()
        self._prompt = self._prompt or Prompt(self.desk.game.run)
        self.type(text.strip())

    def _command(self, name: str) -> None:
        desk, cursor = self.desk, self.desk.cursor
        if name in MOVES:
            cursor.move(desk.view, *MOVES[name])
            return
        ways: dict[str, Callable[[], object]] = {
            "next-pane": lambda: cursor.next_pane(1),
            "last-pane": lambda: cursor.next_pane(-1),
            "find-self": lambda: cursor.point_at(Target("system", desk.view.at)),
            "deck": lambda: cursor.point_at(Target("deck", desk.view.at)),
            "next-opponent": desk.next_decker,
            "confirm": desk.confirm,
            "more": desk.more,
            "wait": desk.wait,
            "wait-on": desk.wait_for_next,
            "retry": desk.try_again,
            "pace": desk.next_pace,
            "chain": desk.toggle_chain,
            "rub-out": desk.take_back,
            "cancel": desk.drop_chain,
            "fall-back": desk.fall_back,
            "jack-out": desk.jack_out,
            "prompt": lambda: self.paste(""),
            "briefing": self._show_briefing,
            "messages": self._show_messages,
            "hint": lambda: self._ask(requests.AskForHint()),
            "rewind": lambda: self._rewind(fresh=False),
            "rewind-fresh": lambda: self._rewind(fresh=True),
            "restart": self._restart,
            "leave": self.game_app.leave,
            "quit": self.app.exit,
        }
        if name in ways:
            ways[name]()

    def _rewind(self, *, fresh: bool) -> None:
        self._ask(requests.Rewind(sum(map(len, self.desk.game.recording.decisions[-1:])) or 1, fresh=fresh))

    def _restart(self) -> None:
        from netrunner.session.racing import races

        game = self.desk.game
        if game.race is None:
            self.desk.notice = "Only a race restarts." + " Jack out, and the debrief offers this seed again." * (
                not game.career
            )
        elif len(game.recording.pages) > 1 or game.net:
            self.desk.attempt(lambda: self.game_app.play(races.again(game)))

    def _ask(self, request: requests.AskForHint | requests.Rewind, *, is_sure: bool = False) -> None:
        desk, game = self.desk, self.desk.game
        if game.career:
            desk.notice = "A career has no hints and no rewinds."
        elif game.run.state.is_ranked and not is_sure:
            desk.question = "That makes this run practice, and unranked.", lambda: self._ask(request, is_sure=True)
        elif isinstance(request, requests.AskForHint):
            self.game_app.guard.stop_at_warning()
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
            self._ask(request, is_sure=True)
        return request is not None or self.desk.type_action(text)

    def _show_briefing(self) -> None:
        from netrunner.ui.tui.screens.briefing import BriefingPage

        self.app.push_screen(BriefingPage(self.desk))

    def _show_messages(self) -> None:
        from netrunner.ui.tui.screens.messages import MessagesPage

        self.app.push_screen(MessagesPage(self.desk.game.history))

    def _edit(self, prompt: Prompt, command: str) -> None:
        if command == "cancel" or (command in ("rub-out", "confirm") and not prompt.text):
            self._prompt = None
        elif command == "confirm":
            self._prompt = None if self._take_typed(prompt.meant) else prompt
        elif command == "next-pane":
            prompt.complete()
        elif command == "rub-out":
            prompt.rub_out()
        elif command == "clear":
            prompt.text = ""
