"""How many cases must be labelled to show that a classifier beats chance, or meets a target."""

import math
from dataclasses import dataclass
from functools import cache
from typing import Any

from beatchance import metrics
from beatchance._analyses.options import Options
from beatchance._analyses.result import Result
from beatchance._analyses.target import BETTER, Target
from beatchance._data import validation
from beatchance._stats.power import Study
from beatchance._stats.search import first_size
from beatchance._stats.target_power import TargetStudy
from beatchance._stats.verdict import tail
from beatchance.errors import InputError

_CURVE = (0.125, 0.25, 0.5, 0.75, 1, 1.25, 1.5, 2)


@dataclass(frozen=True, kw_only=True)
class PowerAt:
    """The `power` of a study with so many `cases`."""

    cases: int
    power: float


@dataclass(frozen=True, kw_only=True, repr=False)
class Plan(Result):
    """The size of a study.

    Attributes:
        prevalence: The share of positives that was assumed.
        recall: The true recall that was assumed.
        specificity: The true specificity.
        require: What the study has to show. With no targets, that it beats chance.
        level: Of its tests.
        target: The power that was asked for.
        cases: How many to sample at random and label.
        positives: About how many of them will be positive.
        power: The probability that such a study succeeds.
        curve: The same for some smaller and larger studies.

    >>> plan(prevalence=0.1, recall=0.8, specificity=0.9)
    Plan(cases=51, positives=5, power=0.8028, ...)
    """

    _shown = ("cases", "positives", "power")
    _to_assert = "its `cases`"

    prevalence: float
    recall: float
    specificity: float
    require: tuple[Target, ...]
    level: float
    target: float
    cases: int
    positives: int
    power: float
    curve: tuple[PowerAt, ...]


def plan(*, prevalence: float, recall: float, specificity: float, **options: Any) -> Plan:
    """The size at which a classifier this good is likely to beat chance, or to meet its targets.

    Raises `InputError` when no size can do it.

    Args:
        prevalence: The share of positives among the cases that will be sampled.
        recall: The recall that the classifier is expected to have.
        specificity: Its expected specificity.
        options: `require`, `power` and `level`; see `Options`.

    >>> plan(prevalence=0.1, recall=0.8, specificity=0.9).cases
    51
    >>> plan(prevalence=0.1, recall=0.99, specificity=0.9, require="recall>=0.95").positives
    162
    """
    chosen = Options.of("plan", options)
    study = Study(
        validation.inner_share(prevalence, "prevalence"),
        validation.share(recall, "recall"),
        validation.share(specificity, "specificity"),
        tail(chosen.level),
    )
    studies = [_study_for(target, study) for target in chosen.require or [Target(BETTER)]]

    @cache
    def power_at(cases: int) -> float:
        """With several targets, Bonferroni's lower bound on meeting them all."""
        return max(0.0, 1 - sum(1 - each.power(cases) for each in studies))

    rough = max(each.rough_size(chosen.power) for each in studies)
    start = math.ceil(min(rough, validation.MAX_CASES))
    cases = first_size(lambda size: power_at(size) >= chosen.power, start)
    if cases is None:
        key = "limit.plan_too_large"
        if chosen.targeted - {BETTER}:
            key = "limit.plan_target_too_large"
        raise InputError(key, "recall", most=validation.MAX_CASES)
    sizes = sorted({min(math.ceil(cases * share), validation.MAX_CASES) for share in _CURVE})
    return Plan(
        prevalence=study.prevalence,
        recall=study.recall,
        specificity=study.specificity,
        require=chosen.require,
        level=chosen.level,
        target=chosen.power,
        cases=cases,
        positives=round(cases * study.prevalence),
        power=power_at(cases),
        curve=tuple(PowerAt(cases=size, power=power_at(size)) for size in sizes),
    )


def _study_for(target: Target, study: Study) -> Study | TargetStudy:
    if target.value is None:
        if study.recall + study.specificity < 1 + 1e-12:
            raise InputError("limit.plan_no_skill", "recall")
        return study
    if target.metric not in metrics.METRICS:
        options = ", ".join(metrics.METRICS)
        raise InputError("limit.target_unavailable", "require", name=target.metric, options=options)
    for_target = TargetStudy(study.shares, metrics.METRICS[target.metric], target.value, study.tail)
    if for_target.margin < 1e-12:
        raise InputError("limit.plan_below_target", "require")
    return for_target
