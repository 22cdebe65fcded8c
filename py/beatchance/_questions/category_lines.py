"""Categories typed a line each: `name: count`, or `name: a b c` for a row of a matrix."""

import re
from collections.abc import Iterable, Sequence

from beatchance._data import validation
from beatchance._data.confusion import Matrix
from beatchance._data.reference import Reference
from beatchance._questions import typed
from beatchance.errors import InputError

FIELD = "categories"
_NAME = re.compile(r"(?:(.*):|([^\d\s+-][^\t;]*?)(?=[\s;]+[\d+-]))?[\s;]*(.*)")


def parse(text: str) -> tuple[list[str], list[list[int]]]:
    """The names, and one count or one full row for each. A line with no name gets its number.

    >>> parse("cat: 1 200\\ndog 30\\n5")
    (['cat', 'dog', '3'], [[1200], [30], [5]])
    """
    lines = [_NAME.findall(line.strip())[0] for line in text.splitlines() if line.strip()]
    if len(lines) < 2:
        raise InputError(f"typed.{'few' if lines else 'no'}_categories", FIELD)
    names = [(named or bare).strip() or str(i) for i, (named, bare, _) in enumerate(lines, 1)]
    rows = [re.split(r"[;\t]" if re.search(r"[;\t]", n) else r",? +", n) for *_, n in lines]
    odd = [line for line, row in enumerate(rows, 1) if len(row) != len(rows)]
    if not odd:
        return names, [[typed.count(cell, FIELD) for cell in row] for row in rows]
    try:
        return names, [[typed.count(numbers, FIELD)] for *_, numbers in lines]
    except InputError:
        if all(len(row) == 1 for row in rows):
            raise
        raise InputError("typed.ragged_categories", FIELD, line=odd[0], size=len(rows)) from None


def subject(text: str) -> Reference | Matrix:
    """The sizes of a reference, or a matrix. One that was pasted with its headings is a table."""
    try:
        return counted(*parse(text))
    except InputError:
        if table := _as_table(text):
            return table
        raise


def counted(
    names: Sequence[str], rows: Sequence[Sequence[int]], field: str = FIELD
) -> Reference | Matrix:
    try:
        if len(rows[0]) > 1:
            return Matrix(labels=names, matrix=rows)
        counts = tuple(count for (count,) in rows)
        validation.cases(sum(counts))
        return Reference(labels=validation.names(names, len(counts)), counts=counts)
    except InputError as problem:
        problem.field = field
        raise


def _as_table(text: str) -> Matrix | None:
    if len(text.strip().splitlines()) < 3:  # Headings, and two rows at least.
        return None
    from beatchance.reading import Choices, read

    try:
        reading = read(text.encode(), Choices(positive=()))
    except InputError:
        return None
    content = reading.content
    return content if reading.kind == "matrix" and isinstance(content, Matrix) else None


def write(rows: Iterable[Sequence[int]]) -> str:
    """Lines that `parse` reads back, without names."""
    return "\n".join(" ".join(map(str, row)) for row in rows)
