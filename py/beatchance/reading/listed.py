"""A short pasted list, with a name, a score and a category on each line."""

from typing import NamedTuple

from beatchance._data.labels import encode, identity
from beatchance._data.progress import unwatched
from beatchance.errors import InputError
from beatchance.reading.formats import text as delimited
from beatchance.reading.formats.rows import Row, filled
from beatchance.reading.numbers import is_number, number
from beatchance.reading.tables.gather import take_head
from beatchance.reading.tables.heading import SCORES, Heading
from beatchance.reading.tables.totals import is_total

FIELD = "list"
Line = tuple[int, Row]


class Entry(NamedTuple):
    line: int
    name: str
    score: float
    category: str


def read_list(text: str) -> list[Entry]:
    """The columns may come in any order, with or without headings. Names are optional.

    >>> read_list("Nombre;Nota (0-1);Estado\\nAna;0,9;Enfermo\\nLuis;20 %;sano")[1]
    Entry(line=3, name='Luis', score=0.2, category='sano')
    """
    try:
        head, _ = take_head(delimited.batches(text.encode(errors="replace"), unwatched))
    except InputError as error:
        raise InputError(error.key, FIELD, **error.values) from None
    lines = [
        (line, [cell.strip() for cell in row]) for line, row in enumerate(head, 1) if filled(row)
    ]
    first = next((i for i, (_, row) in enumerate(lines) if any(map(is_number, row))), None)
    if first is None:
        raise InputError("reading.list_shape", FIELD, line=lines[0][0] if lines else 1)
    headings = (
        lines[first - 1][1] if first and not is_entry(lines[first - 1], lines[first:]) else []
    )
    lines = lines[first - (first > 0 and not headings) :]
    if len(lines) > 2 and is_total(filled(lines[-1][1])[0]):
        lines.pop()
    name, score, category = columns_of([row for _, row in lines], headings)
    for line, row in lines:
        whole = max(score, category) < len(row) and not filled(row[len(lines[0][1]) :])
        if not whole or not identity(row[category]):
            raise InputError("reading.list_shape", FIELD, line=line)
        if not is_number(row[score]):
            raise InputError("reading.list_score", FIELD, line=line, cell=row[score][:40])
    categories = encode([row[category] for _, row in lines])
    return [
        Entry(line, "".join(row[name : name + 1]), number(row[score]), categories.names[code])
        for (line, row), code in zip(lines, categories.codes[0].tolist(), strict=True)
    ]


def is_entry(line: Line, below: list[Line]) -> bool:
    """A line with no score is still a case if it ends in a category that others have."""
    return identity(line[1][-1]) in {identity(row[-1]) for _, row in below} - {""}


def columns_of(rows: list[Row], headings: Row) -> tuple[int, int, int]:
    """The positions of the name, the score and the category. One that is lacking is past all."""
    width = max(len(rows[0]), len(headings))
    columns = {j: [row[j] for row in rows if j < len(row) and row[j]] for j in range(width)}
    columns = {j: cells for j, cells in columns.items() if cells}
    said = {j: Heading("".join(headings[j : j + 1])) for j in columns}

    def as_score(j: int) -> tuple[bool, bool, bool, int]:
        values = [number(cell) for cell in columns[j] if is_number(cell)]
        return (
            2 * len(values) >= len(columns[j]),
            said[j].says(*SCORES),
            any(v % 1 for v in values),
            len(set(values)) * (j > 0),
        )

    def as_category(j: int) -> tuple[bool, int, int]:
        return said[j].says("truth", "label"), -max(len(set(map(identity, columns[j]))), 2), j

    score = max(columns, key=as_score)
    others = [j for j in columns if j != score]
    category = max(others, key=as_category, default=width)
    named = [j for j in others if j != category]
    worded = [j for j in named if not all(map(is_number, columns[j]))]
    return [*worded, *named, width][0], score, category
