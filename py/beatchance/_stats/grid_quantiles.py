"""The distribution of one metric over a large grid of outcomes, without visiting every one.

Along each row of the grid the metric never falls, so bisection finds where the row crosses a
value. Only the thin strip of outcomes around a quantile is ever listed.
"""

from collections.abc import Callable, Sequence

import numpy as np

from beatchance._data.arrays import Floats, Integers
from beatchance._stats.distributions import normal_quantile
from beatchance._stats.quantiles import ROUNDING, ListedDistribution, select

Marginal = tuple[Floats, Floats]
"""Values, and their probabilities."""

_NODES = 24
_STRIP = 2_000


class GridDistribution:
    """A metric of two independent counts. It must be defined on the whole grid."""

    def __init__(
        self, metric: Callable[[Floats, Floats], Floats], rows: Marginal, columns: Marginal
    ):
        self._metric = metric
        self._rows, self._row_weights = rows
        self._columns, self._column_weights = columns
        self._before = np.concatenate([[0], self._column_weights.cumsum()])
        sample = listed(metric, _thinned(rows), _thinned(columns))
        self.undefined, self.mean, self.sd = sample.undefined, sample.mean, sample.sd

    def quantiles(self, targets: Sequence[float]) -> list[float]:
        masses = np.array(targets) - ROUNDING
        guesses = self.mean + self.sd * np.array([normal_quantile(each) for each in targets])
        start = np.zeros((len(targets), len(self._rows)), np.intp)
        stop = start + len(self._columns)
        # Close in on every target from both sides. A poor guess costs time, never accuracy.
        for margin in (0.02, 0.004, 0.1, 0.01, 0.5):
            crossings = self._crossings(guesses + margin * self.sd * np.array([[-1], [1]]))
            reached = self._mass(crossings)
            for crossing, short in zip(crossings, reached < masses, strict=True):
                start[short] = np.maximum(start, crossing)[short]
                stop[~short] = np.minimum(stop, crossing)[~short]
            if (stop - start).sum(axis=1).max() <= _STRIP + 4 * len(self._rows):
                break
            guesses += self.sd * _error(targets, reached.mean(axis=0))
        return list(map(self._select, start, stop, masses))

    def cumulative(self, edges: Floats) -> Floats:
        # A few edges at a time, since each takes several arrays as long as the rows.
        step = max(1, 100_000 // len(self._rows))
        some = (edges[start : start + step] for start in range(0, len(edges) or 1, step))
        return np.concatenate([self._mass(self._crossings(each)) for each in some])

    def _crossings(self, values: Floats) -> Integers:
        """For each value and row, how many outcomes are at or below the value."""
        counts = np.zeros((*values.shape, len(self._rows)), np.intp)
        for bit in reversed(range(len(self._columns).bit_length())):
            columns = self._columns.take(counts + (2**bit - 1), mode="clip")
            counts += (self._metric(self._rows, columns) <= values[..., None]) * 2**bit
        return np.minimum(counts, len(self._columns))

    def _mass(self, crossings: Integers) -> Floats:
        mass: Floats = (self._before[crossings] * self._row_weights).sum(axis=-1)
        return mass

    def _select(self, start: Integers, stop: Integers, mass: float) -> float:
        lengths = stop - start
        rows = np.arange(len(lengths)).repeat(lengths)
        columns = np.arange(len(rows)) + (stop - lengths.cumsum())[rows]
        values = self._metric(self._rows[rows], self._columns[columns])
        weights = self._row_weights[rows] * self._column_weights[columns]
        return select(values, weights, np.array([mass - self._mass(start)]))[0]


def listed(
    metric: Callable[[Floats, Floats], Floats], rows: Marginal, columns: Marginal
) -> ListedDistribution:
    """The metric at every outcome of a grid."""
    values = metric(rows[0][:, None], columns[0][None, :])
    # A metric that ignores one of the counts needs only the other's probabilities.
    down = rows[1][:, None] if values.shape[0] > 1 else np.ones(1)
    across = columns[1] if values.shape[1] > 1 else np.ones(1)
    return ListedDistribution(values.ravel(), (down * across).ravel())


def _thinned(axis: Marginal) -> Marginal:
    """Points under a standard deviation apart give a bell's smooth averages to 12 digits."""
    values, weights = axis
    stride = max(1, len(values) // _NODES)
    return values[::stride], weights[::stride] / weights[::stride].sum()


def _error(targets: Sequence[float], reached: Floats) -> Floats:
    """How many standard deviations short of its target each guess fell."""
    pairs = zip(targets, reached.clip(1e-9, 1 - 1e-9).tolist(), strict=True)
    return np.array([normal_quantile(target) - normal_quantile(got) for target, got in pairs])
