"""A classifier's scores, sorted once and counted against the reference."""

import math
import sys
from bisect import bisect_left
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal, Self

import numpy as np

from beatchance._data import validation
from beatchance._data.arrays import UNANSWERED, Booleans, Floats, Integers
from beatchance._data.confusion import Confusion, from_margins
from beatchance._data.grouping import Grouping
from beatchance.errors import InputError

Scale = Literal["probability", "percent", "logit", "other"]
_MIDDLES = {"probability": 0.5, "percent": 50.0, "logit": 0.0}


@dataclass(frozen=True, eq=False)
class ScoredRows:
    """The cases one by one, which only groups and comparisons need."""

    positive: Booleans
    places: Integers
    """Where each score stands in `Scores.values`, or `UNANSWERED`."""
    grouping: Grouping | None

    def among(self, kept: Booleans) -> "ScoredRows":
        grouping = self.grouping.among(kept) if self.grouping else None
        return ScoredRows(self.positive[kept], self.places[kept], grouping)

    def scores(self) -> "Scores":
        """The same order, for rows that all have a place in it."""
        return Scores.of(self.positive, self.places, grouping=self.grouping, keep_rows=True)

    def effect(self, values: Floats) -> float:
        return self.grouping.effect(values) if self.grouping else 1.0

    def answers(self, cut: int) -> Integers:
        """The codes of `Cases` when the scores from this place up are flagged."""
        return np.where(self.places == UNANSWERED, np.int8(UNANSWERED), self.places < cut)


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Scores:
    """Each distinct score from the lowest up, and what a threshold placed there would flag.

    Attributes:
        values: The distinct scores.
        flagged: The cases at or above each value, and a last 0 for a threshold above them all.
        tp: The positives among them.
        unanswered: The positives and the negatives that have no score.
        positive: The name of the positive label, if it is known.
        skipped_rows: Rows left out because they had no reference.

    >>> scores = Scores.of([True, True, False, False], [0.9, 0.4, 0.4, 0.1])
    >>> scores.auc, scores.confusion(0.4)
    (0.875, Confusion(tp=2, fp=1, fn=0, tn=1))
    """

    values: Floats
    flagged: Integers
    tp: Integers
    unanswered: tuple[int, int] = (0, 0)
    positive: str | None = None
    skipped_rows: int = 0
    rows: ScoredRows | None = field(default=None, repr=False)

    def __post_init__(self) -> None:
        for array in (self.values, self.flagged, self.tp):
            array.flags.writeable = False

    def __repr__(self) -> str:
        return f"<Scores of {self.cases} cases, {self.positives} of them positive>"

    @classmethod
    def of(
        cls,
        truth: Any,
        scores: Any,
        skipped_rows: int = 0,
        *,
        positive: str | None = None,
        grouping: Grouping | None = None,
        keep_rows: bool = False,
    ) -> Self:
        """From booleans and numbers. A case whose score is missing is unanswered."""
        is_positive = np.asarray(truth, bool)
        numbers = as_numbers(scores, is_positive.size)
        order = numbers.argsort() if keep_rows or grouping else None
        ordered = _without_missing(np.sort(numbers) if order is None else numbers[order])
        if not ordered.size:
            raise InputError("limit.no_rows", "scores")
        if np.isinf(ordered[[0, -1]]).any():
            raise InputError("limit.infinite_score", "scores")
        is_new = np.concatenate([[True], ordered[1:] != ordered[:-1], [True]])
        starts = is_new.nonzero()[0]
        values = ordered if len(starts) > ordered.size else ordered[starts[:-1]]
        rows = None
        found: Integers
        if order is None:
            found = values.searchsorted(_without_missing(np.sort(numbers[is_positive])))
        else:
            places = np.full(numbers.size, UNANSWERED, np.int32)
            places[order[: ordered.size]] = is_new[:-1].cumsum(dtype=np.int32) - 1
            rows = ScoredRows(is_positive, places, grouping)
            found = places[is_positive & (places != UNANSWERED)]
        unscored_positives = int(np.count_nonzero(is_positive)) - found.size
        return cls(
            values=values,
            flagged=ordered.size - starts.astype(np.int32),
            tp=np.bincount(found, minlength=len(starts))[::-1].cumsum(dtype=np.int32)[::-1],
            unanswered=(unscored_positives, numbers.size - ordered.size - unscored_positives),
            positive=positive,
            skipped_rows=skipped_rows,
            rows=rows,
        )

    @staticmethod
    def from_labels(
        truth: Any, scores: Any, *, positive: Any = None, groups: Any = None
    ) -> "Scores":
        """From labels of any kind, as `Confusion.from_labels` takes them."""
        from beatchance._data.columns import cases_of

        cases = cases_of(truth, scores={"scores": scores}, positive=positive, groups=groups)
        return cases.scored("scores")

    @property
    def cases(self) -> int:
        return int(self.flagged[0])

    @property
    def positives(self) -> int:
        return int(self.tp[0])

    @property
    def negatives(self) -> int:
        return self.cases - self.positives

    @property
    def pairs(self) -> int:
        """The ways to pair a positive with a negative."""
        return self.positives * self.negatives

    @property
    def cuts(self) -> int:
        """The thresholds that could be the best: each flags a positive and passes a negative."""
        return max(1, min(self.positives, self.negatives, len(self.values) - 1))

    @property
    def low(self) -> float:
        return float(self.values[0])

    @property
    def high(self) -> float:
        return float(self.values[-1])

    @property
    def scale(self) -> Scale:
        """What the scores look like, judging only by their range."""
        if self.low >= 0 and self.high <= 1:
            return "probability"
        if 0 <= self.low < 50 <= self.high <= 100:
            return "percent"
        return "logit" if self.low < 0 < self.high else "other"

    @property
    def default_threshold(self) -> float:
        """The middle of the scale. With no known scale, the highest threshold that flags at least
        as many cases as there are positives: it does not look at which ones they are."""
        if self.scale in _MIDDLES:
            return _MIDDLES[self.scale]
        return float(self.values[np.count_nonzero(self.flagged[:-1] >= self.positives) - 1])

    def cut(self, threshold: float) -> int:
        """The place of the lowest value that a threshold flags."""
        return int(self.values.searchsorted(validation.number(threshold, "threshold")))

    def confusion(self, threshold: float) -> Confusion:
        """The counts when cases at or above the threshold are flagged."""
        cut, rows, groups = self.cut(threshold), self.rows, None
        if rows and rows.grouping:
            truth = (~rows.positive).astype(np.int8)
            groups = rows.grouping.of_answers(truth, rows.answers(cut), has_positive=True)
        return replace(
            from_margins(self.cases, self.positives, int(self.flagged[cut]), int(self.tp[cut])),
            unanswered=self.unanswered,
            groups=groups,
            positive=self.positive,
            skipped_rows=self.skipped_rows,
        )

    def best(self) -> Self:
        return self._with_unanswered(positives_first=True, negatives_first=False)

    def worst(self) -> Self:
        return self._with_unanswered(positives_first=False, negatives_first=True)

    def under(self, policy: str | None) -> Self:
        """With the unanswered cases above every score, below them all, or still left out."""
        if policy in ("positive", "negative"):
            return self._with_unanswered(policy == "positive", policy == "positive")
        return self

    def _with_unanswered(self, positives_first: bool, negatives_first: bool) -> Self:
        positives, negatives = self.unanswered
        if not positives + negatives:
            return self
        top = positives * positives_first + negatives * negatives_first
        bottom = positives + negatives - top
        # Both ends get a new value, and one that would hold no case is cut off again.
        first = 0 if bottom else 1
        last = None if top else -1

        def extended(lowest: Any, middle: Any, highest: Any) -> Any:
            return np.concatenate([[lowest], middle, [highest]], dtype=middle.dtype)[first:last]

        rows = self.rows
        if rows:
            on_top = np.where(rows.positive, positives_first, negatives_first)
            unscored = on_top * (len(self.values) + 1)
            places = np.where(rows.places == UNANSWERED, unscored, rows.places + 1)
            rows = replace(rows, places=places - first)
        below = math.nextafter(self.low, -sys.float_info.max)
        above = math.nextafter(self.high, sys.float_info.max)
        return replace(
            self,
            values=extended(below, self.values, above),
            flagged=extended(self.cases + top + bottom, self.flagged + top, 0),
            tp=extended(self.positives + positives, self.tp + positives * positives_first, 0),
            unanswered=(0, 0),
            rows=rows,
        )

    def landmarks(self, most: int) -> list[int]:
        """The positions of at most this many values, evenly spaced along the ROC curve."""
        size = len(self.values)
        if size <= most:
            return list(range(size))
        positives, negatives = max(self.positives, 1), max(self.negatives, 1)

        def travelled(at: int) -> float:
            tp = int(self.tp[at])
            return -tp / positives - (int(self.flagged[at]) - tp) / negatives

        stops = np.linspace(travelled(0), travelled(size - 1), most).tolist()
        # A long step, such as a lone positive, is drawn by both its ends.
        found = {bisect_left(range(size), stop, key=travelled) for stop in stops}
        before = sorted(
            {at - 1 for at in found if at} - found, key=lambda at: travelled(at) - travelled(at + 1)
        )
        return sorted([*found, *before[: most - len(found)]])

    @cached_property
    def steps(self) -> Integers:
        """The places that hold a positive. Recall, and so every area, changes only there."""
        return np.flatnonzero(self.tp[:-1] != self.tp[1:])

    @cached_property
    def step_sizes(self) -> Floats:
        """The positives at each of the `steps`."""
        return (self.tp[self.steps] - self.tp[self.steps + 1]).astype(np.float64)

    def centred_ranks(self, places: Integers | slice = slice(None)) -> Floats:
        """For each value, the cases below it minus the cases above it."""
        return float(self.cases) - self.flagged[:-1][places] - self.flagged[1:][places]

    @cached_property
    def rank_sum(self) -> float:
        """The pairs in which the positive scores higher, minus those in which it scores lower."""
        return float((self.centred_ranks(self.steps) * self.step_sizes).sum())

    def auc_at(self, rank_sum: float) -> float:
        return (self.pairs + rank_sum) / (2 * self.pairs)

    @property
    def auc(self) -> float | None:
        """How often a positive outscores a negative, with ties counted half."""
        return self.auc_at(self.rank_sum) if self.pairs else None

    @cached_property
    def average_precision(self) -> float | None:
        """The mean, over the positives, of the precision at each one's score."""
        if not self.positives:
            return None
        precisions = self.tp[self.steps] / self.flagged[self.steps]
        return float((precisions * self.step_sizes).sum() / self.positives)


def as_numbers(scores: Any, rows: int) -> Floats:
    """A column of this many scores, with NaN for those that are missing."""
    column = np.asarray(scores)
    if hasattr(scores, "filled"):  # a masked array
        column = np.where(scores.mask, np.nan, column)
    if column.ndim != 1:
        raise InputError("limit.score_column", "scores")
    if column.size != rows:
        raise InputError("limit.score_each", "scores", rows=rows, given=column.size)
    if column.dtype == np.float32:
        column = _as_written(column)
    try:
        if column.dtype == object:  # None and pandas' NA are missing values
            return np.array([np.nan if str(x) == "<NA>" else x for x in column], np.float64)
        return np.asarray(column, np.float64)
    except (TypeError, ValueError):
        raise InputError("limit.score_column", "scores") from None


def _without_missing(ordered: Floats) -> Floats:
    return ordered[: ordered.searchsorted(np.nan)]


def _as_written(scores: Any) -> Floats:
    """Widen 32-bit scores so that 0.35 stays 0.35, at its threshold and not just under it."""
    wide: Floats = scores.astype(np.float64)
    short = wide.round(6)
    np.copyto(wide, short, where=short.astype(np.float32) == scores)
    return wide
