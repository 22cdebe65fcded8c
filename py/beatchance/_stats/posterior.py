"""An interval for any function of four counts: the central part of Dirichlet(counts + ½).

That distribution is three independent betas, for prevalence, recall and specificity. It is summed
over fixed points, so it needs no random numbers and its cost does not grow with the cases.
"""

import math
from collections.abc import Sequence
from functools import cache, lru_cache

import numpy as np

from beatchance._data.arrays import Floats
from beatchance._data.groups import Groups
from beatchance._stats.distributions import normal_tail
from beatchance._stats.intervals import ConfidenceInterval
from beatchance.metrics import Formula

_PRIOR = 0.5
_POINTS, _GENERATOR = 4044, (1, 400, 1054)  # a good lattice for three dimensions
_BREADTH = 0.8  # of the logistic that spreads the points, so that far tails get their share
_NODES = 384


class Posterior:
    """The shares of the four cells that could have given these counts."""

    def __init__(
        self, cells: Sequence[float], groups: Groups | None = None, prevalence: float | None = None
    ) -> None:
        effects = (*groups.errors, groups.reference) if groups else (1.0, 1.0, 1.0)
        points, self._weights = _lattice(groups.correlation if groups else 0.0)

        def quantiles(axis: int, one: float, other: float, prior: float) -> tuple[Floats, Floats]:
            return _beta(points[axis], one / effects[axis] + prior, other / effects[axis] + prior)

        tp, fp, fn, tn = cells
        caught, missed = quantiles(0, tp, fn, _PRIOR)
        passed, false_alarms = quantiles(1, tn, fp, _PRIOR)
        if prevalence is None:
            share, rest = quantiles(2, tp + fn, fp + tn, 2 * _PRIOR)
        else:
            share, rest = np.array([[prevalence], [1 - prevalence]])
        self._cells = share * caught, rest * false_alarms, share * missed, rest * passed

    def interval(self, formula: Formula, tail: float, *held: float) -> ConfidenceInterval:
        """The central quantiles of a function of the cells, widened to hold some values."""
        return central(formula(*self._cells), self._weights, tail, *held)


def central(values: Floats, weights: Floats, tail: float, *held: float) -> ConfidenceInterval:
    order = values.argsort()
    values, weights = values[order], weights[order]
    ends = np.interp([tail, 1 - tail], weights.cumsum() - weights / 2, values).tolist()
    return ConfidenceInterval(low=min(*ends, *held), high=max(*ends, *held), method="dirichlet")


@lru_cache(maxsize=4)
def _lattice(correlation: float) -> tuple[Floats, Floats]:
    """Points of the unit cube, as the log-odds of each coordinate, and their weights.

    The first two coordinates are joined by a Gaussian copula.
    """
    steps = np.outer(_GENERATOR, np.arange(_POINTS)) % _POINTS
    # Each coordinate is shifted, or the first point would lie in the very corner.
    uniform = ((steps + np.array([[0], [709], [1419]])) % _POINTS + 0.5) / _POINTS
    normal = _BREADTH * np.log(uniform / (1 - uniform))
    weights = (np.exp(-(normal**2) / 2) / (uniform * (1 - uniform))).prod(axis=0)
    normal[1] = correlation * normal[0] + math.sqrt(1 - correlation**2) * normal[1]
    nodes = np.linspace(-10, 10, 401)
    log_tails = np.log([normal_tail(z) for z in nodes.tolist()])
    return np.interp(normal, nodes, log_tails[::-1] - log_tails), weights / weights.sum()


@cache
def _grid() -> tuple[Floats, Floats, Floats]:
    """Edges, middles and widths of bins that widen away from 0, out to 37 standard deviations."""
    both = np.sinh(np.linspace(-4.3, 4.3, 2 * _NODES + 1))
    return both[2:-1:2], both[1::2], np.diff(both[::2])


def _beta(points: Floats, a: float, b: float) -> tuple[Floats, Floats]:
    """The quantiles of Beta(a, b) at probabilities given as log-odds, and their complements."""
    edges, middles, widths = _grid()
    mode, scale = math.log(a / b), math.sqrt(1 / a + 1 / b)
    log_odds = mode + scale * middles
    log_density = a * log_odds - (a + b) * np.logaddexp(0, log_odds)
    masses = np.exp((log_density - log_density.max()).clip(-300)) * widths
    below, above = masses.cumsum()[:-1], masses[::-1].cumsum()[-2::-1]
    odds = np.exp(mode + scale * np.interp(points, np.log(below / above), edges))
    rest = 1 / (1 + odds)
    return odds * rest, rest
