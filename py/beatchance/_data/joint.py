"""Two classifiers counted against each other, on the same cases."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from beatchance._data import validation
from beatchance._data.arrays import Integers
from beatchance._data.counts import Counts
from beatchance._data.record import Record
from beatchance.errors import InputError

RIGHT, WRONG, NO_ANSWER = range(3)


@dataclass(frozen=True, kw_only=True, repr=False)
class Joint(Record):
    """How often each of two classifiers was right, case by case.

    Attributes:
        counts: A square for each category of the reference, the positives first. Its rows are the
            first classifier and its columns the second: right, wrong and, if need be, unanswered.
        effects: With groups, the design effect of their difference in all the cases and then,
            for two categories, in the positives and in the negatives.
        auc: With scores, the second's AUC minus the first's, and DeLong's standard error.

    Of 100 positives, both find 57, only the first 3 and only the second 23:

    >>> joint = Joint(counts=[[[57, 3], [23, 17]], [[880, 20], [40, 58]]])
    >>> joint.swapped().counts[0]
    ((57, 23), (3, 17))
    """

    counts: Sequence[Sequence[Sequence[int]]]
    effects: tuple[float, ...] = ()
    auc: tuple[float, ...] | None = None

    def __post_init__(self) -> None:
        squares = tuple(map(_square, validation.categories(self.counts, "joints")))
        if len({len(square) for square in squares}) != 1:
            raise InputError("limit.joint", "joints")
        self._store(counts=squares, effects=validation.design_effects(self.effects))
        if self.auc is not None:
            difference, error = validation.categories(self.auc, "auc", 2)
            validation.share(abs(validation.number(difference, "auc")), "auc")
            self._store(auc=(float(difference), validation.share(error, "auc")))

    @classmethod
    def of_table(cls, table: Integers) -> Self:
        size = 3 if table[:, NO_ANSWER].any() or table[:, :, NO_ANSWER].any() else 2
        return cls(counts=table[:, :size, :size].tolist())

    @classmethod
    def unknown(
        cls, first: Sequence[int], second: Sequence[int], sizes: Sequence[int], *, alike: bool
    ) -> Self:
        """The pairing in which two sets of right answers overlap the most, or the least."""
        squares = []
        for hits, other_hits, size in zip(first, second, sizes, strict=True):
            both = min(hits, other_hits) if alike else max(0, hits + other_hits - size)
            only_second = other_hits - both
            squares.append([[both, hits - both], [only_second, size - hits - only_second]])
        return cls(counts=squares)

    @property
    def table(self) -> Integers:
        """The counts by category, by the first's answer and by the second's: k × 3 × 3."""
        counts = np.array(self.counts, np.int64)
        table = np.zeros((len(counts), 3, 3), np.int64)
        table[:, : counts.shape[1], : counts.shape[1]] = counts
        return table

    def swapped(self) -> Self:
        auc = self.auc and (-self.auc[0], self.auc[1])
        counts = np.array(self.counts, np.int64).transpose(0, 2, 1).tolist()
        return replace(self, counts=counts, auc=auc)

    def answered(self, missing_as: Sequence[int] = ()) -> Integers:
        """k × 2 × 2, with each category's unanswered cases as `RIGHT`, `WRONG` or left out."""
        table = self.table
        for square, state in zip(table, missing_as, strict=False):
            square[state] += square[NO_ANSWER]
            square[:, state] += square[:, NO_ANSWER]
        return table[:, :NO_ANSWER, :NO_ANSWER]

    def fits(self, first: Counts, second: Counts) -> bool:
        """Does it add up to each classifier's own counts?"""
        table = self.table
        return len(self.effects) in (0, 1, 3) and all(
            table.sum(axis=axis).T.tolist()
            == [
                list(each.diagonal),
                [size - hits for size, hits in zip(each.counts, each.diagonal, strict=True)],
                list(each.unanswered),
            ]
            for axis, each in ((2, first), (1, second))
        )


def _square(rows: object) -> tuple[tuple[int, ...], ...]:
    square = tuple(
        validation.counts(row, "joints") for row in validation.categories(rows, "joints")
    )
    if len(square) not in (2, 3) or {len(row) for row in square} != {len(square)}:
        raise InputError("limit.joint", "joints")
    return square
