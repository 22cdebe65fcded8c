"""The probability that a study of a given size shows that a target is met."""

import math
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from beatchance import metrics
from beatchance._data.confusion import CELLS
from beatchance._stats.distributions import (
    binomial,
    normal_quantile,
    normal_tail,
    reach,
    skewed_quantile,
)
from beatchance._stats.posterior import Posterior

_NODES = 128
_NORMAL_VARIANCE = 400


@dataclass(frozen=True)
class TargetStudy:
    """Cases sampled at random, labelled, and judged against one target."""

    shares: tuple[float, ...]
    """Of `tp`, `fp`, `fn` and `tn` among all cases."""
    metric: metrics.Metric
    target: float
    tail: float

    @property
    def margin(self) -> float:
        """How far on the good side of the target the classifier truly is."""
        value: float | None = self.metric(*self.shares)
        gap = 0.0 if value is None else value - self.target
        return gap if self.metric.higher_is_better else -gap

    def power(self, cases: int) -> float:
        if self.metric.fraction is None:
            return self._by_interval(cases)
        trials, weights = binomial(cases, self._counted).likely()
        likely = weights > 1e-4 * weights.max()
        # Neighbouring sizes then share their numbers of trials, whose power is cached.
        stride = (int(likely.sum()) // _NODES) | 1
        kept = likely & (trials % stride == 0)
        powers = [_binomial_power(int(each), *self._rates, self.tail) for each in trials[kept]]
        return min(float(np.average(powers, weights=weights[kept])), 1.0)

    def rough_size(self, power: float) -> float:
        """What a proportion would need by the normal approximation: a place to start looking."""
        needed, rate = (min(max(each, 0), 1) for each in self._rates)
        distance = normal_quantile(power) * math.sqrt(rate * (1 - rate))
        distance -= normal_quantile(self.tail) * math.sqrt(needed * (1 - needed))
        return ((distance / self.margin) ** 2 + 1 / self.margin) / self._counted

    @cached_property
    def _counted(self) -> float:
        """The share of all cases that the metric is a proportion of."""
        below = self.metric.fraction[1] if self.metric.fraction else CELLS
        return min(sum(self.shares[CELLS.index(cell)] for cell in below), 1.0)

    @cached_property
    def _rates(self) -> tuple[float, float]:
        """The rate of success that is required, and the true one."""
        needed = self.target if self.metric.higher_is_better else 1 - self.target
        return needed, min(needed + self.margin, 1.0)

    def _by_interval(self, cases: int) -> float:
        """From the interval that the expected counts would get, as if the estimate were normal."""
        expected, value = [cases * share for share in self.shares], self.metric(*self.shares)
        interval = Posterior(expected).interval(self.metric.formula, self.tail, value)
        bound = interval.low if self.metric.higher_is_better else interval.high
        z = -normal_quantile(self.tail)
        width = max(abs(value - bound), 1e-12)
        sd = (interval.high - interval.low) / (2 * z)
        return normal_tail((width - self.margin) / max(sd, 1e-12))


@lru_cache(maxsize=1024)
def _binomial_power(trials: int, needed: float, rate: float, tail: float) -> float:
    """The power of the exact one-sided test, with this many trials."""
    at_target, in_truth = binomial(trials, needed), binomial(trials, rate)
    if at_target.variance > _NORMAL_VARIANCE:
        skew = (1 - 2 * needed) / math.sqrt(at_target.variance)
        passing = (
            at_target.mean + 0.5 + math.sqrt(at_target.variance) * skewed_quantile(1 - tail, skew)
        )
        return normal_tail((passing - in_truth.mean) / max(math.sqrt(in_truth.variance), 1e-9))
    values, weights = at_target.within(reach(at_target.variance, 12 - math.log(tail)))
    passes = values[weights[::-1].cumsum()[::-1] <= tail]
    return in_truth.tails(int(passes[0]))[0] if passes.size else 0.0
