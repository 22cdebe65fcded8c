"""A classifier's scores, sorted once and counted against the reference."""

import math
import sys
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal, Self

import numpy as np

from beatchance._data import validation
from beatchance._data.arrays import UNANSWERED, Floats, Integers
from beatchance._data.confusion import Confusion, from_margins
from beatchance._data.grouping import Grouping
from beatchance._data.score_column import as_numbers
from beatchance._data.scored_rows import ScoredRows, places_of
from beatchance.errors import InputError

Scale = Literal["probability", "percent", "logit", "other"]
_MIDDLES = {"probability": 0.5, "percent": 50.0, "logit": 0.0}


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
        rows: The cases one by one, kept only for groups and for comparisons.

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
        values, flagged = _distinct(ordered)
        rows = None
        found: Integers
        if order is None:
            found = values.searchsorted(_without_missing(np.sort(numbers.compress(is_positive))))
        else:
            rows = ScoredRows(is_positive, places_of(order, flagged), grouping)
            found = np.sort(rows.places.compress(is_positive))
            found = found[found != UNANSWERED]
        # The count of positives falls by one just after each one's place.
        lengths = np.diff(found, prepend=-1, append=len(values))
        unscored_positives = int(np.count_nonzero(is_positive)) - found.size
        return cls(
            values=values,
            flagged=flagged,
            tp=np.arange(found.size, -1, -1, dtype=np.int32).repeat(lengths),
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


def _distinct(ordered: Floats) -> tuple[Floats, Integers]:
    """Each value once, and the cases at or above it, with a last 0."""
    is_new = np.concatenate([[True], ordered[1:] != ordered[:-1], [True]])
    remaining = np.arange(ordered.size, -1, -1, dtype=np.int32)
    if is_new.all():
        return ordered, remaining
    return ordered.compress(is_new[:-1]), remaining.compress(is_new)


def _without_missing(ordered: Floats) -> Floats:
    return ordered[: ordered.searchsorted(np.nan)]
