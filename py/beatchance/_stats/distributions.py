"""The binomial, hypergeometric and normal distributions, at any size."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from beatchance._data.arrays import Floats

_NEGLIGIBLE = 1e-13
_HIGH = 2.0**900  # starting here keeps products away from subnormal floats, which are slow
_UNDERFLOW = 745  # exp(-745) is the smallest float


@dataclass(frozen=True)
class CountDistribution:
    """A random count that is a sum of independent yes-or-no trials."""

    least: int
    most: int
    mean: float
    variance: float
    odds: Callable[[Floats], Floats]
    """P(k + 1) / P(k)."""

    def within(self, distance: float) -> tuple[Floats, Floats]:
        """The values this close to the mean, and their probabilities.

        Multiplying outwards from the middle stays accurate where factorials would not.
        """
        low = max(self.least, math.floor(self.mean - distance))
        high = min(self.most, math.ceil(self.mean + distance))
        values = np.arange(low, high + 1, dtype=np.float64)
        odds, middle = self.odds(values[:-1]), round(self.mean) - low
        weights = np.concatenate([1 / odds[:middle], [_HIGH], odds[middle:]])
        for outwards in (weights[middle:], weights[middle::-1]):
            outwards.cumprod(out=outwards)
        weights /= weights.sum()
        return values, weights

    def likely(self) -> tuple[Floats, Floats]:
        """The values that are not negligible, and their probabilities."""
        values, weights = self.within(reach(self.variance, -math.log(_NEGLIGIBLE)))
        kept = weights > _NEGLIGIBLE
        return values[kept], weights[kept] / weights[kept].sum()

    def tails(self, observed: int) -> tuple[float, float]:
        """P(count >= observed) and P(count <= observed)."""
        beyond = abs(observed - self.mean) + reach(self.variance, 40)
        return tails(*self.within(min(beyond, reach(self.variance, _UNDERFLOW))), observed)


def reach(variance: float, exponent: float) -> float:
    """The distance from a count's mean beyond which lies under exp(-exponent) (Bernstein)."""
    return exponent / 3 + math.sqrt(exponent**2 / 9 + 2 * variance * exponent)


def tails(values: Floats, weights: Floats, observed: float) -> tuple[float, float]:
    return tidy(weights[values >= observed].sum()), tidy(weights[values <= observed].sum())


def tidy(probability: float) -> float:
    """Without its rounding noise, so that one chance in 40 equals 0.025."""
    return float(f"{probability:.12g}")


def binomial(trials: int, rate: float) -> CountDistribution:
    least, most = trials if rate == 1 else 0, 0 if rate == 0 else trials
    mean = trials * rate
    return CountDistribution(
        least, most, mean, mean * (1 - rate), lambda k: (trials - k) * rate / ((k + 1) * (1 - rate))
    )


def hypergeometric(cases: int, positives: int, flagged: int) -> CountDistribution:
    """How many of the positives are among cases flagged at random."""
    mean = positives * flagged / cases
    return CountDistribution(
        max(0, positives + flagged - cases),
        min(positives, flagged),
        mean,
        mean * ((cases - positives) * (cases - flagged) / (cases * max(cases - 1, 1))),
        lambda k: hypergeometric_odds(cases, positives, flagged, k),
    )


def matched_gain(cells: Sequence[int], effect: float = 1.0) -> CountDistribution:
    """How many more true positives matched chance gets than these `tp`, `fp`, `fn` and `tn`.

    With a design effect the counts are divided by it, and need not be whole: factorials extend to
    the gamma function, along steps of one from what was observed.
    """
    tp, fp, fn, tn = (cell / effect for cell in cells)
    cases = tp + fp + fn + tn
    margins = (tp + fp) * (tp + fn) * (tn + fp) * (tn + fn)
    return CountDistribution(
        -math.ceil(min(tp, tn)),
        math.ceil(min(fp, fn)),
        (fp * fn - tp * tn) / cases,
        margins / (cases**2 * max(cases - 1, 1)),
        lambda k: (fp - k) * (fn - k) / ((tp + k + 1) * (tn + k + 1)),
    )


def hypergeometric_odds(
    cases: int, positives: Floats | int, flagged: Floats | int, k: Floats
) -> Floats:
    return (positives - k) * (flagged - k) / ((k + 1) * (cases - positives - flagged + 1 + k))


def normal_tail(z: float) -> float:
    return math.erfc(z / math.sqrt(2)) / 2


def skewed_tail(z: float, skew: float) -> float:
    """The upper tail of a gamma distribution with this skewness (Wilson and Hilferty)."""
    root = math.cbrt(1 + skew * z / 2)
    return normal_tail(3 * z / (root**2 + root + 1) + skew / 6)


def skewed_quantile(probability: float, skew: float) -> float:
    z = normal_quantile(probability) - skew / 6
    root = 1 + skew * z / 6
    return z * (root**2 + root + 1) / 3


@lru_cache(maxsize=32)
def normal_quantile(probability: float) -> float:
    """By bisection: `statistics` has it, but would add five modules to the first download."""
    z = 0.0
    for halvings in range(56):
        z += math.copysign(8 / 2**halvings, probability - normal_tail(-z))
    return z
