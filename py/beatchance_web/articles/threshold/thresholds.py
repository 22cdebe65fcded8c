"""The confusion matrix at each threshold."""

from collections.abc import Iterable
from typing import Any

from beatchance._data.confusion import Confusion
from beatchance._data.scores import Scores

THRESHOLDS = tuple(step / 100 for step in range(101))
"""0 to 1 in hundredths. Dividing gives the same floats as writing them; adding 0.01 does not."""


def threshold_table(
    truth: Any, scores: Any, thresholds: Iterable[float] = THRESHOLDS
) -> tuple[Confusion, ...]:
    """A row for each threshold. A case is flagged when its score is at or above it.

    >>> threshold_table([True, False], [0.3, 0.1], [0.3])
    (Confusion(tp=1, fp=0, fn=0, tn=1),)
    """
    return tuple(map(Scores.of(truth, scores).confusion, thresholds))
