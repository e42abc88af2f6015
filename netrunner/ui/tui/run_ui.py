"""What the run screen keeps between keys: the cursor, the menu's page, the pace, a chain, the typed line."""

from collections.abc import Callable
from os.path import commonprefix

from attrs import evolve

from netrunner import content
from netrunner.ai.coach.advice import Hint
from netrunner.ai.run import Run
from netrunner.core.text import printable
from netrunner.protocol.actions import MAX_TEXT, NORMAL_PACE, RefusedError
from netrunner.protocol.options import Option
from netrunner.protocol.routes import neighbours
from netrunner.protocol.view import View
from netrunner.session import macros
from netrunner.session.controller import MacroResult, RunController, refusal_sentence
from netrunner.session.game import Game
from netrunner.session.loading import SaveError
from netrunner.session.macros import Macro
from netrunner.session.practice import drills
from netrunner.text.hints import hint_text, hints_in_sight
from netrunner.text.opponents import everyone
from netrunner.text.vocabulary import current_vocabulary
from netrunner.text.words import duration, moment_text, note_text
from netrunner.ui.tui.boxes import cycled
from netrunner.ui.tui.cursor import Cursor, Target, suggested_target
from netrunner.ui.tui.menus.items import MenuItem
from netrunner.ui.tui.menus.menu import MOST_CHOICES, menu_for, paged


class RunUI:
    def __init__(self, game: Game, hints_seen: set[str], *, has_hints: bool = True) -> None:
        self.game, self.controller = game, RunController(game)
        self.drill = drills.drill_of(game.options)
        self._has_hints = has_hints and not (self.drill and self.drill.tips) and not game.race
        self.cursor = Cursor(self.view)
        self.pace = NORMAL_PACE
        self.chain: list[Option] | None = None
        self.most_choices = MOST_CHOICES
        """How many choices have a line of their own at the screen's size."""
        self._page: tuple[object, int] = (None, 0)
        self.notice, game.notice = game.notice, ""
        self._net = game.net
        self.advised: str | None = None
        self.result = MacroResult()
        """How the last macro ended."""
        self.question: tuple[str, Callable[[], object]] | None = None
        """What to ask the player, and what to do if he goes ahead."""
        self.news_from = len(game.history) - len(game.news)
        self._hints_seen = hints_seen
        self._options: tuple[object, tuple[Option, ...]] = (None, ())
        self._choices: tuple[object, list[MenuItem]] = (None, [])
        near = neighbours(self.view, self.view.at) if len(self.view.line) == 1 else ()
        first_step = next((name for name, _ in near), self.view.at)
        self.cursor.point_at(suggested_target(self.view) or Target("system", first_step))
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
    def options(self) -> tuple[Option, ...]:
        run, chain = self.game.run, self._chain_text
        if self._options[0] != (run, self.pace, chain):
            plain = self.pace == NORMAL_PACE and not chain
            self._options = (run, self.pace, chain), run.options if plain else run.options_at(self.pace, chain)
        return self._options[1]

    @property
    def choices(self) -> list[MenuItem]:
        if self._choices[0] != (key := (self._menu, self.pace, self.chain is None, current_vocabulary().names)):
            view = self.view
            for option in self.chain or ():
                if option.action.verb == "go" and (name := option.action.target):
                    view = evolve(view, area=name) if option.about == "area" else _as_if_at(view, name)
            target = self.cursor.target(self.view)
            self._choices = key, menu_for(view, self.options, target, chaining=self.chain is not None)
        return paged(self._choices[1], self._page[1] if self._page[0] == self._menu else 0, self.most_choices)

    @property
    def hint(self) -> tuple[str, str] | None:
        if self.chain is not None:
            topic = "strain" if self.view.deck.strain else "chain"
            return topic, hint_text(topic)
        if not self._has_hints:
            return None
        if content.rules().paces[self.pace].strains and "strain" not in self._hints_seen:
            return "strain", hint_text("strain")
        hints = hints_in_sight(self.view, self.cursor.system, self.cursor.target(self.view).name)
        return next((hint for hint in hints if hint[0] not in self._hints_seen), None)

    def pick(self, index: int) -> None:
        choices = self.choices
        if index >= len(choices):
            self.notice = f"There is no option {index + 1} here."
            return
        choice = choices[index]
        option, macro = choice.option, choice.macro
        if choice.turns_page:
            self.more()
        elif macro is None:
            reason = note_text(option.blocked) if option and option.blocked else choice.remark
            self.notice = f"{choice.label}: {reason}."
        elif self.chain is not None and option:
            self.chain.append(option)
        elif option and option.text == "jack out":
            self.jack_out()
        else:
            self.play(lambda: self.controller.run(macro, option))

    def confirm(self) -> None:
        """Sends the chain, or takes the first choice that can be taken."""
        if self.chain:
            self.do(macros.sequence(self._chain_text))
        else:
            self.pick(next((index for index, choice in enumerate(self.choices) if choice.macro), 0))

    def more(self) -> None:
        self._page = self._menu, self._page[1] + 1 if self._page[0] == self._menu else 1

    def wait(self) -> None:
        self.play(self.controller.finish)

    def wait_for_next(self) -> None:
        moment = next(each for each in self.view.timeline if not macros.is_routine(self.view, each))
        in_ms = moment.at_ms - self.view.clock_ms
        is_long = in_ms > macros.LONGEST_WAIT_MS and not self.view.tasks
        arrivals = [trace.earliest_ms for trace in self.view.traces if trace.earliest_ms]
        is_chased = any(at_ms < moment.at_ms for at_ms in arrivals)
        warning = " A Trace could be home before then." if is_chased else ""
        question = f"Wait {duration(in_ms)}, until: {moment_text(moment)}?{warning}"
        self.do_if_sure(macros.wait_until(moment.at_ms), question if is_long else "")

    def next_decker(self) -> None:
        if everyone(self.view):
            self.cursor.next_decker(self.view)
        else:
            self.notice = "You know of nobody else on the net."

    def type_action(self, text: str) -> bool:
        return self.play(lambda: self.controller.enter(text))

    def try_again(self) -> None:
        self.play(self.controller.retry)

    def fall_back(self) -> None:
        self.play(self.controller.fall_back)

    def jack_out(self) -> None:
        option = next(option for option in self.game.run.options if option.text == "jack out")
        warnings = [note_text(note) for note in option.notes if note.kind != "at-least"]
        question = f"Jack out? {'; '.join(warnings).capitalize()}."
        self.do_if_sure(macros.sequence(option.text), question if warnings else "")

    def do_if_sure(self, macro: Macro, question: str) -> None:
        """Asks first, unless the question is empty."""
        if question:
            self.question = question, lambda: self.do(macro)
        else:
            self.do(macro)

    def next_pace(self) -> None:
        self.pace = cycled(list(content.rules().paces), self.pace, 1)

    def toggle_chain(self) -> None:
        self.chain = [] if self.chain is None else None

    def drop_chain(self) -> None:
        self.chain = None

    def take_back(self) -> None:
        self.chain = self.chain[:-1] if self.chain else None

    def do(self, macro: Macro) -> bool:
        return self.play(lambda: self.controller.run(macro))

    def play(self, command: Callable[[], MacroResult]) -> bool:
        """Gives the controller a command, and brings the screen up to date. Returns whether any action was taken."""
        start, hint, told_before = self.view, self.hint, len(self.game.history)
        try:
            self.result = command()
            self.notice = self.result.refusal or self.result.shortfall
        except SaveError as error:
            self.notice = _not_saved(error)
        if self.view is start or self.is_left_behind:
            return self.is_left_behind
        self.chain, self.news_from = None, told_before
        if hint and self.view.clock_ms:
            self._hints_seen.add(hint[0])
        if macros.is_last_chance(self.view):
            self.notice = f"{self.notice} Last chance to unplug in time: press x.".lstrip()
        self.cursor.follow(start, self.view)
        is_on_a_thing = self.cursor.pane == "inside" and self.cursor.inside(self.view).kind != "decker"
        if is_on_a_thing and not any(choice.macro for choice in self.choices):
            self.cursor.point_at(suggested_target(self.view) or Target("system", self.view.at))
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
            self.advised, self.notice = hint.action, ""

    @property
    def _menu(self) -> object:
        """A turn, or a move of the cursor, opens a menu at its first page again."""
        return self.game.run, self.cursor.target(self.view), self._chain_text

    @property
    def _chain_text(self) -> str:
        return " + ".join(option.text for option in self.chain or ())


