"""Short ways to race."""

import json
import os
from contextlib import suppress
from functools import cache
from tempfile import mkdtemp
from unittest.mock import patch

from netrunner.ai.bots import expert
from netrunner.ai.planner.context import Blackboard
from netrunner.ai.run import new_run
from netrunner.netgen.options import RunOptions
from netrunner.protocol.actions import RefusedError, chain_text
from netrunner.session.game import Game
from netrunner.session.journal.store import Journal
from netrunner.session.racing import field, races, splits
from netrunner.session.racing.codes import Code
from netrunner.ui.reports.net import as_scenario

DELAYS = (1, 2, 4)


def code_of(seed, **more):
    return Code.of(RunOptions(seed, kit="sprinter", **more))


@cache
def winning(code):
    """The expert's actions with the stock kit. Each code that is asked for here is one on which they win."""
    game, actions, net = Game.unsaved(code.options), [], None
    while not game.outcome:
        if net != game.net:
            net, play = game.net, expert.taking_over(Blackboard(keeps_its_gear=True))
        actions.append(chain_text(play(game.run.view, game.run.menu)))
        game.act(actions[-1])
    return tuple(actions)


def slower(waits):
    assert waits in DELAYS
    return ("wait",) * waits + winning(SPRINT)


def after(code, actions):
    """As far as they are legal."""
    game = Game.unsaved(code.options)
    with suppress(RefusedError):
        for action in actions:
            game.act(action)
    return game


def _suits(seed):
    """The expert wins unlocated, ahead of the novice; a wait first costs it just that time; it wins the gauntlet."""
    sprint, gauntlet = code_of(seed), code_of(seed, format="gauntlet")
    best = after(sprint, winning(sprint))
    if best.outcome.ranked_ms != best.outcome.clock_ms or "download" not in " ".join(winning(sprint)):
        return False
    best_ms, phase_ms = best.outcome.ranked_ms, new_run(sprint.options).view.deck.phase_ms
    delayed = {waits: after(sprint, ("wait",) * waits + winning(sprint)).outcome for waits in DELAYS}
    return (
        all(each and each.ranked_ms == best_ms + waits * phase_ms for waits, each in delayed.items())
        and (field.ranked_time(sprint.options, lambda: field.rash_starter(1000)) or best_ms) >= best_ms
        and after(gauntlet, winning(gauntlet)).outcome.result == "won"
    )


SEED = next(filter(_suits, ("lantern", *(f"lantern {number}" for number in range(200)))))
SPRINT, GAUNTLET = code_of(SEED), code_of(SEED, format="gauntlet")
PHASE_MS = new_run(SPRINT.options).view.deck.phase_ms
SPLITS = splits.times(after(SPRINT, winning(SPRINT)).replay.splits.all)
FIRST_MOVE = next(action.partition(" + ")[0] for action in winning(SPRINT) if action.startswith("go "))


def uncharted():
    """The sprint's net as a scenario, in which systems come into sight as you go."""
    return RunOptions.of_scenario(as_scenario(SPRINT.options).replace("charted = true", "charted = false"))


def time_after(waits=0):
    """The ranked time of `slower`."""
    return SPLITS["out"] + waits * PHASE_MS


def seconds(time_ms):
    return f"{time_ms / 1000:.3f}"


def raced(code=SPRINT, actions=None, save=None, **more):
    with races.start(code.options, save, **more) as game:
        game.remember()
        for action in winning(code) if actions is None else actions:
            game.act(action)
    return game


def friends_run(folder, name="theirs.jsonl", **more):
    """Raced in another home."""
    with patch.dict(os.environ, NETRUNNER_HOME=mkdtemp(dir=folder)):
        return raced(save=folder / name, **more).path


def forged(path, change):
    """A copy whose lines were changed by somebody who knew how to work out their sums."""
    lines, copy = json.loads(json.dumps(Journal.read(path))), path.with_name("forged.jsonl")
    change(lines)
    copy.unlink(missing_ok=True)
    Journal.create(copy, lines).close()
    return copy
