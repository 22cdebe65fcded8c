"""A sheet's rows gathered into named columns, in one pass."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, zip_longest

import numpy as np

from beatchance._data.labels import identity, listing
from beatchance.errors import InputError
from beatchance.reading import hints
from beatchance.reading.column import Column
from beatchance.reading.header import Row, filled, find_header
from beatchance.reading.limits import MAX_COLUMNS, MAX_ROWS, refusal

Batch = list[Row]
BATCH = 512
"""Rows handled at a time: few enough to stay in the processor's cache."""
HEAD = 1_100
"""Rows that show a sheet's layout: enough for the largest confusion matrix and its titles."""
RULE = re.compile(r"```\w*|[ :+]*-{3}[-:+ ]*")
"""The lines around and within a table copied from a chat."""
PREVIEW_ROWS, PREVIEW_LETTERS = 5, 60


def preview(rows: Sequence[Row], width: int) -> tuple[tuple[str, ...], ...]:
    def shown(cell: str) -> str:
        whole = cell.endswith(".0") and cell[:-2].isdecimal()
        return cell[:-2] if whole else cell[:PREVIEW_LETTERS] + "…" * (len(cell) > PREVIEW_LETTERS)

    return tuple(tuple(map(shown, (row + [""] * width)[:width])) for row in rows[:PREVIEW_ROWS])


def take_head(batches: Iterator[Batch]) -> Batch:
    """The first rows of a sheet, or none when it is empty."""
    head: Batch = []
    used = 0
    for batch in batches:
        head += [[] if row and RULE.fullmatch("".join(row)) else row for row in batch]
        used += sum(any(map(str.strip, row)) for row in head[-len(batch) :])
        if max(map(len, batch)) > MAX_COLUMNS:
            raise refusal("too_many_columns", limit=MAX_COLUMNS)
        if len(head) > MAX_ROWS:
            raise refusal("too_many_rows", limit=MAX_ROWS)
        if used >= HEAD:
            break
    return head if used else []


class Table:
    """A sheet's cases, without its empty rows, repeated headings and last row of totals."""

    def __init__(self, head: Batch, rest: Iterator[Batch]) -> None:
        header = find_header(head)
        self.has_header = bool(header.cells)
        self.rows = 0
        self._header = header
        self._gaps: list[int] = []
        self._last: Row = []
        body = head[header.start :]
        cases = [row for row in body if self._is_case(row)]
        self.columns = [Column(name) for name in header.names]
        # One column that is usually filled shows cheaply which batches need a closer look.
        self._key = next((j for row in cases for j, cell in enumerate(row) if cell), 0)
        self._key_heading = header.cells[self._key] if self._key < len(header.cells) else ""
        self.preview = preview(cases, len(self.columns))
        for batch in chain((body[i : i + BATCH] for i in range(0, len(body), BATCH)), rest):
            self._add(batch)
        total = filled(self._last)[:1]
        if total and hints.is_just(total[0], hints.TOTAL):
            self.rows -= sum(total[0] in row for row in cases if row is not self._last) == 0

    def _is_case(self, row: Row) -> bool:
        return any(map(str.strip, row)) and row != self._header.cells

    def _add(self, batch: Batch) -> None:
        seen = self.rows + len(self._gaps)
        width = len(self.columns)
        cells = list(zip_longest(*batch, fillvalue=""))
        if any(map(filled, map(list, cells[width:]))):
            at = next(i for i, row in enumerate(batch) if filled(row[width:]))
            raise refusal("long_row", row=self._header.start + seen + at + 1)
        keys = cells[self._key] if self._key < len(cells) else ("",)
        if not all(keys) or self._key_heading in keys:
            kept = list(map(self._is_case, batch))
            self._gaps += [seen + i for i, keep in enumerate(kept) if not keep]
            batch = [row for row, keep in zip(batch, kept, strict=True) if keep]
            cells = list(zip_longest(*batch, fillvalue=""))
        self.rows += len(batch)
        if max(self.rows, len(self._gaps)) > MAX_ROWS:
            raise refusal("too_many_rows", limit=MAX_ROWS)
        if batch:
            self._last = batch[-1]
            for j, column in enumerate(self.columns):
                column.extend(cells[j] if j < len(cells) else ("",) * len(batch))

    def row_numbers(self, cases: Sequence[int]) -> tuple[int, ...]:
        """The rows, as a spreadsheet numbers them, that hold these cases."""
        cases_before = np.array(self._gaps, np.int64) - np.arange(len(self._gaps))
        gaps = np.searchsorted(cases_before, cases, side="right")
        return tuple(int(self._header.start + 1 + i + n) for i, n in zip(cases, gaps, strict=True))

    def column(self, name: str, field: str) -> Column:
        """The column with this name, in any letter case, or at this position."""
        names = [column.name for column in self.columns]
        for keys, key in (
            (names, name),
            ([identity(each) for each in names], identity(name)),
            ([str(j + 1) for j in range(len(names))], name),
        ):
            if key in keys:
                return self.columns[keys.index(key)]
        raise InputError("reading.no_such_column", field, name=name, choices=listing(names))
