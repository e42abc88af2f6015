"""The chance of winning from a turn with good play, by a small net that `benchmarks/fit_coach.py` fits."""

from functools import cache
from math import exp, tanh

from attrs import frozen

from netrunner import content
from netrunner.ai.coach.features import features
from netrunner.ai.planner.situation import Situation
from netrunner.ai.run import Run


@frozen
class Weights:
    bias: float
    unit_biases: tuple[float, ...]
    unit_weights: tuple[float, ...]
    features: dict[str, tuple[float, ...]]


@cache
def weights() -> Weights:
    return content.load("coach", Weights)


def chance(now: Situation) -> float:
    net = weights()
    sums = list(net.unit_biases)
    for name, value in features(now).items():
        if row := net.features.get(name):
            sums = [total + value * weight for total, weight in zip(sums, row, strict=True)]
    return 1 / (
        1 + exp(-net.bias - sum(tanh(each) * weight for each, weight in zip(sums, net.unit_weights, strict=True)))
    )


def chance_in(run: Run) -> float:
    return float(run.outcome.result == "won") if run.outcome else chance(Situation(run.view, run.menu))
