"""How one metric is spread over a list of outcomes."""

import math
from collections.abc import Sequence
from typing import Protocol

import numpy as np

from beatchance.arrays import Floats

ROUNDING = 1e-11
"""A cumulative probability this close to a target has reached it."""

_BUCKETS = 1024
_FEW = 400


class Spread(Protocol):
    """A metric's distribution among the outcomes in which it is defined."""

    undefined: float
    mean: float
    sd: float

    def quantiles(self, targets: Sequence[float]) -> list[float]:
        """For each target, the smallest value whose cumulative probability reaches it."""

    def cumulative(self, edges: Floats) -> Floats:
        """The probability of a value up to each edge."""


class Listed:
    """Values with their probabilities or, without them, all equally likely."""

    def __init__(self, values: Floats, weights: Floats | None = None) -> None:
        self.undefined = 0.0
        if math.isnan(values.min()):
            defined = values == values
            self.undefined = float(np.average(~defined, weights=weights))
            values = values[defined]
            weights = None if weights is None else weights[defined] / weights[defined].sum()
        self.values, self.weights = values, weights
        self.mean = self.sd = math.nan
        if values.size:
            # Measured from one of the values, a constant has exactly its own mean and no spread.
            origin = float(values[values.size // 2])
            offsets = np.subtract(values, origin, dtype=np.float64)
            shift = self._average(offsets)
            offsets *= offsets
            self.mean = origin + shift
            self.sd = math.sqrt(max(self._average(offsets) - shift**2, 0))

    def _average(self, values: Floats) -> float:
        return float(values.sum() / values.size if self.weights is None else values @ self.weights)

    def quantiles(self, targets: Sequence[float]) -> list[float]:
        values, weights = self.values, self.weights
        masses = np.maximum(np.array(targets) - ROUNDING, ROUNDING)
        if weights is None:
            masses *= values.size
        skipped: Floats | float = 0.0
        if values.size > _FEW:
            low, high = values.min(), values.max()
            if low == high:
                return [float(low)] * len(targets)
            # Sorting is slow in WebAssembly: sort only the buckets in which a target falls.
            buckets = np.empty(values.size, np.intp)
            np.multiply(values - low, _BUCKETS / (high - low), out=buckets, casting="unsafe")
            sizes = np.bincount(buckets, weights)
            found = sizes.cumsum().searchsorted(masses)
            wanted = np.zeros(len(sizes), bool)
            wanted[found] = True
            sizes[found] = 0
            skipped = sizes.cumsum()[found]
            kept = wanted.take(buckets).nonzero()[0]
            values, weights = values[kept], None if weights is None else weights[kept]
        return select(values, weights, masses - skipped)

    def cumulative(self, edges: Floats) -> Floats:
        sizes = np.bincount(edges.searchsorted(self.values), self.weights, len(edges) + 1)
        shares: Floats = sizes.cumsum()[:-1] / sizes.sum()
        return shares


def select(values: Floats, weights: Floats | None, masses: Floats) -> list[float]:
    """For each mass, the smallest value with that much weight at or below it."""
    if weights is None:
        ordered, places = np.sort(values), np.ceil(masses).astype(np.intp) - 1
    else:
        order = values.argsort()
        ordered, places = values[order], weights[order].cumsum().searchsorted(masses)
    return list(map(float, ordered.take(places, mode="clip")))
