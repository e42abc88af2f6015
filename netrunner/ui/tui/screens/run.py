"""The run: keys and clicks become commands to its `RunUI`."""

from collections.abc import Callable, Hashable

from textual.app import ComposeResult
from textual.widgets import Input

from netrunner.content.settings import ANYWHERE, commands
from netrunner.protocol.actions import RefusedError
from netrunner.protocol.view import SystemView
from netrunner.session import macros
from netrunner.session.controller import MacroResult
from netrunner.session.game import Game, HintRequest, RewindRequest, parse_request
from netrunner.session.racing import races
from netrunner.text.codex import Entry
from netrunner.ui.tui import motion
from netrunner.ui.tui.cursor import MOVES, Target
from netrunner.ui.tui.cursor_help import entry_under_cursor
from netrunner.ui.tui.navigation import LeaveRun, Play, ShowBriefing, ShowEnding
from netrunner.ui.tui.rows import Block
from netrunner.ui.tui.run_layout import RunLayout
from netrunner.ui.tui.run_ui import Prompt, RunUI
from netrunner.ui.tui.screens.canvas_page import CanvasPage
from netrunner.ui.tui.screens.reading import MessagesPage
from netrunner.ui.tui.widgets.action_prompt import ActionPrompt

_TICK_S = 1
_HELP = ("hint", "rewind")


