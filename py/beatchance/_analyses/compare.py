"""Several classifiers on one reference, allowing for how many were tried."""

from collections.abc import Mapping
from dataclasses import dataclass

from beatchance._analyses.chance import Chance, guesser
from beatchance._analyses.check import Check, check
from beatchance._analyses.result import Result
from beatchance._data.confusion import Confusion, Matrix
from beatchance._stats.distributions import tidy
from beatchance._stats.verdict import Verdict, decide
from beatchance.errors import InputError


@dataclass(frozen=True, kw_only=True)
class Comparison(Result):
    checks: dict[str, Check]
    """Each classifier on its own."""
    holm: dict[str, float | None]
    """The p-values after Holm's adjustment."""
    verdicts: dict[str, Verdict]
    """The verdicts after it."""
    chance: Chance
    """Informed chance on the shared reference."""


def compare(
    classifiers: Mapping[str, Confusion | Matrix],
    *,
    level: float = 0.95,
    method: str | None = None,
    runs: int = 10_000,
    seed: int = 0,
    fp_cost: float | None = None,
    fn_cost: float | None = None,
) -> Comparison:
    """Check each classifier against chance, and say which verdicts hold for the group.

    >>> result = compare({
    ...     "A": Confusion(tp=5, fp=165, fn=164, tn=6699),
    ...     "B": Confusion(tp=9, fp=161, fn=160, tn=6703),
    ... })
    >>> result.checks["B"].verdict, result.verdicts["B"]
    ('better', 'within')
    """
    if not classifiers:
        raise InputError("limit.no_classifiers", "classifiers")
    checks = {
        str(name): check(
            each, level=level, method=method, runs=runs, seed=seed, fp_cost=fp_cost, fn_cost=fn_cost
        )
        for name, each in classifiers.items()
    }
    first_name, first = next(iter(checks.items()))
    for name, each in checks.items():
        if _reference(each.confusion) != _reference(first.confusion):
            raise InputError("limit.other_reference", "classifiers", name=name, first=first_name)
    better = holm({name: each.p_value for name, each in checks.items()})
    worse = holm({name: each.p_worse for name, each in checks.items()})
    sizes, labels = first.confusion.counts, first.chance.labels
    rates = tuple(size / first.confusion.cases for size in sizes)
    return Comparison(
        checks=checks,
        holm={name: better.get(name) for name in checks},
        verdicts={
            name: decide(better[name], worse[name], level)[0] if name in better else each.verdict
            for name, each in checks.items()
        },
        chance=guesser(
            sizes, labels, "informed", rates, None, method, runs, seed, level, not labels
        ),
    )


def holm(p_values: Mapping[str, float | None]) -> dict[str, float]:
    """Holm's step-down adjustment of the p-values that exist."""
    ordered = sorted((p, name) for name, p in p_values.items() if p is not None)
    adjusted, highest = {}, 0.0
    for place, (p, name) in enumerate(ordered):
        highest = max(highest, tidy(p * (len(ordered) - place)))
        adjusted[name] = min(highest, 1.0)
    return adjusted


def _reference(confusion: Confusion | Matrix) -> object:
    if isinstance(confusion, Confusion):
        return confusion.counts
    return {pair for pair in zip(confusion.labels, confusion.counts, strict=True) if pair[1]}
