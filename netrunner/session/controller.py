"""The one way in which a front end plays a run."""

from collections.abc import Iterator, Sequence

from attrs import evolve, frozen

from netrunner.protocol.actions import MAX_TEXT, WAIT, RefusedError, folded
from netrunner.protocol.options import Option
from netrunner.protocol.view import View
from netrunner.session import macros, news, waiting
from netrunner.session.career_game import CareerGame
from netrunner.session.errands import Choices
from netrunner.session.game import Game
from netrunner.session.macros import Journey, Macro
from netrunner.text.narration import NarratedEvent
from netrunner.text.words import note_text, refusal_text, suggestion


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
    """Programs use `act`, which folds nothing. People use the other methods, which may take several actions.

    Any method raises SaveError if an action cannot be saved, and then that action has not been taken.
    """

    def __init__(self, game: Game) -> None:
        self.game = game
        self.is_in_background = False
        """Whether the turn comes back at a launch, and not with its result."""
        self._last_try: str | None = None

    def act(self, text: str) -> None:
        """One action, a long wait, `hint` or `rewind`. Raises RefusedError."""
        game, net = self.game, self.game.net
        wait = None if game.run.outcome else waiting.wait_in(game.run.view, text)
        for action in _sitting_out(wait)(game) if wait else [waiting.spelt_out(text)]:
            game.act(action)
            if game.net != net or game.run.outcome:
                return

    def enter(self, text: str) -> MacroResult:
        """Does what a player has typed. A far system is travelled to, and an action's chores are done first."""
        if len(text) > MAX_TEXT:
            return self.run(macros.sequence(text))
        view, typed = self.game.run.view, " ".join(folded(text := waiting.spelt_out(text)).split())
        if command := {"retry": self.retry, "back": self.fall_back}.get(typed):
            return command()
        try:
            if wait := waiting.wait_in(view, typed):
                return self.run(_sitting_out(wait))
        except RefusedError as refusal:
            return MacroResult(refusal=refusal_sentence(refusal))
        option = macros.find_option(self.game.run, typed)
        if option and not option.blocked:
            return self.run(macros.sequence(text), option)
        # A switch has to be timed, so it is never thrown at the end of a walk that nobody asked for.
        choices = Choices(self.game.run)
        option = option or choices.find(typed)
        errand = choices.errand(option) if option and option.action.verb != "switch" else None
        if errand and errand.option.about != "system":
            return self.run(evolve(errand.macro, then=None), *errand.first, errand.option)
        return self.run(macros.journey_in(view, typed) or macros.sequence(text))

    def retry(self) -> MacroResult:
        if self._last_try is None:
            return MacroResult(refusal="There is no try to repeat yet.")
        return self.run(macros.keep_trying(self._last_try))

    def fall_back(self) -> MacroResult:
        view = self.game.run.view
        return self.run(macros.fall_back(view)) if len(view.line) > 1 else MacroResult(refusal="You are at home.")

    def run(self, macro: Macro, *options: Option) -> MacroResult:
        """Takes a macro's actions until it ends, or something calls for a decision. `options` are those it plans."""
        self._last_try = next((each.text for each in reversed(options) if each.working), self._last_try)
        journey, game = macro if isinstance(macro, Journey) else None, self.game
        watch, net = _Watch(journey, game.run.view), game.net
        try:
            for action in (journey.steps if journey and self.is_in_background else macro)(game):
                told = game.act(action)
                if game.net != net or game.run.outcome:
                    return MacroResult(acted=True)
                if watch.should_stop(action, game.run.view, told):
                    break
        except macros.BlockedError as error:
            watch.reason = str(error)
        except RefusedError as refusal:
            if not (journey and watch.taken):
                return evolve(watch.result, refusal=refusal_sentence(refusal))
            watch.reason = note_text(refusal.reason)
        is_short = watch.taken and watch.reason and journey and journey.last not in watch.taken
        return evolve(
            watch.result, shortfall=_shortfall(game.run.view, journey, watch.reason) if journey and is_short else ""
        )


class _Watch:
    """Follows a macro's actions, and says when the player should have his turn back."""

    def __init__(self, journey: Journey | None, view: View) -> None:
        self.result, self.reason, self.taken = MacroResult(), "", list[str]()
        self._view, self._ends_ms = view, view.clock_ms + (journey.time_ms if journey else 0)
        self._why_stop = news.emergency if journey and journey.is_retreat else news.interruption

    def should_stop(self, action: str, view: View, told: Sequence[NarratedEvent]) -> bool:
        before, self._view = self._view, view
        self.taken.append(action)
        self.reason = self._why_stop(before, view, told) or self.reason
        met_news = self.result.met_news or bool(self.reason) or any(each.tone != "quiet" for each in told)
        self.result = MacroResult(True, met_news, self.result.met_danger or news.is_new_danger(before, view, told))
        return bool(self.reason) and not news.can_wait(before, view, told, self._ends_ms)


def _shortfall(view: View, journey: Journey, reason: str) -> str:
    is_indoors = len(view.here.areas) > 1 and all(journey.goal != system.name for system in view.systems)
    return f"Stopped at {f'the {view.area}' if is_indoors else view.at}, short of {journey.goal}: {reason}."


def _sitting_out(wait: waiting.Wait) -> Macro:
    def steps(game: Game) -> Iterator[str]:
        while True:
            before = game.run.view
            yield WAIT.text
            if wait.is_over(before, game.run.view, game.news):
                return

    return steps


def act_in(game: Game | CareerGame, text: str) -> None:
    """In a run or between jobs. The game's news is then all that it brought. Raises RefusedError or SaveError."""
    run = game.job if isinstance(game, CareerGame) else game
    before = len(game.replay.events)
    (RunController(run) if run else game).act(text)
    game.news = tuple(game.replay.events[before:])


def refusal_sentence(refusal: RefusedError) -> str:
    return f"{refusal_text(refusal)} {suggestion(refusal)}".rstrip()
