"""A classifier's scores, sorted once and counted against the reference."""

from bisect import bisect_left
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Self

import numpy as np

from beatchance._data import validation
from beatchance._data.arrays import Floats, Integers
from beatchance._data.confusion import Confusion, from_margins
from beatchance.errors import InputError


@dataclass(frozen=True, kw_only=True, eq=False)
class Scores:
    """Each distinct score from the lowest up, and what a threshold placed there would flag.

    >>> scores = Scores.of([True, True, False, False], [0.9, 0.4, 0.4, 0.1])
    >>> scores.auc, scores.confusion(0.4)
    (0.875, Confusion(tp=2, fp=1, fn=0, tn=1))
    """

    values: Floats
    flagged: Integers
    """The cases at or above each value, and a last 0 for a threshold above them all."""
    tp: Integers
    """The positives among them."""
    skipped_rows: int = 0
    rank_tests: dict[tuple[int, int], Any] = field(default_factory=dict, repr=False)
    """The latest rank test by its runs and seed, which another threshold need not repeat."""

    @classmethod
    def of(cls, truth: Any, scores: Any, skipped_rows: int = 0) -> Self:
        """From booleans and numbers. A row whose score is missing is skipped."""
        positive, numbers = np.asarray(truth, bool), _numbers(scores)
        if positive.shape != numbers.shape:
            raise InputError("limit.score_each", "scores", rows=positive.size, given=numbers.size)
        ordered, found = np.sort(numbers), np.sort(numbers[positive])
        ordered, found = (each[: each.searchsorted(np.nan)] for each in (ordered, found))
        if not ordered.size:
            raise InputError("limit.no_rows", "scores")
        if np.isinf(ordered[[0, -1]]).any():
            raise InputError("limit.infinite_score", "scores")
        starts = np.concatenate([[True], ordered[1:] != ordered[:-1], [True]]).nonzero()[0]
        values = ordered[starts[:-1]]
        at_each = np.bincount(values.searchsorted(found), minlength=len(starts))
        return cls(
            values=values,
            flagged=(ordered.size - starts).astype(np.int32),
            tp=at_each[::-1].cumsum(dtype=np.int32)[::-1],
            skipped_rows=skipped_rows + numbers.size - ordered.size,
        )

    @classmethod
    def from_labels(cls, truth: Any, scores: Any, *, positive: Any = None) -> Self:
        """From labels of any kind, as `Confusion.from_labels` takes them."""
        from beatchance._data import labels

        encoded = labels.encode(truth)
        codes, numbers = encoded.codes[0], _numbers(scores)
        if codes.shape == numbers.shape:
            numbers = np.where(codes < 0, np.nan, numbers)
        return cls.of(np.isin(codes, labels.positive_codes(encoded, positive)), numbers)

    @property
    def cases(self) -> int:
        return int(self.flagged[0])

    @property
    def positives(self) -> int:
        return int(self.tp[0])

    @property
    def pairs(self) -> int:
        """The ways to pair a positive with a negative."""
        return self.positives * (self.cases - self.positives)

    @property
    def low(self) -> float:
        return float(self.values[0])

    @property
    def high(self) -> float:
        return float(self.values[-1])

    @property
    def default_threshold(self) -> float:
        """0.5 for scores within 0 to 1. For others, the highest that flags at least as many cases
        as there are positives: it does not look at which ones they are."""
        if self.low >= 0 and self.high <= 1:
            return 0.5
        return float(self.values[np.count_nonzero(self.flagged[:-1] >= self.positives) - 1])

    def confusion(self, threshold: float) -> Confusion:
        """The counts when cases at or above the threshold are flagged."""
        at = self.values.searchsorted(validation.number(threshold, "threshold"))
        flagged, tp = int(self.flagged[at]), int(self.tp[at])
        return from_margins(self.cases, self.positives, flagged, tp, self.skipped_rows)

    def landmarks(self, most: int) -> list[int]:
        """The positions of at most this many values, evenly spaced along the ROC curve."""
        size = len(self.values)
        if size <= most:
            return list(range(size))

        def travelled(at: int) -> float:
            tp, fp = int(self.tp[at]), int(self.flagged[at] - self.tp[at])
            return -tp / max(self.positives, 1) - fp / max(self.cases - self.positives, 1)

        stops = np.linspace(travelled(0), travelled(size - 1), most).tolist()
        # A long step, such as a lone positive, is drawn by both its ends.
        found = {bisect_left(range(size), stop, key=travelled) for stop in stops}
        before = sorted(
            {at - 1 for at in found if at} - found, key=lambda at: travelled(at) - travelled(at + 1)
        )
        return sorted([*found, *before[: most - len(found)]])

    def leads(self) -> Floats:
        """For each value, the cases below it minus the cases above it: a centred, doubled rank."""
        return float(self.cases) - self.flagged[:-1] - self.flagged[1:]

    @cached_property
    def lead(self) -> float:
        """The pairs in which the positive scores higher, minus those in which it scores lower."""
        return float((self.leads() * -np.diff(self.tp)).sum())

    def auc_at(self, lead: float) -> float:
        return (self.pairs + lead) / (2 * self.pairs)

    @property
    def auc(self) -> float | None:
        """How often a positive outscores a negative, with ties counted half."""
        return self.auc_at(self.lead) if self.pairs else None

    @cached_property
    def average_precision(self) -> float | None:
        """The mean, over the positives, of the precision at each one's score."""
        if not self.positives:
            return None
        return float((self.tp[:-1] / self.flagged[:-1] * -np.diff(self.tp)).sum() / self.positives)


def _numbers(scores: Any) -> Floats:
    column = np.asarray(scores)
    if hasattr(scores, "filled"):  # a masked array
        column = np.where(scores.mask, np.nan, column)
    if column.ndim != 1:
        raise InputError("limit.score_column", "scores")
    if column.dtype == np.float32:
        column = _as_written(column)
    try:
        if column.dtype == object:  # None and pandas' NA are missing values
            return np.array([np.nan if str(x) == "<NA>" else x for x in column], np.float64)
        return np.asarray(column, np.float64)
    except (TypeError, ValueError):
        raise InputError("limit.score_column", "scores") from None


def _as_written(scores: Any) -> Floats:
    """Widen 32-bit scores so that 0.35 stays 0.35, at its threshold and not just under it."""
    wide: Floats = scores.astype(np.float64)
    short = wide.round(6)
    np.copyto(wide, short, where=short.astype(np.float32) == scores)
    return wide
