"""What a result says that the author does differently."""

from netrunner.session.game import Game
from netrunner.session.racing import techniques
from tests.session.puzzles.samples import OPTIONS

IN = ("go hub", "go lab", "run webster password", "wait", "go floor", "run silence alarm", "go vault")


def replay_of(*actions):
    game = Game.unsaved(OPTIONS)
    for action in actions:
        game.act(action)
    return game.replay


def test_it_names_only_what_the_player_did_not_do_and_no_system():
    plain = replay_of(*IN, "download ledger", *["wait"] * 15, "jack out")
    author = replay_of("go hub", "go park", "go hub", "go lab + run webster password", "jack out")
    said = techniques.advice(plain, author)
    assert ("another way" in said, "chains" in said, "jacks out" in said) == (True, True, True)
    assert ("park" in said, "rushes" in said, techniques.advice(author, author)) == (False, False, "")
