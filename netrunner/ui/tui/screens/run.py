"""The run: keys and clicks become commands to its `RunUI`."""

from collections.abc import Callable, Hashable, Iterable
from functools import cache, partial

from attrs import evolve
from textual import events
from textual.app import ComposeResult
from textual.geometry import Offset
from textual.widgets import Input

from netrunner.content.settings import ANYWHERE, commands, commands_on
from netrunner.protocol.actions import RefusedError
from netrunner.protocol.view import SystemView
from netrunner.session.controller import MacroResult
from netrunner.session.game import Game, HintRequest, RewindRequest, parse_request
from netrunner.session.racing import races
from netrunner.text.codex import Entry
from netrunner.text.narration import themed_text
from netrunner.ui.tui import completion, explanations
from netrunner.ui.tui.appearance import using_appearance
from netrunner.ui.tui.bindings import ARROWS, FooterKey, Offer
from netrunner.ui.tui.menus.items import MenuItem
from netrunner.ui.tui.navigation import LeaveRun, Play, ShowBriefing, ShowEnding, ShowMessages
from netrunner.ui.tui.panes.advice import draw_advice
from netrunner.ui.tui.panes.cards import Pick
from netrunner.ui.tui.panes.controls import HINT_MARK, draw_completions, draw_controls, draw_lesson, draw_remark
from netrunner.ui.tui.panes.outlook import Remark
from netrunner.ui.tui.panes.race_banner import RaceBanner
from netrunner.ui.tui.rows import Block
from netrunner.ui.tui.run_ui import RunUI
from netrunner.ui.tui.screens.stage_page import StagePage
from netrunner.ui.tui.sight import Sight
from netrunner.ui.tui.stage import motion
from netrunner.ui.tui.targets import Target
from netrunner.ui.tui.widgets.action_prompt import ActionPrompt

_TICK_S, _NEWS_READ = 1, 4
_HELP = ("hint", "rewind")
_RACING = ("pace", "chain")
_PROMPT_KEYS = (("next-pane", "complete"), ("up", "history"), ("confirm", "do"), ("cancel", "back"))
_HINT_KEYS = (("confirm", "play the first step"), "next-pane", ("cancel", "back to the cards"))
_CHAIN_KEYS: tuple[Offer, ...] = (
    *(("option", "add"), ("confirm", "send"), ("rub-out", "take back"), ("chain", "drop")),
    *("preview", "more", "next-pane", "pace", "help"),
)


