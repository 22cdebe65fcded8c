"""A paragraph for a paper or an email: what was done, what came out, and how to cite it."""

from beatchance._analyses.chance import Chance
from beatchance._analyses.check import Check
from beatchance._analyses.result import Result
from beatchance._data.confusion import Confusion
from beatchance._stats.verdict import tail
from beatchance._views import bands
from beatchance._views import chance as luck
from beatchance._views.parts import write_metric
from beatchance._views.view import Setting
from beatchance.version import __version__
from beatchance.wording import Words


def _outcome(words: Words, verdict: str, p_value: float | None, p_worse: float | None) -> str:
    shown = p_worse if verdict == "worse" else p_value
    return words(f"methods.{verdict}", p="" if shown is None else words.p_value(shown))


def _test(words: Words, check: Check) -> str:
    return words(
        f"methods.test_{check.method}",
        alpha=words.number(tail(check.level)),
        runs=check.chance.runs,
        seed=str(check.chance.seed),
    )


def _check(words: Words, check: Check) -> list[str]:
    confusion = check.confusion
    values = {name: write_metric(words, name, check.metrics[name]) for name in ("accuracy", "mcc")}
    if isinstance(confusion, Confusion):
        cells = {cell: getattr(confusion, cell) for cell in ("tp", "fp", "fn", "tn", "positives")}
        opening = words("methods.set", cases=confusion.cases, **cells, **values)
    else:
        opening = words("methods.set_k", cases=confusion.cases, k=len(confusion.labels), **values)
    majority = words(
        f"methods.majority_{check.majority.verdict}",
        accuracy=words.percent(check.majority.accuracy),
        p=words.p_value(check.majority.p_value),
    )
    skipped = [words("methods.skipped", n=check.skipped_rows)] * bool(check.skipped_rows)
    outcome = _outcome(words, check.verdict, check.p_value, check.p_worse)
    return [opening, *skipped, _test(words, check), outcome, majority]


def _bands(words: Words, chance: Chance) -> str:
    spans = {name: bands.write_band(words, chance, name) for name in ("accuracy", "mcc")}
    scores = words("methods.bands", guesser=luck.guesser(words, chance), **spans)
    return f"{bands.made_by(words, chance)} {scores}"


def _sentences(setting: Setting, result: Result) -> list[str]:
    words = setting.words
    if isinstance(result, Chance):
        opening = words(
            "methods.reference_k" if result.counts else "methods.reference",
            cases=result.cases,
            positives=result.positives,
            k=len(result.counts or ()),
        )
        return [opening, *(_bands(words, chance) for chance in setting.backdrop or (result,))]
    against = [_bands(words, chance) for chance in setting.backdrop]
    if isinstance(result, Check):
        return [*_check(words, result), *against]
    return [*_about_rarer_results(words, result), *against]


def _about_rarer_results(words: Words, result: Result) -> list[str]:
    from beatchance._analyses.check_scores import ScoreCheck
    from beatchance._analyses.claim import Claim
    from beatchance._analyses.compare import Comparison
    from beatchance._analyses.plan import Plan
    from beatchance._views import check_scores as scores
    from beatchance._views import claim, plan

    if isinstance(result, ScoreCheck):
        auc = write_metric(words, "auc", result.metrics["auc"])
        return [
            words("methods.ranks", auc=auc, alpha=words.number(tail(result.level))),
            scores.rank_method(words, result),
            _outcome(words, result.verdict, result.p_value, result.p_worse),
            words("methods.threshold", threshold=words.exactly(result.threshold)),
            *_check(words, result.at_threshold),
        ]
    if isinstance(result, Comparison):
        first, *_ = result.checks.values()
        each = [
            f"{name}: {words(f'methods.holm_{result.verdicts[name]}')}"
            + ("" if p_value is None else f" ({words.p_value(p_value)})")
            for name, p_value in result.holm.items()
        ]
        return [
            words("methods.compared", total=len(each), cases=first.confusion.cases),
            _test(words, first),
            words("methods.holm", results="; ".join(each)),
            _bands(words, result.chance),
        ]
    if isinstance(result, Claim):
        spans = (
            f"{words(f'metric.{name}').lower() if name != 'mcc' else 'MCC'} "
            + bands.write_span(words, name, fit.low, fit.high)
            for name, fit in result.ranges.items()
        )
        facts = {"cases": result.cases, "positives": result.positives, "spans": "; ".join(spans)}
        key = "methods.claim" if result.possible else "methods.claim_impossible"
        return [
            words(key, accuracy=claim.claimed(words, result), **facts),
            words("luck.majority", accuracy=words.percent(result.majority_accuracy)),
        ]
    if isinstance(result, Plan):
        alpha = words.number(tail(result.level))
        return [words("methods.plan", alpha=alpha, **plan.facts(words, result))]
    raise TypeError(result)


def paragraph(setting: Setting, result: Result) -> str:
    words = setting.words
    credit = words("methods.credit", version=__version__, citation=words("method.citation"))
    return " ".join([*_sentences(setting, result), credit])
