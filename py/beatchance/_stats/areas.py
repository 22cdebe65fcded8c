"""The uncertainty of the AUC and of the average precision, from each case's influence on them."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from beatchance._data.arrays import UNANSWERED, Floats, Integers, significant
from beatchance._data.counts import Counts
from beatchance._data.score_summary import Area
from beatchance._data.scored_rows import ScoredRows
from beatchance._data.scores import Scores
from beatchance._stats.distributions import normal_quantile
from beatchance._stats.intervals import ConfidenceInterval
from beatchance._stats.search import boundary

_MODEL_WEIGHT = 4.0
"""A measured variance counts as much as the model's once it rests on this many misplaced cases."""


@dataclass(frozen=True)
class Influence:
    """How much one case moves an area.

    The order falls into stretches: below the first of `Scores.steps`, at it, between it and the
    next, and so on up to above the last. Within one, all negatives have the same influence.
    """

    scores: Scores
    of_positives: Floats
    """At each step."""
    of_negatives: Floats
    """In each stretch."""

    def error(self) -> float:
        scores = self.scores
        edges = _edges(scores)
        negatives = -np.diff(scores.flagged[edges] - scores.tp[edges])
        squares = (
            ((scores.step_sizes * self.of_positives**2).sum(), scores.positives),
            ((negatives * self.of_negatives**2).sum(), scores.negatives),
        )
        return math.sqrt(sum(total * size / max(size - 1, 1) for total, size in squares))

    def of_rows(self, rows: ScoredRows) -> Floats:
        """For rows that all have a score."""
        at_each_place = self.of_negatives.repeat(np.diff(_edges(self.scores)))
        influences, positives = at_each_place[rows.places], np.flatnonzero(rows.positive)
        at_each_place[self.scores.steps] = self.of_positives
        influences[positives] = at_each_place[rows.places[positives]]
        return influences

    def area(self, value: float) -> Area:
        effect, rows = 1.0, self.scores.rows
        if rows and rows.grouping:
            scored = rows.places != UNANSWERED
            effect = rows.grouping.among(scored).effect(self.of_rows(rows.among(scored)))
        return Area(
            value=min(value, 1.0), error=significant(min(self.error(), 1.0), 8), effect=effect
        )


def areas_of(scores: Scores) -> dict[str, Area]:
    areas = {}
    if (auc := scores.auc) is not None:
        areas["auc"] = _on_auc(scores).area(auc)
    if (average := scores.average_precision) is not None:
        areas["average_precision"] = _on_average_precision(scores, average).area(average)
    return areas


def auc_difference(first: Scores, second: Scores) -> tuple[float, float] | None:
    """The second's AUC minus the first's, on the cases that both scored, and DeLong's error."""
    if first.rows is None or second.rows is None:
        return None
    rows = first.rows, second.rows
    if any(first.unanswered + second.unanswered):
        both = (rows[0].places != UNANSWERED) & (rows[1].places != UNANSWERED)
        if not both.any():
            return None
        shared = (each.among(both) for each in rows)
        return auc_difference(
            *(
                Scores.of(each.positive, each.places, grouping=each.grouping, keep_rows=True)
                for each in shared
            )
        )
    if not first.pairs:
        return None
    gains = _placements(second, rows[1])
    gains -= _placements(first, rows[0])
    of_positives = _sums(gains.compress(rows[0].positive))
    variance = sum(map(_variance_of_sum, (of_positives, _sums(gains) - of_positives)))
    error = math.sqrt(variance) / (2 * first.pairs)
    if rows[0].grouping:
        influence = _on_auc(second).of_rows(rows[1]) - _on_auc(first).of_rows(rows[0])
        error *= math.sqrt(rows[0].grouping.effect(influence))
    return (second.rank_sum - first.rank_sum) / (2 * first.pairs), significant(min(error, 1.0), 8)


