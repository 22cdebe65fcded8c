"""The exact method: every outcome that is not negligible, with its probability."""

from functools import cached_property

from beatchance._data.arrays import Floats
from beatchance._data.confusion import Confusion
from beatchance._stats.distributions import binomial, hypergeometric, matched_gain
from beatchance._stats.grid_quantiles import GridDistribution, Marginal, listed
from beatchance._stats.null_models import TwoCategories
from beatchance._stats.quantiles import Distribution, ListedDistribution
from beatchance.metrics import higher_is_better

DEFAULT_CASES = 100_000
"""Up to here the exact method is the default for uniform and informed chance."""
MAX_CASES = 10_000_000

_SMALL_GRID = 25_000


class Matched(TwoCategories):
    """With the number flagged fixed, the true positives decide everything."""

    @cached_property
    def _tp(self) -> Marginal:
        cases = self.positives + self.negatives
        return hypergeometric(cases, self.positives, self.flagged or 0).likely()

    def distribution(self, name: str) -> Distribution:
        tp, weights = self._tp
        return ListedDistribution(self.values(name, tp, (self.flagged or 0) - tp), weights)


class GroupedMatched(Matched):
    """Matched chance on as many cases as the groups are worth, scaled back to the real number."""

    def __init__(self, confusion: Confusion, effect: float) -> None:
        rate = confusion.flagged / confusion.cases
        super().__init__(confusion.positives, confusion.negatives, rate, confusion.flagged)
        self._observed, self._effect = confusion, effect

    @cached_property
    def _tp(self) -> Marginal:
        tp, fp, fn, tn = cells = self._observed.cells
        gains, weights = matched_gain(cells, self._effect).likely()
        return tp + (gains * self._effect).clip(-min(tp, tn), min(fp, fn)), weights

    def lattice(self, name: str) -> tuple[float, float]:
        tp, weights = self._tp
        likeliest = self.values(name, tp, self._observed.flagged - tp)[weights.argmax()]
        return float(likeliest), super().lattice(name)[1] * self._effect


class Independent(TwoCategories):
    """Each case is flagged at the same rate, so true and false positives are independent."""

    @cached_property
    def _axes(self) -> tuple[Marginal, Marginal]:
        tp = binomial(self.positives, self.rate).likely()
        fp = binomial(self.negatives, self.rate).likely()
        return tp, _reversed(fp)  # both from worst to best

    def distribution(self, name: str) -> Distribution:
        def metric(tp: Floats, fp: Floats) -> Floats:
            return self.values(name, tp, fp)

        tp, fp = self._axes
        # Flagging nothing or everything, where a metric may be undefined, is on small grids only.
        if len(tp[0]) * len(fp[0]) <= _SMALL_GRID or metric(tp[0][:2, None], fp[0][:2]).size < 4:
            return listed(metric, tp, fp)
        if not higher_is_better(name):
            tp, fp = _reversed(tp), _reversed(fp)
        if len(tp[0]) <= len(fp[0]):
            return GridDistribution(metric, tp, fp)
        return GridDistribution(lambda rows, columns: metric(columns, rows), fp, tp)


def _reversed(marginal: Marginal) -> Marginal:
    values, weights = marginal
    return values[::-1].copy(), weights[::-1].copy()