def _not_saved(error: SaveError) -> str:
    return printable(f"Not done, as it could not be saved. {error} Make room and try again.")


def _as_if_at(view: View, name: str) -> View:
    line = view.line[: view.line.index(name)] if name in view.line else view.line
    return evolve(view, at=name, area=view.system(name).areas[0], line=(*line, name))


class Prompt:
    """The `:` line: any action as text, with completion."""

    def __init__(self, run: Run) -> None:
        self.text = ""
        self._run = run

    def type(self, text: str) -> None:
        # One past the limit, so that a paste that is too long is refused rather than cut to something else.
        self.text = (self.text + printable(text))[: MAX_TEXT + 1]

    def matches(self) -> list[Option]:
        """The options that the last link of what is typed could become."""
        earlier, _, last = self.text.casefold().rpartition("+")
        words = last.split()
        paces = [pace for pace in content.rules().paces if len(words) > 3 and pace.startswith(words[-1])]
        try:
            options = self._run.options_at(paces[0] if paces else NORMAL_PACE, earlier.strip())
        except RefusedError:
            return []
        typed = " ".join(words)
        return [option for option in options if option.text.startswith(typed) and not option.blocked]

    @property
    def meant(self) -> str:
        """What is typed, completed if only one option fits it."""
        matches, (earlier, plus, last) = self.matches(), self.text.rpartition("+")
        return f"{earlier}{plus}{matches[0].text}" if len(matches) == 1 and " " in last.strip() else self.text

    def complete(self) -> None:
        """Completes as far as all matches agree; if that adds nothing, to the first of them."""
        texts = [option.text for option in self.matches()]
        if texts:
            earlier, plus, last = self.text.rpartition("+")
            shared = commonprefix(texts)  # noqa: RUF071
            link = shared if len(shared) > len(last.lstrip()) else texts[0]
            self.text = f"{earlier}+ {link}" if plus else link
