"""Design effects, estimated from the group that each case belongs to."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import numpy as np

from beatchance._data.arrays import UNANSWERED, Booleans, Floats, Integers, significant
from beatchance._data.groups import Groups

_PRIOR_GROUPS = 2.0
"""Cases in a group are taken as copies until shown otherwise. That belief weighs this much."""


@dataclass(frozen=True, eq=False)
class Grouping:
    """The group of each case, numbered from 0, and how many cases each entry stands for."""

    groups: Integers
    weights: Integers | None = None

    def among(self, kept: Booleans) -> Self:
        return type(self)(self.groups[kept], None if self.weights is None else self.weights[kept])

    @cached_property
    def sizes(self) -> Floats:
        return self._totals(np.ones(len(self.groups)))

    @property
    def count(self) -> int:
        return int(np.count_nonzero(self.sizes))

    @cached_property
    def mean_size(self) -> float:
        """The size of the average case's group: the design effect if groups were copies."""
        return float((self.sizes**2).sum() / self.sizes.sum()) if self.count else 1.0

    def effect(self, values: Any) -> float:
        """The design effect for the mean of these values."""
        if self.count < 2:
            return significant(self.mean_size)
        residuals = values - np.average(values, weights=self.weights)
        return self._effect(self._totals(residuals) ** 2, self._totals(residuals**2))

    def category_effect(self, codes: Integers) -> float:
        """The same for the shares of all the categories together."""
        if self.count < 2:
            return significant(self.mean_size)
        if codes.max() <= 1:
            return self.effect(codes)
        shares = np.bincount(codes, self.weights) / self.sizes.sum()
        agreement, expected = self._totals(shares[codes]), (shares**2).sum()
        cells, cell_of = np.unique(
            self.groups.astype(np.int64) * len(shares) + codes, return_inverse=True
        )
        in_cell = np.bincount(cell_of, self.weights).astype(np.float64)
        alike = np.bincount((cells // len(shares)).astype(np.intp), in_cell**2)
        between = alike - 2 * self.sizes * agreement + self.sizes**2 * expected
        return self._effect(between, self.sizes * (1 + expected) - 2 * agreement)

    def chance_effect(self, reference: float, answers: float) -> float:
        """1 + (m - 1) times both correlations within groups, given the effect that each has."""
        others = significant(self.mean_size) - 1
        correlation = min((answers - 1) / others, 1) if others else 0.0
        return significant(1 + (reference - 1) * correlation)

    def of_answers(self, truth: Integers, answers: Integers, has_positive: bool) -> Groups:
        """A classifier's design effects, large enough for any policy on its unanswered cases."""
        answered = answers != UNANSWERED
        if answered.all():
            return self._of_answers(truth, answers, has_positive)
        estimates = [
            self.among(answered)._of_answers(truth[answered], answers[answered], has_positive)
        ]
        if has_positive:
            filled = (np.where(answered, answers, policy) for policy in (0, 1))
            estimates += [self._of_answers(truth, each, has_positive) for each in filled]
        return Groups(
            count=self.count,
            chance=max(each.chance for each in estimates),
            reference=max(each.reference for each in estimates),
            errors=tuple(map(max, zip(*(each.errors for each in estimates), strict=True))),
            correlation=max(each.correlation for each in estimates),
        )

    def _of_answers(self, truth: Integers, answers: Integers, has_positive: bool) -> Groups:
        reference, right = self.category_effect(truth), truth == answers
        errors: tuple[float, ...]
        if has_positive:
            errors = tuple(self.among(row).effect(right[row]) for row in (truth == 0, truth == 1))
        else:
            errors = (self.effect(right),)
        return Groups(
            count=self.count,
            chance=self.chance_effect(reference, self.category_effect(answers)),
            reference=reference,
            errors=errors,
            correlation=self._correlation(truth == 0, right) if has_positive else 0.0,
        )

    def _totals(self, values: Floats) -> Floats:
        weighted = values if self.weights is None else values * self.weights
        return np.bincount(self.groups, weighted).astype(np.float64)

    def _effect(self, between: Floats, within: Floats) -> float:
        """From each group's squared sum of residuals, and its sum of squared residuals."""
        if within.max() < 1e-30:
            return significant(self.mean_size)
        # Bell and McCaffrey's correction: a group pulls the overall mean towards itself.
        measured = float((between / (1 - self.sizes / self.sizes.sum())).sum() / within.sum())
        measured = min(max(measured, 1), float(self.sizes.max()))
        informative_groups = float(within.sum() ** 2 / (within**2).sum())
        doubt = _PRIOR_GROUPS / (_PRIOR_GROUPS + informative_groups)
        return significant(measured ** (1 - doubt) * max(measured, self.mean_size) ** doubt)

    def _correlation(self, positive: Booleans, right: Booleans) -> float:
        """Do the groups in which recall is high also have a high specificity?"""
        totals = []
        for row in (positive, ~positive):
            cases = self._totals(row.astype(np.float64))
            hits = self._totals((row & right).astype(np.float64))
            totals.append(hits - cases * hits.sum() / max(cases.sum(), 1))
        scale = math.sqrt((totals[0] ** 2).sum() * (totals[1] ** 2).sum())
        return round(float((totals[0] * totals[1]).sum()) / scale, 2) if scale > 1e-9 else 0.0
