"""The difference that pairs of playouts show between two plans, and how sure it is."""

from statistics import fmean, variance

from attrs import frozen

_PRIOR_SPREAD, _PRIOR_WEIGHT = 0.12, 2
"""What the spread is taken to be until playouts show it, so that a few that agree by luck prove nothing."""
SURE = 1.65
"""Standard errors: one chance in twenty of so large a gap, where there is none."""


@frozen
class Gap:
    """How much more often one plan wins than another."""

    samples: tuple[float, ...] = ()

    @property
    def mean(self) -> float:
        return fmean(self.samples) if self.samples else 0.0

    @property
    def error(self) -> float:
        """One standard error."""
        count = max(1, len(self.samples))
        seen = variance(self.samples) * (count - 1) if count > 1 else 0.0
        pooled = (seen + _PRIOR_WEIGHT * _PRIOR_SPREAD**2) / (count - 1 + _PRIOR_WEIGHT)
        return float((pooled / count) ** 0.5)

    @property
    def low(self) -> float:
        return self.mean - SURE * self.error

    @property
    def high(self) -> float:
        return self.mean + SURE * self.error
