"""What a random classifier scores on a given reference."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from beatchance._analyses.result import Result
from beatchance._data import validation
from beatchance._stats import bands, exact, verdict
from beatchance._stats.bands import Band, Histogram
from beatchance._stats.null_models import Outcomes, Runs
from beatchance.errors import InputError

MODELS = ("uniform", "informed", "matched")
METHODS = ("exact", "simulation")


@dataclass(frozen=True, kw_only=True)
class Chance(Result):
    """The bands of one kind of chance."""

    cases: int
    positives: int | None
    """None with k categories."""
    counts: tuple[int, ...] | None
    """None with two categories."""
    labels: tuple[str, ...] | None
    model: str
    method: str
    level: float
    rate: float | tuple[float, ...] | None
    """The probability of each answer; None for matched chance."""
    flagged: int | tuple[int, ...] | None
    """How often each answer is given; only for matched chance."""
    runs: int | None
    seed: int | None
    bands: dict[str, Band]
    """For `tp` (`hits` with k categories) and for each metric."""
    _outcomes: Outcomes = field(repr=False, compare=False)

    def histogram(self, name: str, bins: int = 40) -> Histogram:
        """The distribution behind one of the bands, in at most `bins` bins."""
        validation.choice(name, "name", list(self.bands))
        drawn = bands.histogram(self._outcomes, name, max(1, validation.count(bins, "bins")))
        self._outcomes.rest()
        return drawn

    def draws(self, *names: str) -> dict[str, Any]:
        """The counts and metrics of every simulated run, as arrays: all, or those named."""
        if not isinstance(self._outcomes, Runs):
            raise InputError("limit.no_draws", "method")
        drawn = self._outcomes.drawn
        wanted = [validation.choice(name, "name", drawn) for name in names or drawn]
        return {name: self._outcomes.draw(name) for name in wanted}


def chance(
    *,
    cases: int | None = None,
    positives: int | None = None,
    counts: Sequence[int] | None = None,
    labels: Sequence[str] | None = None,
    model: str = "informed",
    flagged: int | Sequence[int] | None = None,
    rate: float | Sequence[float] | None = None,
    method: str | None = None,
    runs: int = 10_000,
    seed: int = 0,
    level: float = 0.95,
) -> Chance:
    """The band of every metric for a classifier that guesses.

    Describe the reference with `cases` and `positives`, or with the `counts` of its categories
    (of two, the first is the positive one). The `model` is "uniform" (every answer equally
    likely), "informed" (answers at the reference's own rate, or at `rate`) or "matched" (exactly
    `flagged` cases). The `method` is "exact" or "simulation"; by default, exact where it is quick.

    >>> found = chance(cases=7033, positives=169).bands["tp"]
    >>> found.low, found.high
    (1.0, 8.0)
    >>> chance(counts=[50, 30, 20], model="uniform").method
    'simulation'
    """
    sizes = _reference(cases, positives, counts)
    names = None if labels is None else validation.names(labels, len(sizes))
    validation.choice(model, "model", MODELS)
    if rate is not None and model != "informed":
        raise InputError("limit.rate_unused", "rate")
    if (flagged is not None) != (model == "matched"):
        raise InputError(f"limit.flagged_{'needed' if flagged is None else 'unused'}", "flagged")
    totals = None if flagged is None else _flagged(flagged, sizes)
    if model == "uniform":
        rates = (1 / len(sizes),) * len(sizes)
    elif rate is None:
        cases = sum(sizes)
        rates = tuple(size / cases for size in totals or sizes)
    else:
        rates = _rates(rate, len(sizes))
    return guesser(sizes, names, model, rates, totals, method, runs, seed, level, len(sizes) == 2)


def guesser(
    sizes: tuple[int, ...],
    labels: tuple[str, ...] | None,
    model: str,
    rates: tuple[float, ...],
    totals: tuple[int, ...] | None,
    method: str | None,
    runs: int,
    seed: int,
    level: float,
    has_positive: bool,
) -> Chance:
    """The bands for a reference and a model that are known to be sound."""
    tail, runs, seed = verdict.tail(level), validation.runs(runs), validation.seed(seed)
    method = _method(method, sum(sizes), model, has_positive)
    two = sizes[0], sum(sizes[1:]), rates[0], totals[0] if totals else None
    outcomes: Outcomes
    if method == "exact":
        outcomes = exact.Matched(*two) if totals else exact.Independent(*two)
    else:
        from beatchance import simulation

        if has_positive:
            outcomes = simulation.TwoCategoryRuns(*two, runs, seed)
        else:
            outcomes = simulation.CategoryRuns(sizes, rates, totals, runs, seed)
    drawn = runs if method == "simulation" else None
    found = {name: bands.band(outcomes.spread(name), tail, drawn) for name in outcomes.names}
    outcomes.rest()
    return Chance(
        cases=sum(sizes),
        positives=sizes[0] if has_positive else None,
        counts=None if has_positive else sizes,
        labels=labels,
        model=model,
        method=method,
        level=float(level),
        rate=None if totals else rates[0] if has_positive else rates,
        flagged=totals[0] if totals and has_positive else totals,
        runs=drawn,
        seed=seed if drawn else None,
        bands=found,
        _outcomes=outcomes,
    )


def _reference(cases: object, positives: object, counts: object) -> tuple[int, ...]:
    if counts is None:
        total = validation.cases(cases)
        some = validation.part(positives, total, "positives")
        return some, total - some
    sizes = tuple(
        validation.count(size, "counts") for size in validation.categories(counts, "counts")
    )
    if positives is not None or cases not in (None, sum(sizes)):
        raise InputError("limit.counts_or_positives", "counts")
    validation.cases(sum(sizes), "counts")
    return sizes


def _flagged(flagged: object, sizes: tuple[int, ...]) -> tuple[int, ...]:
    cases = sum(sizes)
    if len(sizes) == 2 and not _is_list(flagged):
        some = validation.part(flagged, cases, "flagged")
        return some, cases - some
    given = validation.categories(flagged, "flagged", len(sizes))
    totals = tuple(validation.count(total, "flagged") for total in given)
    if sum(totals) != cases:
        raise InputError("limit.flagged_sum", "flagged", cases=cases, total=sum(totals))
    return totals


def _rates(rate: object, categories: int) -> tuple[float, ...]:
    if categories == 2 and not _is_list(rate):
        share = validation.share(rate, "rate")
        return share, 1 - share
    shares = [
        validation.share(each, "rate") for each in validation.categories(rate, "rate", categories)
    ]
    total = sum(shares)
    if abs(total - 1) > 0.0101:  # three shares of 33% are meant as thirds
        raise InputError("limit.rate_sum", "rate")
    return tuple(share / total for share in shares)


def _is_list(value: object) -> bool:
    return hasattr(value, "__len__") and not isinstance(value, str)


def _method(method: str | None, cases: int, model: str, has_positive: bool) -> str:
    if method is None:
        quick = has_positive and (model == "matched" or cases <= exact.DEFAULT_CASES)
        return "exact" if quick else "simulation"
    if validation.choice(method, "method", METHODS) == "exact":
        if not has_positive:
            raise InputError("limit.exact_categories", "method")
        if model != "matched" and cases > exact.MAX_CASES:
            raise InputError("limit.exact_too_large", "method", most=exact.MAX_CASES)
    return method