class RunPage(StagePage):
    kind = "run"

    def __init__(self, game: Game, hints_seen: set[str], typed_actions: list[str], *, has_hints: bool = True) -> None:
        super().__init__()
        self.ui = RunUI(game, hints_seen, has_hints=has_hints)
        self._race = RaceBanner(game) if game.race else None
        self._prompt = ActionPrompt(lambda text: completion.completed(game.run, text), typed_actions)
        self._is_jacking_in = not game.run.view.clock_ms

    def on_mount(self) -> None:
        if self._race:
            self.set_interval(_TICK_S, self.redraw)

    def body(self) -> ComposeResult:
        yield from super().body()
        yield self._prompt

    @property
    def system_here(self) -> SystemView:
        return self.ui.view.here

    def sight(self) -> Sight:
        return self.ui.sight(self._race.ghost_at() if self._race else None)

    def restyle(self) -> None:
        self.ui.wear(self.appearance)

    def paint(self) -> None:
        ui, width = self.ui, self.app.size.width
        if self._is_jacking_in:
            self._is_jacking_in = False
            self.show_motion(() if ui.view.clock_ms else motion.for_jacking_in())
        self.show_banner(self.draw_banner(width))
        if ui.advised is None and self.controls.styles.min_height:
            self.controls.styles.min_height = None
        if self._prompt.is_open:
            # The prompt lies over the last row.
            self.show_sight(
                evolve(self.sight(), item=None), lambda width: Remark([*draw_remark(ui, width).rows[:2], ()])
            )
            self.controls.show(partial(draw_completions, ui.view, completion.matches(ui.game.run, self._prompt.text)))
        elif advice := ui.advised:
            sight = self.sight()
            self.show_controls(partial(draw_advice, ui.view, advice, sight.item))
            self.show_sight(sight)
        elif ui.game.run.outcome:
            self.controls.show(lambda _width, _height: [])
            self.show_sight(evolve(self.sight(), item=None))
        else:
            self.controls.show(partial(draw_controls, ui))
            self.show_sight(self.sight(), self._remark)
            ui.is_hint_in_sight = HINT_MARK in self.outlook.text

    def draw_banner(self, width: int) -> Block:
        return self._race.draw(width) if self._race else draw_lesson(self.ui, width)

    def _remark(self, width: int) -> Remark:
        ui = self.ui
        news = map(themed_text, ui.game.history[ui.news_from :][-_NEWS_READ:])
        # The gauges up there are made of signs that mean something else on the map.
        words = self.status.text.encode("ascii", "ignore").decode()
        ui.look_for_a_lesson([self.controls.text, *news, self.stage.text, words, self.inspector.text])
        return draw_remark(ui, width)

    def footer_keys(self) -> Iterable[Offer]:
        if self._prompt.is_open:
            return _PROMPT_KEYS
        if self.ui.advised:
            return _HINT_KEYS
        game = self.ui.game
        return (
            _CHAIN_KEYS
            if self.ui.chain is not None
            else _usual_keys(
                is_practice=not game.run.state.is_ranked, is_race=bool(game.race), is_routed=self.ui.is_routed
            )
        )

    def takes_key(self, key: str) -> bool:
        if self.is_working and self.preferences.keymap.command(self.kind, key) not in ANYWHERE.values():
            self.stop_work()
            return True
        return False

    def offers(self, command: str) -> bool:
        game = self.ui.game
        if command in ("restart", "retrace"):
            return game.race is not None
        return not (game.options.career and command.startswith(_HELP))

    def help_entry(self) -> Entry:
        return explanations.help_entry(self.ui.view, self.ui.cursor.target, self.ui.hand.cards)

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
        if advised and command in ("confirm", "option 0"):
            ui.follow(advised)
        elif advised and command in ("next-pane", "last-pane"):
            ui.advised = advised
            self.steer(command)
        elif advised and (number or command == "cancel"):
            # The cards were out of sight, so a digit only brings them back.
            return
        elif number:
            ui.pick(int(number))
        elif not self.steer(command):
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
            self.show_turn(before, ui.view, ui.game.history[ui.news_from :])
        self.move_on()

    def move_on(self) -> None:
        ui, guard = self.ui, self.guard
        if self.is_leaving:
            return
        if ui.game.outcome:
            self.end()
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

    def end(self) -> None:
        self.go(ShowEnding(self.ui.game))

    def look_afresh(self) -> None:
        """After a rewind, when the cursor may be on something that is no longer known."""
        self.go(Play(self.ui.game))

    def say_key_is_held(self) -> None:
        if not (self.ui.notice or self.question):
            self.ui.notice = "Something is new. Let go of the key that you are holding, and look."
            self.redraw()

    def acts_on_click(self, at: Offset) -> bool:
        return self._is_in_focus(hit) if isinstance(hit := self.hit_at(at), Pick) else super().acts_on_click(at)

    def click(self, hit: Hashable) -> None:
        """A card is previewed before it is played. Where the pointer can hover, that has happened already."""
        if isinstance(hit, Pick) and self._is_in_focus(hit):
            self.press(f"option {hit.digit}")
        elif isinstance(hit, Pick):
            self.ui.hand.focus(hit.digit)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        hit = self.controls.hit_at(event.screen_offset) if self.controls.region.contains(*event.screen_offset) else None
        if isinstance(hit, Pick) and not (self._is_in_focus(hit) or self.question):
            self.ui.hand.focus(hit.digit)
            self.redraw()

    def _is_in_focus(self, pick: Pick) -> bool:
        return (card := self.ui.hand.focused) is not None and card.digit == pick.digit

    def _list_actions(self) -> None:
        # The palette's widgets are slow to load, and most runs never need them.
        from netrunner.ui.tui.action_list import lines_for, provider_of
        from netrunner.ui.tui.command_palette import CommandsPalette

        def take(item: MenuItem) -> None:
            self._play(lambda: self.ui.take(item))
            self.redraw()

        with using_appearance(self.appearance):
            lines = lines_for(self.ui.view, self.ui.other_items)
        self.app.push_screen(
            CommandsPalette(self.preferences.keymap, provider_of(lines, take), "Search all that you can do")
        )

    def paste(self, text: str) -> None:
        """Pasted text goes to the prompt, so that none of it acts until the player confirms it."""
        self.stop_work()
        self._prompt.open(text)

    def _command(self, name: str) -> None:
        ui, cursor = self.ui, self.ui.cursor
        ways: dict[str, Callable[[], object]] = {
            "preview": lambda: ui.hand.focus_next(),
            "find-self": lambda: cursor.point_at(Target("system", ui.view.at)),
            "deck": lambda: cursor.toggle_deck(ui.view),
            "next-opponent": ui.next_decker,
            "confirm": ui.confirm,
            "more": self._list_actions,
            "wait": ui.wait,
            "wait-on": ui.wait_a_phase,
            "background": ui.toggle_background,
            "retry": ui.try_again,
            "retrace": ui.retrace,
            "pace": ui.next_pace,
            "chain": ui.toggle_chain,
            "rub-out": ui.take_back,
            "cancel": ui.cancel,
            "fall-back": ui.fall_back,
            "jack-out": ui.jack_out,
            "prompt": lambda: self.paste(""),
            "briefing": lambda: self.go(ShowBriefing(ui)),
            "messages": lambda: self.go(ShowMessages(ui.game.history)),
            "hint": lambda: self.request(HintRequest()),
            "rewind": lambda: self._rewind(fresh=False),
            "rewind-fresh": lambda: self._rewind(fresh=True),
            "restart": self._restart,
            "leave": lambda: self.go(LeaveRun()),
            "quit": self.app.exit,
        }
        if name in ways:
            ways[name]()

    def _rewind(self, *, fresh: bool) -> None:
        self.request(RewindRequest(sum(map(len, self.ui.game.replay.decisions[-1:])) or 1, fresh=fresh))

    def _restart(self) -> None:
        game = self.ui.game
        if game.race is None:
            advice = "" if game.options.career else " Jack out, and the debrief offers this seed again."
            self.ui.notice = f"Only a race restarts.{advice}"
        elif len(game.replay.main_line) > 1 or game.net:
            self.ui.attempt(lambda: self.go(Play(races.again(game))))

    def request(self, request: HintRequest | RewindRequest, *, is_sure: bool = False) -> None:
        ui, game = self.ui, self.ui.game
        if game.options.career:
            ui.notice = "A career has no hints and no rewinds."
        elif game.run.state.is_ranked and not is_sure:
            ui.question = "That makes this run practice, and unranked.", lambda: self.request(request, is_sure=True)
        elif isinstance(request, HintRequest):
            self.guard.stop_at_warning()
            self.start_work(game.think, ui.take_hint, "The coach is thinking. Any key stops it.")
        elif ui.attempt(lambda: game.rewind(request.turns, fresh=request.fresh)):
            self.look_afresh()

    def _take_typed(self, text: str) -> bool:
        try:
            request = parse_request(text)
        except RefusedError:
            request = None
        if request:
            self.request(request, is_sure=True)
        return request is not None or self.ui.type_action(text)

    def on_input_changed(self) -> None:
        self.ui.notice, self.ui.advised = "", None

    def on_input_submitted(self, event: Input.Submitted) -> None:
        def send() -> None:
            if self._take_typed(completion.meant(self.ui.game.run, event.value)):
                self._prompt.action_close()

        self._unless_unseen("confirm", send)

    def on_action_prompt_closed(self) -> None:
        self.guard.stop_at_change()


@cache
def _usual_keys(*, is_practice: bool, is_race: bool, is_routed: bool) -> tuple[Offer, ...]:
    listed = {
        name: each for name, each in commands_on("run").items() if each.footer and name not in ("exit", "palette")
    }
    keys = (
        FooterKey(name, priority=0 if is_practice and each.coaches else 1 if is_race and name in _RACING else None)
        for name, each in sorted(listed.items(), key=lambda item: item[0] not in ("option", "preview", "next-pane"))
        if (is_race or not each.races) and (is_routed or name != "retrace")
    )
    return FooterKey(ARROWS, "target", 1), *keys
