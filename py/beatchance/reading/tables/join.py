"""Two tables made one by the ids that they share."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from beatchance._data.arrays import Integers
from beatchance._data.labels import tidy
from beatchance.errors import InputError
from beatchance.reading.choices import NONE
from beatchance.reading.question import Offer, Question, choose
from beatchance.reading.tables.column import ABSENT, Column, column_of
from beatchance.reading.tables.heading import ROLES, SCORES, Heading
from beatchance.reading.tables.table import Table

MAX_CANDIDATES = 6
SIDES = ("true", "predicted")
IN_ORDER = Offer({"join": NONE}, kind="in_order")


@dataclass(frozen=True)
class Joined:
    table: Table
    key: str
    unmatched: tuple[int, int]
    duplicates: tuple[int, int]


def join(first: Table, second: Table, chosen: str | None) -> Joined:
    """Every row of both tables, so that a case that one of them lacks is still accounted for."""
    keys = None if chosen == NONE else key_columns(first, second, chosen)
    if keys is None:
        if first.rows != second.rows:
            raise InputError("reading.other_lengths", "join", first=first.rows, second=second.rows)
        columns = side_by_side(first.columns, second.columns)
        return Joined(merged(first, second, columns, first.numbers), NONE, (0, 0), (0, 0))
    return joined_by_id([first, second], keys)


def repeats_in(ids: list[str]) -> int:
    given = list(filter(None, ids))
    return len(given) - len(set(given))


def joined_by_id(tables: list[Table], keys: tuple[Column, Column]) -> Joined:
    name, ids = keys[0].name, comparable_ids(*keys)
    duplicates = repeats_in(ids[0]), repeats_in(ids[1])
    repeating = []
    for side in (side for side in (0, 1) if duplicates[side]):
        tables[side], ids[side] = without_copies(tables[side], ids[side], keys[side])
        repeating += [side] * bool(repeats_in(ids[side]))
    if len(repeating) == 2:
        raise InputError("reading.many_to_many", "join", name=name)
    # The table that repeats its ids, if either does, sets the rows of the join.
    ours, theirs = matched(ids[1], ids[0])[::-1] if repeating == [1] else matched(ids[0], ids[1])
    in_first, in_second = ours != ABSENT, theirs != ABSENT
    if not np.any(in_first & in_second):
        raise Question("reading.no_shared_ids", "join", [IN_ORDER], "in_order", name=name)
    first, second = tables
    places = zip(ours.tolist(), theirs.tolist(), strict=True)
    left = [column_of(name, [ids[0][i] if i != ABSENT else ids[1][j] for i, j in places])]
    left += [column.take(ours) for column in first.columns if column.name != name]
    right = [column.take(theirs) for column in second.columns if column.name != keys[1].name]
    columns = side_by_side(left, right, np.flatnonzero(in_first & in_second))
    numbers = np.where(in_first, first.numbers[ours], second.numbers[theirs])
    return Joined(
        merged(first, second, columns, numbers),
        key=name if name == keys[1].name else f"{name}={keys[1].name}",
        unmatched=(int((~in_second).sum()), int((~in_first).sum())),
        duplicates=duplicates,
    )


def merged(first: Table, second: Table, columns: list[Column], numbers: Integers) -> Table:
    return Table(columns, numbers, set_aside=first.set_aside + second.set_aside)


def key_columns(first: Table, second: Table, chosen: str | None) -> tuple[Column, Column] | None:
    """None when neither table has ids, so that only the rows' order can match them."""
    if chosen:
        left, _, right = chosen.partition("=")
        return first.column(left, "join"), second.column(right or left, "join")
    ours, theirs = id_columns(first), id_columns(second)
    if not ours and not theirs:
        return None
    values = {column: set(comparable_ids(column)[0]) - {""} for column in (*ours, *theirs)}

    def merit(pair: tuple[Column, Column]) -> tuple[bool, bool, bool, int]:
        one, other = pair
        # An index with no heading matches any other, so a named id comes first.
        named = all(column.heading.says("identifier", "subject") for column in pair)
        same = one.heading.words == other.heading.words and len(one.name) > 1
        return same and named, same, named, len(values[one] & values[other])

    pairs = [(one, other) for one in ours for other in theirs]
    merits = {pair: merit(pair) for pair in pairs}
    shared = sorted((p for p in pairs if merits[p][-1] or merits[p][0]), key=merits.__getitem__)
    if len(shared) == 1 or (shared and any(merits[shared[-1]][:3])):
        return shared[-1]
    names = [f"{one.name}={other.name}" for one, other in reversed(shared)]
    if names:
        raise choose("reading.choose_join", "join", names, IN_ORDER)
    raise Question("reading.no_join", "join", [IN_ORDER] * (first.rows == second.rows), "in_order")


