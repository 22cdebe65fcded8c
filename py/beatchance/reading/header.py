"""Where a table starts, below any titles and notes, and what its columns are called."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import islice

from beatchance._data.labels import NEGATIVES, POSITIVES, identity, spelling
from beatchance.reading import hints
from beatchance.reading.numbers import number

Row = list[str]
SEARCHED = 40
"""How many filled rows may come before the data."""
SAMPLED = 1_200
"""About how many cells are compared to tell headings from data."""


@dataclass(frozen=True)
class Header:
    cells: Row
    """As written; empty when the table has no headings."""
    names: tuple[str, ...]
    start: int
    """The position of the first row after the headings."""


def filled(row: Row) -> list[str]:
    return [cell for cell in row if cell.strip()]


def mode(values: Iterable[int]) -> int:
    return Counter(values).most_common(1)[0][0]


def find_header(head: Sequence[Row]) -> Header:
    """The headings among a sheet's first rows, of which at least one is filled."""
    most = max(2 * SEARCHED, SAMPLED // max(map(len, head)))
    places = list(islice((i for i, row in enumerate(head) if any(map(str.strip, row))), most))
    rows = [head[i] for i in places]
    usual = mode(len(filled(row)) for row in reversed(rows))
    first = first_case(rows, usual)

    def merit(i: int) -> tuple[bool, int, int, int]:
        cells = {c for c in filled(rows[i]) if not c.endswith(":")}
        hinted = sum(bool(hints.side(c) or hints.says(c, hints.SCORE, hints.LABEL)) for c in cells)
        wide = len(cells) >= max(usual - 1, min(usual, 2)) and not rows[i][0].startswith("# ")
        # Among equals, the one just above the data when notes or a gap set it apart.
        return wide, hinted * (usual > 1), len(cells), places[i] - i if usual > 1 else i

    above = [i for i in range(first) if len(filled(rows[i])) >= min(usual, 2) or not rows[i][0]]
    best = max(above, key=merit, default=None)
    body = rows[first:] or rows
    width = mode(map(len, reversed(body)))
    if best is None:
        return Header([], names([""] * max(map(len, body))), places[min(first, len(rows) - 1)])
    cells = rows[best]
    named_rows = len({row[0] for row in body}) == len(body) > 2 and any(row[-1] for row in body)
    if width == len(cells) + 1 and named_rows:  # R writes no heading over its row names.
        cells = ["", *cells]
    return Header(rows[best], names(cells), places[best] + 1)


def first_case(rows: Sequence[Row], usual: int) -> int:
    """The first row that looks like those below: numbers over numbers, labels that recur."""
    key = cache(identity)
    numeric = cache(lambda cell: not math.isnan(number(cell)))
    is_numeric: dict[int, bool] = {}
    for j in range(min(max(map(len, rows)), 200)):
        cells = [row[j] for row in rows[len(rows) // 4 :] if j < len(row) and key(row[j])]
        if cells and 2 * sum(map(numeric, cells)) >= len(cells):
            is_numeric[j] = True
        elif cells and (len(rows) < 12 or len(set(cells)) < 0.85 * len(cells)):
            is_numeric[j] = False
    # Equal rows count once, or headings repeated on each page would pass for labels.
    distinct = rows if usual == 1 else {tuple(row) for row in rows}
    uses = Counter(label for row in distinct for label in set(map(key, row[:200])))

    def fits(row: Row) -> bool:
        votes = [
            numeric(row[j]) if expected else uses[label] > 1 or label in POSITIVES | NEGATIVES
            for j, expected in is_numeric.items()
            if j < len(row) and (label := key(row[j]))
        ]
        same = len(rows) > 1 and len(row) > 1 and rows.count(row) > len(rows) / 2
        return same or (2 * sum(votes) >= len(votes) > 0 and not headed(row))

    def headed(row: Row) -> bool:
        return any(hints.side(c) and uses[key(c)] == 1 and key(c) != "1" for c in row[:2])

    verdicts = [fits(row) for row in rows[: SEARCHED + 1]] + [True]
    starts = (i for i in range(min(len(rows), SEARCHED)) if verdicts[i] and verdicts[i + 1])
    return next(starts, min(len(rows), SEARCHED))


def names(cells: Row) -> tuple[str, ...]:
    """A different name for each column. One without a heading goes by its letter."""
    taken: dict[str, None] = {}
    for position, cell in enumerate(cells):
        name = spelling(cell) or letters(position)
        taken[f"{name} ({letters(position)})" if name in taken else name] = None
    return tuple(taken)


def letters(position: int) -> str:
    rest, last = divmod(position, 26)
    return (letters(rest - 1) if rest else "") + chr(ord("A") + last)
