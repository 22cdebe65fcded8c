"""The difference between two classifiers on the same cases, with its interval and its test.

A table here is k × 2 × 2: for each category of the reference, the first classifier right or wrong
down the rows, and the second across the columns.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from beatchance import metrics
from beatchance._data.arrays import Floats
from beatchance._stats.beta import binomial_tail, student_tail
from beatchance._stats.distributions import normal_quantile, normal_tail, tidy

_PRIOR = 0.5
_STEP = 1e-5
_ENOUGH_FOR_NORMAL = 30


@dataclass(frozen=True, kw_only=True)
class Contrast:
    """The second classifier's figure minus the first's."""

    value: float
    low: float
    high: float
    p_value: float
    """Two-sided."""
    method: str


@dataclass(frozen=True, kw_only=True)
class OwnAuc:
    """One AUC's standard error, and how far its interval reaches on each side."""

    error: float
    below: float
    above: float


def of_two_categories(
    table: Floats, effects: Sequence[float], tail: float, extra: dict[str, metrics.Formula]
) -> dict[str, Contrast]:
    """Of every metric, and of any `extra` formula, that is defined for both."""
    overall, positives, negatives = effects or (1.0, 1.0, 1.0)
    exact = {
        "accuracy": table.sum(axis=0) / overall,
        "recall": table[0] / positives,
        "specificity": table[1] / negatives,
    }
    formulas = {name: metric.formula for name, metric in metrics.METRICS.items()} | extra
    effect = max(overall, positives, negatives)
    found = {
        name: _mcnemar(exact[name], tail)
        if name in exact
        else _delta(formula, table / effect, tail)
        for name, formula in formulas.items()
    }
    return {name: contrast for name, contrast in found.items() if contrast}


def of_categories(table: Floats, effects: Sequence[float], tail: float) -> dict[str, Contrast]:
    """Of the metrics that depend only on which answers are right."""
    table = table / max(effects, default=1.0)
    found = {
        "accuracy": _mcnemar(table.sum(axis=0), tail),
        "macro_recall": _mean_of_shares(table[table.sum(axis=(1, 2)) > 0], tail),
    }
    return {name: contrast for name, contrast in found.items() if contrast}


def of_auc(value: float, error: float, fewest: float, first: OwnAuc, second: OwnAuc) -> Contrast:
    """DeLong's test, with Student's t if the smaller category has few independent cases.

    The interval combines each AUC's own (Zou and Donner, 2008), which are not symmetric near 1.
    """
    product = first.error * second.error
    correlation = (first.error**2 + second.error**2 - error**2) / (2 * product) if product else 0.0
    correlation = min(max(correlation, -1), 1)

    def combined(one: float, other: float) -> float:
        return math.sqrt(max(one**2 + other**2 - 2 * correlation * one * other, 0))

    if fewest < 2 or not error:  # Nothing measures the variance: take it as a sign test would.
        error = abs(value) / math.sqrt(fewest) or 1.0
    if fewest >= _ENOUGH_FOR_NORMAL:
        p_value = 2 * normal_tail(abs(value) / error)
    else:
        p_value = 2 * student_tail(value / error, max(fewest - 1, 1))
    return Contrast(
        value=value,
        low=max(value - combined(second.below, first.above), -1.0),
        high=min(value + combined(second.above, first.below), 1.0),
        p_value=p_value,
        method="delong",
    )


def _mcnemar(square: Floats, tail: float) -> Contrast | None:
    """The exact test of the cases that only one of them got right."""
    if not square.any() or not (contrast := _mean_of_shares(square[None], tail)):
        return None
    discordant = float(square[0, 1]), float(square[1, 0])
    p_value = min(tidy(2 * binomial_tail(max(discordant), sum(discordant), 0.5)), 1.0)
    return replace(contrast, p_value=p_value, method="mcnemar")


def _mean_of_shares(table: Floats, tail: float) -> Contrast | None:
    """Of the mean over the categories of the share answered rightly.

    With one category this is Agresti and Min's (2005) interval. With more, they share its prior.
    """
    if not len(table):
        return None

    def gains(counts: Floats) -> Floats:
        shares: Floats = (counts[:, 1, 0] - counts[:, 0, 1]) / counts.sum(axis=(1, 2))
        return shares

    weights = 1 / table.sum(axis=(1, 2), keepdims=True) ** 2
    smoothed = table + _PRIOR * weights / weights.sum()
    sizes = smoothed.sum(axis=(1, 2))
    variances = ((smoothed[:, 1, 0] + smoothed[:, 0, 1]) / sizes - gains(smoothed) ** 2) / sizes
    error = math.sqrt(variances.sum()) / len(table)
    contrast = _normal(float(gains(table).mean()), float(gains(smoothed).mean()), error, tail)
    return replace(contrast, low=max(contrast.low, -1.0), high=min(contrast.high, 1.0))


def _delta(formula: metrics.Formula, table: Floats, tail: float) -> Contrast | None:
    """The delta method on the eight joint counts, each with the prior added."""
    smoothed = table.ravel() + _PRIOR
    nudged = smoothed * (1 + _STEP * np.eye(8))
    tables = np.vstack([table.ravel(), smoothed, nudged]).T.reshape(2, 2, 2, -1)
    (tp, fn), (tn, fp) = tables.sum(axis=2)
    first = formula(tp, fp, fn, tn)
    (tp, fn), (tn, fp) = tables.sum(axis=1)
    value, centre, *moved = (formula(tp, fp, fn, tn) - first).tolist()
    if math.isnan(value):
        return None
    slopes = (np.array(moved) - centre) / (smoothed * _STEP)
    return _normal(value, centre, math.sqrt((smoothed * slopes**2).sum()), tail)


def _normal(value: float, centre: float, error: float, tail: float) -> Contrast:
    margin = -normal_quantile(tail) * error
    agree = value * centre > 0 and error > 0
    return Contrast(
        value=value,
        low=min(centre - margin, value),
        high=max(centre + margin, value),
        p_value=2 * normal_tail(abs(centre) / error) if agree else 1.0,
        method="delta",
    )
