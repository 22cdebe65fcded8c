"""What a classifier will do, and cost, where positives are more or less common than in its test."""

from dataclasses import dataclass, replace

from beatchance import metrics
from beatchance._analyses.options import Options
from beatchance._data.arrays import Floats
from beatchance._data.confusion import CELLS, Confusion
from beatchance._stats.costs import Costs, costs_of_cells
from beatchance._stats.distributions import tidy
from beatchance._stats.estimates import TwoCategoryEstimates
from beatchance._stats.intervals import ConfidenceInterval, Interval
from beatchance._stats.verdict import tail
from beatchance.errors import InputError

CASES_IN_USE = 1_000


@dataclass(frozen=True, kw_only=True)
class InUse:
    """The same recall and specificity at another prevalence.

    It assumes that the positives and the negatives met in use resemble those tested.

    Attributes:
        prevalence: The share of positives in use.
        cases: 1,000: the cases that `counts` and `costs` are for.
        counts: The expected `tp`, `fp`, `fn` and `tn` among them.
        metrics: Every metric at that prevalence.
        intervals: Their confidence intervals, taking the prevalence as known.
        costs: With `fp_cost` and `fn_cost`, the totals and the break-even prevalences.
    """

    prevalence: float
    cases: int
    counts: dict[str, float]
    metrics: dict[str, float | None]
    intervals: dict[str, ConfidenceInterval]
    costs: Costs | None


def in_use_of(confusion: Confusion, options: Options) -> InUse | None:
    if options.prevalence is None:
        return None
    if 0 in confusion.counts:
        raise InputError("limit.prevalence_one_category", "prevalence")
    estimates = TwoCategoryEstimates(confusion, options.prevalence)
    return InUse(
        prevalence=options.prevalence,
        cases=CASES_IN_USE,
        counts={
            cell: tidy(CASES_IN_USE * share)
            for cell, share in zip(CELLS, estimates.cells, strict=True)
        },
        metrics=estimates.values,
        intervals=estimates.intervals(tail(options.level), options.targeted),
        costs=costs_with(estimates, options, CASES_IN_USE),
    )


def costs_with(estimates: TwoCategoryEstimates, options: Options, scale: int = 1) -> Costs | None:
    """The costs of `scale` times the estimates' cells, with the MCC that those costs weight."""
    false_alarm, miss = options.fp_cost, options.fn_cost
    if false_alarm is None or miss is None:
        return None
    costs = costs_of_cells([scale * cell for cell in estimates.cells], false_alarm, miss)
    if not (false_alarm and miss):
        return costs

    def weighted_mcc(tp: Floats, fp: Floats, fn: Floats, tn: Floats) -> Floats:
        weight = min(max(miss / false_alarm, 1e-30), 1e30)
        return metrics.mcc.formula(weight * tp, fp, weight * fn, tn)

    mcc = estimates.estimate(weighted_mcc, tail(options.level))
    if mcc.value is None or mcc.high is None:
        return costs
    interval = Interval(low=mcc.low, high=mcc.high)
    return replace(costs, weighted_mcc=mcc.value, weighted_mcc_interval=interval)
