"""A bot lives one career, for `sim --career`."""

from collections import Counter
from pathlib import Path

from attrs import evolve

from netrunner.ai.bots import BOTS, careers
from netrunner.career import new_career
from netrunner.netgen.options import RunOptions
from netrunner.session.careers import CareerGame
from netrunner.session.sim import own_bots
from netrunner.session.sim.runs import Summary, summarise


def summary(bot: str, options: RunOptions, save: Path | None) -> Summary:
    """The figures of its runs are added up."""
    seed, career = options.seed, new_career(options.luck, options.dice).career
    if bot in BOTS:
        lived = careers.live_out(career, careers.with_plan(careers.PLANS[bot](seed), BOTS[bot], seed))
    else:
        lived = careers.live_out(career, own_bots.in_a_career(bot, seed))
    if save:
        with CareerGame.start(seed, options.dice, save) as game:
            for action in lived.actions:
                game.act(action)
    runs, outcome = [summarise(seed, played) for played in lived.runs], lived.career.outcome
    between_jobs = len(lived.actions) - sum(len(played.actions) for played in lived.runs)
    return evolve(
        Summary(seed, lived.result, 0, 0, 0, {}, bool(outcome and outcome.clean), False, 0, lived.error),
        clock_ms=sum(each.clock_ms for each in runs),
        decisions=between_jobs + sum(each.decisions for each in runs),
        top_alert=max((each.top_alert for each in runs), default=0),
        launches=dict(sorted(sum((Counter(each.launches) for each in runs), Counter[str]()).items())),
        located=any(each.located for each in runs),
        score=lived.career.life.money,
    )
