"""Intervals for the metrics of many categories, from seeded draws of a Dirichlet distribution."""

import numpy as np

from beatchance import metrics
from beatchance._data.arrays import Floats
from beatchance._data.confusion import Matrix
from beatchance._stats.distributions import normal_quantile
from beatchance._stats.intervals import ConfidenceInterval
from beatchance._stats.posterior import central

_DRAWS = 2_000
_FINEST_TAIL = 0.005
_CATEGORIES_DRAWN_BY_CELL = 16
_BLOCK = 50


class CategoryPosterior:
    """The metrics of the populations that could have given this matrix."""

    def __init__(self, matrix: Matrix, seed: int) -> None:
        effect = matrix.groups.errors[0] if matrix.groups else 1.0
        counts = np.array(matrix.matrix, np.float64) / effect
        hits, misses, false_alarms = _draw(counts + _prior(counts), np.random.default_rng(seed))
        sizes, predicted = hits + misses, hits + false_alarms
        blocks = (slice(start, start + _BLOCK) for start in range(0, len(counts), _BLOCK))
        self._draws = metrics.across_categories(
            sizes.sum(axis=0), ((sizes[some], predicted[some], hits[some]) for some in blocks)
        )

    def interval(self, name: str, estimate: float, tail: float) -> ConfidenceInterval:
        values = self._draws[name]
        values = np.where(values == values, values, estimate)
        drawn = central(values, np.full(_DRAWS, 1 / _DRAWS), max(tail, _FINEST_TAIL), estimate)
        # The prior and the averaging of ratios pull the draws away from the estimate.
        bias = float(values.mean()) - estimate
        # Beyond the tail that the draws resolve, it grows as a normal interval would.
        beyond = max(normal_quantile(_FINEST_TAIL) - normal_quantile(tail), 0) * float(values.std())
        least = 0.0 if min(values.min(), estimate) >= 0 else -1.0
        return ConfidenceInterval(
            low=max(drawn.low - max(bias, 0) - beyond, least),
            high=min(drawn.high - min(bias, 0) + beyond, 1.0),
            method=drawn.method,
        )


def _prior(counts: Floats) -> Floats:
    """About one right answer and one wrong one in all, as Dirichlet(½) gives two categories.

    Rare categories get most of it, since they give a macro average most of its variance.
    """
    sizes = counts.sum(axis=1)
    present = sizes > 0
    shares = np.divide(1, sizes**2, out=np.zeros(len(sizes)), where=present)
    shares /= shares.sum()
    prior: Floats = np.maximum.outer(shares, shares) * np.outer(present, present)
    prior /= max(int(present.sum()) - 1, 1)
    np.fill_diagonal(prior, shares)
    return prior


def _draw(shapes: Floats, random: "np.random.Generator") -> tuple[Floats, Floats, Floats]:
    """Each category's hits, misses and false alarms, with a column for each draw."""

    def gamma(shape: Floats) -> Floats:
        return random.standard_gamma(shape[..., None], (*shape.shape, _DRAWS))

    errors = shapes - np.diag(shapes.diagonal())
    hits = gamma(shapes.diagonal())
    if len(shapes) <= _CATEGORIES_DRAWN_BY_CELL:
        cells = gamma(errors)
        return hits, cells.sum(axis=1), cells.sum(axis=0)
    # With this many, one category's misses say little about which other gets them.
    misses, false_alarms = gamma(errors.sum(axis=1)), gamma(errors.sum(axis=0))
    return hits, misses, false_alarms * (misses.sum(axis=0) / false_alarms.sum(axis=0).clip(1e-300))
