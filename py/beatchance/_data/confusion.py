"""A classifier's answers counted against the reference."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Self

import numpy as np

from beatchance._data import validation
from beatchance._data.arrays import Integers
from beatchance.errors import InputError

CELLS = ("tp", "fp", "fn", "tn")


@dataclass(frozen=True, kw_only=True)
class Confusion:
    """The four counts of a classifier with two categories.

    >>> Confusion(tp=3, fp=3, fn=2, tn=12).flagged
    6
    """

    tp: int
    fp: int
    fn: int
    tn: int
    skipped_rows: int = field(default=0, compare=False, repr=False)
    """Rows left out of the counts because a value was missing."""

    def __post_init__(self) -> None:
        counts = {cell: validation.count(getattr(self, cell), cell) for cell in CELLS}
        vars(self).update(counts)
        validation.cases(self.cases, max(counts, key=counts.__getitem__))

    @classmethod
    def from_labels(cls, truth: Any, predicted: Any, *, positive: Any = None) -> Self:
        """Count two columns of labels, skipping the rows in which either is missing.

        `positive` is one label or several. By default it is a conventional one, such as 1 or
        "yes", or else the rarer.

        >>> Confusion.from_labels([1, 0, 1, 0, None], [1.0, 0.0, 0.0, 0.0, 1.0])
        Confusion(tp=1, fp=0, fn=1, tn=2)
        """
        from beatchance._data import labels

        encoded = labels.encode(truth, predicted)
        real, said, skipped = _complete_rows(*encoded.codes)
        is_positive = np.zeros(len(encoded.names), np.uint8)
        is_positive[list(labels.positive_codes(encoded, positive))] = 1
        tn, fp, fn, tp = np.bincount(2 * is_positive[real] + is_positive[said], minlength=4)
        return cls(tp=tp, fp=fp, fn=fn, tn=tn, skipped_rows=skipped)

    @property
    def cases(self) -> int:
        return self.positives + self.negatives

    @property
    def positives(self) -> int:
        return self.tp + self.fn

    @property
    def negatives(self) -> int:
        return self.fp + self.tn

    @property
    def flagged(self) -> int:
        return self.tp + self.fp

    @property
    def hits(self) -> int:
        """The right answers."""
        return self.tp + self.tn

    @property
    def counts(self) -> tuple[int, ...]:
        """The size of each category in the reference."""
        return self.positives, self.negatives


@dataclass(frozen=True, kw_only=True)
class Matrix:
    """The counts of a classifier with any number of categories. The reference is in the rows.

    >>> Matrix(labels=["a", "b", "c"], matrix=[[5, 1, 0], [2, 6, 1], [0, 0, 4]]).counts
    (6, 9, 4)
    """

    labels: Sequence[str]
    matrix: Sequence[Sequence[int]]
    skipped_rows: int = field(default=0, compare=False, repr=False)
    """Rows left out of the counts because a value was missing."""

    def __post_init__(self) -> None:
        rows = validation.categories(self.matrix, "matrix")
        matrix = tuple(_row(row, len(rows)) for row in rows)
        vars(self).update(labels=validation.names(self.labels, len(rows)), matrix=matrix)
        validation.cases(self.cases, "matrix")

    @classmethod
    def from_labels(cls, truth: Any, predicted: Any) -> Self:
        """Count two columns of labels, skipping the rows in which either is missing.

        >>> Matrix.from_labels(["a", "b", "c", "c"], ["a", "c", "c", "c"]).hits
        3
        """
        from beatchance._data import labels

        encoded = labels.encode(truth, predicted)
        real, said, skipped = _complete_rows(*encoded.codes)
        size = len(validation.categories(encoded.names, "matrix"))
        cells = np.bincount(real.astype(np.intp) * size + said, minlength=size * size)
        matrix = cells.reshape(size, size).tolist()
        return cls(labels=encoded.names, matrix=matrix, skipped_rows=skipped)

    @cached_property
    def counts(self) -> tuple[int, ...]:
        """The size of each category in the reference."""
        return tuple(map(sum, self.matrix))

    @cached_property
    def flagged(self) -> tuple[int, ...]:
        """How often the classifier gave each label."""
        return tuple(map(sum, zip(*self.matrix, strict=True)))

    @cached_property
    def diagonal(self) -> tuple[int, ...]:
        return tuple(row[index] for index, row in enumerate(self.matrix))

    @cached_property
    def cases(self) -> int:
        return sum(self.counts)

    @property
    def hits(self) -> int:
        """The right answers."""
        return sum(self.diagonal)

    def against_rest(self, index: int) -> Confusion:
        """One category as the positive one, and all the others as negative."""
        tp, positives, flagged = self.diagonal[index], self.counts[index], self.flagged[index]
        return from_margins(self.cases, positives, flagged, tp)


def from_margins(cases: int, positives: int, flagged: int, tp: int, skipped: int = 0) -> Confusion:
    fp, fn = flagged - tp, positives - tp
    return Confusion(tp=tp, fp=fp, fn=fn, tn=cases - positives - fp, skipped_rows=skipped)


def _row(values: Any, size: int) -> tuple[int, ...]:
    row = validation.categories(values.tolist() if hasattr(values, "tolist") else values, "matrix")
    if len(row) != size:
        raise InputError("limit.not_square", "matrix")
    # A million cells are too many to examine one at a time when all are plainly counts.
    if set(map(type, row)) == {int} and min(row) >= 0:
        return row
    return tuple(validation.count(value, "matrix") for value in row)


def _complete_rows(truth: Integers, predicted: Integers) -> tuple[Integers, Integers, int]:
    complete = (truth >= 0) & (predicted >= 0)
    if not complete.any():
        raise InputError("limit.no_rows", "truth")
    return truth[complete], predicted[complete], len(truth) - int(complete.sum())