def area_interval(name: str, area: Area, counts: Counts, tail: float) -> ConfidenceInterval:
    """The values from which the estimate is not too many of their own standard errors away.

    A model says how the variance changes with the value, and the measured variance sets its scale.
    With few misplaced cases that measure is too small, and the model's own scale takes over.
    """
    positives, negatives = (max(size / area.effect, 1) for size in counts.counts)
    value, z = area.value, normal_quantile(tail)
    model: Callable[[float], float]
    if name == "auc":
        model, method = lambda auc: _newcombe_variance(auc, positives, negatives), "delong"
        informative = min(positives, negatives) - 1
    else:
        model, method = lambda average: average * (1 - average) / positives, "influence"
        informative = positives - 1
    misplaced = informative * 4 * value * (1 - value)
    measured = area.error**2 * area.effect / model(value) if misplaced else 0.0
    scale = (misplaced * measured + _MODEL_WEIGHT) / (misplaced + _MODEL_WEIGHT)

    def fits(true: float) -> bool:
        return (value - true) ** 2 <= z**2 * scale * model(true)

    low, high = boundary(fits, value, 0), boundary(fits, value, 1)
    return ConfidenceInterval(low=low, high=high, method=method)


def _newcombe_variance(auc: float, positives: float, negatives: float) -> float:
    """Hanley and McNeil's, as Newcombe (2006) made it symmetric."""
    others = (positives + negatives) / 2 - 1
    shape = 1 + others * ((1 - auc) / (2 - auc) + auc / (1 + auc))
    return auc * (1 - auc) * shape / (positives * negatives)


def _placements(scores: Scores, rows: ScoredRows) -> Integers:
    """For a negative, the positives above it. For a positive, minus the negatives above it.

    They are doubled, so that a tie counts one and they stay small whole numbers.
    """
    placements: Integers = (scores.tp[:-1] + scores.tp[1:])[rows.places]
    positives = np.flatnonzero(rows.positive)
    places = rows.places[positives]
    placements[positives] -= scores.flagged[:-1][places] + scores.flagged[1:][places]
    return placements


def _sums(values: Integers) -> Floats:
    """How many there are, their sum and the sum of their squares, without copying them."""
    squares = np.einsum("i,i", values, values, dtype=np.float64)
    return np.array([len(values), values.sum(dtype=np.float64), squares])


def _variance_of_sum(sums: Floats) -> float:
    count, total, squares = sums.tolist()
    return float(max(count * squares - total**2, 0) / max(count - 1, 1))


def _on_auc(scores: Scores) -> Influence:
    """DeLong's placements: the share of the other category that a case is rightly ordered with."""
    edges, auc = _edges(scores), scores.auc_at(scores.rank_sum)
    tp = scores.tp[edges].astype(np.float64)
    fp = scores.flagged[edges] - tp
    positives_above = (tp[:-1] + tp[1:]) / (2 * scores.positives)
    negatives_above = (fp[1:-1:2] + fp[2::2]) / (2 * scores.negatives)
    return Influence(
        scores,
        (1 - negatives_above - auc) / scores.positives,
        (positives_above - auc) / scores.negatives,
    )


def _on_average_precision(scores: Scores, average: float) -> Influence:
    """A case changes the precision at its own score, and at every positive's below it."""
    flagged = scores.flagged[scores.steps].astype(np.float64)
    precision, reach = scores.tp[scores.steps] / flagged, scores.step_sizes / flagged
    raised, lowered = (reach * (1 - precision)).cumsum(), (reach * precision).cumsum()
    return Influence(
        scores,
        (precision - average + raised) / scores.positives,
        -np.concatenate([[0], lowered.repeat(2)]) / scores.positives,
    )


def _edges(scores: Scores) -> Integers:
    """The places at which the stretches start, and where the last one ends."""
    edges = np.empty(2 * len(scores.steps) + 2, np.intp)
    edges[0], edges[-1] = 0, len(scores.values)
    edges[1:-1:2], edges[2:-1:2] = scores.steps, scores.steps + 1
    return edges
