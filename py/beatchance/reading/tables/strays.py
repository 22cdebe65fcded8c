"""Rows that are not cases: second headings, totals and notes.

A row is judged by how its cells fit their columns. Only those that could be strays are looked at:
the first and last rows, those with a rare label, and those that start with a word such as "total".
"""

import math
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from enum import Enum, auto

import numpy as np

from beatchance._data.labels import MISSING_CODES, identity
from beatchance._data.vocabulary import means, terms, words_in
from beatchance.reading.formats.rows import Row
from beatchance.reading.limits import refusal
from beatchance.reading.numbers import is_number, number
from beatchance.reading.tables.column import JOINT, Column, TextColumn
from beatchance.reading.tables.heading import ROLES, Heading
from beatchance.reading.tables.table import Reason, Table

TOP, TAIL, RARE_ROWS, EDGE_COLUMNS = 4, 40, 2_000, 25
FEW_LABELS = 6
REMARK_MARKS = re.compile(r": |=|(?<=\w)/(?=\w)")


class Fit(Enum):
    BLANK = auto()
    ANY = auto()
    """The column holds free text, or it holds numbers and so does the cell."""
    LABEL = auto()
    NEW = auto()
    """Like the column's labels, but in no other row."""
    ALIEN = auto()
    """Of another type than the rest of the column."""


class Profile:
    """What the cells of a column are like."""

    def __init__(self, column: Column) -> None:
        self.column = column
        counted = None if column.varied else column.labels
        self.labels = counted or Counter()
        filled = self.labels.total()
        self.common = {key: rows for key, rows in self.labels.items() if rows > 1}
        self.has_labels = filled > 0 and sum(self.common.values()) >= 0.6 * filled
        self.usually_filled = not counted or filled >= 0.8 * len(column)
        self.usually_filled &= bool(column.sample)
        numbers = sum(rows for key, rows in self.labels.items() if is_number(key))
        self.numeric = 2 * numbers > filled if self.has_labels else column.numeric
        self.whole = all(key.lstrip("-").isdecimal() for key in self.common)
        self.marks = set(REMARK_MARKS.findall(" ".join(self.common)))
        self.longest = max(map(len, self.common), default=0)

    def fit(self, cell: str, elsewhere: int) -> Fit:
        """`elsewhere` is how many other rows use the cell's label."""
        key = identity(cell[:300])
        if key in ("", "-") or (self.has_labels and key in MISSING_CODES):
            return Fit.BLANK
        if not self.has_labels:
            return Fit.ALIEN if self.numeric and not is_number(cell) else Fit.ANY
        other_type = self.numeric != is_number(key) or (self.whole and number(key) % 1 > 0)
        heading = Heading(cell).says_only(*ROLES, "cell_type", "filler")
        # A label of another type is still one when several columns use it more than once.
        shared = elsewhere > max(self.labels[key], 1) and not heading
        if other_type and not shared and self.labels[key] <= max(2, len(self.column) / 10):
            return Fit.ALIEN
        if elsewhere:
            return Fit.LABEL
        described = len(set(words_in(key)) & self.common.keys()) > 1
        prose = len(key) > 2 * self.longest + 15 or bool(
            set(REMARK_MARKS.findall(key)) - self.marks
        )
        return Fit.ALIEN if described or prose or heading else Fit.NEW

    def is_sum(self, cell: str, cases: int) -> bool:
        """Whether a cell is the sum or the count of the labels above it."""
        value = number(cell)
        total = sum(number(key) * rows for key, rows in self.common.items() if is_number(key))
        return self.has_labels and value > 1 and value in (total, sum(self.common.values()), cases)


