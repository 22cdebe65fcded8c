"""Rows of cells, handed on a few at a time."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

Row = list[str]
Batch = list[Row]
BATCH = 512
"""Rows handled at a time: few enough to stay in the processor's cache."""
BATCH_CELLS = 400_000


class Columns(NamedTuple):
    """A batch that comes already cut into columns, all of one length."""

    cells: list[Sequence[str]]

    def rows(self) -> Batch:
        return list(map(list, zip(*self.cells, strict=True)))


Batches = Iterator[Batch | Columns]


def batched(rows: Iterable[Row]) -> Iterator[Batch]:
    rows, size = iter(rows), 16
    while batch := list(islice(rows, size)):
        yield batch
        size = min(BATCH, BATCH_CELLS // (len(batch[-1]) + 1) + 1)


def filled(row: Iterable[str]) -> list[str]:
    return [cell for cell in row if cell.strip()]


def padded(row: Row, width: int) -> Row:
    return (row + [""] * width)[:width]
