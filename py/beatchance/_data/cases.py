"""Labelled cases, one by one, and how they are counted."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from beatchance._data import validation
from beatchance._data.arrays import UNANSWERED as UNANSWERED
from beatchance._data.arrays import Floats, Integers
from beatchance._data.confusion import Confusion, Matrix
from beatchance._data.grouping import Grouping
from beatchance._data.groups import Groups
from beatchance._data.paired import Paired, PairedRows
from beatchance._data.reference import Reference
from beatchance._data.scores import Scores
from beatchance.errors import InputError

Counted = Confusion | Matrix | Scores | Paired | Reference

_MOST_WEIGHTED_SCORES = 10_000_000


@dataclass(frozen=True, kw_only=True, eq=False)
class Cases:
    """A reference and what each classifier said. Every array has one entry for each case."""

    labels: tuple[str, ...]
    """The categories. With `has_positive` there are two, and the positive one is first."""
    has_positive: bool
    truth: Integers
    """Positions in `labels`. Every case has one."""
    answers: Mapping[str, Integers] = field(default_factory=dict)
    """For each classifier, positions in `labels`, or `UNANSWERED`."""
    scores: Mapping[str, Floats] = field(default_factory=dict)
    """For each classifier, higher for more likely positive, or NaN where it gave none."""
    groups: Integers | None = None
    """From 0 up. Cases with the same number are not independent."""
    weights: Integers | None = None
    """How many cases each entry stands for, when the table was a summary."""
    skipped_rows: int = 0
    """Rows left out because they had no reference."""

    def counted(self) -> Counted:
        """What the analyses take: one classifier, several, or the reference alone."""
        if self.scores and self.weights is not None:
            return self._one_entry_each(self.weights).counted()
        if len(self.answers) + len(self.scores) > 1:
            return self.paired()
        if self.scores:
            return self.scored(next(iter(self.scores)))
        if self.answers:
            return self._classifier(next(iter(self.answers)))
        return Reference(labels=self.labels, counts=tuple(self._count(self.truth).tolist()))

    def confusion(self, name: str) -> Confusion:
        ((tp, fn), (fp, tn)), unanswered = self._table(name)
        return Confusion(
            tp=tp,
            fp=fp,
            fn=fn,
            tn=tn,
            unanswered=unanswered,
            groups=self._design_effects(name),
            positive=self.labels[0] or None,
            skipped_rows=self.skipped_rows,
        )

    def matrix(self, name: str) -> Matrix:
        rows, unanswered = self._table(name)
        return Matrix(
            labels=self.labels,
            matrix=rows,
            unanswered=unanswered,
            groups=self._design_effects(name),
            skipped_rows=self.skipped_rows,
        )

    def scored(self, name: str, keep_rows: bool = False) -> Scores:
        return Scores.of(
            self.truth == 0,
            self.scores[name],
            self.skipped_rows,
            positive=self.labels[0] or None,
            grouping=self._grouping,
            keep_rows=keep_rows,
        )

    def paired(self) -> Paired:
        by_labels = {name: self._classifier(name) for name in self.answers}
        by_scores = {name: self.scored(name, keep_rows=True) for name in self.scores}
        rows = PairedRows(self.truth, self.answers, self.weights, self._grouping)
        return Paired(classifiers=by_labels | by_scores, rows=rows)

    @cached_property
    def _grouping(self) -> Grouping | None:
        if self.groups is None:
            return None
        grouping = Grouping(self.groups, self.weights)
        return grouping if grouping.mean_size > 1 else None

    def _classifier(self, name: str) -> Confusion | Matrix:
        return self.confusion(name) if self.has_positive else self.matrix(name)

    def _count(self, codes: Integers, columns: int = 1) -> Integers:
        size = len(validation.categories(self.labels, "matrix")) * columns
        return np.bincount(codes, self.weights, minlength=size).astype(np.int64)

    def _table(self, name: str) -> tuple[list[list[int]], tuple[int, ...]]:
        """The answers against the reference, and the unanswered cases of each category."""
        columns = len(self.labels) + 1
        cells = self.truth.astype(np.intp) * columns + self.answers[name] - UNANSWERED
        table = self._count(cells, columns).reshape(-1, columns)
        if not table[:, 1:].any():
            raise InputError("limit.no_answers", "predicted", name=name)
        return table[:, 1:].tolist(), tuple(table[:, 0].tolist())

    def _design_effects(self, name: str) -> Groups | None:
        if self._grouping is None:
            return None
        return self._grouping.of_answers(self.truth, self.answers[name], self.has_positive)

    def _one_entry_each(self, weights: Integers) -> "Cases":
        if weights.sum(dtype=np.float64) > _MOST_WEIGHTED_SCORES:
            raise InputError("limit.too_many_cases", "scores", most=_MOST_WEIGHTED_SCORES)
        entries = np.arange(len(weights)).repeat(weights.astype(np.intp))
        return replace(
            self,
            truth=self.truth[entries],
            answers={name: column[entries] for name, column in self.answers.items()},
            scores={name: column[entries] for name, column in self.scores.items()},
            groups=None if self.groups is None else self.groups[entries],
            weights=None,
        )
