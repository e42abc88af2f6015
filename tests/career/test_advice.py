"""The companion's advice."""

from netrunner import content
from netrunner.career import board
from netrunner.netgen.options import RunOptions
from netrunner.session.career_game import CareerGame
from netrunner.text.career import ADVICE, news_text
from netrunner.text.themes import shipped


def advised(count):
    for seed in range(count):
        game = CareerGame.unsaved(RunOptions(str(seed), career=True))
        game.act("begin")
        game.act(game.career.choices[0].text)
        yield from ((game.career, told) for told in game.news if told.kind == ADVICE)


def test_it_comes_now_and_then_in_the_modules_voice_and_tells_of_the_target():
    found = list(advised(60))
    assert 1 <= len(found) <= 14
    for career, told in found:
        ice = board.net_of(career.key, career.life, career.life.posting).target.ice.values()
        assert ("no black ice" in told.text) != any(content.programs()[each.program].harms for each in ice)
        assert news_text(told, shipped("castle")).startswith("Squire: ")
        assert news_text(told, shipped("marquee")).startswith("The deck: I would")
