"""Scored cases one by one, which only groups and comparisons need."""

from dataclasses import dataclass

import numpy as np

from beatchance._data.arrays import UNANSWERED, Booleans, Integers
from beatchance._data.grouping import Grouping


@dataclass(frozen=True, eq=False)
class ScoredRows:
    """Every array has one entry for each case."""

    positive: Booleans
    places: Integers
    """Where each score stands in `Scores.values`, or `UNANSWERED`."""
    grouping: Grouping | None

    def among(self, kept: Booleans) -> "ScoredRows":
        grouping = self.grouping.among(kept) if self.grouping else None
        return ScoredRows(self.positive[kept], self.places[kept], grouping)

    def answers(self, cut: int) -> Integers:
        """The codes of `Cases` when the scores from this place up are flagged."""
        return np.where(self.places == UNANSWERED, np.int8(UNANSWERED), self.places < cut)


def places_of(order: Integers, flagged: Integers) -> Integers:
    """For each row, the place of its score among the distinct ones."""
    scored, distinct = flagged[0], len(flagged) - 1
    if distinct == scored:
        in_order = flagged[:0:-1]  # With no ties, this counts up from 0 and needs no new array.
    else:
        in_order = np.arange(distinct, dtype=np.int32).repeat(flagged[:-1] - flagged[1:])
    places = np.empty(len(order), np.int32)
    places[order[:scored]], places[order[scored:]] = in_order, UNANSWERED
    return places
