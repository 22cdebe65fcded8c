"""What a paper says of one classifier or several, covering the results that STARD asks for."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from beatchance._analyses.check import Check
from beatchance._analyses.requirements import Requirement
from beatchance._data.confusion import CELLS, Confusion
from beatchance._stats.costs import Costs
from beatchance._views import bands
from beatchance._views.export import conditions
from beatchance._views.export.findings import Finding, interval_methods, own_tail
from beatchance.wording import Words

if TYPE_CHECKING:
    from beatchance._analyses.check_scores import ScoreCheck
    from beatchance._analyses.in_use import InUse
    from beatchance._analyses.pairs import Pair

_REPORTED = (
    *("auc", "average_precision", "recall", "specificity", "precision", "npv", "accuracy"),
    *("f1", "macro_recall", "macro_precision", "macro_f1", "mcc"),
)
_COMPARED = ("auc", "recall", "specificity", "precision", "macro_recall", "macro_f1", "mcc")


def about_classifiers(
    words: Words, found: Sequence[Finding], pairs: Sequence["Pair"]
) -> Iterator[str]:
    first = found[0].counted
    yield conditions.reference(words, first)
    if first.skipped_rows:
        yield words("methods.skipped", n=first.skipped_rows)
    for each in found:
        yield from _results(words, each, _COMPARED if len(found) > 1 else _REPORTED)
    yield from (_pair(words, pair) for pair in pairs)
    yield interval_methods(words, found)
    yield from conditions.of_the_test(words, found)
    if len(found) > 1:
        yield words("methods.holm")
    yield conditions.of_the_pairs(words, pairs)
    if first.in_use:
        yield words("methods.in_use_assumes")


def _results(words: Words, found: Finding, reported: Sequence[str]) -> Iterator[str]:
    check, scored, alone = found.counted, found.scored, not found.name
    yield from _counts(words, found)
    estimates = _estimates(words, found.overall, reported)
    yield words("methods.estimates", level=words.percent(check.level), estimates=estimates)
    if alone and (ratios := check.likelihood_ratios):
        written = {
            k: words("methods.estimate", **conditions.ratio(words, v)) for k, v in ratios.items()
        }
        yield words("methods.ratios", **written)
    subject = words("methods.performance" if scored is None else "methods.ranking")
    yield _verdict(words, subject, found.verdict, found.p_value)
    if scored is not None:
        yield _verdict(words, words("methods.at_threshold"), check.verdict, own_tail(check))
    majority = {"accuracy": words.percent(check.majority.accuracy)}
    p_value = words.p_value(check.majority.p_value)
    yield words(f"methods.majority_{check.majority.verdict}", p=p_value, **majority)
    yield from (_requirement(words, each) for each in found.overall.requirements)
    if scored is not None:
        yield from _recall_threshold(words, scored)
    if in_use := check.in_use:
        shown = _estimates(words, in_use, ("precision", "npv"))
        prevalence = words("number.percent", value=words.number(100 * in_use.prevalence))
        yield words("methods.in_use", prevalence=prevalence, estimates=shown)
    if in_use and in_use.costs:
        yield _costs(words, in_use.costs, in_use.cases)
    elif check.costs:
        yield _costs(words, check.costs, check.confusion.cases)


def _counts(words: Words, found: Finding) -> Iterator[str]:
    confusion, missing = found.counted.confusion, found.counted.unanswered
    who = words("methods.named_one", name=found.name) if found.name else words("methods.the_one")
    if not isinstance(confusion, Confusion):
        yield words("methods.counts_k", who=who, right=confusion.hits, cases=confusion.cases)
    else:
        cells = words.join(words(f"methods.{cell}", n=getattr(confusion, cell)) for cell in CELLS)
        if found.scored is None:
            yield words("methods.counts", who=who, cells=cells)
        else:
            threshold = words.number(found.scored.threshold)
            yield words("methods.counts_at", who=who, cells=cells, threshold=threshold)
    if not missing:
        return
    metric = "recall" if "recall" in missing.ranges else "accuracy"
    ends = missing.ranges[metric]
    yield words(
        "methods.unanswered_k" if missing.positives is None else "methods.unanswered",
        n=missing.total,
        positives=missing.positives,
        negatives=missing.negatives,
        name=words(f"running.{metric}"),
        span=bands.write_span(words, metric, ends.low, ends.high, "between"),
    )


def _estimates(words: Words, result: "Check | ScoreCheck | InUse", names: Iterable[str]) -> str:
    def written(name: str) -> str:
        ends = result.intervals.get(name)
        low, high = (ends.low, ends.high) if ends else (None, None)
        return conditions.estimate(words, name, result.metrics[name], low, high)

    return "; ".join(written(name) for name in names if name in result.metrics)


def _verdict(words: Words, subject: str, verdict: str, p_value: float | None) -> str:
    shown = "" if p_value is None else f" ({words.p_value(p_value)})"
    return words(f"methods.{verdict}", subject=subject, p=shown)


def _requirement(words: Words, judged: Requirement) -> str:
    details = []
    if judged.target is not None:
        details.append(
            conditions.estimate(words, judged.metric, judged.value, judged.low, judged.high)
        )
    if judged.prevalence:
        details.append(words("methods.target_in_use"))
    if judged.worst_case:
        details.append(words("methods.target_worst_case"))
    sentence = words(
        f"methods.target_{judged.outcome}",
        target=conditions.target(words, judged.metric, judged.target),
        details=f": {', '.join(details)}" if details else "",
    )
    more = [words("methods.target_more", n=judged.more_cases)] if judged.more_cases else []
    return " ".join([sentence, *more])


def _recall_threshold(words: Words, scored: "ScoreCheck") -> Iterator[str]:
    found = scored.recall_threshold
    if found and found.threshold is not None and found.work_saved is not None:
        yield words(
            "methods.recall_threshold",
            target=conditions.target(words, "recall", found.target),
            threshold=words.number(found.threshold),
            saved=words.percent(found.work_saved),
        )


def _costs(words: Words, costs: Costs, cases: int) -> str:
    names = ("fp_cost", "fn_cost", "classifier", "flag_nothing", "flag_everything")
    amounts = {name: words.number(getattr(costs, name)) for name in names}
    totals = words(
        "methods.costs", cases=cases, prevalence=words.percent(costs.prevalence), **amounts
    )
    if not costs.pays:
        return f"{totals} {words('methods.never_pays')}"
    ends = {"low": words.percent(costs.pays.low, 2), "high": words.percent(costs.pays.high, 2)}
    return f"{totals} {words('methods.pays', **ends)}"


def _pair(words: Words, pair: "Pair") -> str:
    def written(metric: str) -> str:
        change = pair.differences[metric]
        ends = {"value": change.value, "low": change.low, "high": change.high}
        return words(
            "methods.difference_points" if conditions.is_share(metric) else "methods.difference",
            name=words(f"running.{metric}"),
            p=words.p_value(change.p_value),
            **{end: conditions.figure(words, metric, value) for end, value in ends.items()},
        )

    differences = "; ".join(map(written, conditions.leading_differences(pair)))
    return words("methods.pair", a=pair.a, b=pair.b, cases=pair.cases, differences=differences)
