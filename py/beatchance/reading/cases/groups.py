"""Ids that repeat, which tie rows that are not independent."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import count

import numpy as np

from beatchance._data.arrays import Integers
from beatchance.reading.choices import NONE, Choices
from beatchance.reading.tables.column import ABSENT, Column, TextColumn
from beatchance.reading.tables.heading import ROLES
from beatchance.reading.tables.table import Table

FEW_GROUPS = 5


def numbered(column: Column) -> Integers:
    """The same number for the rows with the same id, and one of its own for a row with none."""
    if isinstance(column, TextColumn):
        index: dict[str, int] = defaultdict(count().__next__)
        codes = np.fromiter(map(index.__getitem__, column.cells()), np.intp, len(column))
        blank = codes == index.get("", ABSENT)
    else:
        index = defaultdict(count().__next__)
        codes = np.array([index[cell.strip()] for cell in column.spellings], np.intp)[column.codes]
        blank = np.array([not key for key in column.keys])[column.codes]
    return np.where(blank, len(index) + np.arange(len(codes)), codes)


def compact(codes: Integers) -> Integers:
    """The same grouping, numbered from 0 with no gaps."""
    numbers: Integers = (np.bincount(codes) > 0).cumsum() - 1
    return numbers[codes]


def repeated_ids(table: Table, used: Sequence[Column]) -> list[Column]:
    """The columns of ids that repeat, the one with the largest groups first."""
    found = []
    for column in table.columns:
        heading = column.heading
        if column in used or column.fractional or heading.says(*ROLES, "attribute", "run"):
            continue
        plain = heading.says_only("identifier", "subject")
        content = heading.says_only("content", "identifier") and not plain
        if not (plain or content or heading.words[-1:] == ["id"] or heading.words[:1] == ["id"]):
            continue
        if column.distinct == len(column):
            continue
        groups = int(compact(numbered(column)).max()) + 1
        least = 3 if plain else FEW_GROUPS
        # A few texts recur by chance, and a handful of values make a feature rather than an id.
        if least <= groups <= (len(column) / 1.5 if content else len(column) - 1):
            found.append((not heading.says("subject"), groups, column))
    return [column for *_, column in sorted(found, key=lambda each: each[:2])]


def group_column(table: Table, used: Sequence[Column], choices: Choices) -> Column | None:
    if choices.group:
        return None if choices.group == NONE else table.column(choices.group, "group")
    return next(iter(repeated_ids(table, used)), None)
