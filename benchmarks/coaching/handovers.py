"""Runs that one bot begins and the expert finishes, so that positions are varied and all are played out well."""

import random
from collections.abc import Iterator

from attrs import frozen

from netrunner import content
from netrunner.ai.bots import BOTS, expert
from netrunner.ai.bots.playing import Play
from netrunner.ai.coach.playouts import blackboard_of
from netrunner.ai.run import Run, new_run
from netrunner.netgen.options import RunOptions
from netrunner.protocol.actions import WAIT, PastAction, as_chain

OPENERS = ("expert", "expert", "expert", "erratic", "erratic", "novice", "novice", "novice", "random", "idle")
TIERS = (1, 1, 2, 2, 3, 3, 3, 4, 4, 5)
DICE = ("3d6", "3d6", "3d6", "3d6", "d10", "none")
MOST_TURNS = 900
_SLIPS = 0.12


@frozen
class Handover:
    opener: str
    run: Run
    """At the expert's first turn."""
    past: tuple[PastAction, ...]


def options_for(seed: int) -> RunOptions:
    luck = random.Random(f"options {seed}")
    return RunOptions(str(seed), luck.choice(TIERS), luck.choice(list(content.kits())), luck.choice(DICE))


def hand_over(seed: int) -> Handover:
    """At a random time, or at a random turn of a run that ends before that."""
    luck = random.Random(f"handover {seed}")
    opener, run = luck.choice(OPENERS), new_run(options_for(seed))
    play, runs, past = _opening(opener, seed, luck), [run], list[PastAction]()
    until_ms = luck.random() ** 1.5 * run.view.job.window_ms * (0.5 if opener == "expert" else 1)
    while not run.outcome and run.view.clock_ms < until_ms and len(runs) < MOST_TURNS:
        step = run.play(*as_chain(play(run.view, run.menu)), with_events=False)
        past.append(PastAction(run.view.at, step.action))
        runs.append(run := step.run)
    turn = luck.randrange(len(past) // 2, len(past)) if run.outcome else len(past)
    return Handover(opener, runs[turn], tuple(past[:turn]))


def played_on(handover: Handover) -> Iterator[Run]:
    """Every turn from there, and then the end."""
    run = handover.run
    play = expert.taking_over(blackboard_of(run.view, handover.past))
    for _ in range(MOST_TURNS):
        yield run
        if run.outcome:
            return
        run = run.play(*as_chain(play(run.view, run.menu)), with_events=False).run


def _opening(opener: str, seed: int, luck: random.Random) -> Play:
    if opener in BOTS:
        return BOTS[opener](str(seed))
    steady, erratic, rest_ms = BOTS["expert"](str(seed)), BOTS["random"](str(seed)), luck.randrange(70_000)
    if opener == "idle":
        return lambda view, options: WAIT if 0 < view.clock_ms < rest_ms else steady(view, options)
    return lambda view, options: (erratic if view.clock_ms and luck.random() < _SLIPS else steady)(view, options)
