"""The Monte Carlo procedure of Marin-Garcia et al. (2026): many seeded random classifiers.

It draws counts, not labels, so its cost does not depend on the number of cases.

>>> tp, fp = two_categories(169, 6864, flagged=170, runs=3, seed=0)
>>> (tp + fp).tolist()
[170, 170, 170]
"""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from beatchance.arrays import Floats, Integers
from beatchance.confusion import CELLS
from beatchance.metrics import METRICS, across_categories
from beatchance.outcomes import Outcomes, TwoCategories
from beatchance.spread import Listed

_BATCH = 20_000
_MANY_RUNS = 250_000


def two_categories(
    positives: int,
    negatives: int,
    *,
    rate: float = 0.5,
    flagged: int | None = None,
    runs: int = 10_000,
    seed: int = 0,
) -> tuple[Integers, Integers]:
    """Each run's true and false positives, flagging at `rate` or exactly `flagged` cases."""
    random = np.random.default_rng(seed)
    if flagged is None:
        tp = random.binomial(positives, rate, runs).astype(np.int32)
        return tp, random.binomial(negatives, rate, runs).astype(np.int32)
    tp = random.hypergeometric(positives, negatives, flagged, runs).astype(np.int32)
    return tp, flagged - tp


def each_category(
    random: "np.random.Generator",
    counts: Sequence[int],
    *,
    rate: Sequence[float] = (),
    flagged: Sequence[int] | None = None,
    runs: int,
) -> Iterator[tuple[int, Any, Integers]]:
    """Each category in turn: its size and, in every run, its times predicted and its hits."""
    later = sum(counts)
    later_predicted: Any = later
    later_rate = np.cumsum(rate[::-1])[::-1]
    # The cases whose reference and prediction both lie in this category or a later one.
    unpaired = np.full(runs, later, np.int64)
    for index, size in enumerate(counts):
        predicted: Any
        if flagged is None:
            share = rate[index] and rate[index] / later_rate[index]
            predicted = random.binomial(later_predicted, share, runs)
        else:
            predicted = flagged[index]
        later, later_predicted = later - size, later_predicted - predicted
        in_row = random.hypergeometric(size, later, unpaired)
        in_column = random.hypergeometric(predicted, later_predicted, unpaired)
        hits = random.hypergeometric(in_column, unpaired - in_column, in_row)
        unpaired += hits - in_row - in_column
        yield size, predicted, hits


class TwoCategoryRuns(TwoCategories):
    def __init__(
        self, positives: int, negatives: int, rate: float, flagged: int | None, runs: int, seed: int
    ) -> None:
        super().__init__(positives, negatives, rate, flagged)
        self.drawn = (*CELLS, *METRICS)
        self._tp, self._fp = two_categories(
            positives, negatives, rate=rate, flagged=flagged, runs=runs, seed=seed
        )

    def spread(self, name: str) -> Listed:
        return Listed(self._column(name))

    def draw(self, name: str) -> Any:
        if name not in CELLS:
            return self._column(name)
        cells = self._tp, self._fp, self.positives - self._tp, self.negatives - self._fp
        return cells[CELLS.index(name)].astype(np.int64)

    def _column(self, name: str) -> Floats:
        column = np.empty(len(self._tp))
        for batch in batches(len(column)):
            tp, fp = self._tp[batch].astype(np.float64), self._fp[batch].astype(np.float64)
            column[batch] = self.values(name, tp, fp)
        return column


class CategoryRuns(Outcomes):
    def __init__(
        self,
        counts: Sequence[int],
        rate: Sequence[float],
        flagged: Sequence[int] | None,
        runs: int,
        seed: int,
    ) -> None:
        random = np.random.default_rng(seed)
        self._columns: dict[str, Any] = {"hits": np.empty(runs, np.int32)}
        # Seven digits halve the memory, and are still far finer than the Monte Carlo error.
        width = np.float32 if runs > _MANY_RUNS else np.float64
        for batch in batches(runs):
            size = batch.stop - batch.start
            drawn = each_category(random, counts, rate=rate, flagged=flagged, runs=size)
            for name, values in across_categories(sum(counts), drawn).items():
                if name not in self._columns:
                    self._columns[name] = np.empty(runs, width)
                self._columns[name][batch] = values
        self.names = self.drawn = tuple(self._columns)

    def spread(self, name: str) -> Listed:
        return Listed(self._columns[name])

    def lattice(self, name: str) -> tuple[float, float]:
        values = self._columns[name][:_BATCH].astype(np.float64)
        defined = values == values
        values, hits = values[defined], self._columns["hits"][:_BATCH][defined]
        hits = hits - hits.mean()
        per_hit = (hits * values).sum() / ((hits * hits).sum() or np.inf)
        return float(values[0]), abs(float(per_hit))

    def draw(self, name: str) -> Any:
        return self._columns[name].astype(np.int64 if name == "hits" else np.float64)


def batches(runs: int) -> Iterator[slice]:
    return (slice(start, min(start + _BATCH, runs)) for start in range(0, runs, _BATCH))
