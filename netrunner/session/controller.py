"""The one way in which a front end plays a run."""

from attrs import evolve, frozen

from netrunner.protocol.actions import MAX_TEXT, RefusedError, folded
from netrunner.protocol.options import Option
from netrunner.protocol.view import View
from netrunner.session import macros
from netrunner.session.career_game import CareerGame
from netrunner.session.game import Game
from netrunner.session.macros import Journey, Macro
from netrunner.text.words import refusal_text, suggestion


@frozen
class MacroResult:
    acted: bool = False
    """At least one action was taken."""
    met_news: bool = False
    met_danger: bool = False
    shortfall: str = ""
    """Where and why it stopped, if that was short of where it was going."""
    refusal: str = ""
    """Why an action could not be taken."""


class RunController:
    """Programs take single actions with `act`. People use the other methods, which may take several.

    Any method raises SaveError if an action cannot be saved, and then that action has not been taken.
    """

    def __init__(self, game: Game) -> None:
        self.game = game
        self._last_try: str | None = None

    def act(self, text: str) -> None:
        """One action, `hint` or `rewind`. Raises RefusedError."""
        self.game.act(text)

    def enter(self, text: str) -> MacroResult:
        """Does what a player has typed. A far system is travelled to, and a thing in another area is walked to."""
        if len(text) > MAX_TEXT:
            return self.run(macros.sequence(text))
        view, typed = self.game.run.view, " ".join(folded(text).split())
        if command := {"finish": self.finish, "retry": self.retry, "back": self.fall_back}.get(typed):
            return command()
        option = macros.find_option(self.game.run, typed)
        if option and not option.blocked:
            return self.run(macros.sequence(text), option)
        # A switch has to be timed, so it is never thrown at the end of a walk that nobody asked for.
        walk = macros.walk_and_take(view, option) if option and option.action.verb != "switch" else None
        return self.run(macros.journey_in(view, typed) or walk or macros.sequence(text), option if walk else None)

    def finish(self) -> MacroResult:
        """Waits for the program that is running."""
        return self.run(macros.wait_for_program(self.game.run.view))

    def retry(self) -> MacroResult:
        if self._last_try is None:
            return MacroResult(refusal="There is no try to repeat yet.")
        return self.run(macros.keep_trying(self._last_try), misses_are_routine=True)

    def fall_back(self) -> MacroResult:
        view = self.game.run.view
        return self.run(macros.fall_back(view)) if len(view.line) > 1 else MacroResult(refusal="You are at home.")

    def run(self, macro: Macro, option: Option | None = None, *, misses_are_routine: bool = False) -> MacroResult:
        """Takes a macro's actions until it ends, or something new happens. `option` is the one that it leads up to."""
        if option and option.working:
            self._last_try = option.text
        game, result, blocked = self.game, MacroResult(), ""
        net, before = game.net, game.run.view
        try:
            for action in macro(game):
                before = game.run.view
                self.act(action)
                if game.net != net or game.run.outcome:
                    return MacroResult(acted=True)
                is_news = macros.is_news(before, game, misses_are_routine=misses_are_routine)
                result = MacroResult(True, is_news, macros.is_new_danger(before, game))
                if is_news:
                    break
        except macros.BlockedError as error:
            blocked = str(error)
        except RefusedError as refusal:
            return evolve(result, refusal=refusal_sentence(refusal))
        if isinstance(macro, Journey) and result.acted:
            return evolve(result, shortfall=self._shortfall(macro, before, blocked, met_news=result.met_news))
        return result

    def _shortfall(self, journey: Journey, before: View, blocked: str, *, met_news: bool) -> str:
        view = self.game.run.view
        if journey.goal not in (view.at, view.area):
            place = f"the {view.area}" if journey.goal in view.here.areas else view.at
            return f"Stopped at {place}, short of {journey.goal}: {blocked or macros.what_is_new(before, self.game)}."
        if journey.then and before.area != view.area and met_news:
            return f"Stopped at the {view.area}, before acting there: {macros.what_is_new(before, self.game)}."
        return ""


def act_in(game: Game | CareerGame, text: str) -> None:
    """One action, in a run or between the jobs of a career. Raises RefusedError or SaveError."""
    run = game.job if isinstance(game, CareerGame) else game
    (RunController(run) if run else game).act(text)


def refusal_sentence(refusal: RefusedError) -> str:
    return f"{refusal_text(refusal)} {suggestion(refusal)}".rstrip()
