"""The exact method: every outcome that is not negligible, with its probability."""

from functools import cached_property

from beatchance._data.arrays import Floats
from beatchance._stats.distributions import binomial, hypergeometric
from beatchance._stats.grid_quantiles import Axis, Surface, listed
from beatchance._stats.null_models import TwoCategories
from beatchance._stats.quantiles import Listed, Spread

DEFAULT_CASES = 100_000
"""Up to here the exact method is the default for uniform and informed chance."""
MAX_CASES = 10_000_000

_SMALL_GRID = 25_000


class Matched(TwoCategories):
    """With the number flagged fixed, the true positives decide everything."""

    @cached_property
    def _tp(self) -> Axis:
        cases = self.positives + self.negatives
        return hypergeometric(cases, self.positives, self.flagged or 0).likely()

    def spread(self, name: str) -> Spread:
        tp, weights = self._tp
        return Listed(self.values(name, tp, (self.flagged or 0) - tp), weights)


class Independent(TwoCategories):
    """Each case is flagged at the same rate, so true and false positives are independent."""

    @cached_property
    def _axes(self) -> tuple[Axis, Axis]:
        tp = binomial(self.positives, self.rate).likely()
        fp, weights = binomial(self.negatives, self.rate).likely()
        return tp, (fp[::-1].copy(), weights[::-1].copy())  # both from worst to best

    def spread(self, name: str) -> Spread:
        def metric(tp: Floats, fp: Floats) -> Floats:
            return self.values(name, tp, fp)

        tp, fp = self._axes
        # Flagging nothing or everything, where a metric may be undefined, is on small grids only.
        if len(tp[0]) * len(fp[0]) <= _SMALL_GRID or metric(tp[0][:2, None], fp[0][:2]).size < 4:
            return listed(metric, tp, fp)
        if len(tp[0]) <= len(fp[0]):
            return Surface(metric, tp, fp)
        return Surface(lambda rows, columns: metric(columns, rows), fp, tp)
