"""Summaries, in which a row stands for as many cases as one of its columns says."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from beatchance._data.arrays import Integers
from beatchance._data.labels import identity
from beatchance._data.vocabulary import means
from beatchance.errors import InputError
from beatchance.reading.cases import evidence
from beatchance.reading.choices import NONE, Choices
from beatchance.reading.limits import refusal
from beatchance.reading.numbers import count
from beatchance.reading.question import Offer, either
from beatchance.reading.tables.column import Column, column_of
from beatchance.reading.tables.heading import ROLES, SCORES
from beatchance.reading.tables.strays import is_total
from beatchance.reading.tables.table import Table

MAX_SUMMARY_ROWS = 20_000
"""A longer table is taken for a summary only when the user says so."""
MAX_SUMMARY_COLUMNS = 12


def counts_in(column: Column) -> list[int | None]:
    """A blank count is 0, as in a matrix."""
    return [count(cell.strip()) if cell.strip(" -–") else 0 for cell in column.cells()]


def weights_of(column: Column) -> Integers:
    counts = counts_in(column)
    if None in counts:
        cell = column.at([counts.index(None)])[0][:40]
        raise InputError("reading.not_a_count", "frequency", name=column.name, cell=cell)
    return np.array(counts, np.int64)


def is_unique(columns: Sequence[Column]) -> bool:
    """Whether no two rows have the same labels in all of these columns."""
    keys = [[column.keys[code] for code in column.codes.tolist()] for column in columns]
    return bool(columns) and len(set(zip(*keys, strict=True))) == len(columns[0])


def summarised(table: Table, choices: Choices) -> tuple[Table, str]:
    """The name of the column of counts, if there is one, and the table without its margins."""
    if choices.frequency == NONE or (table.rows > MAX_SUMMARY_ROWS and not choices.frequency):
        return table, ""
    if choices.frequency:
        return without_margins(table), table.column(choices.frequency, "frequency").name
    roles = [choices.truth or "", *(choices.predicted or ()), *(choices.score or ())]
    numeric = [c for c in table.columns if c.numeric and c.name not in roles]
    numeric = [c for c in numeric if not evidence.is_numbering(c) or table.rows < 5]
    if len(table.columns) > MAX_SUMMARY_COLUMNS:
        numeric = [column for column in numeric if column.heading.says_only("frequency")][:1]
    for column in sorted(numeric, key=lambda c: not c.heading.says_only("frequency")):
        if is_frequency(table, column):
            return without_margins(table), column.name
    return table, ""


def is_frequency(table: Table, column: Column) -> bool:
    heading = column.heading
    plainly = heading.says_only("frequency")
    named = heading.says("frequency") and not heading.says(*SCORES)
    if not named and (heading.says(*ROLES, "identifier", "attribute") or table.rows > 1_000):
        return False
    others = [c for c in table.columns if c is not column and not is_figure(c)]
    if not named and not 0 < len(others) <= 2:
        return False
    lean = without_margins(table)
    labelled = [lean.column(c.name, "") for c in others if c.labels and not c.fractional]
    ids = [c for c in others if evidence.is_identifier(c) and (c.numeric or len(others) > 2)]
    if ids and not all(evidence.is_numbering(c) and len(c.name) < 2 for c in ids):
        return False  # Cases with ids are cases. pandas' own index, with no heading, is no id.
    labelled = [c for c in labelled if c.name not in evidence.names_of(ids)]
    counts = counts_in(lean.column(column.name, ""))
    sides = [c for c in labelled if c.heading.says(*ROLES)]
    if not is_unique(labelled if plainly or len(sides) < 2 else sides):
        if plainly and None not in counts and any(c.fractional for c in table.columns):
            return len(labelled) == 1 and not heading.says("label") and heading.words != ["n"]
        if plainly and None not in counts and len(set(counts)) < max(lean.rows, 20):
            offers = [
                Offer({"frequency": column.name}, kind="counts"),
                Offer({"frequency": NONE}, kind="cases"),
            ]
            raise either(
                "reading.choose_frequency",
                "frequency",
                offers,
                [column.name, NONE],
                name=column.name,
            )
        return False
    square = len(labelled) == 2 and lean.rows > max(len(c.spellings) for c in labelled)
    if None in counts:
        if square and lean.rows > 3 and not any(c.heading.says("frequency") for c in table.columns):
            raise refusal(
                "not_counts", cell=lean.column(column.name, "").at([counts.index(None)])[0]
            )
        return plainly and not column.fractional
    above_codes = max(filter(None, counts), default=0) > lean.rows
    return named or (above_codes and (square or (len(labelled) == 1 and lean.rows > 1)))


def is_figure(column: Column) -> bool:
    """A count or a share, which describes a row of a summary rather than telling it from others."""
    return column.fractional or (column.numeric and column.heading.says("frequency"))


def without_margins(table: Table) -> Table:
    """Without the rows of totals, and with the labels that a pivot table leaves out filled in."""
    margins = np.zeros(table.rows, bool)
    for column in table.columns:
        if column.labels and not column.fractional:
            margins |= column.where(lambda cell: is_total(cell) or is_margin(cell))
    table = table.without(np.flatnonzero(margins).tolist(), "total")
    first, *rest = table.columns
    cells = first.cells()
    written = [cell for cell in cells if cell.strip()]
    if len(written) < len(cells) and cells[0].strip() and 1 < len(set(written)) == len(written):
        for row in range(1, len(cells)):
            cells[row] = cells[row] if cells[row].strip() else cells[row - 1]
        filled = column_of(first.name, cells)
        if rest and rest[0].labels and is_unique([filled, rest[0]]):
            return replace(table, columns=[filled, *rest])
    return table


def is_margin(cell: str) -> bool:
    return means(identity(cell), "margin") and cell != "ALL"
