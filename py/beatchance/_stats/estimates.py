"""A classifier's metrics and their intervals, on the cases tested or at another prevalence."""

import math
from abc import ABC, abstractmethod
from collections.abc import Collection
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from beatchance import metrics
from beatchance._data.arrays import Floats
from beatchance._data.confusion import Confusion, Matrix
from beatchance._stats.intervals import ConfidenceInterval, Estimate, clopper_pearson, wilson
from beatchance._stats.posterior import Posterior

if TYPE_CHECKING:
    from beatchance._stats.category_posterior import CategoryPosterior

_ROWS = ({"tp", "fn"}, {"tn", "fp"})


class Estimates(ABC):
    """What `TwoCategoryEstimates` and `CategoryEstimates` share."""

    values: dict[str, float | None]

    @abstractmethod
    def binomial(self, name: str) -> tuple[float, float] | None:
        """The successes and the independent trials behind a metric, if it has them."""

    @abstractmethod
    def _other_interval(self, name: str, value: float, tail: float) -> ConfidenceInterval: ...

    def interval(self, name: str, tail: float, exact: bool = False) -> ConfidenceInterval | None:
        if (value := self.values[name]) is None:
            return None
        if trials := self.binomial(name):
            return (clopper_pearson if exact else wilson)(*trials, tail=tail)
        return self._other_interval(name, value, tail)

    def intervals(self, tail: float, exact: Collection[str] = ()) -> dict[str, ConfidenceInterval]:
        found = {name: self.interval(name, tail, name in exact) for name in self.values}
        return {name: interval for name, interval in found.items() if interval}


class TwoCategoryEstimates(Estimates):
    def __init__(self, confusion: Confusion, prevalence: float | None = None) -> None:
        self._confusion, self._prevalence = confusion, prevalence
        self.cells = confusion.cells if prevalence is None else shares_at(confusion, prevalence)
        self.values = {name: metric(*self.cells) for name, metric in metrics.METRICS.items()}

    def binomial(self, name: str) -> tuple[float, float] | None:
        if name not in metrics.PROPORTIONS:
            return None
        successes, trials = metrics.fraction(name, self._confusion)
        groups, among = self._confusion.groups, set(metrics.PROPORTIONS[name][1])
        if among in _ROWS:
            effect = groups.errors[_ROWS.index(among)] if groups else 1.0
            return successes / effect, trials / effect
        return None if groups or self._prevalence else (successes, trials)

    def estimate(self, formula: metrics.Formula, tail: float) -> Estimate:
        """Of any function of the cells' shares."""
        with np.errstate(divide="ignore", invalid="ignore"):
            value = float(formula(*np.array(self.cells, np.float64)))
        interval = self._posterior.interval(formula, tail, value)
        return Estimate(
            value=value if math.isfinite(value) else None,
            low=interval.low,
            high=interval.high if math.isfinite(interval.high) else None,
        )

    def likelihood_ratios(self, tail: float) -> dict[str, Estimate]:
        return {
            "positive": self.estimate(_positive_likelihood_ratio, tail),
            "negative": self.estimate(_negative_likelihood_ratio, tail),
        }

    @cached_property
    def _posterior(self) -> Posterior:
        return Posterior(self._confusion.cells, self._confusion.groups, self._prevalence)

    def _other_interval(self, name: str, value: float, tail: float) -> ConfidenceInterval:
        metric, held = metrics.METRICS[name], [value]
        tp, fp, fn, tn = self.cells
        if self._confusion.fp + self._confusion.fn == 1:
            # After a lone error the exact bound is `tail` of an error. The Dirichlet stops short.
            held.append(metric(tp + fn * (1 - tail), fp * tail, fn * tail, tn + fp * (1 - tail)))
        return self._posterior.interval(metric.formula, tail, *held)


class CategoryEstimates(Estimates):
    def __init__(self, matrix: Matrix, seed: int) -> None:
        self._matrix, self._seed = matrix, seed
        self.values = metrics.of(matrix)

    def binomial(self, name: str) -> tuple[float, float] | None:
        matrix = self._matrix
        effect = matrix.groups.errors[0] if matrix.groups else 1.0
        return (matrix.hits / effect, matrix.cases / effect) if name == "accuracy" else None

    @cached_property
    def _posterior(self) -> "CategoryPosterior":
        from beatchance._stats.category_posterior import CategoryPosterior

        return CategoryPosterior(self._matrix, self._seed)

    def _other_interval(self, name: str, value: float, tail: float) -> ConfidenceInterval:
        return self._posterior.interval(name, value, tail)


def estimates_of(counts: Confusion | Matrix, seed: int) -> Estimates:
    if isinstance(counts, Confusion):
        return TwoCategoryEstimates(counts)
    return CategoryEstimates(counts, seed)


def shares_at(confusion: Confusion, prevalence: float) -> tuple[float, float, float, float]:
    """The share of cases in each cell, with the same recall and specificity at this prevalence."""
    positive, negative = prevalence / confusion.positives, (1 - prevalence) / confusion.negatives
    tp, fp, fn, tn = confusion.cells
    return tp * positive, fp * negative, fn * positive, tn * negative


def _positive_likelihood_ratio(tp: Floats, fp: Floats, fn: Floats, tn: Floats) -> Floats:
    return tp * (fp + tn) / (fp * (tp + fn))


def _negative_likelihood_ratio(tp: Floats, fp: Floats, fn: Floats, tn: Floats) -> Floats:
    return fn * (fp + tn) / (tn * (tp + fn))
