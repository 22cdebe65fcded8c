"""A metric under chance, summed up as a band or drawn as a histogram."""

import math
from dataclasses import dataclass

import numpy as np

from beatchance._stats.null_models import NullModel
from beatchance._stats.quantiles import Distribution

_UNSEEN = 2e-4


@dataclass(frozen=True, kw_only=True)
class Band:
    """The central part of what chance gives, among the outcomes in which the metric is defined.

    Attributes:
        low: The smallest value whose cumulative probability reaches the lower tail.
        high: The smallest that reaches the upper one.
        mean: Of the whole distribution.
        median: Its middle value.
        sd: Its standard deviation.
        undefined: The share of outcomes in which the metric is 0/0. At 1, all the rest is None.
        low_error: The Monte Carlo standard error of `low`; None when exact.
        high_error: That of `high`.
    """

    low: float | None = None
    high: float | None = None
    mean: float | None = None
    median: float | None = None
    sd: float | None = None
    undefined: float
    low_error: float | None = None
    high_error: float | None = None


@dataclass(frozen=True, kw_only=True)
class Histogram:
    """The `edges` of equal bins, and the `shares` of the defined outcomes in each, if any."""

    edges: tuple[float, ...]
    shares: tuple[float, ...]


def band(distribution: Distribution, tail: float, runs: int | None) -> Band:
    if math.isnan(distribution.mean):
        return Band(undefined=1.0)
    targets = [tail, 0.5, 1 - tail]
    if runs:
        # The share of runs below a bound is binomial; the values one error away give the bound's.
        error = math.sqrt(tail * (1 - tail) / (runs * (1 - distribution.undefined)))
        targets += [min(at + off, 1) for at in (tail, 1 - tail) for off in (-error, error)]
    low, median, high, *around = distribution.quantiles(targets)
    return Band(
        low=low,
        high=high,
        mean=0.0 if abs(distribution.mean) < 1e-10 * distribution.sd else distribution.mean,
        median=median,
        sd=distribution.sd,
        undefined=distribution.undefined,
        low_error=(around[1] - around[0]) / 2 if runs else None,
        high_error=(around[3] - around[2]) / 2 if runs else None,
    )


def histogram(model: NullModel, name: str, bins: int) -> Histogram:
    """At most `bins` bins, each a whole number of the metric's steps wide, so none looks like a
    comb's tooth. The two end bins take in the tails that are too thin to see."""
    distribution = model.distribution(name)
    if math.isnan(distribution.mean):
        return Histogram(edges=(), shares=())
    low, high = distribution.quantiles([_UNSEEN, 1 - _UNSEEN])
    origin, step = model.lattice(name)
    if step < 1e-13:
        step = (high - low) / bins or 0.01
    first, last = round((low - origin) / step), round((high - origin) / step)
    steps = math.ceil((last - first + 1) / bins)
    edges = origin + step * (np.arange(first, last + 1 + steps, steps, dtype=np.float64) - 0.5)
    shares = np.diff(distribution.cumulative(edges[1:-1]), prepend=0, append=1).clip(0)
    return Histogram(edges=tuple(edges.tolist()), shares=tuple(shares.tolist()))
