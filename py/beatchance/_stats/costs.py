"""What a classifier's errors cost, beside the two ways of doing without it."""

from dataclasses import dataclass

from beatchance._data import validation
from beatchance._data.confusion import Confusion
from beatchance._stats.distributions import tidy


@dataclass(frozen=True, kw_only=True)
class Costs:
    fp_cost: float
    fn_cost: float
    classifier: float
    flag_nothing: float
    flag_everything: float
    cheapest: str
    """The name of the lowest of the three. The classifier has to win outright."""


def costs_of(confusion: Confusion, fp_cost: float | None, fn_cost: float | None) -> Costs:
    """Total the errors, given the cost of one false alarm and of one miss.

    >>> costs_of(Confusion(tp=3, fp=3, fn=2, tn=12), fp_cost=10, fn_cost=1).cheapest
    'flag_nothing'
    """
    false_alarm, miss = validation.cost(fp_cost, "fp_cost"), validation.cost(fn_cost, "fn_cost")
    totals = {
        "flag_nothing": confusion.positives * miss,
        "flag_everything": confusion.negatives * false_alarm,
        "classifier": confusion.fp * false_alarm + confusion.fn * miss,
    }
    cheapest = min(totals, key=lambda name: tidy(totals[name]))
    return Costs(fp_cost=false_alarm, fn_cost=miss, cheapest=cheapest, **totals)
