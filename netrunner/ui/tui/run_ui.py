"""What the run screen keeps between keys: the cursor, the cards, the pace and a chain."""

from collections.abc import Callable, Iterable

from attrs import evolve

from netrunner import content
from netrunner.ai.coach.advice import Hint
from netrunner.core.text import printable
from netrunner.protocol.actions import NORMAL_PACE, WAIT, RefusedError
from netrunner.protocol.options import Option
from netrunner.protocol.view import Moment, View
from netrunner.session import macros, news, waiting
from netrunner.session.controller import MacroResult, RunController, refusal_sentence
from netrunner.session.errands import Choices
from netrunner.session.game import Game
from netrunner.session.loading import SaveError
from netrunner.session.macros import BlockedError, Macro
from netrunner.session.practice import drills
from netrunner.session.practice.hints import Advice, advice_in
from netrunner.session.racing import retracing
from netrunner.text.glossary import Teacher
from netrunner.text.hints import hint_text, hints_in_sight
from netrunner.text.opponents import everyone
from netrunner.text.vocabulary import Vocabulary, using_vocabulary
from netrunner.text.words import duration, moment_text, note_text
from netrunner.ui.tui import plans
from netrunner.ui.tui.appearance import Appearance, default_appearance, using_appearance
from netrunner.ui.tui.cursor import Cursor
from netrunner.ui.tui.menus.finishing import ends_while_unplugging
from netrunner.ui.tui.menus.hand import Hand
from netrunner.ui.tui.menus.items import MenuItem, has_note, waits_on, walks_on
from netrunner.ui.tui.menus.menu import everything_else, menu_for
from netrunner.ui.tui.panes.advice import item_of
from netrunner.ui.tui.rows import cycled
from netrunner.ui.tui.sight import Sight

_ANY_TIME = ("travel", "module", "hops")
"""Hints that can wait until nothing on the screen needs explaining."""


