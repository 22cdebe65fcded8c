"""The rank test: how often do shuffled labels put the positives as high in the order?

Its statistic is `Scores.lead`, the AUC on another scale: the sum of the positives' leads.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from beatchance._data.arrays import Floats, Integers, batches
from beatchance._data.scores import Scores
from beatchance._stats.distributions import hypergeometric, normal_quantile, normal_tail, tails
from beatchance._stats.quantiles import Listed
from beatchance._stats.verdict import simulated_tails

_EXACT_STEPS = 60_000_000
_EXACT_CASES = 2_000
_ENOUGH_FOR_NORMAL = 30


@dataclass(frozen=True)
class RankTest:
    method: str
    tails: tuple[float, float]
    """The probability of a lead at least as high as the observed one, and at least as low."""
    quantiles: Callable[[list[float]], list[float]]
    """Of the lead under chance."""


def rank_test(scores: Scores, runs: int, seed: int) -> RankTest:
    """By the best method that is quick. The reference must hold both categories."""
    leads, sizes = scores.centred_ranks(), -np.diff(scores.flagged)
    cases, positives = scores.cases, scores.positives
    if len(leads) <= 2:
        return _two_values(scores, leads)
    # All leads add up to 0, so placing the negatives instead only changes the sign.
    placed, sign = (positives, 1) if 2 * positives <= cases else (cases - positives, -1)
    if sums := _every_sum(leads, sizes, placed):
        values, weights = sign * sums[0], sums[1]
        exact = Listed(values, weights)
        return RankTest("exact", tails(values, weights, scores.rank_sum), exact.quantiles)
    if placed * (1 - sizes.max() / cases) >= _ENOUGH_FOR_NORMAL:
        return _normal(scores, leads, sizes)
    drawn = sign * _drawn_sums(leads, sizes, placed, runs, seed)
    return RankTest("simulation", simulated_tails(drawn, scores.rank_sum), Listed(drawn).quantiles)


def _two_values(scores: Scores, leads: Floats) -> RankTest:
    """Two distinct scores are a flag, and the test is the matched one."""
    blind = hypergeometric(scores.cases, scores.positives, int(scores.flagged[1]))
    tp, weights = blind.likely()
    sums = Listed(tp * leads[-1] + (scores.positives - tp) * leads[0], weights)
    return RankTest("exact", blind.tails(int(scores.tp[1])), sums.quantiles)


def _every_sum(leads: Floats, sizes: Integers, placed: int) -> tuple[Floats, Floats] | None:
    """Each sum that `placed` cases can have and its probability, unless that takes too long."""
    cases = int(sizes.sum())
    if placed == 1:
        return leads, sizes / cases
    if cases > _EXACT_CASES:
        return None
    heights = (leads - leads[0]).astype(np.int64).repeat(sizes)
    unit = int(np.gcd.reduce(heights))
    steps = (heights // unit).tolist()
    width = sum(steps[-placed:]) + 1
    if cases * placed * width > _EXACT_STEPS:
        return None
    ways = np.zeros((placed + 1, width))
    ways[0, 0] = 1
    for index, step in enumerate(steps):
        reached = sum(steps[max(0, index - placed + 1) : index]) + 1
        ways[1:, step : step + reached] += ways[:-1, :reached]
    sums = placed * leads[0] + unit * np.arange(width, dtype=np.float64)
    return sums, ways[-1] / ways[-1].sum()


def _drawn_sums(leads: Floats, sizes: Integers, placed: int, runs: int, seed: int) -> Floats:
    """Random placings. Only the few cases that fall outside the largest tie need drawing."""
    random = np.random.default_rng(seed)
    tie = sizes.argmax()
    gains = np.delete(leads - leads[tie], tie).repeat(np.delete(sizes, tie))
    sums = np.full(runs, placed * leads[tie])
    for batch in batches(runs):
        outside = random.hypergeometric(len(gains), sizes[tie], placed, batch.stop - batch.start)
        picks = np.empty((outside.max(), len(outside)), np.int32)
        for index in range(len(picks)):  # Floyd's sampling without replacement
            last = np.minimum(len(gains) - outside + index, len(gains) - 1).astype(np.int32)
            pick = (random.random(len(last)) * (last + 1)).astype(np.int32)
            picks[index] = np.where((picks[:index] == pick).any(axis=0), last, pick)
            sums[batch] += gains[picks[index]] * (index < outside)
    return sums


def _normal(scores: Scores, leads: Floats, sizes: Integers) -> RankTest:
    """Corrected for ties, for the widest gap between ranks, and for skew (Wilson and Hilferty)."""
    cases = scores.cases
    squares = leads * leads * sizes
    share = scores.pairs / (cases * (cases - 1))
    sd = math.sqrt(share * squares.sum())
    skew = float(share * (cases - 2 * scores.positives) / (cases - 2) * (squares @ leads) / sd**3)
    half_gap = float(np.diff(leads).max()) / 2

    def to_normal(lead: float) -> float:
        root = math.cbrt(1 + skew * lead / sd / 2)
        return 3 * lead / sd / (root**2 + root + 1) + skew / 6

    def quantile(probability: float) -> float:
        z = normal_quantile(probability) - skew / 6
        root = 1 + skew * z / 6
        return sd * z * (root**2 + root + 1) / 3

    as_high = normal_tail(to_normal(scores.rank_sum - half_gap))
    as_low = normal_tail(-to_normal(scores.rank_sum + half_gap))
    return RankTest("normal", (as_high, as_low), lambda targets: list(map(quantile, targets)))
