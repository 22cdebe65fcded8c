"""The joint counts of two classifiers: from their rows, as stored, or at the extremes that fit."""

from dataclasses import dataclass, replace

import numpy as np

from beatchance._data.arrays import UNANSWERED, Integers
from beatchance._data.confusion import Confusion, Matrix
from beatchance._data.joint import NO_ANSWER, RIGHT, Joint
from beatchance._data.paired import Paired, PairedRows
from beatchance._data.scores import Scores
from beatchance._stats.areas import auc_difference


@dataclass(frozen=True)
class Pairing:
    """Classifiers on the same cases, with the threshold of each that has scores."""

    paired: Paired
    thresholds: dict[str, float]
    policy: str | None

    def joint(self, first: str, second: str) -> Joint:
        rows = self.paired.rows
        if rows is None:
            return self.paired.stored_joint(first, second)
        one, other = self.paired[first], self.paired[second]
        states = self._states(rows, first), self._states(rows, second)
        size = len(one.labels) if isinstance(one, Matrix) else 2
        cells = rows.truth.astype(np.int16) * 9 + (states[0] * 3 + states[1])
        table = np.bincount(cells, rows.weights, minlength=size * 9).astype(np.int64)
        auc = None
        if isinstance(one, Scores) and isinstance(other, Scores):
            auc = auc_difference(one.under(self.policy), other.under(self.policy))
        effects = _design_effects(rows, *states, has_positive=not isinstance(one, Matrix))
        return replace(Joint.of_table(table.reshape(size, 3, 3)), effects=effects, auc=auc)

    def _states(self, rows: PairedRows, name: str) -> Integers:
        """`RIGHT`, `WRONG` or `NO_ANSWER` for each case."""
        classifier = self.paired[name]
        if isinstance(classifier, Scores) and classifier.rows:
            answers = classifier.rows.answers(classifier.cut(self.thresholds[name]))
        else:
            answers = rows.answers[name]
        return np.where(answers == UNANSWERED, np.int8(NO_ANSWER), answers != rows.truth)


def extreme_joints(first: Confusion | Matrix, second: Confusion | Matrix) -> tuple[Joint, Joint]:
    """Of all the pairings that fit two matrices, the least alike and the most."""
    ours, theirs = by_category(first), by_category(second)
    hits, sizes = zip(*ours.values(), strict=True)
    other_hits = [theirs[label][0] for label in ours]
    effects = [each.groups.errors for each in (first, second) if each.groups]
    largest = (max(map(max, effects)),) * 3 if effects else ()
    least, most = (Joint.unknown(hits, other_hits, sizes, alike=alike) for alike in (False, True))
    return replace(least, effects=largest), replace(most, effects=largest)


def by_category(counts: Confusion | Matrix) -> dict[object, tuple[int, int]]:
    """The right answers and the size of each category of the reference, unanswered or not."""
    rows = zip(counts.diagonal, counts.reference, strict=True)
    if isinstance(counts, Confusion):
        return dict(enumerate(rows))
    return {label: row for label, row in zip(counts.labels, rows, strict=True) if row[1]}


def _design_effects(
    rows: PairedRows, first: Integers, second: Integers, has_positive: bool
) -> tuple[float, ...]:
    if rows.grouping is None:
        return ()
    gains = (second == RIGHT).astype(np.int8) - (first == RIGHT)
    categories = (rows.truth == 0, rows.truth == 1) if has_positive else ()
    within = (rows.grouping.among(kept).effect(gains[kept]) for kept in categories)
    return rows.grouping.effect(gains), *within
