"""A run as lines of text: what happened, how things stand, and numbered options."""

import re
from collections.abc import Callable, Iterator

from netrunner.challenge.standings import Standing
from netrunner.host import Game, races
from netrunner.narration import endings, gear, jobs, opponents
from netrunner.narration.options import option_details
from netrunner.narration.words import clock, duration, percent, printable, refusal_text, suggestion
from netrunner.plain.lines import say, typed_lines
from netrunner.plain.situation import situation
from netrunner.play import hindsight
from netrunner.protocol.actions import MAX_TEXT, RefusedError
from netrunner.protocol.opponents import Story
from netrunner.protocol.options import Option
from netrunner.training import drills

HELP = """Type an option's number, or an action such as: go campus, run webster password careful, wait, jack out.
Join up to three with + to chain them. Before the clock starts, load, unload and raise edit your slots.
Type hint for the coach, or rewind and a number of turns; either makes the run practice.
Type look to see how things stand, who to have opponents explained,
help to see this again, or quit to leave. The run is saved after every action."""

_SCREEN_KEY = re.compile(r" \(.\)")


def play(game: Game, on_restart: Callable[[Game], None]) -> None:
    print(_help(game))
    standing = _open(game)
    for line in typed_lines("> "):
        word = line.strip().casefold() if len(line) <= MAX_TEXT else line
        menu = _menu(game)
        if word == "quit":
            return
        if word in ("help", "?"):
            print(_help(game), flush=True)
        elif word == "restart" and game.race:
            with game:
                on_restart(game := races.again(game))
            game.remember()
            standing = _open(game)
        elif word == "look":
            say(["", *situation(game.run.view), "", *_option_lines(menu)])
        elif word == "who":
            told = "\n\n".join(opponents.explanation(game.run.view, each) for each in opponents.everyone(game.run.view))
            say(["", *(told or "You know of nobody else on the net.").splitlines()])
        elif word.isdecimal() and word not in menu:
            say([f"There is no option with that number. Choose from 1 to {len(menu)}."])
        elif word:
            _try(game, standing, menu[word].text if word in menu else line)
        if game.run.outcome:
            return


def _help(game: Game) -> str:
    lines = [line for line in HELP.splitlines() if not (game.career and "rewind" in line)]
    return "\n".join(lines + ["Type restart to race again from the start."] * bool(game.race))


def _open(game: Game) -> Standing:
    say(["", jobs.brief_text(game.run.view.job), *gear.handicap_lines(game.options.handicaps)])
    standing = races.standing_before(game)
    _show(game, standing)
    return standing


def _try(game: Game, standing: Standing, action: str) -> None:
    try:
        game.act(action)
    except RefusedError as refusal:
        say([f"{refusal_text(refusal)} {suggestion(refusal)}".rstrip()])
    else:
        _show(game, standing)


def _menu(game: Game) -> dict[str, Option]:
    offered = [option for option in game.run.options if not option.blocked and option.about != "slot"]
    return {str(number): option for number, option in enumerate(offered, start=1)}


def _show(game: Game, standing: Standing) -> None:
    racing = _race_lines(game, standing)
    if game.news:
        say(["", *(f"{clock(told.at_ms)}  {told.text}" for told in game.news)])
    if outcome := game.outcome:
        stories = opponents.who_came(hindsight.stories(game.run))
        for story in stories:
            say(["", *_story_lines(story)])
        say(
            [
                "",
                f"Result: {endings.verdict(outcome)}. {endings.figures(outcome)}.",
                endings.lesson(outcome, game.run.view, stories),
            ]
        )
        if lines := racing or _drill_lines(game):
            say(lines)
        elif not game.career:
            if code := game.recording.tape.code:
                say([f"Code: {code.text}"])
            # As it was typed, signs and all, or it would be another seed.
            print(printable(f"{'Scenario' if game.options.scenario else 'Seed'}: {game.options.seed}"), flush=True)
    else:
        say(["", *situation(game.run.view), *_drill_lines(game), *racing, "", *_option_lines(_menu(game))])


def _race_lines(game: Game, standing: Standing) -> list[str]:
    if game.race is None:
        return []
    from netrunner.plain.racing import race_lines

    return list(race_lines(game, standing))


def _drill_lines(game: Game) -> list[str]:
    if (drill := drills.drill_of(game.options)) is None:
        return []
    from netrunner.reports.coaching import drill_result
    from netrunner.training.tips import tip_for

    if game.run.outcome:
        return [drill_result(game.recording, game.run.outcome), drill.moral]
    return [f"Tip: {_SCREEN_KEY.sub('', tip_for(drill, game.run.view))}"]


def _story_lines(story: Story) -> Iterator[str]:
    yield f"{opponents.story_heading(story)}."
    for at_ms, did, knew in opponents.story_lines(story):
        yield f"{clock(at_ms)}  At {'; '.join(filter(None, (did, knew)))}."


def _option_lines(menu: dict[str, Option]) -> Iterator[str]:
    for number, option in menu.items():
        odds = "odds unknown" if option.odds is None else percent(option.odds)
        yield f"{number}. {option.text}: {'; '.join([duration(option.time_ms), odds, *option_details(option)])}"