class Judge:
    def __init__(self, table: Table, extra: Sequence[int]) -> None:
        columns = table.columns
        self.size = table.rows
        ends = dict.fromkeys([*columns[:EDGE_COLUMNS], *columns[-EDGE_COLUMNS:]])
        self.profiles = [Profile(column) for column in ends]
        self.labelled = [profile for profile in self.profiles if profile.has_labels]
        self.crowded = sum(profile.usually_filled for profile in self.profiles) > 1
        edges = [*range(min(TOP, self.size)), *range(max(self.size - TAIL, 0), self.size)]
        rows = sorted({*edges, *extra, *self._rare_rows(), *total_rows(columns[:2])})
        cells = zip(*(profile.column.at(rows) for profile in self.profiles), strict=True)
        self.cells = dict(zip(rows, cells, strict=True))
        self.uses = sum((profile.labels for profile in self.labelled), Counter[str]())
        self.alone = Counter(
            identity(cell) for row in rows if self._is_lone(row) for cell in self.cells[row]
        )
        self.copies = Counter(self.cells.values())
        self.fits = {row: self._fits(row) for row in rows}

    def _rare_rows(self) -> list[int]:
        rows: list[int] = []
        for profile in self.labelled:
            most = max(2, self.size // 20)
            rare = {key for key, uses in profile.labels.items() if uses <= most}
            if rare and len(profile.labels) - len(rare) > 0 and len(rare) < RARE_ROWS / 10:
                found = np.array([key in rare for key in profile.column.keys])[profile.column.codes]
                rows += np.flatnonzero(found)[: RARE_ROWS // len(self.labelled)].tolist()
        return rows

    def _is_lone(self, row: int) -> bool:
        return self.crowded and sum(bool(cell.strip()) for cell in self.cells[row]) == 1

    def _fits(self, row: int) -> list[Fit]:
        pairs = list(zip(self.profiles, self.cells[row], strict=True))
        own = Counter(identity(cell) for profile, cell in pairs if profile.has_labels)
        # A section's name may recur, and so may a heading, but always in the same kind of row.
        if self._is_lone(row):
            own = self.alone
        elif (copies := self.copies[self.cells[row]]) <= self.size / 10:
            own = Counter({key: uses * copies for key, uses in own.items()})
        keys = [identity(cell) if profile.has_labels else "" for profile, cell in pairs]
        return [
            profile.fit(cell, max(self.uses[key] - own[key], 0))
            for (profile, cell), key in zip(pairs, keys, strict=True)
        ]

    def is_clean(self, row: int) -> bool:
        pairs = zip(self.profiles, self.fits[row], strict=True)
        usual = [fit for profile, fit in pairs if profile.usually_filled]
        return all(fit in (Fit.ANY, Fit.LABEL) for fit in usual) and not self._is_summary(row, True)

    def _is_summary(self, row: int, in_tail: bool) -> bool:
        """A word such as "Total" that is not one of its column's values, then only numbers."""
        cells = zip(self.cells[row], self.fits[row], self.profiles, strict=True)
        filled = [each for each in cells if each[1] is not Fit.BLANK]
        if not filled:
            return False
        (first, fit, profile), *others = filled
        words = words_in(first)
        if len(words) > 4 or not any(means(word, "summary") for word in words):
            return False
        if len(words) > 1 and not is_total(first) and fit is Fit.ANY:
            return False
        if fit is Fit.LABEL and profile.labels[identity(first)] > self.size / 10:
            return False
        numbers = all(is_figure(cell) for cell, _, _ in others)
        misfit = fit is Fit.ALIEN or any(fit in (Fit.NEW, Fit.ALIEN) for _, fit, _ in others)
        is_id = profile.column.heading.says("identifier", "subject")
        coded = 2 * sum(any(map(str.isdecimal, c)) for c in profile.column.sample) > len(
            profile.column.sample
        )
        if in_tail and fit is Fit.ANY and (is_id or coded):
            return numbers
        return numbers and (
            misfit or (is_total(first) and (in_tail or fit is not Fit.ANY or is_id))
        )

    def reason(self, row: int, at_edge: bool) -> Reason | None:
        """Why a row is not a case. At the table's edges less is needed to show it."""
        if self._is_summary(row, at_edge):
            return "total" if any(map(is_figure, self.cells[row])) else "note"
        cells = list(zip(self.profiles, self.cells[row], self.fits[row], strict=True))
        odd = [(p, cell) for p, cell, fit in cells if fit in (Fit.NEW, Fit.ALIEN)]
        odd_labels = [identity(cell) for profile, cell in odd if profile.has_labels]
        fits = self.fits[row]
        if not odd or fits.count(Fit.LABEL) > len(odd_labels):
            return None
        kind: Reason = "total" if all(is_number(cell) for _, cell in odd) else "note"
        if at_edge and any(p.is_sum(cell, row) for p, cell in odd) and self.size > TOP:
            return "total"
        if Fit.LABEL in fits:
            return None
        if self._is_lone(row):
            return kind
        # An id that is missing, or is not a number like the others.
        unnumbered = any(
            not p.has_labels and p.usually_filled and fit in (Fit.BLANK, Fit.ALIEN)
            for p, _, fit in cells
        )
        numbered = any(fit is Fit.ANY and p.numeric for p, _, fit in cells)
        if unnumbered and (odd_labels or at_edge):
            return kind
        gaps = any(p.usually_filled and fit is Fit.BLANK for p, _, fit in cells)
        if len(odd) == 1 and Fit.ANY in fits and not gaps:
            return None  # One odd cell in a row that is otherwise like the rest.
        aliens = [cell for p, cell, fit in cells if fit is Fit.ALIEN and p.has_labels]
        agreeing = len(odd_labels) > 1 and len(set(odd_labels)) == 1
        if agreeing and not any(map(is_beside_the_point, aliens)):
            return None  # A rare category, answered rightly.
        if len(aliens) == len(odd_labels) > 0 and (at_edge or not numbered):
            return kind
        few = all(len(profile.common) <= FEW_LABELS for profile, _ in odd)
        return kind if at_edge and few and len(odd_labels) > 1 and not numbered else None


def is_total(cell: str) -> bool:
    words = words_in(cell)
    return len(words) < 5 and any(means(word, "total") for word in words[:2])


def is_figure(cell: str) -> bool:
    """A number, bare or as in "Total: 10"."""
    return is_number(cell) or (is_total(cell) and is_number(words_in(cell)[-1]))


def is_beside_the_point(cell: str) -> bool:
    """What could not be a rare category among labels of another type, as "3+" among numbers can."""
    words = words_in(cell)
    return is_number(cell) or len(words) > 1 or Heading(cell).says(*ROLES, "cell_type", "filler")


def total_rows(columns: Sequence[Column]) -> list[int]:
    rows: list[int] = []
    for column in columns:
        texts = column.chunks if isinstance(column, TextColumn) else [JOINT.join(column.spellings)]
        # Prose is passed over, and so is a column without the word, at the speed of a search.
        if max(map(len, column.sample), default=0) < 60:
            text = "".join(texts).lower()
            if found := [term for term in terms("total") if term in text]:
                totals = column.where(lambda c: any(t in c.lower() for t in found) and is_total(c))
                rows += np.flatnonzero(totals)[:RARE_ROWS].tolist()
    return rows


def without_strays(table: Table, overflow: Mapping[int, Row]) -> Table:
    """`overflow` has the cells past the last heading, by the number of their row."""
    if not table.rows:
        return table
    long_rows = np.flatnonzero(np.isin(table.numbers, list(overflow))).tolist() if overflow else []
    judge = Judge(table, long_rows)
    found: dict[int, Reason] = {}
    names = [profile.column.name.casefold() for profile in judge.profiles]
    for row, cells in judge.cells.items():
        if len(cells) > 1 and {cell.strip() for cell in cells} <= {"...", "..", "…", "⋮"}:
            raise refusal("cut_short")
        keys = [cell.strip().casefold() for cell in cells]
        if keys != names and sorted(keys) == sorted(names) and judge.reason(row, at_edge=True):
            raise refusal("other_order", row=int(table.numbers[row]))
        if reason := judge.reason(row, at_edge=False):
            found[row] = reason
    for row in range(min(TOP, table.rows - 1)):
        if not (reason := judge.reason(row, at_edge=True)):
            break
        found[row] = reason if reason == "total" else "heading"
    found |= footer(judge, table)
    for row in long_rows:
        extra = overflow[int(table.numbers[row])]
        shifted = any(is_number(cell) or identity(cell) in judge.uses for cell in extra)
        if row not in found and (shifted or Fit.ALIEN in judge.fits[row]):
            raise refusal("long_row", row=int(table.numbers[row]))
    numbers = table.numbers
    for reason in dict.fromkeys(found.values()):
        rows = [numbers[row] for row in found if found[row] == reason]
        table = table.without(table.numbers.searchsorted(rows).tolist(), reason)
    return table


def footer(judge: Judge, table: Table) -> dict[int, Reason]:
    """Below the last plain case, everything from the first stray row on, or from a gap."""
    tail = range(max(table.rows - TAIL, 1), table.rows)
    last_case = max((row for row in tail if judge.is_clean(row)), default=tail.start - 1)
    below = range(last_case + 1, table.rows)
    reasons = {row: judge.reason(row, at_edge=True) for row in below}
    first = min((row for row in below if reasons[row]), default=math.inf)
    gaps = [row for row in below if table.numbers[row] > table.numbers[row - 1] + 1]
    spaced_out = table.numbers[-1] - table.numbers[0] > 1.5 * table.rows
    if gaps and not spaced_out:
        after = {fit for row in below if row >= gaps[0] for fit in judge.fits[row]}
        first = min(first, gaps[0]) if after & {Fit.NEW, Fit.ALIEN} else first
    return {row: reasons[row] or "note" for row in below if row >= first}
