"""Reading a confusion matrix whose rows and columns are labelled."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from beatchance._data.labels import encode, identity, spelling
from beatchance._data.validation import MAX_CATEGORIES
from beatchance.errors import InputError
from beatchance.reading import hints, tally
from beatchance.reading.choices import Choices
from beatchance.reading.header import SEARCHED, Row, filled
from beatchance.reading.limits import refusal
from beatchance.reading.numbers import count, number
from beatchance.reading.result import Reading
from beatchance.reading.table import HEAD, preview

MARGIN = re.compile(
    rf"{hints.TOTAL.pattern}|all|todos|%|recall|precisi[oó]n|exhaustividad|class\.error|support"
)
AFFIXES = (
    re.compile(r"(?P<word>[^\W\d_]+)[\s_:=.-]+(?P<label>.+)"),
    re.compile(r"(?P<label>.{1,200}?)[\s_(]+(?P<word>[^\W\d_]+)\)?"),
)


@dataclass(frozen=True)
class Grid:
    """A confusion matrix as it was written."""

    names: tuple[str, ...]
    counts: tally.Counts
    reference_in_rows: bool
    shown: Sequence[Row]


def read_matrix(grid: Grid, choices: Choices) -> Reading:
    in_rows = grid.reference_in_rows != choices.swap
    counts = grid.counts if in_rows else grid.counts.T
    totals = counts.sum(axis=1).tolist()
    reading = Reading(
        kind="matrix",
        columns=tuple(map(spelling, grid.shown[0])),
        preview=preview(grid.shown[1:], len(grid.shown[0])),
        labels=dict(zip(grid.names, totals, strict=True)),
        reference_axis="rows" if in_rows else "columns",
        rows=len(grid.shown) - 1,
    )
    try:
        positive = tally.settle(grid.names, totals, choices.positive)
    except InputError as question:
        return replace(reading, question=question)
    reading = replace(reading, positive=tally.positive_names(grid.names, positive))
    if (choices.predicted, choices.score) == ((), ()):
        return replace(reading, content=tally.reference(grid.names, totals, positive))
    return replace(reading, content=tally.classifier(grid.names, counts, positive))


def find_matrix(head: Sequence[Row]) -> Grid | None:
    """The matrix in a short sheet: numbers, with the same labels above them and to their left."""
    rows = [row for row in head if any(map(str.strip, row))]
    width = max(map(len, rows))
    if len(rows) >= min(HEAD, 2 * width + SEARCHED):
        return None
    indent = min(next(j for j, cell in enumerate(row) if cell.strip()) for row in rows)
    padded = [row + [""] * (width - len(row)) for row in rows]
    for top, row in enumerate(rows[:SEARCHED]):
        # A printed table leaves out the corner, so its headings are one cell short.
        headings = ["", *row] if len(row) == width - 1 and row[0] else padded[top]
        laid = [*padded[:top], headings, *padded[top + 1 :]]
        for left in range(indent, min(indent + 3, width - 1)):
            if grid := grid_at(laid, top, left):
                return grid
        if sum(map(is_number, row)) > 1:
            break
    cells = [count(cell) for row in rows for cell in filled(row)]
    if len(cells) == len(rows) ** 2 > 1 and None not in cells and len(set(cells)) > len(rows):
        raise refusal("unlabelled_matrix")
    return None


def grid_at(rows: Sequence[Row], top: int, left: int) -> Grid | None:
    """The matrix whose corner is this cell, if there is one."""
    corner = rows[top][left]
    below = [row for row in rows[top + 1 :] if is_label(row[left])]
    across = [j for j, cell in enumerate(rows[top]) if j > left and is_label(cell)]
    across = [j for j in across if not is_remarks([row[j] for row in below])]
    body = [row for row in below if any(row[j].strip() for j in across)]
    row_side, row_labels = unprefixed([row[left] for row in body])
    column_side, column_labels = unprefixed([rows[top][j] for j in across])
    down, over = set(map(identity, row_labels)), set(map(identity, column_labels))
    repeated = len(down) < len(body) or len(over) < len(across)
    alike = len(down | over) > 1 and 2 * len(down & over) >= len(down | over)
    if repeated or not alike or identity(corner) in down | over or is_number(corner):
        return None
    cells = [row[j].strip(" -–") and row[j] for row in body for j in across]
    values = [count(cell) if cell else 0 for cell in cells]
    if None in values:
        raise refusal("not_counts", cell=cells[values.index(None)])
    labels = encode(row_labels + column_labels)
    if len(labels.names) > MAX_CATEGORIES:
        raise refusal("too_many_together", limit=MAX_CATEGORIES)
    counts = np.zeros((len(labels.names),) * 2, np.int64)
    places = np.ix_(*np.split(labels.codes[0], [len(body)]))
    counts[places] = np.array(values, np.int64).reshape(len(body), len(across))
    beside = [cell for row in rows[top + 1 :] for cell in row[:left]]
    beside += [row[left] for row in below if not any(row[j].strip() for j in across)]
    above = rows[top - 1][left + 1 :] if top else []
    lean = row_side - column_side or leaning(beside) - leaning(above)
    # A corner such as "Actual \ Predicted" names the rows first.
    lean = lean or leaning(hints.words(corner)) or 1
    shown = [[row[j] for j in (left, *across)] for row in (rows[top], *body)]
    return Grid(labels.names, counts, lean > 0, shown) if counts.any() else None


def is_number(cell: str) -> bool:
    return not math.isnan(number(cell))


def is_label(cell: str) -> bool:
    return bool(identity(cell)) and not hints.is_just(cell, MARGIN)


def is_remarks(cells: Sequence[str]) -> bool:
    return not any(map(is_number, cells)) and any(cell.strip(" -–") for cell in cells)


def unprefixed(cells: list[str]) -> tuple[int, list[str]]:
    """The side that labels such as "Predicted: spam" all say they are on, and the labels alone."""
    for pattern in AFFIXES:
        parts = [part for cell in cells if (part := pattern.fullmatch(cell.strip()))]
        if len(parts) == len(cells) and all(hints.side(part["word"]) for part in parts):
            return leaning([part["word"] for part in parts]), [part["label"] for part in parts]
    return 0, cells


def leaning(titles: Sequence[str]) -> int:
    """The side of the first title that names one: 1 for the reference, -1 for the classifier."""
    return next(filter(None, map(hints.side, titles)), 0)
