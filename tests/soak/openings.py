"""Ways to bring up each page as a player would meet it, so that random input need not find its own way there."""

import asyncio
from unittest.mock import patch

from attrs import evolve

from netrunner.ai.bots import BOTS
from netrunner.career.state import CareerUpdate
from netrunner.core.dice import MODELS
from netrunner.protocol.actions import chain_text
from netrunner.session import career_game
from netrunner.session.career_game import CareerGame
from netrunner.session.game import Game
from netrunner.session.practice import drills
from netrunner.session.puzzles.attempt import Attempt
from netrunner.session.racing import races
from netrunner.session.racing.codes import Code
from netrunner.session.replay import Replay
from netrunner.session.review import analysis
from netrunner.session.review.comparing import compare
from tests.career.samples import at_job, shortest
from tests.rules.wandering import any_options
from tests.session.puzzles.samples import PUZZLE, review_of

MOST_TURNS = 150
PATIENCE_S = 120


def played_on(game, luck, turns, *, to_the_end=False):
    play = BOTS[luck.choice(["novice", "expert"])](game.options.seed)
    for _ in range(turns):
        if not game.outcome:
            game.act(chain_text(play(game.run.view, game.run.menu)))
    while to_the_end and not game.outcome:
        game.act(
            "jack out" if any(each.text == "jack out" and not each.blocked for each in game.run.options) else "wait"
        )
    return game


def a_race(luck):
    options = evolve(any_options(luck), tier=luck.randint(1, 2), format=luck.choice(["sprint", "gauntlet"]))
    game = races.start(Code.of(options).options)
    game.remember()
    return game


def a_career(luck):
    """With each job before this one won on paper, as no random hand could."""
    seed = str(luck.randrange(4))
    game, later = CareerGame.start(seed, "3d6"), at_job(luck.randint(1, 10), seed)
    game.write([career_game.arrival(CareerUpdate("", (), later))], later, None)
    return game


async def press(app, command):
    await app.inputs.join()
    app.screen.obey(command)


async def title(app, luck):
    app.show_title()


async def new_run(app, luck):
    app.start(any_options(luck))


async def run(app, luck):
    take_up(app, played_on(Game.start(any_options(luck)), luck, luck.randrange(MOST_TURNS)))


async def race(app, luck):
    take_up(app, played_on(a_race(luck), luck, luck.randrange(MOST_TURNS // 3)))


async def drill(app, luck):
    app.start(drills.options_for(luck.choice(drills.names())))


def take_up(app, game):
    app.play(game)
    if game.outcome:
        app.show_ending(game)


async def debrief(app, luck):
    take_up(app, played_on(Game.start(any_options(luck)), luck, luck.randrange(MOST_TURNS), to_the_end=True))


async def result(app, luck):
    take_up(app, played_on(a_race(luck), luck, MOST_TURNS, to_the_end=True))


async def stories(app, luck):
    """In a drill, since somebody is sure to come."""
    take_up(app, played_on(Game.start(drills.options_for(luck.choice(["duel", "sysop"]))), luck, 60, to_the_end=True))
    await press(app, "stories")


async def replay(app, luck):
    if luck.random() < 0.2:
        with CareerGame.start("tests", "3d6") as game:
            for action in shortest():
                game.act(action)
    else:
        with a_race(luck) if luck.random() < 0.3 else Game.start(any_options(luck)) as game:
            played_on(game, luck, luck.randrange(MOST_TURNS), to_the_end=luck.random() < 0.7)
    app.show_title()
    app.show_replay(Replay.follow(game.path), is_live=not game.outcome and luck.random() < 0.5)


async def comparison(app, luck):
    with Game.start(drills.options_for(luck.choice(drills.names()))) as game:
        played_on(game, luck, luck.randint(1, 6))
    app.show_title()
    with patch.object(analysis, "review", lambda replay, *_: review_of(replay, blunder=0, best="wait")):
        app.show_review(game.replay, compare(game.replay, game.replay))
        async with asyncio.timeout(PATIENCE_S):
            while not (app.bug or app.screen.kind == "comparison") or app.screen_stack[-2].is_working:
                await asyncio.sleep(0.02)


async def puzzle(app, luck):
    app.show_puzzle(PUZZLE.setup())


async def puzzle_answer(app, luck):
    attempt = Attempt(PUZZLE.setup())
    attempt.give_up()
    app.show_puzzle_answer(attempt)


async def new_career(app, luck):
    app.take_up(CareerGame.start(str(luck.random()), luck.choice(list(MODELS))))


async def career(app, luck):
    app.take_up(a_career(luck))


async def news(app, luck):
    game = a_career(luck)
    if game.career.life.board:
        game.act(f"take {luck.choice(game.career.life.board).name}")
    game.act("jack in")
    played_on(game.job, luck, luck.randrange(20), to_the_end=True)
    app.show_career(game)


async def practice(app, luck):
    app.show_practice(luck.choice(drills.names()))


async def solution(app, luck):
    app.show_practice()
    app.show_solution(drills.options_for(luck.choice(drills.names())))


async def challenges(app, luck):
    app.show_challenges(any_options(luck))


async def records(app, luck):
    played_on(a_race(luck), luck, luck.randrange(MOST_TURNS), to_the_end=True).close()
    app.show_records()


def over(opening, command):
    async def opened(app, luck):
        await opening(app, luck)
        await press(app, command)

    return opened


OPENINGS = {
    "TitlePage": title,
    "BriefingPage": new_run,
    "RunPage": run,
    "RunPage, in a race": race,
    "RunPage, in a drill": drill,
    "MessagesPage": over(run, "messages"),
    "DebriefPage": debrief,
    "StoriesPage": stories,
    "ResultPage": result,
    "ReplayPage": replay,
    "ComparisonPage": comparison,
    "ReviewPage": over(comparison, "quit"),
    "VariationPage": over(over(comparison, "quit"), "confirm"),
    "PuzzlePage": puzzle,
    "PuzzleAnswerPage": puzzle_answer,
    "StartPage": new_career,
    "CareerPage": career,
    "NewsPage": news,
    "DiaryPage": over(career, "messages"),
    "PracticePage": practice,
    "SolutionPage": solution,
    "ChallengesPage": challenges,
    "RecordsPage": records,
    "CodexPage": over(run, "help"),
    "SettingsPage": over(drill, "settings"),
    "CommandsPalette": over(drill, "palette"),
    "CommandsPalette, of actions": over(run, "more"),
}
"""Each under the name of the page that it nearly always ends on."""
