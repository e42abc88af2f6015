"""A run as lines of text: what happened, what has changed, and numbered options."""

from collections.abc import Callable, Iterable, Iterator

from netrunner.core.text import printable
from netrunner.protocol.actions import MAX_TEXT, RefusedError
from netrunner.protocol.events import Outcome
from netrunner.protocol.opponents import Story
from netrunner.protocol.options import Option
from netrunner.session import macros
from netrunner.session.game import Game
from netrunner.session.macros import Macro
from netrunner.session.practice import drills
from netrunner.session.racing import races
from netrunner.text import endings, gear, jobs, opponents
from netrunner.text.events import Told
from netrunner.text.options import option_details
from netrunner.text.retelling import retold
from netrunner.text.terms import named
from netrunner.text.words import duration, percent, refusal_text, suggestion
from netrunner.ui.plain import situation
from netrunner.ui.plain.console import say, typed_lines
from netrunner.ui.plain.narrator import Fact, Narrator

GREETING = "Type an option's number, or help. After each turn you hear only what has changed."
HELP = """Type an option's number, or an action, such as: go campus, run webster password careful, jack out.
An option keeps its number for as long as it is one.
Join up to three actions with a plus sign to chain them.
go takes you to any known system. finish waits for your running program.
retry repeats your last try. back falls back one system. All four stop at anything new.
look tells what is around you. map tells every known system. status tells of your job and deck.
options lists every option. again repeats the last thing said. who explains your opponents.
explain and a word reads the codex. module and a name switches the module. names turns to true names, or back.
Before the clock starts, load, unload and raise edit your slots.
hint asks the coach, and rewind takes back turns. Either makes the run practice.
quit leaves. The run is saved after every action."""


def play(game: Game, narrator: Narrator, on_restart: Callable[[Game], None]) -> None:
    sitting = _Sitting(game, narrator)
    for line in typed_lines("> "):
        word = line.strip().casefold() if len(line) <= MAX_TEXT else ""
        if word == "quit":
            return
        if word == "restart" and game.race:
            with game:
                on_restart(game := races.again(game))
            game.remember()
            sitting = _Sitting(game, narrator)
        elif len(line) > MAX_TEXT:
            sitting.do(macros.sequence(line))
        elif word and not (sitting.answers(word) or narrator.answers(word)):
            sitting.take(line)
        if game.run.outcome:
            return


