"""Rows that a stray quotation mark has swallowed into one cell."""

from collections import Counter

from beatchance.reading.formats.rows import Batch, Row
from beatchance.reading.limits import refusal
from beatchance.reading.numbers import is_number

MAX_SWALLOWED = 20_000


def unswallowed(batch: Batch, separator: str, before: int) -> Batch:
    """The same rows, with any that were swallowed set free. True line breaks in cells stay."""
    broken = [any("\n" in cell or "\r" in cell for cell in row) for row in batch]
    whole = [row for row, spans in zip(batch, broken, strict=True) if row and not spans]
    width = Counter(map(len, whole or batch)).most_common(1)[0][0]
    seen = [set(cells) for cells in zip(*(r for r in whole if len(r) == width), strict=True)]
    freed: Batch = []
    for row, spans in zip(batch, broken, strict=True):
        lines = physical_lines(row, separator) if spans else [row]
        if not spans or not are_rows(lines, row, seen or [set()] * width):
            freed.append(row)
        elif len(lines) <= MAX_SWALLOWED and all(len(line) == width for line in lines):
            freed += lines
        else:
            raise refusal("open_quote", row=before + len(freed) + 1)
    return freed


def physical_lines(row: Row, separator: str) -> Batch:
    lines = separator.join(row).replace("\r", "\n").split("\n", 3 * MAX_SWALLOWED)
    return [line.split(separator) for line in lines if line]


def are_rows(lines: Batch, row: Row, seen: list[set[str]]) -> bool:
    """Whether the lines of a cell have the table's shape, and its kind of values."""
    width = len(seen)
    opened = next(j for j, cell in enumerate(row) if "\n" in cell or "\r" in cell)
    shaped = [line for line in lines if len(line) == width]
    if width == 1:
        return len(lines) > 2 and 2 * sum(line[0] in seen[0] for line in lines) > len(lines)
    if len(shaped) < 2 or 2 * len(shaped) <= len(lines):
        # The first line alone may show it, by cells that belong after the quoted one.
        shaped = [line for line in lines[:1] if len(line) == width and opened < width - 1]
        return bool(shaped) and all(
            cell in seen[j] for j, cell in enumerate(shaped[0]) if j > opened
        )

    def belongs(j: int) -> bool:
        cells = [line[j] for line in shaped]
        known = all(cell in seen[j] or is_number(cell) for cell in cells)
        return known or 3 * len(set(cells)) <= len(cells)

    return any(belongs(j) for j in range(width) if j != opened) or belongs(opened)
