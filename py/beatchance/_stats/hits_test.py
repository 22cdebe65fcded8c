"""The matched test for many categories without simulation, for tails too thin to simulate."""

import math

import numpy as np

from beatchance._data.confusion import Matrix
from beatchance._stats.distributions import skewed_tail, tidy
from beatchance._stats.verdict import Tails

_EXACT_CASES = 400


def hits_tails(matrix: Matrix) -> tuple[Tails, str]:
    """The probability of at least as many hits and of at most as many, and the method used."""
    if matrix.cases <= _EXACT_CASES and matrix.chance_effect == 1:
        return _exact(matrix), "exact"
    return _approximate(matrix), "normal"


def _exact(matrix: Matrix) -> Tails:
    """By inclusion and exclusion over rook numbers, in whole numbers of any size."""
    rooks = np.ones(1, object)  # The ways to pair j cases with j right answers.
    for size, predicted in zip(matrix.counts, matrix.predicted, strict=True):
        ways = [
            math.comb(size, j) * math.perm(predicted, j) for j in range(min(size, predicted) + 1)
        ]
        rooks = np.convolve(rooks, np.array(ways, object))
    orders = math.factorial(matrix.cases)

    def with_at_least(hits: int) -> int:
        if not hits:
            return orders
        return sum(
            (-1) ** (j - hits)
            * math.comb(j - 1, hits - 1)
            * rooks[j]
            * math.factorial(matrix.cases - j)
            for j in range(hits, len(rooks))
        )

    as_good, as_bad = with_at_least(matrix.hits), orders - with_at_least(matrix.hits + 1)
    return tidy(as_good / orders), tidy(as_bad / orders)


def _approximate(matrix: Matrix) -> Tails:
    """A gamma distribution with the exact mean, variance and skew. Its far tails are too heavy."""
    n, effect = matrix.cases, matrix.chance_effect
    reference, answers = np.array([matrix.counts, matrix.predicted], np.float64) / n
    expected = float((reference * answers).sum())
    # Whether each answer is right for each category, less the means of its row and column.
    centred = np.eye(len(reference)) - answers[:, None] - reference + expected
    weights = np.outer(reference, answers)
    variance = float((weights * centred**2).sum()) * n**2 / (n - 1) * effect
    if variance < 1e-12:
        return 1.0, 1.0
    third = float((weights * centred**3).sum()) * n**3 / ((n - 1) * max(n - 2, 1)) * effect**2
    sd, gain = math.sqrt(variance), matrix.hits - n * expected
    skew = third / sd**3
    # Hits may move in steps of two, so the correction for continuity is a whole one.
    as_good = skewed_tail((gain - effect) / sd, max(skew, 0))
    return as_good, skewed_tail((-gain - effect) / sd, max(-skew, 0))