class _Sitting:
    def __init__(self, game: Game, narrator: Narrator) -> None:
        self._game, self._narrator, self._standing = game, narrator, races.standing_before(game)
        self._last_try, self._foretold = "", set[object]()
        narrator.start_afresh()
        with narrator.in_module(game.run.view.here):
            briefing = [jobs.brief_text(game.run.view.job), *gear.handicap_lines(game.options.handicaps)]
        self._show(game.news, len(game.recording.tape.reel.frames) - 1, briefing)

    def answers(self, word: str) -> bool:
        """Says whether it was a question."""
        game, view, narrator = self._game, self._game.run.view, self._narrator
        with narrator.in_module(view.here):
            if word in ("help", "?"):
                lines = [line for line in HELP.splitlines() if not (game.career and "rewind" in line)]
                narrator.say(lines + ["restart races again from the start."] * bool(game.race))
            elif word == "look":
                around = [*situation.surroundings(view, narrator.preferences.module), *situation.coming(view)]
                narrator.say([*(text for _, text in around), *narrator.all_options()])
            elif word == "map":
                narrator.say(situation.chart(view))
            elif word == "status":
                narrator.say(text for _, text in (*situation.status(view), *self._tip()))
            elif word == "who":
                told = "\n\n".join(opponents.explanation(view, each) for each in opponents.everyone(view))
                narrator.say((told or "You know of nobody else on the net.").splitlines())
            else:
                return False
        return True

    def take(self, line: str) -> None:
        view, word = self._game.run.view, line.strip().casefold()
        if word == "finish":
            self.do(macros.wait_for_program(view))
        elif word == "retry" and self._last_try:
            self.do(macros.keep_trying(self._last_try), misses_are_routine=True)
        elif word == "back" and len(view.line) > 1:
            self.do(macros.fall_back(view))
        elif word in ("retry", "back"):
            say(["There is no try to repeat yet." if word == "retry" else "You are at home."])
        elif action := self._narrator.action_for(line):
            options = {each.text: each for each in self._game.run.options}
            typed = options.get(" ".join(action.casefold().split()))
            self._last_try = typed.text if typed and typed.working else self._last_try
            self.do((None if typed else macros.journey_in(view, action)) or macros.sequence(action))

    def do(self, macro: Macro, *, misses_are_routine: bool = False) -> None:
        game = self._game
        net, told, written = game.net, len(game.history), len(game.recording.entries)
        frames = len(game.recording.tape.reel.frames)
        shortfall = ""
        try:
            shortfall = macros.carry_out(game, macro, misses_are_routine=misses_are_routine).shortfall
        except RefusedError as refusal:
            say([f"{refusal_text(refusal)} {suggestion(refusal)}".rstrip()])
        if len(game.recording.entries) == written:
            return
        is_rewound = any(each.kind == "rewound" for each in game.news)
        if is_rewound or game.net != net:
            self._narrator.start_afresh()
        self._show(game.news if is_rewound else game.history[told:], frames, shortfall=shortfall)

    def _show(self, news: Iterable[Told], since_frame: int, opening: Iterable[str] = (), shortfall: str = "") -> None:
        game, narrator, view = self._game, self._narrator, self._game.run.view
        racing = self._race_lines(since_frame)
        with narrator.in_module(view.here):
            lines = [*opening, *map(retold, news), *filter(None, [named(shortfall)])]
            if outcome := game.outcome:
                narrator.say([*lines, *_ending(game, outcome), *(racing or _drill_ending(game))])
                if not (racing or game.career or drills.drill_of(game.options)):
                    _name_the_net(game)
                return
            facts = [*situation.status(view), *situation.surroundings(view, narrator.preferences.module), *self._tip()]
            coming, foretold = dict(situation.coming(view)), self._foretold
            self._foretold = set(coming)
            lines += [*narrator.news_among(facts), *(text for moment, text in coming.items() if moment not in foretold)]
            offered = (each for each in game.run.options if not each.blocked and each.about != "slot")
            narrator.say([*lines, *racing, *narrator.offer({each.text: _terms(each) for each in offered})])

    def _race_lines(self, since_frame: int) -> list[str]:
        if self._game.race is None:
            return []
        from netrunner.ui.plain.racing import race_lines

        return list(race_lines(self._game, self._standing, since_frame))

    def _tip(self) -> list[Fact]:
        if (drill := drills.drill_of(self._game.options)) is None:
            return []
        from netrunner.session.practice.drills import tip_for

        return [("tip", f"Tip: {named(tip_for(drill, self._game.run.view, is_plain=True))}")]


def _terms(option: Option) -> str:
    odds = "odds unknown" if option.odds is None else percent(option.odds)
    return f"{'; '.join([duration(option.time_ms), odds, *option_details(option)])}.".replace(" → ", ", then ")


def _ending(game: Game, outcome: Outcome) -> Iterator[str]:
    stories = opponents.who_came(game.run.state.stories())
    for story in stories:
        yield from _story_lines(story)
    yield f"Result: {endings.verdict(outcome)}. {endings.figures(outcome)}."
    yield named(endings.lesson(outcome, game.run.view, stories))


def _name_the_net(game: Game) -> None:
    if code := game.recording.tape.code:
        say([f"Code: {code.text}"])
    # As it was typed, signs and all, or it would be another seed.
    print(printable(f"{'Scenario' if game.options.scenario else 'Seed'}: {game.options.seed}"), flush=True)


def _drill_ending(game: Game) -> list[str]:
    if (drill := drills.drill_of(game.options)) is None or game.run.outcome is None:
        return []
    from netrunner.session.review.coaching import drill_result

    return [drill_result(game.recording, game.run.outcome), named(drill.moral)]


def _story_lines(story: Story) -> Iterator[str]:
    yield f"{opponents.story_heading(story)}."
    for at_ms, did, knew in opponents.story_lines(story):
        yield f"At {duration(at_ms)}, at {'; '.join(filter(None, (did, knew)))}."
