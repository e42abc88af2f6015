"""Runs that one bot begins and instinct finishes, so that positions are varied and all are played out well."""

import random
from collections.abc import Iterator
from contextlib import suppress

from attrs import frozen

from netrunner import content
from netrunner.ai.bots import BOTS
from netrunner.ai.bots.playing import Play
from netrunner.ai.coach import instinct, plans
from netrunner.ai.coach.position import Position, blackboard_of, note_move
from netrunner.ai.planner.context import Blackboard
from netrunner.ai.run import Run, new_run
from netrunner.netgen.options import RunOptions
from netrunner.protocol.actions import WAIT, PastAction, RefusedError, as_chain

OPENERS = ("instinct", "instinct", "expert", "expert", "erratic", "erratic", "erratic", "novice", "novice", "idle")
TIERS = (1, 2, 2, 3, 3, 3, 4, 4, 5, 5)
DICE = ("3d6", "3d6", "3d6", "3d6", "d10", "none")
MOST_TURNS = 900
_SLIPS = 0.12
_LATEST = {"instinct": 0, "expert": 0.4, "erratic": 0.7}
"""The share of the window by which it hands over."""


@frozen
class Handover:
    opener: str
    run: Run
    """At instinct's first turn."""
    past: tuple[PastAction, ...]
    blackboard: Blackboard | None = None


def options_for(seed: int) -> RunOptions:
    luck = random.Random(f"options {seed}")
    return RunOptions(str(seed), luck.choice(TIERS), luck.choice(list(content.kits())), luck.choice(DICE))


def hand_over(seed: int) -> Handover:
    """At a random time, or at a random turn of a run that ends before that."""
    luck = random.Random(f"handover {seed}")
    opener, run = luck.choice(OPENERS), new_run(options_for(seed))
    play, runs, past = _opening(opener, seed, luck), [run], list[PastAction]()
    until_ms = luck.random() ** 1.5 * run.view.job.window_ms * _LATEST.get(opener, 1)
    while not run.outcome and run.view.clock_ms < until_ms and len(runs) < MOST_TURNS:
        step = run.play(*as_chain(play(run.view, run.menu)), with_events=False)
        past.append(PastAction(run.view.at, step.action))
        runs.append(run := step.run)
    turn = luck.randrange(len(past) // 2, len(past)) if run.outcome else len(past)
    return Handover(opener, runs[turn], tuple(past[:turn]))


def after_a_challenger(seed: int) -> Handover:
    """After one of the plans that a search would try, at a tense turn. A search must know how those turn out."""
    luck, run = random.Random(f"challenger {seed}"), new_run(options_for(seed))
    blackboard, past, tense = blackboard_of(run.view), list[PastAction](), []
    while not run.outcome and len(past) < MOST_TURNS:
        position = Position(run.view, run.menu, blackboard)
        if plans.is_tense(run.view) and not run.view.job.done:
            tense.append((run, position, len(past)))
        blackboard, step = position.blackboard_after(position.usual[0]), run.follow(position.usual[0])
        past.append(PastAction(run.view.at, step.action))
        run = step.run
    if not tense:
        return hand_over(seed)
    run, position, turn = luck.choice(tense)
    blackboard = None
    with suppress(RefusedError):
        for move in luck.choice([position.usual, *plans.challengers(position)]):
            if (after := run.play(*as_chain(move)).run).outcome:
                break
            blackboard = blackboard or position.blackboard_after(move)
            note_move(blackboard, run.view, move)
            run = after
    return Handover("challenger", run, tuple(past[:turn]), blackboard)


def played_on(handover: Handover) -> Iterator[Run]:
    """Every turn from there, and then the end."""
    run = handover.run
    play = instinct.taking_over(handover.blackboard or blackboard_of(run.view, handover.past))
    for _ in range(MOST_TURNS):
        yield run
        if run.outcome:
            return
        run = run.follow(play(run.view, run.menu), with_events=False).run


def _opening(opener: str, seed: int, luck: random.Random) -> Play:
    if opener in BOTS:
        return BOTS[opener](str(seed))
    steady, erratic, rest_ms = instinct.bot(""), BOTS["random"](str(seed)), luck.randrange(30_000)
    if opener == "idle":
        return lambda view, options: WAIT if 0 < view.clock_ms < rest_ms else steady(view, options)
    return lambda view, options: (erratic if view.clock_ms and luck.random() < _SLIPS else steady)(view, options)
