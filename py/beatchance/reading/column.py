"""One column of a table, kept compactly while the rows stream past."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from itertools import count
from operator import itemgetter

import numpy as np
from numpy.typing import NDArray

from beatchance._data.labels import Factor, identity
from beatchance._data.validation import MAX_CATEGORIES
from beatchance.reading import hints
from beatchance.reading.numbers import numbers

MAX_SPELLINGS = 3 * MAX_CATEGORIES
SAMPLED = 200
JOINT = "\x1f"


class Column:
    """Labels take a character each, numbers stay text until asked for, and prose is dropped."""

    def __init__(self, name: str) -> None:
        self.name = name
        self._index: dict[str, str] = defaultdict(map(chr, count()).__next__)
        self._coding = True
        self._coded: list[str] = []
        self._uncoded: list[str] = []

    def extend(self, cells: Sequence[str]) -> None:
        # Both branches handle a batch in C: this is where a large file's time goes.
        if self._coding:
            self._coded.append("".join(itemgetter(*cells)(self._index)))
            distinct = len(self._index)
            self._coding = distinct <= SAMPLED or (
                distinct <= MAX_SPELLINGS and not self.fractional
            )
        elif self.numeric:
            text = JOINT.join(cells)
            if text.count(JOINT) >= len(cells):
                text = JOINT.join(cell.replace(JOINT, "") for cell in cells)
            self._uncoded.append(text)

    @cached_property
    def sample(self) -> list[str]:
        """Some of its different values. Not its first rows, which mislead when a file is sorted."""
        spellings = list(self._index)
        return list(filter(identity, spellings[:: len(spellings) // SAMPLED + 1]))

    @cached_property
    def _sampled_numbers(self) -> NDArray[np.float64]:
        values = numbers(self.sample)
        return values[np.isfinite(values)]

    @cached_property
    def numeric(self) -> bool:
        return 2 * len(self._sampled_numbers) >= len(self.sample) > 0

    @cached_property
    def fractional(self) -> bool:
        return self.numeric and bool(np.any(self._sampled_numbers % 1))

    @property
    def repeats(self) -> bool:
        return len(self._index) < len(self.factor[1])

    @cached_property
    def factor(self) -> Factor:
        """Complete only if the column has `labels`."""
        return list(self._index), np.frombuffer("".join(self._coded).encode("utf-16-le"), "<u2")

    @cached_property
    def labels(self) -> frozenset[str] | None:
        """The identities of its labels, or None when they are too many."""
        if not self._coding:
            return None
        labels = frozenset(map(identity, self._index)) - {""}
        return labels if len(labels) <= MAX_CATEGORIES else None

    @cached_property
    def numbers(self) -> NDArray[np.float64]:
        """Its cells as numbers, NaN where they are not. Complete only if it is `numeric`."""
        coded = numbers(list(self._index))[self.factor[1]]
        return np.concatenate([coded, *(numbers(text.split(JOINT)) for text in self._uncoded)])

    @cached_property
    def is_identifier(self) -> bool:
        """Whether it tells the cases apart, as an ID or a title does."""
        if self.fractional or hints.says(self.name, hints.SCORE):
            return False
        if hints.side(self.name) or hints.says(self.name, hints.LABEL):
            return False
        distinct, rows = len(self._index), len(self.factor[1])
        unique = distinct == rows > 4 or distinct > max(0.9 * rows, 20)
        return unique or hints.says(self.name, hints.IDENTIFIER)

    @property
    def holds_labels(self) -> bool:
        scores = self.fractional or (self.numeric and hints.says(self.name, hints.SCORE))
        return not scores and not self.is_identifier and bool(self.labels)
