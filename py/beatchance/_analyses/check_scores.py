"""A classifier's scores against chance, whatever the threshold."""

from dataclasses import dataclass
from typing import Any

from beatchance._analyses.check import Check, check
from beatchance._analyses.result import Result
from beatchance._data import validation
from beatchance._data.confusion import Confusion
from beatchance._data.scores import Scores
from beatchance._stats.intervals import Interval
from beatchance._stats.rank_test import RankTest, rank_test
from beatchance._stats.verdict import UNDECIDABLE, Verdict, decide, tail

CURVE_POINTS = 200


@dataclass(frozen=True, kw_only=True)
class Curve:
    """Points for the ROC and precision-recall curves, from the lowest threshold up."""

    thresholds: tuple[float, ...]
    tp: tuple[int, ...]
    fp: tuple[int, ...]
    auc_band: Interval | None
    """The central band of the AUC under chance."""


@dataclass(frozen=True, kw_only=True)
class ScoreCheck(Result):
    """The rank test of the whole ordering, and the check of the matrix at one threshold."""

    confusion: Confusion
    metrics: dict[str, float | None]
    """Those of the matrix, with `auc` and `average_precision`."""
    verdict: Verdict
    p_value: float | None
    p_worse: float | None
    method: str
    """How the rank test was done: "exact", "simulation" or "normal"."""
    runs: int | None
    seed: int | None
    level: float
    threshold: float
    at_threshold: Check
    curve: Curve
    skipped_rows: int


def check_scores(
    truth: Any,
    scores: Any = None,
    *,
    positive: Any = None,
    threshold: float | None = None,
    level: float = 0.95,
    method: str | None = None,
    runs: int = 10_000,
    seed: int = 0,
    fp_cost: float | None = None,
    fn_cost: float | None = None,
) -> ScoreCheck:
    """Do the scores put the positives higher than a random order would?

    Give labels and scores, or one `Scores` to try many thresholds without sorting again. The
    default threshold is `Scores.default_threshold`. `method` applies to the matrix's bands.

    >>> result = check_scores([1, 1, 1, 0, 0, 0], [0.8, 0.4, 0.4, 0.4, 0.4, 0.1])
    >>> round(result.metrics["auc"], 3), result.p_value, result.at_threshold.confusion.tp
    (0.778, 0.3, 1)
    """
    if not isinstance(truth, Scores):
        truth = Scores.from_labels(truth, scores, positive=positive)
    threshold = truth.default_threshold if threshold is None else threshold
    confusion = truth.confusion(threshold)
    at_threshold = check(
        confusion,
        level=level,
        method=method,
        runs=runs,
        seed=seed,
        fp_cost=fp_cost,
        fn_cost=fn_cost,
    )
    runs, seed = validation.runs(runs), validation.seed(seed)
    test = rank_test(truth, runs, seed) if truth.pairs else None
    verdict, p_value, p_worse = decide(*test.tails, level) if test else UNDECIDABLE
    used = test.method if test else "exact"
    ordering = {"auc": truth.auc, "average_precision": truth.average_precision}
    return ScoreCheck(
        confusion=confusion,
        metrics=at_threshold.metrics | ordering,
        verdict=verdict,
        p_value=p_value,
        p_worse=p_worse,
        method=used,
        runs=runs if used == "simulation" else None,
        seed=seed if used == "simulation" else None,
        level=at_threshold.level,
        threshold=float(threshold),
        at_threshold=at_threshold,
        curve=_curve(truth, _auc_band(truth, test, level) if test else None),
        skipped_rows=truth.skipped_rows,
    )


def _auc_band(scores: Scores, test: RankTest, level: float) -> Interval:
    low, high = map(scores.auc_at, test.quantiles([tail(level), 1 - tail(level)]))
    return Interval(low=low, high=high)


def _curve(scores: Scores, auc_band: Interval | None) -> Curve:
    points = scores.landmarks(CURVE_POINTS)
    return Curve(
        thresholds=tuple(scores.values[points].tolist()),
        tp=tuple(scores.tp[points].tolist()),
        fp=tuple((scores.flagged[points] - scores.tp[points]).tolist()),
        auc_band=auc_band,
    )
