"""`master` beside the `expert` and its own instinct, on the same seeds."""

from collections.abc import Sequence
from random import Random
from time import process_time

from netrunner.ai.bots import BOTS
from netrunner.ai.bots.playing import play_out
from netrunner.ai.coach import instinct, master
from netrunner.ai.run import new_run
from netrunner.netgen.options import RunOptions

PLAYERS = {"expert": BOTS["expert"], "instinct": instinct.bot, "master": master.bot}
_RESAMPLES = 2000


def options_for(seed: int) -> RunOptions:
    return RunOptions(str(seed), 4 + seed % 2)


def play(seed: int) -> dict[str, dict[str, object]]:
    results: dict[str, dict[str, object]] = {}
    for name, bot in PLAYERS.items():
        began, played = process_time(), play_out(new_run(options_for(seed)), bot(str(seed)), with_events=False)
        results[name] = {"result": played.result, "actions": played.actions, "seconds": process_time() - began}
    return results


def ratio_of_losses(lost: Sequence[tuple[bool, bool]]) -> tuple[float, float, float]:
    """Of the first of each pair to the second, with its 95% interval from resampling the seeds."""

    def ratio(pairs: Sequence[tuple[bool, bool]]) -> float:
        return sum(own for own, _ in pairs) / max(1, sum(other for _, other in pairs))

    luck = Random(0)
    ratios = sorted(ratio(luck.choices(lost, k=len(lost))) for _ in range(_RESAMPLES))
    return ratio(lost), ratios[_RESAMPLES // 40], ratios[-_RESAMPLES // 40]