def id_columns(table: Table) -> list[Column]:
    def is_id(column: Column) -> bool:
        if column.fractional or column.heading.says(*ROLES):
            return False
        named = column.heading.says("identifier", "subject") and column.distinct > 2
        return named or column.distinct > max(0.9 * len(column), 2)

    found = sorted(filter(is_id, table.columns), key=lambda c: not c.heading.says("identifier"))
    return found[:MAX_CANDIDATES]


def comparable_ids(*columns: Column) -> list[list[str]]:
    """Ids as they are written, unless the two tables write them differently: 7, 007 and 7.0."""
    ids = [column.cells() for column in columns]
    samples = [cell for column in columns for cell in column.sample]
    plain_numbers = all(cell.isdecimal() and tidy(cell) == cell for cell in samples)
    if plain_numbers or (len(ids) > 1 and set(ids[0]) == set(ids[1])):
        return ids
    loose = [[tidy(cell).casefold() for cell in cells] for cells in ids]
    # Ids that differ only in their capitals are different ids.
    return (
        loose if all(len(set(a)) == len(set(b)) for a, b in zip(loose, ids, strict=True)) else ids
    )


def without_copies(table: Table, ids: list[str], key: Column) -> tuple[Table, list[str]]:
    """Without the rows that repeat another in full. A few ids with two answers are a mistake."""
    uses = Counter(filter(None, ids))
    if 2 * sum(rows > 1 for rows in uses.values()) > len(uses):
        return table, ids  # A long table, or several cases for each patient.
    rows = [row for row, each in enumerate(ids) if uses[each] > 1]
    seen: dict[str, list[str]] = {}
    copies = set()
    for row, cells in zip(rows, table.cells(rows), strict=True):
        if ids[row] not in seen:
            seen[ids[row]] = cells
        elif seen[ids[row]] == cells:
            copies.add(row)
        else:
            number = int(table.numbers[row])
            raise InputError(
                "reading.two_answers", "join", name=key.name, id=ids[row][:40], row=number
            )
    kept = [each for row, each in enumerate(ids) if row not in copies]
    return table.without(copies, "duplicate"), kept


def matched(base: list[str], other: list[str]) -> list[Integers]:
    """For each row of the join, its place in each table."""
    index = dict(zip(other, range(len(other)), strict=True))
    index.pop("", None)
    places = np.fromiter((index.get(each, ABSENT) for each in base), np.intp, len(base))
    alone = np.ones(len(other) + 1, bool)
    alone[places] = False
    extra = np.flatnonzero(alone[:-1])
    return [np.append(np.arange(len(base)), np.full(len(extra), ABSENT)), np.append(places, extra)]


def side_by_side(
    left: Sequence[Column], right: Sequence[Column], both: Integers | None = None
) -> list[Column]:
    """Both tables' columns. Of two under one heading, the second answers for the first."""
    names = {column.name.casefold(): column for column in left}
    columns, added = list(left), []
    has_answers = any(
        column.heading.side < 0 and not column.fractional for column in (*left, *right)
    )
    for column in right:
        twin = names.get(column.name.casefold())
        rows = np.arange(len(column)) if both is None else both
        if twin is None:
            added.append(column)
        elif len(right) == 1 or twin.at(rows) != column.at(rows):
            neutral = not has_answers and not column.heading.says(*SCORES)
            in_turn = neutral and len(right) < 3 and bool(twin.labels) and not twin.fractional
            first, second = (
                Heading(f"{side} {column.name}") if in_turn else None for side in SIDES
            )
            columns[columns.index(twin)] = twin.renamed(f"{twin.name} (1)", first)
            added.append(column.renamed(f"{column.name} (2)", second))
    return columns + added
