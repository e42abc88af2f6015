"""A run as lines of text: played from the keyboard, or replayed from a recording."""

import json
import time
from collections.abc import Callable, Iterable, Iterator

from netrunner.core.text import printable
from netrunner.protocol.actions import HINT, MAX_TEXT
from netrunner.protocol.events import Outcome
from netrunner.protocol.opponents import Story
from netrunner.protocol.view import View
from netrunner.session.controller import RunController
from netrunner.session.game import Game
from netrunner.session.practice import drills, hints
from netrunner.session.practice.drills import tip_for
from netrunner.session.racing import races, seen_nets, wording
from netrunner.session.replay import POLL_EVERY_S, Replay
from netrunner.session.review.coaching import drill_result
from netrunner.text import endings, gear, jobs, opponents
from netrunner.text.narration import NarratedEvent, themed_text
from netrunner.text.vocabulary import reword
from netrunner.text.words import clock, duration, listed
from netrunner.ui.plain import situation
from netrunner.ui.plain.console import say, typed_lines
from netrunner.ui.plain.narrator import Fact, Narrator
from netrunner.ui.plain.options import Listed, options_of
from netrunner.ui.plain.racing import RaceCommentary
from netrunner.ui.reports.exports import career_morgue

GREETING = "Type an option's number, or help. After each turn you hear only what has changed."
HELP = """Type an option's number, or an action, such as: go campus, run webster password careful, jack out.
An option keeps its number for as long as it is one.
A number sees a program through to its result; background turns that off, or on. A typed action returns at its launch.
Join up to three actions with a plus sign to chain them.
go takes you to any known system. finish waits for the next thing that matters, and wait until 12.5 for a time.
retry repeats your last try. back falls back one system. All of these stop when there is something to decide.
look tells what is around you. map tells every known system. status tells of your job and deck.
options lists every option. again repeats the last thing said. who explains your opponents.
explain and a word reads the codex. module and a name switches the module. names turns to true names, or back.
Before the clock starts, load, unload and raise edit your slots.
hint asks the coach, and rewind takes back turns. Either makes the run practice.
quit leaves. The run is saved after every action."""


def play(game: Game, narrator: Narrator, on_restart: Callable[[Game], None]) -> None:
    dialogue = RunDialogue(RunController(game), narrator)
    for line in typed_lines("> "):
        word = line.strip().casefold() if len(line) <= MAX_TEXT else ""
        if word == "quit":
            return
        if word == "restart" and game.race:
            with game:
                on_restart(game := races.again(game))
            game.remember()
            dialogue = RunDialogue(RunController(game), narrator)
        elif len(line) > MAX_TEXT or (word and not (dialogue.answers(word) or narrator.answers(word))):
            dialogue.enter(line)
        if game.run.outcome:
            return


