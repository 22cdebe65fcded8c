"""The data and the conditions of a result, in a journal's register, for its table and paragraph."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from beatchance import metrics
from beatchance._analyses.check import Check
from beatchance._data.confusion import Confusion
from beatchance._stats.verdict import tail
from beatchance._views.export.findings import Finding
from beatchance._views.parts import write_metric
from beatchance.wording import Words

if TYPE_CHECKING:
    from beatchance._analyses.pairs import Difference, Pair
    from beatchance._stats.intervals import Estimate

_LEADING = ("auc", "recall", "specificity", "precision", "mcc", "cost")


def reference(words: Words, check: Check) -> str:
    """Every case that has a reference, answered or not."""
    given = check.summary
    sizes = [sum(pair) for pair in zip(given.counts, given.unanswered, strict=True)]
    if not isinstance(given, Confusion):
        return words("methods.reference_k", cases=sum(sizes), k=len(sizes))
    facts = {"cases": sum(sizes), "n": sizes[0], "share": words.percent(sizes[0] / sum(sizes))}
    named = [words("methods.positive", label=check.positive)] if check.positive else []
    return " ".join([words("methods.reference", **facts), *named])


def of_the_test(words: Words, found: Sequence[Finding]) -> Iterator[str]:
    """How chance was tested, and everything that was allowed for."""
    first, alpha = found[0].counted, words.number(tail(found[0].counted.level))
    scored = [each.scored for each in found if each.scored is not None]
    for method, one in {each.method: each for each in scored}.items():
        how = words(f"rank_test.{method}", runs=one.runs, seed=str(one.seed))
        yield words("methods.rank_test", method=how, alpha=alpha)
    for method in dict.fromkeys(each.counted.method for each in found):
        family = "two" if len(first.confusion.counts) == 2 else "many"
        how = words(f"test.{family}_{method}", runs=first.chance.runs, seed=str(first.chance.seed))
        yield words("methods.test", method=how, alpha=alpha)
    if any(each.counted.searched for each in found):
        yield words("methods.searched")
    if first.tried > 1:
        yield words("methods.tried", tried=first.tried)
    if groups := [each.counted.groups for each in found if each.counted.groups]:
        effective = round(min(each.effective_cases for each in groups))
        yield words("methods.groups", groups=groups[0].count, effective=effective)
    if missing := next(filter(None, (each.counted.unanswered for each in found)), None):
        yield words(f"methods.unanswered_{missing.policy or 'apart'}")


def of_the_pairs(words: Words, pairs: Sequence["Pair"]) -> str:
    if not pairs:
        return ""
    shown = [each for pair in pairs for each in leading_differences(pair).values()]
    methods = words.join(dict.fromkeys(words(f"pair_test.{each.method}") for each in shown))
    return words(f"methods.{'paired' if pairs[0].paired else 'unpaired'}", methods=methods)


def is_share(metric: str) -> bool:
    return metric != "cost" and metrics.unit(metric) == "share"


def figure(words: Words, metric: str, value: float) -> str:
    """A value or a difference with no unit: shares are in hundredths."""
    if is_share(metric):
        return words.percent_figure(value)
    return words.decimal(value, 1 if metric == "cost" else 3)


def target(words: Words, metric: str, value: float | None) -> str:
    if value is None:
        return words("methods.target_better")
    shown = words.number(value)
    if is_share(metric):
        shown = words("number.percent", value=words.number(100 * value))
    sign = "≥" if metrics.higher_is_better(metric) else "≤"
    return f"{words(f'running.{metric}')} {sign} {shown}"


def estimate(
    words: Words, metric: str, value: float | None, low: float | None, high: float | None
) -> str:
    """`recall 60% (23.1% to 88.2%)`."""
    name, shown = words(f"running.{metric}"), write_metric(words, metric, value)
    if value is None or low is None or high is None:
        return words("methods.named", name=name, value=shown)
    ends = {"low": write_metric(words, metric, low), "high": write_metric(words, metric, high)}
    return words("methods.named", name=name, value=words("methods.estimate", value=shown, **ends))


def ratio(words: Words, estimate: "Estimate") -> dict[str, str]:
    """A likelihood ratio as its `value`, `low` and `high`. With nothing under its line it has no
    value, and its interval no upper end."""
    figures = {"value": estimate.value, "low": estimate.low, "high": estimate.high}
    absent = {"value": words("metric.undefined"), "low": "0", "high": "∞"}
    return {k: absent[k] if each is None else _ratio(words, each) for k, each in figures.items()}


def _ratio(words: Words, value: float) -> str:
    return words.number(value, 2) if value < 0.1 else words.decimal(value, 1 if value >= 10 else 2)


def leading_differences(pair: "Pair") -> dict[str, "Difference"]:
    """Those that a paper reports. With many categories, all of them."""
    names = [name for name in _LEADING if name in pair.differences]
    return (
        {name: pair.differences[name] for name in names} if "recall" in names else pair.differences
    )