class RunPage(CanvasPage):
    kind, is_in_the_net = "run", True

    def __init__(self, game: Game, hints_seen: set[str], typed_actions: list[str]) -> None:
        super().__init__()
        self.ui = RunUI(game, hints_seen)
        self._panes = RunLayout(self.ui)
        self._prompt = ActionPrompt(self._completed, typed_actions)
        self._is_jacking_in = not game.run.view.clock_ms

    def on_mount(self) -> None:
        if self.ui.game.race:
            self.set_interval(_TICK_S, self.redraw)

    def body(self) -> ComposeResult:
        yield from super().body()
        yield self._prompt

    @property
    def system_here(self) -> SystemView:
        return self.ui.view.here

    def draw(self, width: int, height: int) -> Block:
        if self._is_jacking_in and self.app.screen is self:
            self._is_jacking_in = False
            self.show_motion(() if self.ui.view.clock_ms else motion.for_jacking_in())
        if self._prompt.is_open:
            return self._panes.draw(width, height - 1, self._typed(self._prompt.text))
        return self._panes.draw(width, height, None)

    def takes_key(self, key: str) -> bool:
        if self.is_working and self.preferences.keymap.command(self.kind, key) not in ANYWHERE.values():
            self.stop_work()
            return True
        return False

    def offers(self, command: str) -> bool:
        game = self.ui.game
        if command == "restart":
            return game.race is not None
        return not (game.options.career and command.startswith(_HELP))

    def help_entry(self) -> Entry:
        return entry_under_cursor(self.ui)

    def press(self, command: str) -> None:
        self.stop_work()
        self._unless_unseen(command, lambda: self._dispatch(command))

    def _unless_unseen(self, command: str, move: Callable[[], object]) -> None:
        if commands()[command.partition(" ")[0]].acts and self.is_input_unseen:
            self.ui.notice = "New danger: a key that you typed ahead was dropped."
        else:
            self._play(move)

    def _dispatch(self, command: str) -> None:
        ui, number = self.ui, command.partition(" ")[2]
        advised, ui.advised = ui.advised, None
        if self._prompt.is_open:
            return
        if advised and command == "confirm":
            ui.do(macros.sequence(advised))
        elif number:
            ui.pick(int(number))
        else:
            self._command(command)

    def _play(self, move: Callable[[], object]) -> None:
        """Makes a move, and shows what came of it."""
        ui, before = self.ui, self.ui.view
        ui.notice, ui.result = "", MacroResult()
        move()
        if ui.question:
            (text, go_ahead), ui.question = ui.question, None
            self.ask(text, lambda: self._play(go_ahead))
        if ui.view is not before and not ui.is_left_behind:
            self.show_motion(motion.for_turn(before, ui.view, ui.game.history[ui.news_from :]))
        self._move_on()

    def _move_on(self) -> None:
        ui, guard = self.ui, self.guard
        if self.is_leaving:
            return
        if ui.game.outcome:
            self.go(ShowEnding(ui.game))
        elif ui.is_left_behind:
            ui.game.notice = f"Net {ui.game.net + 1}. Your Body and your deck are as you left them."
            self.go(Play(ui.game))
            guard.stop_at_danger()
        elif ui.result.met_danger:
            guard.stop_at_danger()
        elif ui.result.shortfall:
            guard.stop_at_warning()
        elif ui.result.met_news:
            guard.stop_at_news()

    def say_key_is_held(self) -> None:
        if not (self.ui.notice or self.question):
            self.ui.notice = "Something is new. Let go of the key that you are holding, and look."
            self.redraw()

    def acts_on_hit(self, hit: Hashable) -> bool:
        return not isinstance(hit, Target)

    def click(self, hit: Hashable) -> None:
        if isinstance(hit, Target):
            self.ui.cursor.point_at(hit)
        elif isinstance(hit, int):
            self.press(f"option {hit - 1}")

    def paste(self, text: str) -> None:
        """Pasted text goes to the prompt, so that none of it acts until the player confirms it."""
        self.stop_work()
        self._prompt.open(text)

    def _command(self, name: str) -> None:
        ui, cursor = self.ui, self.ui.cursor
        if name in MOVES:
            cursor.move(ui.view, *MOVES[name])
            return
        ways: dict[str, Callable[[], object]] = {
            "next-pane": lambda: cursor.next_pane(1),
            "last-pane": lambda: cursor.next_pane(-1),
            "find-self": lambda: cursor.point_at(Target("system", ui.view.at)),
            "deck": lambda: cursor.point_at(Target("deck", ui.view.at)),
            "next-opponent": ui.next_decker,
            "confirm": ui.confirm,
            "more": ui.more,
            "wait": ui.wait,
            "wait-on": ui.wait_for_next,
            "retry": ui.try_again,
            "pace": ui.next_pace,
            "chain": ui.toggle_chain,
            "rub-out": ui.take_back,
            "cancel": ui.drop_chain,
            "fall-back": ui.fall_back,
            "jack-out": ui.jack_out,
            "prompt": lambda: self.paste(""),
            "briefing": lambda: self.go(ShowBriefing(ui)),
            "messages": lambda: self.app.push_screen(MessagesPage(ui.game.history)),
            "hint": lambda: self._request(HintRequest()),
            "rewind": lambda: self._rewind(fresh=False),
            "rewind-fresh": lambda: self._rewind(fresh=True),
            "restart": self._restart,
            "leave": lambda: self.go(LeaveRun()),
            "quit": self.app.exit,
        }
        if name in ways:
            ways[name]()

    def _rewind(self, *, fresh: bool) -> None:
        self._request(RewindRequest(sum(map(len, self.ui.game.replay.decisions[-1:])) or 1, fresh=fresh))

    def _restart(self) -> None:
        game = self.ui.game
        if game.race is None:
            advice = "" if game.options.career else " Jack out, and the debrief offers this seed again."
            self.ui.notice = f"Only a race restarts.{advice}"
        elif len(game.replay.main_line) > 1 or game.net:
            self.ui.attempt(lambda: self.go(Play(races.again(game))))

    def _request(self, request: HintRequest | RewindRequest, *, is_sure: bool = False) -> None:
        ui, game = self.ui, self.ui.game
        if game.options.career:
            ui.notice = "A career has no hints and no rewinds."
        elif game.run.state.is_ranked and not is_sure:
            ui.question = "That makes this run practice, and unranked.", lambda: self._request(request, is_sure=True)
        elif isinstance(request, HintRequest):
            self.guard.stop_at_warning()
            self.start_work(game.think, ui.take_hint, "The coach is thinking. Any key stops it.")
        elif ui.attempt(lambda: game.rewind(request.turns, fresh=request.fresh)):
            # The map never shrinks, so the page is made again.
            self.go(Play(game))

    def _take_typed(self, text: str) -> bool:
        try:
            request = parse_request(text)
        except RefusedError:
            request = None
        if request:
            self._request(request, is_sure=True)
        return request is not None or self.ui.type_action(text)

    def _typed(self, text: str) -> Prompt:
        prompt = Prompt(self.ui.game.run)
        prompt.type(text)
        return prompt

    def _completed(self, text: str) -> str:
        prompt = self._typed(text)
        prompt.complete()
        return prompt.text

    def on_input_changed(self) -> None:
        self.ui.notice, self.ui.advised = "", None

    def on_input_submitted(self, event: Input.Submitted) -> None:
        def send() -> None:
            if self._take_typed(self._typed(event.value).meant):
                self._prompt.action_close()

        self._unless_unseen("confirm", send)

    def on_action_prompt_closed(self) -> None:
        self.guard.stop_at_change()
