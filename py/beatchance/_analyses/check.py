"""One classifier against chance, against the majority answer and against its costs."""

from dataclasses import dataclass
from typing import Any

from beatchance import metrics
from beatchance._analyses.chance import Chance, guesser
from beatchance._analyses.result import Result, plain
from beatchance._data.confusion import Confusion, Matrix
from beatchance._stats.bands import Band
from beatchance._stats.costs import Costs, costs_of
from beatchance._stats.intervals import Interval, wilson
from beatchance._stats.majority import Majority, majority_test
from beatchance._stats.verdict import (
    UNDECIDABLE,
    Test,
    Verdict,
    decide,
    matched_test,
    simulated_tails,
)
from beatchance.errors import InputError


@dataclass(frozen=True, kw_only=True)
class Category:
    """One category against all the others."""

    confusion: Confusion
    metrics: dict[str, float | None]


@dataclass(frozen=True, kw_only=True)
class Check(Result):
    """A classifier's metrics and its three separate answers."""

    confusion: Confusion | Matrix
    metrics: dict[str, float | None]
    intervals: dict[str, Interval]
    """Wilson intervals for the proportions that are defined."""
    verdict: Verdict
    """`within` means not shown to be better than chance, not shown to be useless."""
    p_value: float | None
    """The probability that matched chance does at least as well."""
    p_worse: float | None
    """The probability that it does at least as badly."""
    method: str
    """How the p-values were found. The bands' method is `chance.method`."""
    level: float
    chance: Chance
    majority: Majority
    costs: Costs | None
    categories: dict[str, Category] | None
    skipped_rows: int

    @property
    def bands(self) -> dict[str, Band]:
        return self.chance.bands

    def to_dict(self) -> dict[str, Any]:
        return super().to_dict() | {"bands": plain(self.bands)}


def check(
    confusion: Confusion | Matrix,
    *,
    level: float = 0.95,
    method: str | None = None,
    runs: int = 10_000,
    seed: int = 0,
    fp_cost: float | None = None,
    fn_cost: float | None = None,
) -> Check:
    """Does this classifier beat one that gives the same answers in a random order?

    With two categories the p-value is always exact, and `method` applies to the bands.

    >>> result = check(Confusion(tp=10, fp=160, fn=159, tn=6704))
    >>> result.verdict, round(result.p_value, 4), result.majority.verdict
    ('better', 0.0077, 'worse')
    """
    has_costs = fp_cost is not None or fn_cost is not None
    costs = labels = categories = None
    if isinstance(confusion, Confusion):
        totals: tuple[int, ...] = (confusion.flagged, confusion.cases - confusion.flagged)
        fractions = {name: metrics.fraction(name, confusion) for name in metrics.PROPORTIONS}
        costs = costs_of(confusion, fp_cost, fn_cost) if has_costs else None
    elif not isinstance(confusion, Matrix):
        raise InputError("limit.not_a_confusion", "confusion")
    elif has_costs:
        raise InputError("limit.costs_categories", "fn_cost" if fp_cost is None else "fp_cost")
    else:
        totals, labels = confusion.flagged, tuple(confusion.labels)
        fractions = {"accuracy": (confusion.hits, confusion.cases)}
        each = {label: confusion.against_rest(index) for index, label in enumerate(labels)}
        categories = {
            k: Category(confusion=one, metrics=metrics.of(one)) for k, one in each.items()
        }
    rates = tuple(total / confusion.cases for total in totals)
    chance = guesser(
        confusion.counts, labels, "matched", rates, totals, method, runs, seed, level, not labels
    )
    verdict, p_value, p_worse = _test(confusion, chance)
    return Check(
        confusion=confusion,
        metrics=metrics.of(confusion),
        intervals={name: wilson(*pair, level) for name, pair in fractions.items() if pair[1]},
        verdict=verdict,
        p_value=p_value,
        p_worse=p_worse,
        method="exact" if len(totals) <= 2 else "simulation",
        level=chance.level,
        chance=chance,
        majority=majority_test(confusion, level),
        costs=costs,
        categories=categories,
        skipped_rows=confusion.skipped_rows,
    )


def _test(confusion: Confusion | Matrix, chance: Chance) -> Test:
    if isinstance(confusion, Confusion):
        return matched_test(confusion, chance.level)
    if confusion.cases in confusion.counts:
        return UNDECIDABLE
    if len(confusion.labels) == 2:
        return matched_test(confusion.against_rest(0), chance.level)
    return decide(*simulated_tails(chance.draws("hits")["hits"], confusion.hits), chance.level)
