"""The chance of winning from a turn, as instinct would play it: its features, weighed by a small fitted net."""

from math import exp, tanh

from attrs import frozen

from netrunner import content
from netrunner.ai.coach.features import features
from netrunner.ai.planner.context import DecisionContext
from netrunner.ai.run import Run


@frozen
class Weights:
    """Written by `benchmarks/fit_coach.py`."""

    bias: float
    unit_biases: tuple[float, ...]
    unit_weights: tuple[float, ...]
    features: dict[str, tuple[float, ...]]


weights = content.table("coach", Weights)


def chance(ctx: DecisionContext) -> float:
    net = weights()
    sums = list(net.unit_biases)
    for name, value in features(ctx).items():
        if row := net.features.get(name):
            sums = [total + value * weight for total, weight in zip(sums, row, strict=True)]
    output = sum(tanh(each) * weight for each, weight in zip(sums, net.unit_weights, strict=True))
    return 1 / (1 + exp(-net.bias - output))


def chance_in(run: Run) -> float:
    return float(run.outcome.result == "won") if run.outcome else chance(DecisionContext(run.view, run.menu))
