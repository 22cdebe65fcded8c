"""A square of counts with no labels on its rows."""

from collections.abc import Sequence

import numpy as np

from beatchance._data.labels import identity
from beatchance.reading.counts.axes import axis
from beatchance.reading.counts.grid import Grid, without_sums
from beatchance.reading.formats.rows import Row
from beatchance.reading.limits import refusal
from beatchance.reading.numbers import count, is_number, number
from beatchance.reading.tables.heading import ROLES, Heading


def without_row_labels(rows: Sequence[Row]) -> Grid | None:
    """A square of counts at the end of the sheet, whose rows follow the order of its columns."""
    size = len(rows[-1])
    square, above = rows[-size:], rows[:-size]
    if size < 2 or len(square) < size or any(len(row) != size for row in square):
        return None
    if any(is_number(cell) for row in above[:-1] for cell in row):
        return None
    values = [count(cell) for row in square for cell in row]
    if None in values:
        check_not_shares(square)
        return None
    if max(filter(None, values), default=0) <= size:
        return None  # A few cases are as many rows of small codes.
    counts = np.array(values, np.int64).reshape(size, size)
    if not above or len(above[-1]) == 1 or Heading(" ".join(above[-1])).says("matrix"):
        size = without_sums(counts, [""] * size, [""] * size)[0]
        labels = [str(number + 1) for number in range(size)]
        return Grid(labels, labels, counts[:size, :size])
    across = axis(above[-1])
    if len(set(map(identity, across.labels))) != size:
        return None
    if any(map(is_number, across.written)) and across.written not in numberings(size):
        return None
    roles = [Heading(label) for label in across.labels if len(label) > 1]
    if any(heading.says_only(*ROLES, "identifier", "frequency") for heading in roles):
        return None
    labels = across.labels if across.side else across.written
    size = without_sums(counts, labels, labels)[0]
    return Grid(labels[:size], labels[:size], counts[:size, :size], across.side < 2)


def check_not_shares(square: Sequence[Row]) -> None:
    shares = np.array([[number(cell) for cell in row] for row in square])
    if not (shares % 1).any(axis=0).all():
        return
    for sums in (shares.sum(axis=0), shares.sum(axis=1), shares.sum()):
        if any(np.allclose(sums, whole, rtol=0.02) for whole in (1, 100)):
            raise refusal("not_counts", cell=square[0][0])


def numberings(size: int) -> list[list[str]]:
    codes = [[str(first + i) for i in range(size)] for first in (0, 1)]
    return [*codes, ["1", "0"], ["-1", "1"]]
