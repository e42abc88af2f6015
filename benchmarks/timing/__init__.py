"""The measurements behind `benchmarks.speed`. Each takes turns with its baseline, so that both meet the same load."""

from typing import NamedTuple


class Beside(NamedTuple):
    figure: float
    baseline: float
