"""The comparison with always giving the most common answer."""

from dataclasses import dataclass
from typing import Literal

from beatchance._data.confusion import Confusion, Matrix
from beatchance._stats.distributions import binomial
from beatchance._stats.verdict import tail


@dataclass(frozen=True, kw_only=True)
class Majority:
    accuracy: float
    """What always giving the most common answer scores."""
    p_value: float
    verdict: Literal["better", "within", "worse"]
    """`within` is level or ahead without proof; `worse` is simply fewer right answers."""


def majority_test(confusion: Confusion | Matrix, level: float) -> Majority:
    """A one-sided binomial test of the right answers against the largest category's share."""
    largest = max(confusion.counts)
    accuracy = largest / confusion.cases
    p_value, _ = binomial(confusion.cases, accuracy).tails(confusion.hits)
    if confusion.hits < largest:
        return Majority(accuracy=accuracy, p_value=p_value, verdict="worse")
    shown = p_value <= tail(level)
    return Majority(accuracy=accuracy, p_value=p_value, verdict="better" if shown else "within")
