"""Reading a confusion matrix whose rows and columns are labelled."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from beatchance.errors import InputError
from beatchance.labels import MAX_CATEGORIES, encode, identity, spelling
from beatchance.reading import hints, tally
from beatchance.reading.header import SEARCHED, Row, filled
from beatchance.reading.limits import refusal
from beatchance.reading.numbers import count, number
from beatchance.reading.outcome import Choices, Reading
from beatchance.reading.table import HEAD, preview

MARGIN = re.compile(
    rf"{hints.TOTAL.pattern}|all|todos|%|recall|precisi[oó]n|exhaustividad|class\.error|support"
)
AFFIX = re.compile(r"([^\W\d_]+)[\s_:=.-]+(.+)|(.+?)[\s_(]+([^\W\d_]+)\)?")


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
    content = tally.classifier(grid.names, counts, positive)
    return replace(reading, positive=tally.positive_names(grid.names, positive), content=content)


def find_matrix(head: Sequence[Row]) -> Grid | None:
    """The matrix in a short sheet: numbers, with the same labels above them and to their left."""
    rows = [row for row in head if any(map(str.strip, row))]
    if len(rows) >= HEAD:
        return None
    width = max(map(len, rows))
    if len(rows) > 2 * width + SEARCHED:
        return None
    # Printed tables leave out the corner, so their headings are one cell short.
    rows = [row[:-1] if len(row) > len(rows[-1]) and not row[-1] else row for row in rows]
    indent = min(next(j for j, cell in enumerate(row) if cell.strip()) for row in rows)
    for top in range(min(len(rows) - 1, SEARCHED)):
        short = len(rows[top]) == len(rows[-1]) - 1
        laid = [[""] * (short and i == top) + row + [""] * width for i, row in enumerate(rows)]
        for left in range(indent, min(indent + 3, width - 1)):
            if grid := grid_at([row[:width] for row in laid], top, left):
                return grid
    cells = [count(cell) for row in rows for cell in filled(row)]
    if len(cells) == len(rows) ** 2 > 1 and None not in cells and len(set(cells)) > len(rows):
        raise refusal("unlabelled_matrix")
    return None


def grid_at(rows: Sequence[Row], top: int, left: int) -> Grid | None:
    """The matrix whose corner is this cell, if there is one."""
    corner = rows[top][left]
    across = {j: cell for j, cell in enumerate(rows[top]) if j > left and is_label(cell)}
    below = [row for row in rows[top + 1 :] if is_label(row[left])]
    body = [row for row in below if any(row[j].strip() for j in across)]
    row_labels, column_labels = (
        [bare(cell) for cell in cells] for cells in ([r[left] for r in body], across.values())
    )
    down, over = (set(map(identity, side)) for side in (row_labels, column_labels))
    if len(down) < len(body) or len(over) < len(across) or len(down | over) < 2:
        return None
    if 2 * len(down & over) < len(down | over) or identity(corner) in down | over:
        return None
    cells = [row[j].strip(" -–") and row[j] for row in body for j in across]
    values = [count(cell) if cell else 0 for cell in cells]
    if count(corner) is not None or any(
        value is None and math.isnan(number(cell))
        for value, cell in zip(values, cells, strict=True)
    ):
        return None
    if None in values:
        raise refusal("not_counts", cell=cells[values.index(None)])
    names = encode(row_labels + column_labels)
    if len(names.names) > MAX_CATEGORIES:
        raise refusal("too_many_together", limit=MAX_CATEGORIES)
    counts = np.zeros((len(names.names),) * 2, np.int64)
    places = np.ix_(names.codes[0][: len(body)], names.codes[0][len(body) :])
    counts[places] = np.array(values, np.int64).reshape(len(body), len(across))
    beside = [cell for row in rows[top + 1 :] for cell in row[:left]]
    beside += [row[left] for row in below if row not in body]
    above = rows[top - 1][left + 1 :] if top else []
    lean = leaning(beside, [row[left] for row in body]) - leaning(above, list(across.values()))
    # A corner such as "Actual \ Predicted" names the rows first.
    lean = lean or next(filter(None, map(hints.side, hints.words(corner))), 1)
    shown = [[row[j] for j in (left, *across)] for row in (rows[top], *body)]
    return Grid(names.names, counts, lean > 0, shown)


def is_label(cell: str) -> bool:
    return bool(identity(cell)) and not hints.is_just(cell, MARGIN)


def affix(cell: str) -> tuple[int, str]:
    """Which side a label such as "Predicted: spam" says it is on, and the label alone."""
    if parts := AFFIX.fullmatch(cell.strip()):
        for word, label in (parts.group(1, 2), parts.group(4, 3)):
            if word and (side := hints.side(word) or word.casefold() == "actually"):
                return side, label
    return 0, cell


def bare(cell: str) -> str:
    return affix(cell)[1]


def leaning(titles: Sequence[str], labels: Sequence[str]) -> int:
    """1 when an axis says that it is the reference, -1 when the classifier, else 0."""
    votes = sum(map(hints.side, titles)) + min((affix(label)[0] for label in labels), key=abs)
    return (votes > 0) - (votes < 0)
