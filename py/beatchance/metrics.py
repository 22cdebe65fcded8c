"""Each metric, defined once from counts.

The functions take one matrix or arrays of them. 0/0 is undefined: None alone, NaN in an array.

>>> precision(3, 3, 2, 12), precision(0, 0, 2, 4)
(0.5, None)
>>> recall([1, 2], [0, 0], [3, 2], [5, 5]).tolist()
[0.25, 0.5]
"""

from collections.abc import Callable, Iterable
from functools import wraps
from typing import Any

import numpy as np

from beatchance._data.arrays import Floats, number_or_none, ratio
from beatchance._data.confusion import CELLS, Confusion, Matrix

Metric = Callable[..., Any]

METRICS: dict[str, Metric] = {}
"""The metrics for two categories. With the reference fixed, none may fall when `tp` rises or rise
when `fp` does: the exact method relies on it."""

PROPORTIONS: dict[str, tuple[tuple[str, ...], tuple[str, ...]]] = {
    "accuracy": (("tp", "tn"), CELLS),
    "precision": (("tp",), ("tp", "fp")),
    "recall": (("tp",), ("tp", "fn")),
    "specificity": (("tn",), ("tn", "fp")),
    "npv": (("tn",), ("tn", "fn")),
}
"""The metrics that are a share of some cases: the cells above the line, and those below."""


def _metric(formula: Callable[[Floats, Floats, Floats, Floats], Floats]) -> Metric:
    @wraps(formula)
    def metric(tp: Any, fp: Any, fn: Any, tn: Any) -> Any:
        # Products of counts overflow integers of any width.
        value = formula(*[np.asarray(cell, np.float64) for cell in (tp, fp, fn, tn)])
        return value if value.ndim else number_or_none(value)

    METRICS[formula.__name__] = metric
    return metric


def _terms(name: str, *counts: Any) -> tuple[Any, Any]:
    cells = dict(zip(CELLS, counts, strict=True))
    above, below = ([cells[cell] for cell in side] for side in PROPORTIONS[name])
    return sum(above[1:], above[0]), sum(below[1:], below[0])


def _f_score(beta: int, tp: Floats, fp: Floats, fn: Floats) -> Floats:
    found = (1 + beta**2) * tp
    return ratio(found, found + beta**2 * fn + fp)


@_metric
def accuracy(tp: Floats, fp: Floats, fn: Floats, tn: Floats) -> Floats:
    """The share of answers that are right."""
    return ratio(*_terms("accuracy", tp, fp, fn, tn))


@_metric
def precision(tp: Floats, fp: Floats, fn: Floats, tn: Floats) -> Floats:
    """The share of flagged cases that are positive."""
    return ratio(*_terms("precision", tp, fp, fn, tn))


@_metric
def recall(tp: Floats, fp: Floats, fn: Floats, tn: Floats) -> Floats:
    """The share of positive cases that are flagged."""
    return ratio(*_terms("recall", tp, fp, fn, tn))


@_metric
def specificity(tp: Floats, fp: Floats, fn: Floats, tn: Floats) -> Floats:
    """The share of negative cases that are passed."""
    return ratio(*_terms("specificity", tp, fp, fn, tn))


@_metric
def npv(tp: Floats, fp: Floats, fn: Floats, tn: Floats) -> Floats:
    """The share of passed cases that are negative."""
    return ratio(*_terms("npv", tp, fp, fn, tn))


@_metric
def f1(tp: Floats, fp: Floats, fn: Floats, tn: Floats) -> Floats:
    """The harmonic mean of precision and recall; 0 when no positive is found."""
    return _f_score(1, tp, fp, fn)


@_metric
def f2(tp: Floats, fp: Floats, fn: Floats, tn: Floats) -> Floats:
    """Like F1, with recall counting twice as much as precision."""
    return _f_score(2, tp, fp, fn)


@_metric
def balanced_accuracy(tp: Floats, fp: Floats, fn: Floats, tn: Floats) -> Floats:
    """The mean of recall and specificity."""
    return ratio(tp, tp + fn) / 2 + ratio(tn, tn + fp) / 2


@_metric
def kappa(tp: Floats, fp: Floats, fn: Floats, tn: Floats) -> Floats:
    """Cohen's kappa."""
    return ratio(2 * (tp * tn - fp * fn), (tp + fp) * (fp + tn) + (tp + fn) * (fn + tn))


@_metric
def mcc(tp: Floats, fp: Floats, fn: Floats, tn: Floats) -> Floats:
    """The Matthews correlation coefficient."""
    return ratio(tp * tn - fp * fn, np.sqrt((tp + fp) * (fn + tn) * (tp + fn) * (fp + tn)))


def across_categories(cases: int, categories: Iterable[tuple[int, Any, Any]]) -> dict[str, Floats]:
    """The hits and the metrics for k categories, from each one's size, times predicted and hits.

    Categories are taken one at a time, so that a simulation never holds them all. A macro average
    covers the categories in which its metric is defined.
    """
    sums: Any = [0.0] * 11
    for size, predicted, hits in categories:
        tp, flagged = np.array(hits, np.float64, ndmin=1), np.asarray(predicted, np.float64)
        fp, fn, passed = flagged - tp, size - tp, cases - flagged
        tn = passed - fn
        macro = [metric(tp, fp, fn, tn) for metric in (precision, recall, f1)]
        terms = [tp, tp * tn - fp * fn, size * passed, flagged * passed, size * (cases - size)]
        terms += [np.fmax(value, 0) for value in macro] + [value == value for value in macro]
        for index, term in enumerate(terms):
            sums[index] += term
    right, agreement, disagreement, predicted_spread, reference_spread = sums[:5]
    macro_precision, macro_recall, macro_f1 = map(ratio, sums[5:8], sums[8:])
    return {
        "hits": right,
        "accuracy": right / cases,
        "macro_precision": macro_precision,
        "macro_recall": macro_recall,
        "macro_f1": macro_f1,
        "kappa": ratio(agreement, disagreement),
        "mcc": ratio(agreement, np.sqrt(predicted_spread * reference_spread)),
    }


def of(confusion: Confusion | Matrix) -> dict[str, float | None]:
    """Every metric of one classifier.

    >>> of(Confusion(tp=3, fp=3, fn=2, tn=12))["kappa"]
    0.375
    """
    if isinstance(confusion, Confusion):
        cells = [getattr(confusion, cell) for cell in CELLS]
        return {name: metric(*cells) for name, metric in METRICS.items()}
    categories = zip(confusion.counts, confusion.flagged, confusion.diagonal, strict=True)
    values = across_categories(confusion.cases, categories)
    return {name: number_or_none(value[0]) for name, value in values.items() if name != "hits"}


def fraction(name: str, confusion: Confusion) -> tuple[int, int]:
    """The two counts behind one of the `PROPORTIONS`: 3 of the 6 flagged."""
    return _terms(name, *[getattr(confusion, cell) for cell in CELLS])
