"""How many cases must be labelled to show that a classifier beats chance."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from beatchance._analyses.result import Result
from beatchance._data import validation
from beatchance._stats.power import Study
from beatchance._stats.verdict import tail
from beatchance.errors import InputError

_CURVE = (0.125, 0.25, 0.5, 0.75, 1, 1.25, 1.5, 2)


@dataclass(frozen=True, kw_only=True)
class PowerAt:
    cases: int
    power: float


@dataclass(frozen=True, kw_only=True)
class Plan(Result):
    prevalence: float
    recall: float
    specificity: float
    level: float
    target: float
    cases: int
    """How many to sample at random and label."""
    positives: int
    """About how many of them will be positive."""
    power: float
    """The probability that such a study ends in `better`."""
    curve: tuple[PowerAt, ...]
    """The same for some smaller and larger studies."""


def plan(
    *, prevalence: float, recall: float, specificity: float, power: float = 0.8, level: float = 0.95
) -> Plan:
    """The size at which a classifier this good gets the verdict `better` with this probability.

    Raises `InputError` when no size can do it.

    >>> study = plan(prevalence=0.1, recall=0.8, specificity=0.9)
    >>> study.cases, study.positives
    (51, 5)
    """
    study = Study(
        validation.inner_share(prevalence, "prevalence"),
        validation.share(recall, "recall"),
        validation.share(specificity, "specificity"),
        tail(level),
    )
    if not 0.1 <= (target := validation.number(power, "power")) <= 0.999:
        raise InputError("limit.power", "power")
    if study.recall + study.specificity < 1 + 1e-12:
        raise InputError("limit.plan_no_skill", "recall")
    power_at = cache(study.power)
    start = math.ceil(min(study.rough_size(target), validation.MAX_CASES))
    cases = _first(lambda size: power_at(size) >= target, start)
    sizes = sorted({min(math.ceil(cases * share), validation.MAX_CASES) for share in _CURVE})
    return Plan(
        prevalence=study.prevalence,
        recall=study.recall,
        specificity=study.specificity,
        level=float(level),
        target=target,
        cases=cases,
        positives=round(cases * study.prevalence),
        power=power_at(cases),
        curve=tuple(PowerAt(cases=size, power=power_at(size)) for size in sizes),
    )


def _first(enough: Callable[[int], bool], start: int) -> int:
    """The size at which there begin to be enough cases, to within one in a thousand."""
    low = high = start
    while not enough(high):
        if high == validation.MAX_CASES:
            raise InputError("limit.plan_too_large", "recall", most=high)
        low, high = high, min(high + high // 4 + 1, validation.MAX_CASES)
    while low and enough(low):
        low, high = low * 4 // 5, low
    while high - low > max(1, high // 1000):
        middle = (low + high) // 2
        low, high = (low, middle) if enough(middle) else (middle, high)
    return high