class RunUI:
    def __init__(self, game: Game, hints_seen: set[str], *, has_hints: bool = True) -> None:
        self.game, self.controller = game, RunController(game)
        self.drill = drills.drill_of(game.options)
        self._has_hints = has_hints and not (self.drill and self.drill.tips) and not game.race
        self.cursor = Cursor(self.view)
        self.pace = NORMAL_PACE
        self.appearance = default_appearance()
        """What the cards are worded in."""
        self._teacher: Teacher | None = None
        self._lesson: tuple[str, str] | None = None
        self.is_hint_in_sight = True
        """A hint that had no room is kept for later."""
        self.chain: list[Option] | None = None
        self.notice, game.notice = game.notice, ""
        self._net = game.net
        self.advised: Advice | None = None
        """The hint that is on the stage."""
        self.result = MacroResult()
        """How the last macro ended."""
        self.question: tuple[str, Callable[[], object]] | None = None
        """What to ask the player, and what to do if he goes ahead."""
        self.news_from = len(game.history) - len(game.news)
        self._hints_seen = hints_seen
        self._choices: tuple[object, Choices] = None, Choices(game.run)
        self._hand, self._dealt_for = Hand(), object()
        self.cursor.go_to_action(self.view)
        if any(each.sees_you for each in self.view.opponents):
            self.cursor.next_decker(self.view)

    @property
    def view(self) -> View:
        return self.game.run.view

    @property
    def is_left_behind(self) -> bool:
        """Whether the game has gone on to the next net of a gauntlet, which needs a new page."""
        return self.game.net != self._net

    @property
    def is_routed(self) -> bool:
        return self.game.race is not None and not self.game.race.blind

    @property
    def choices(self) -> Choices:
        run, chain = self.game.run, None if self.chain is None else self._chain_text
        if self._choices[0] != (key := (run, self.pace, chain)):
            self._choices = key, Choices(run, self.pace, chain, self._chain_view, is_routed=self.is_routed)
        return self._choices[1]

    @property
    def options(self) -> tuple[Option, ...]:
        return self.choices.options

    @property
    def hand(self) -> Hand:
        target, chain = self.cursor.target, None if self.chain is None else self._chain_text
        if self._dealt_for != (key := (self.choices, target, self.appearance)):
            self._dealt_for = key
            with using_appearance(self.appearance):
                menu = menu_for(self.choices, target)
            self._hand.deal((target, chain, self.view.here.access), menu)
        return self._hand

    @property
    def other_items(self) -> list[MenuItem]:
        """All that can be done and is on no card: for the target under the cursor first."""
        return everything_else(self.choices, [card.item for card in self.hand.cards], self.hand.rest)

    def sight(self, ghost: str | None = None) -> Sight:
        if advice := self.advised:
            item, pins = item_of(self.game.run, advice.plan[0]), plans.pins_for(self.view, advice.plan)
            return Sight(self.view, self.cursor, self.game.history, self.news_from, item, ghost, pins)
        item = card.item if (card := self.hand.focused) else None
        return Sight(self.view, self.cursor, self.game.history, self.news_from, item, ghost)

    @property
    def hint(self) -> tuple[str, str] | None:
        if self.chain is not None:
            return "chain", hint_text("chain")
        advice = self._advice() if self._has_hints else None
        return self._lesson or advice if advice is None or advice[0] in _ANY_TIME else advice

    def look_for_a_lesson(self, shown: Iterable[str]) -> None:
        """Picks a word or a sign to explain, among the texts that are on the screen."""
        self._lesson = self._teacher.first_lesson(shown, self._hints_seen) if self._teacher else None

    def wear(self, chosen: Appearance) -> None:
        self.appearance = chosen
        with using_appearance(chosen):
            self._teacher = Teacher(chosen.glyphs) if chosen.has_hints and not self.game.race else None

    def _advice(self) -> tuple[str, str] | None:
        hints = hints_in_sight(self.view, self.cursor.target.system, self.cursor.target.name)
        return next((hint for hint in hints if hint[0] not in self._hints_seen), None)

    def pick(self, digit: int) -> None:
        if card := self.hand.card(digit):
            self.hand.focus(digit)
            self.take(card.item)
        else:
            self.notice = f"There is no card {self.appearance.keymap.label('option', digit)} here."

    def take(self, choice: MenuItem) -> None:
        option, macro = choice.option, choice.macro
        if macro is None:
            reason = note_text(option.blocked) if option and option.blocked else choice.remark
            self.notice = f"{choice.label}: {reason}."
        elif self.chain is not None and option:
            self.chain.append(option)
        elif option and option.text == "jack out" and not self.view.job.done:
            self.jack_out()
        else:
            self.play(lambda: self.controller.run(macro, *choice.steps))
            self._go_on(choice)

    def _go_on(self, begun: MenuItem) -> None:
        """A stop that brings no danger, and leaves one card that only carries on, is not worth a key."""
        is_stopped = self.result.met_danger or self.result.refusal or self.controller.is_in_background
        if is_stopped or self.game.run.outcome or self.is_left_behind:
            return
        items, news_from = [card.item for card in self.hand.cards if card.item.macro], self.news_from
        has_news = self.result.met_news and not self.notice
        if len(items) == 1 and (walks_on(items[0], begun) or (has_news and waits_on(items[0], begun))):
            self.take(items[0])
            self.news_from = news_from

    def confirm(self) -> None:
        """Sends the chain, or takes the card in focus."""
        if self.chain:
            self.do(macros.sequence(self._chain_text))
        else:
            self.pick(card.digit if (card := self.hand.focused) else 0)

    def wait(self) -> None:
        """For the next thing that matters. It asks first if that is a long time to stand idle."""
        moment = waiting.next_that_matters(self.view)
        question = self._long_wait(moment) if moment.kind in ("beat", "audit", "window") else ""
        self._if_sure(lambda: self.type_action("finish"), question)

    def wait_a_phase(self) -> None:
        self.do(macros.sequence("wait"))

    def _long_wait(self, moment: Moment) -> str:
        in_ms = moment.at_ms - self.view.clock_ms
        warning = " A Trace could be home before then." if news.could_be_traced(self.view, moment.at_ms) else ""
        return (
            f"Wait {duration(in_ms)}, until: {moment_text(moment)}?{warning}" if in_ms > macros.LONGEST_WAIT_MS else ""
        )

    def toggle_background(self) -> None:
        self.controller.is_in_background = not self.controller.is_in_background

    def next_decker(self) -> None:
        if everyone(self.view):
            self.cursor.next_decker(self.view)
        else:
            self.notice = "You know of nobody else on the net."

    def type_action(self, text: str) -> bool:
        return self.play(lambda: self.controller.enter(text))

    def try_again(self) -> None:
        self.play(self.controller.retry)

    def retrace(self) -> None:
        try:
            actions = retracing.next_moves(self.game)
        except (BlockedError, SaveError) as error:
            self.notice = str(error)
        else:
            self.do(macros.sequence(*actions))

    def fall_back(self) -> None:
        self.play(self.controller.fall_back)

    def jack_out(self) -> None:
        option = next(option for option in self.game.run.options if option.text == "jack out")
        unsaid = ("at-least", "unfinished") if ends_while_unplugging(self.view, option) else ("at-least",)
        warnings = [note_text(note) for note in option.notes if note.kind not in unsaid]
        if news.could_be_traced(self.view, self.view.clock_ms + option.time_ms):
            warnings.append("a Trace could be home before you are out")
        if (self.game.race or self.drill) and has_note(option, "line-stands"):
            warnings.append(f"being located adds {duration(content.rules().located_penalty_ms)} to your time")
        said = "; ".join(warnings)
        up_to = "up to " if has_note(option, "at-least") else ""
        question = f"Jack out? It takes {up_to}{duration(option.time_ms)}. {said[:1].upper()}{said[1:]}."
        self._if_sure(lambda: self.do(macros.sequence(option.text)), question if warnings else "")

    def _if_sure(self, move: Callable[[], object], question: str) -> None:
        """Asks first, unless the question is empty."""
        if question:
            self.question = question, move
        else:
            move()

    def next_pace(self) -> None:
        self.pace = cycled(list(content.rules().paces), self.pace, 1)

    def toggle_chain(self) -> None:
        self.chain = [] if self.chain is None else None

    def cancel(self) -> None:
        """Puts the deck away, or else drops the chain."""
        if self.cursor.face == "deck":
            self.cursor.toggle_deck(self.view)
        else:
            self.chain = None

    def take_back(self) -> None:
        self.chain = self.chain[:-1] if self.chain else None

    def do(self, macro: Macro) -> bool:
        return self.play(lambda: self.controller.run(macro))

    def play(self, command: Callable[[], MacroResult]) -> bool:
        """Gives the controller a command, and brings the screen up to date. Returns whether any action was taken."""
        start, hint, told_before = self.view, self.hint, len(self.game.history)
        try:
            # A notice gets the module's names when it is drawn.
            with using_vocabulary(Vocabulary(is_for_the_board=True)):
                self.result = command()
            self.notice = self.result.refusal or self.result.shortfall
        except SaveError as error:
            self.notice = _not_saved(error)
        if self.view is start or self.is_left_behind:
            return self.is_left_behind
        self.chain, self.news_from = None, told_before
        if hint and self.is_hint_in_sight and self.view.clock_ms:
            self._hints_seen.add(hint[0])
        if news.is_last_chance(self.view):
            self.notice = f"{self.notice} Last chance to unplug in time: press x.".lstrip()
        self.cursor.follow(start, self.view)
        is_worthwhile = (card.item.macro and not (card.item.pressing or card.item.rare) for card in self.hand.cards)
        if self.cursor.face != "deck" and not self.cursor.target.decker(self.view) and not any(is_worthwhile):
            self.cursor.go_to_action(self.view)
        return True

    def attempt(self, change: Callable[[], object]) -> bool:
        """Returns whether the change went through, and leaves a notice if not."""
        try:
            change()
        except RefusedError as refusal:
            self.notice = refusal_sentence(refusal)
        except SaveError as error:
            self.notice = _not_saved(error)
        else:
            return True
        return False

    def take_hint(self, hint: Hint) -> None:
        """Enter then plays the hint's action, until anything else is pressed."""
        if self.attempt(lambda: self.game.take_hint(hint)):
            self.advised, self.notice, self.chain = advice_in(self.game.news[0]), "", None
            self.cursor = plans.cursor_on(self.view, hint.action)

    def follow(self, advice: Advice) -> None:
        """Plays a hint's first step. A plan that only waits for a launch sees it land."""
        launches = [task.action for task in self.view.tasks if task.action.verb == "run"]
        if launches and set(advice.plan) == {WAIT.text}:
            self.do(lambda game: macros.until_done(game, launches[0]))
        else:
            self.do(macros.sequence(advice.plan[0]))

    @property
    def _chain_view(self) -> View:
        """The view from where the chain's move will end."""
        view = self.view
        for option in self.chain or ():
            if option.action.verb == "go" and (name := option.action.target):
                view = evolve(view, area=name) if option.about == "area" else _as_if_at(view, name)
        return view

    @property
    def _chain_text(self) -> str:
        return " + ".join(option.text for option in self.chain or ())


def _not_saved(error: SaveError) -> str:
    return printable(f"Not done, as it could not be saved. {error} Make room and try again.")


def _as_if_at(view: View, name: str) -> View:
    line = view.line[: view.line.index(name)] if name in view.line else view.line
    return evolve(view, at=name, area=view.system(name).areas[0], line=(*line, name))
