"""Finding a confusion matrix among a short sheet's cells."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from beatchance._data.arrays import Integers
from beatchance._data.labels import identity
from beatchance._data.vocabulary import words_in
from beatchance.reading.counts.axes import alike, axis, in_same_terms, leaning
from beatchance.reading.formats.rows import Row, filled, padded
from beatchance.reading.limits import refusal
from beatchance.reading.numbers import count, is_number, number
from beatchance.reading.tables.heading import ROLES, Heading
from beatchance.reading.tables.strays import is_total

SEARCHED_ROWS = 400
REMARK = re.compile(r"(?<=\d) ?\(.*\)$")
"""As in "40 (87%)"."""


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


def find_grid(head: Sequence[Row]) -> Grid | None:
    """Numbers with their categories' names above them, to their left, or nowhere."""
    rows = [[REMARK.sub("", cell.strip()) for cell in row] for row in head if filled(row)]
    width = max(map(len, rows), default=0)
    if width < 2 or len(rows) > width + SEARCHED_ROWS:
        return None
    indent = min(next(j for j, cell in enumerate(row) if cell) for row in rows)
    laid = [padded(row, width) for row in rows]
    grids, problems, end = [], [], 0
    for top, row in enumerate(rows[:-1]):
        if top < end or (top > end and is_within_table(row, rows[top - 1])):
            continue
        # A printed table leaves out the corner, so its headings are one cell short.
        short = row[0] and len(row) == len(rows[top + 1]) - 1
        headings = padded(["", *row], width) if short else laid[top]
        for left in range(indent, min(indent + 3, width - 1)):
            found = grid_at(headings, laid[top + 1 :], titles_above(laid, top), left)
            if isinstance(found, str):
                problems.append(found)
            elif found:
                grids.append(found)
                end = top + 1 + len(found.down)
            if found:
                break
    if problems and not grids:
        raise refusal("not_counts", cell=problems[0][:40])
    return only_one(grids) or without_row_labels([filled(row) for row in rows])


def titles_above(rows: Sequence[Row], top: int) -> Row:
    """The nearest title over each column that names a side, or else the row just above."""
    above = rows[max(top - 2, 0) : top][::-1]
    sided = (row for row in above if any(Heading(cell).side for cell in row[1:9]))
    return next(sided, above[0] if above else [])


def is_within_table(row: Row, above: Row) -> bool:
    """Whether a row goes on from the one above, and so heads nothing."""
    cells = filled(above)
    title = len(set(cells)) <= 2 and leaning(cells[-1:]) and not any(map(is_number, cells))
    title = title or not (row[0] or any(map(is_number, cells)))
    return len(cells) >= len(filled(row)) and len(above) == len(row) and not title


def is_label(cell: str) -> bool:
    heading = Heading(cell)
    margin = (
        cell == "%" or heading.says("rate", "share") or (is_total(cell) and len(heading.words) < 3)
    )
    return bool(identity(cell)) and not margin


def grid_at(headings: Row, below: Sequence[Row], above: Row, left: int) -> Grid | str | None:
    """The matrix with its corner in this column, or a cell of it that is no count."""
    corner = headings[left]
    columns = [j for j in range(left + 1, len(headings)) if headings[j]]
    if not columns or is_number(corner) or any(number(headings[j]) % 1 > 0 for j in columns[:9]):
        return None
    body: list[Row] = []
    titles = []
    for row in below[: 2 * len(columns) + 6]:
        if any(is_number(row[j]) for j in columns) and not is_heading_again(row, headings, columns):
            body.append(row)
        elif body or any(row[j] for j in columns):
            break
        else:
            titles += row[: left + 1]
    else:
        if len(below) > 2 * len(columns) + 6:
            return None
    titles = [cell for row in body for cell in row[:left]] + titles + headings[:left]
    body = [row for row in body if is_label(row[left])]
    columns = [j for j in columns if is_label(headings[j]) and not is_remarks(body, j)]
    cells = [[row[j].strip("-–.") and row[j] for j in columns] for row in body]
    values = [[count(cell) if cell else 0 for cell in row] for row in cells]
    counts = np.array([[value or 0 for value in row] for row in values], np.int64)
    down, across = [row[left] for row in body], [headings[j] for j in columns]
    # A classifier that always says the same leaves one column, and then nothing else is there.
    lone = len(across) == 1 and len(headings) - left == 2 and len(below) <= len(down) + 1
    if len(down) < 2 or not (
        len(across) > 1 or (lone and not filled(above) and alike(down, across))
    ):
        return None
    if any(len(set(map(identity, labels))) < len(labels) for labels in (down, across)):
        return None
    height, width = without_sums(counts, down, across)
    down, across, counts = down[:height], across[:width], counts[:height, :width]
    named = leaning(titles) - leaning(above[left + 1 :]) or leaning(words_in(corner))
    axes = axis(down), axis(across)
    terms = in_same_terms(*axes)
    if (
        terms is None
        and leaning(titles + words_in(corner)) * leaning(above[left + 1 :] + words_in(corner)[::-1])
        < 0
    ):
        terms = down, across, 0
    if terms is None or (identity(corner) in map(identity, across) and alike(down, across)):
        return None
    for row, numbers in zip(cells[:height], values, strict=False):
        if None in numbers[:width]:
            return row[numbers.index(None)]
    lean = terms[2] if abs(terms[2]) > 1 else named or terms[2]
    names = tuple(each.name for each in axes)
    unclear = not lean and all(names) and identity(names[0]) != identity(names[1])
    return (
        Grid(terms[0], terms[1], counts, lean >= 0, names if unclear else ())
        if counts.any()
        else None
    )


def is_heading_again(row: Row, headings: Row, columns: Sequence[int]) -> bool:
    return row[: columns[-1] + 1] == headings[: columns[-1] + 1]


def is_remarks(body: Sequence[Row], column: int) -> bool:
    cells = [row[column] for row in body]
    return not any(map(is_number, cells)) and any(cell.strip("-–.") for cell in cells)


def without_sums(counts: Integers, down: Sequence[str], across: Sequence[str]) -> tuple[int, int]:
    """The matrix's size without a last row and column that add up the others, under any name."""
    height, width = counts.shape
    if not counts[-1].any():
        return height, width
    last_row = height > 2 and np.array_equal(counts[:-1].sum(axis=0), counts[-1])
    last_column = width > 2 and np.array_equal(counts[:, :-1].sum(axis=1), counts[:, -1])
    both = last_row and last_column
    row = both or (
        last_row
        and (height > width or identity(down[-1]) not in map(identity, across))
        and height != width
    )
    column = both or (last_column and width > height)
    return height - bool(row), width - bool(column)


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
