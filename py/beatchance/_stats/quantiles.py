"""The distribution of one metric over a list of outcomes."""

import math
from collections.abc import Iterator, Sequence
from typing import Any, Protocol

import numpy as np

from beatchance._data.arrays import Floats, Integers, batches

ROUNDING = 1e-11
"""A cumulative probability this close to a target has reached it."""

_BUCKETS = 1024
_WORTH_BUCKETS = range(400, 200_000)  # fewer values sort quickly; more would need too much memory


class Distribution(Protocol):
    """A metric's distribution among the outcomes in which it is defined."""

    undefined: float
    mean: float
    sd: float

    def quantiles(self, targets: Sequence[float]) -> list[float]:
        """For each target, the smallest value whose cumulative probability reaches it."""

    def cumulative(self, edges: Floats) -> Floats:
        """The probability of a value up to each edge."""


class ListedDistribution:
    """Values with their probabilities or, without them, all equally likely.

    Equally likely values are reordered in place: a million runs leave no room for copies.
    """

    def __init__(self, values: Floats, weights: Floats | None = None) -> None:
        self.undefined, self._lowest = 0.0, values.min()
        if math.isnan(self._lowest):
            defined = values == values
            self.undefined = float(np.average(~defined, weights=weights))
            values = _compacted(values, defined) if weights is None else values[defined]
            weights = None if weights is None else weights[defined] / weights[defined].sum()
            self._lowest = values.min(initial=np.inf)
        self.values, self.weights = values, weights
        self.mean = self.sd = math.nan
        if values.size:
            # Measured from one of the values, a constant has exactly its own mean and no spread.
            origin = float(values[values.size // 2])
            shift = square = 0.0
            for some, their_weights in self._batches():
                offsets = np.subtract(some, origin, dtype=np.float64)
                weighted = offsets * (1 / values.size if their_weights is None else their_weights)
                shift += float(weighted.sum())
                square += float((weighted * offsets).sum())
            self.mean, self.sd = origin + shift, math.sqrt(max(square - shift**2, 0))

    def _batches(self) -> Iterator[tuple[Floats, Floats | None]]:
        for batch in batches(self.values.size):
            yield self.values[batch], None if self.weights is None else self.weights[batch]

    def quantiles(self, targets: Sequence[float]) -> list[float]:
        values, weights = self.values, self.weights
        masses = np.maximum(np.array(targets) - ROUNDING, ROUNDING)
        if weights is None:
            masses *= values.size
        if values.size in _WORTH_BUCKETS and self.sd:
            near, skipped = self._near(masses)
            values, masses = values[near], masses - skipped
            weights = None if weights is None else weights[near]
        return select(values, weights, masses)

    def _near(self, masses: Floats) -> tuple[Integers, Floats]:
        """The values that share a bucket with a target, and the weight left out below each target.

        Sorting is slow in WebAssembly, and only these need it.
        """
        scale = _BUCKETS / (self.values.max() - self._lowest)
        buckets = np.empty(self.values.size, np.intp)
        np.multiply(self.values - self._lowest, scale, out=buckets, casting="unsafe")
        sizes = np.bincount(buckets, self.weights)
        found = sizes.cumsum().searchsorted(masses)
        wanted = np.zeros(len(sizes), bool)
        wanted[found], sizes[found] = True, 0
        return wanted[buckets].nonzero()[0], sizes.cumsum()[found]

    def cumulative(self, edges: Floats) -> Floats:
        sizes = np.zeros(len(edges) + 1)
        for values, weights in self._batches():
            sizes += np.bincount(edges.searchsorted(values), weights, len(sizes))
        shares: Floats = sizes.cumsum()[:-1] / sizes.sum()
        return shares


def _compacted(values: Floats, kept: Any) -> Floats:
    count = 0
    for batch in batches(values.size):
        some = values[batch][kept[batch]]
        values[count : count + some.size] = some
        count += some.size
    return values[:count]


def select(values: Floats, weights: Floats | None, masses: Floats) -> list[float]:
    """For each mass, the smallest value with that much weight at or below it."""
    if weights is None:
        places = np.ceil(masses).astype(np.intp) - 1
        ordered = values
        ordered.partition(places)
    else:
        order = values.argsort()
        ordered, places = values[order], weights[order].cumsum().searchsorted(masses)
    return list(map(float, ordered.take(places, mode="clip")))
