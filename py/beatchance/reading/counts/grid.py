"""A confusion matrix as it was written."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from beatchance._data.arrays import Integers
from beatchance._data.labels import identity
from beatchance.reading.limits import refusal


@dataclass(frozen=True)
class Grid:
    """A confusion matrix as it was written."""

    down: Sequence[str]
    across: Sequence[str]
    counts: Integers
    reference_in_rows: bool = True
    sides: tuple[str, ...] = ()
    """The names of the rows and of the columns, when they do not say which is the reference."""
    positive: str | None = None
    """The positive label, where a printout says."""


def only_one(grids: Sequence[Grid]) -> Grid | None:
    if any(not np.array_equal(grid.counts, grids[0].counts) for grid in grids[1:]):
        raise refusal("several_matrices", n=len(grids))
    return next(iter(grids), None)


def without_sums(counts: Integers, down: Sequence[str], across: Sequence[str]) -> tuple[int, int]:
    """The matrix's size without a last row and column that add up the others, under any name."""
    height, width = counts.shape
    if not counts[-1].any():
        return height, width
    last_row = height > 2 and np.array_equal(counts[:-1].sum(axis=0), counts[-1])
    last_column = width > 2 and np.array_equal(counts[:, :-1].sum(axis=1), counts[:, -1])
    if last_row and last_column:
        return height - 1, width - 1
    # One alone may add up by chance, so it must also be one too many.
    extra_row = height > width or (
        height < width and identity(down[-1]) not in map(identity, across)
    )
    return height - (last_row and extra_row), width - (last_column and width > height)
