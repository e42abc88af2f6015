"""Careers at a chosen point."""

from functools import cache

from attrs import evolve

from netrunner.ai.bots import BOTS, careers
from netrunner.ai.run import Run
from netrunner.career import board
from netrunner.career.state import Career, new_career
from netrunner.core.ecs import ROOT
from netrunner.core.luck import seed_key
from netrunner.rules.jobs.components import Ending, Job
from netrunner.rules.state import State


def after(career, *actions):
    for action in actions:
        career = career.act(action).career
    return career


def changed(career, secrets=None, **fields):
    return Career(career.key, evolve(career.life, **fields), career.secrets if secrets is None else secrets)


def choice(career, text):
    return next(each for each in career.choices if each.text == text)


def player(run):
    return run.world.get(ROOT, Job).player


def job_run(career):
    return Run(career.run()[0])


def ended(run, result="won", *, clean=False, on_player=()):
    world = run.world.copy()
    world.put(ROOT, Ending(result, "unplugged", clean))
    world.put(player(run), *on_player)
    return State(world)


def after_a_job(career, result="won", **how):
    """From the board or the legwork, with the run itself skipped."""
    career = after(career, f"take {career.life.board[0].name}") if career.life.board else career
    career = after(career, "jack in")
    return career.after(ended(job_run(career), result, **how))


@cache
def at_job(number, seed="tests", dice="3d6"):
    """At the board, with every job before it won, and every dilemma settled in the same way."""
    if number == 1:
        return after(new_career(seed_key(seed), dice).career, "begin")
    career = after_a_job(at_job(number - 1, seed, dice)).career
    return after(career, career.choices[-1].text) if career.life.stage == "choice" else career


def with_a_job(number=6, seed="tests", dice="3d6", **fields):
    """Rich, cool and with new programs, and with a plain job in hand."""
    career = at_job(number, seed, dice)
    job = min(career.life.board, key=lambda each: (each.off_net, each.twist is not None))
    career = after(career, f"take {job.name}")
    programs = tuple(evolve(each, released=board.run_week(career.life)) for each in career.life.programs)
    return changed(
        career, **{"money": 5_000_000, "heat": 0, "gains": (), "programs": programs, "grudges": (), **fields}
    )


def shortest(seed="tests"):
    """The actions of a career that walks out of its first job, and retires."""
    return "begin", f"take {at_job(1, seed).life.board[0].name}", "jack in", "wait", "jack out", "retire"


@cache
def lived(seed="0"):
    """The seed, and the novice's whole career on it."""
    career = new_career(seed_key(seed), "3d6").career
    return seed, careers.play_career(career, careers.with_plan(careers.PLANS["novice"](seed), BOTS["novice"], seed))
