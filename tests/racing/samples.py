"""Short ways to race."""

import json
from functools import cache

from netrunner.bots import expert
from netrunner.challenge.codes import Code
from netrunner.host import Game, races
from netrunner.minds.planner.situation import Notebook
from netrunner.play import RunOptions
from netrunner.storage.journal import Journal

SPRINT = Code.of(RunOptions("lantern", kit="sprinter"))
GAUNTLET = Code.of(RunOptions("lantern", kit="sprinter", format="gauntlet"))


@cache
def winning(code, first=()):
    """The expert's actions with the stock kit, after those that come `first`."""
    game, actions, net = Game.unsaved(code.options), list(first), None
    for action in first:
        game.act(action)
    while not game.outcome:
        if net != game.net:
            net, play = game.net, expert.taking_over(Notebook(keeps_its_gear=True))
        actions.append(play(game.run.view, game.run.menu))
        game.act(actions[-1])
    assert game.outcome.result == "won"
    return tuple(actions)


def raced(code=SPRINT, actions=None, save=None, **more):
    with races.start(code.options, save, **more) as game:
        game.remember()
        for action in winning(code) if actions is None else actions:
            game.act(action)
    return game


def slower(waits):
    return winning(SPRINT, ("wait",) * waits)


def forged(path, change):
    """A copy whose lines were changed by somebody who knew how to work out their sums."""
    lines, copy = json.loads(json.dumps(Journal.read(path))), path.with_name("forged.jsonl")
    change(lines)
    copy.unlink(missing_ok=True)
    Journal.create(copy, lines).close()
    return copy