class RunDialogue:
    def __init__(self, controller: RunController, narrator: Narrator) -> None:
        game = controller.game
        self._game, self._narrator, self._race = game, narrator, RaceCommentary(game) if game.race else None
        self._controller, self._announced = controller, set[object]()
        self._options: dict[str, Listed] = {}
        narrator.start_afresh()
        with narrator.in_module(game.run.view.here):
            briefing = [jobs.brief_text(game.run.view.job), *gear.handicap_lines(game.options.handicaps)]
        self.show(game.news, len(game.replay.frames) - 1, briefing)

    def answers(self, word: str) -> bool:
        """Answers a question about the run. Returns False if the word asks none."""
        game, view, narrator = self._game, self._game.run.view, self._narrator
        with narrator.in_module(view.here):
            if word in ("help", "?"):
                lines = [line for line in HELP.splitlines() if not (game.options.career and "rewind" in line)]
                narrator.say([*lines, "restart races again from the start."] if game.race else lines)
            elif word == "look":
                around = [*situation.surroundings(view, narrator.preferences.module), *situation.coming(view)]
                narrator.say([*(text for _, text in around), *narrator.all_options()])
            elif word == "map":
                narrator.say(situation.chart(view))
            elif word == "status":
                narrator.say(text for _, text in (*situation.status(view), *self._tip()))
            elif word == "background":
                self._controller.is_in_background = is_on = not self._controller.is_in_background
                narrator.say([f"A number now gives the turn back {'at the launch' if is_on else 'with the result'}."])
            elif word == "who":
                told = "\n\n".join(opponents.explanation(view, each) for each in opponents.everyone(view))
                narrator.say((told or "You know of nobody else on the net.").splitlines())
            else:
                return False
        return True

    def enter(self, line: str) -> None:
        if (text := self._narrator.action_for(line) if len(line) <= MAX_TEXT else line) is None:
            return
        game = self._game
        net, told, frames = game.net, len(game.history), len(game.replay.frames)
        chosen = self._options.get(words := " ".join(text.casefold().split()))
        # A typed action does only what it says, and so returns at its launch.
        is_folded = chosen is not None and (text != line or words == "get clear" or words.endswith(" unseen"))
        result = (
            self._controller.run(chosen.macro, *chosen.steps) if chosen and is_folded else self._controller.enter(text)
        )
        if result.refusal:
            say([result.refusal])
        if len(game.replay.frames) == frames:
            return
        is_rewound = any(each.kind == "rewound" for each in game.news)
        if is_rewound or game.net != net:
            self._narrator.start_afresh()
        self.show(game.news if is_rewound else game.history[told:], frames, shortfall=result.shortfall)

    def show(
        self, news: Iterable[NarratedEvent], since_frame: int, opening: Iterable[str] = (), shortfall: str = ""
    ) -> None:
        game, narrator, view = self._game, self._narrator, self._game.run.view
        racing = list(self._race.lines(since_frame)) if self._race else []
        with narrator.in_module(view.here):
            lines = [*opening, *_news_lines(news), *filter(None, [reword(shortfall)])]
            if outcome := game.outcome:
                narrator.say([*lines, *_ending(game, outcome), *(racing if self._race else _drill_ending(game))])
                for line in self._race.closing_lines() if self._race else ():
                    narrator.say([line])
                if not (self._race or game.options.career or drills.drill_of(game.options)):
                    _name_the_net(game)
                return
            facts = [*situation.status(view), *situation.surroundings(view, narrator.preferences.module), *self._tip()]
            coming, announced = dict(situation.coming(view)), self._announced
            self._announced = set(coming)
            lines += narrator.news_among(facts)
            lines += [text for moment, text in coming.items() if moment not in announced]
            self._options = options_of(game.run, game.seen_result)
            offered = narrator.offer({text: each.description for text, each in self._options.items()})
            narrator.say([*lines, *racing, *offered])

    def _tip(self) -> list[Fact]:
        if (drill := drills.drill_of(self._game.options)) is None:
            return []
        return [("tip", f"Tip: {reword(tip_for(drill, self._game.run.view, is_plain=True))}")]


def _news_lines(news: Iterable[NarratedEvent]) -> Iterator[str]:
    for told in news:
        yield themed_text(told)
        if told.kind == HINT and (plan := hints.plan_sentence(hints.advice_in(told).plan)):
            yield plan


def _ending(game: Game, outcome: Outcome) -> Iterator[str]:
    stories = opponents.who_came(game.run.state.stories())
    for story in stories:
        yield from _story_lines(story)
    yield f"Result: {endings.verdict(outcome)}. {endings.figures(outcome)}."
    yield reword(endings.lesson(outcome, game.run.view, stories, game.history))


def _name_the_net(game: Game) -> None:
    if code := game.replay.code:
        say([f"Code: {code.text}"])
    # As it was typed, signs and all, or it would be another seed.
    print(printable(f"{'Scenario' if game.options.scenario else 'Seed'}: {game.options.seed}"), flush=True)


def _drill_ending(game: Game) -> list[str]:
    if (drill := drills.drill_of(game.options)) is None or game.run.outcome is None:
        return []
    return [drill_result(game.replay, game.run.outcome), reword(drill.moral)]


def _story_lines(story: Story) -> Iterator[str]:
    yield f"{opponents.story_heading(story)}."
    for at_ms, did, knew in opponents.story_lines(story):
        yield f"At {duration(at_ms)}, at {listed(did, knew, between='; ')}."


def show(replay: Replay, narrator: Narrator, *, as_json: bool, is_live: bool) -> None:
    shown = 0
    seen_nets.note_watched(replay)
    while True:
        ready = replay.settled if is_live else len(replay.frames)
        if as_json:
            for message in replay.messages(shown, ready):
                print(json.dumps(message), flush=True)
        elif lines := list(_lines(replay, narrator, shown, ready)):
            say(lines)
        if replay.outcome or not is_live:
            break
        shown = ready
        while not seen_nets.keep_watching(replay):
            time.sleep(POLL_EVERY_S)
    if not as_json:
        print(career_morgue(replay)[0] if replay.options.career else wording.result_line(replay))


def _lines(replay: Replay, narrator: Narrator, start: int, stop: int) -> Iterator[str]:
    for place, frame in enumerate(replay.frames[start:stop], start):
        if frame.action not in (None, "wait"):
            yield f"{clock(replay.frames[place - 1].clock_ms)}  > {frame.action}"
        with narrator.in_module(frame.view.here if isinstance(frame.view, View) else None):
            yield from [f"{clock(told.at_ms)}  {themed_text(told)}" for told in frame.line.events]
