"""Mark Glickman's Glicko-2 rating."""

from collections.abc import Callable, Sequence
from math import exp, log, pi, sqrt

from attrs import frozen

_CENTRE, _SCALE = 1500, 173.7178
_TAU = 0.5
"""How fast the volatility may change."""
_TOLERANCE = 1e-6


@frozen
class Rating:
    value: float = _CENTRE
    deviation: float = 350
    volatility: float = 0.06


def updated(player: Rating, games: Sequence[tuple[Rating, float]]) -> Rating:
    """After one period of at least one game. Each is an opponent, and a score from 0 to 1."""
    mu, phi = (player.value - _CENTRE) / _SCALE, player.deviation / _SCALE
    information = surprise = 0.0
    for opponent, score in games:
        weight = 1 / sqrt(1 + 3 * (opponent.deviation / _SCALE / pi) ** 2)
        expected = 1 / (1 + exp(-weight * (mu - (opponent.value - _CENTRE) / _SCALE)))
        information += weight**2 * expected * (1 - expected)
        surprise += weight * (score - expected)
    volatility = _new_volatility(player.volatility, phi, 1 / information, surprise / information)
    new_phi = 1 / sqrt(1 / (phi**2 + volatility**2) + information)
    return Rating(_CENTRE + _SCALE * (mu + new_phi**2 * surprise), _SCALE * new_phi, volatility)


def _new_volatility(volatility: float, phi: float, variance: float, delta: float) -> float:
    start, spread = log(volatility**2), phi**2 + variance

    def slope(x: float) -> float:
        return exp(x) * (delta**2 - spread - exp(x)) / (2 * (spread + exp(x)) ** 2) - (x - start) / _TAU**2

    if delta**2 > spread:
        other_end = log(delta**2 - spread)
    else:
        other_end = start - _TAU
        while slope(other_end) < 0:
            other_end -= _TAU
    return exp(_root(slope, start, other_end) / 2)


def _root(function: Callable[[float], float], a: float, b: float) -> float:
    """By the Illinois method, between two ends of unlike sign."""
    at_a, at_b = function(a), function(b)
    while abs(b - a) > _TOLERANCE:
        c = a + (a - b) * at_a / (at_b - at_a)
        at_c = function(c)
        a, at_a = (b, at_b) if at_c * at_b <= 0 else (a, at_a / 2)
        b, at_b = c, at_c
    return a
