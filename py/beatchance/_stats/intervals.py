"""Ranges of values, and Wilson's interval for an observed proportion."""

import math
from dataclasses import dataclass

from beatchance._stats.distributions import normal_quantile
from beatchance._stats.verdict import tail


@dataclass(frozen=True, kw_only=True)
class Interval:
    low: float
    high: float


def wilson(successes: int, trials: int, level: float = 0.95) -> Interval:
    """The proportions that the counts are compatible with.

    >>> round(wilson(3, 6).low, 3)
    0.188
    """
    z = normal_quantile(tail(level))
    centre = successes + z**2 / 2
    margin = abs(z) * math.sqrt(successes * (trials - successes) / trials + z**2 / 4)
    return Interval(
        low=(centre - margin) / (trials + z**2) if successes else 0.0,
        high=(centre + margin) / (trials + z**2) if successes < trials else 1.0,
    )
