"""Every figure and test of several classifiers, side by side and folded away."""

from collections.abc import Iterator

from htpy import Node, div

from beatchance._analyses.check import Check
from beatchance._analyses.check_scores import ScoreCheck
from beatchance._analyses.compare import Comparison
from beatchance._data.confusion import CELLS, Confusion
from beatchance._stats.verdict import tail
from beatchance._views import bands, strips
from beatchance._views.chart import Caption, Chart
from beatchance._views.controls import select_field
from beatchance._views.names import Names
from beatchance._views.parts import (
    data_table,
    fold,
    metric_hooks,
    name_positive,
    note,
    with_small,
    write_figure,
    write_metric,
)
from beatchance._views.sections import in_use, method, metrics
from beatchance._views.shapes import tag
from beatchance._views.view import Section, Setting
from beatchance.wording import Words

_MOST_STACKED = 3
"""On a phone, a table of more classifiers than this scrolls sideways."""


def _judged(result: Comparison) -> dict[str, Check | ScoreCheck]:
    """What each verdict is about: the scores if there are any, and otherwise the counts."""
    return {**result.checks, **result.score_checks}


def _metric_chart(words: Words, result: Comparison, metric: str, names: Names) -> Chart:
    estimates = {
        name: metrics.estimate_of(check, check.chance, metric)
        for name, check in result.checks.items()
    }
    lows = (span[0] for each in estimates.values() for span in (each.interval, each.band) if span)
    axis = bands.whole_axis(metric, *lows)
    panels = [
        strips.strip(
            Caption(
                names[name],
                write_metric(words, metric, estimate.value),
                bands.in_brackets(words, metric, estimate.interval),
            ),
            metrics.against_chance(words, check, check.chance, metric),
            axis,
            estimate,
            ends=bands.write_ends(words, axis),
            label=words("check.luck"),
        )
        for (name, estimate), check in zip(estimates.items(), result.checks.values(), strict=True)
    ]
    return Chart("comparison", panels, "strips tabled", Caption(words(f"metric.{metric}")))


def _figure(words: Words, judged: Check | ScoreCheck, metric: str) -> Node:
    if metric not in judged.metrics:
        return "–"
    value, interval = judged.metrics[metric], bands.ends(judged.intervals.get(metric))
    written = tag("span", write_figure(words, metric, value), metric_hooks(metric, value))
    return with_small(
        written, f"({bands.write_interval(words, metric, interval)})" if interval else ""
    )


def _rows(words: Words, result: Comparison) -> Iterator[list[Node]]:
    checks, judged = result.checks.values(), _judged(result).values()
    counts = [each.confusion for each in checks if isinstance(each.confusion, Confusion)]
    for cell in CELLS if counts else ():
        yield [words(f"outcome.{cell}"), *(words.count(getattr(each, cell)) for each in counts)]
    unanswered = [each.unanswered.total if each.unanswered else 0 for each in checks]
    if any(unanswered):
        yield [words("comparison.unanswered"), *map(words.count, unanswered)]
    for metric in dict.fromkeys(name for each in judged for name in each.metrics):
        yield [words(f"metric.{metric}"), *(_figure(words, each, metric) for each in judged)]
    for side in ("positive", "negative") if counts else ():
        ratios = (in_use.write_ratio(words, each, side) or "–" for each in checks)
        yield [words(f"comparison.ratio_{side}"), *ratios]


def _verdicts(words: Words, result: Comparison, names: Names) -> Node:
    def cell(hook: str, verdict: str, p_value: float | None) -> Node:
        written = tag("span", words(f"comparison.short_{verdict}"), {hook: verdict})
        return with_small(written, "" if p_value is None else words.p_value(p_value))

    def row(name: str, alone: Check | ScoreCheck) -> list[Node]:
        verdict, majority = result.verdicts[name], result.checks[name].majority
        return [
            names[name],
            cell(
                "data-verdict",
                alone.verdict,
                alone.p_worse if alone.verdict == "worse" else alone.p_value,
            ),
            cell("data-holm", verdict, None if alone.verdict == "worse" else result.holm[name]),
            cell(
                "data-majority",
                majority.verdict,
                None if majority.verdict == "worse" else majority.p_value,
            ),
        ]

    head = [words(f"comparison.{name}") for name in ("classifier", "alone", "together", "nothing")]
    rows = (row(*each) for each in _judged(result).items())
    return data_table(words("comparison.luck_question"), head, rows, stacked=True)


def _methods(words: Words, result: Comparison, names: Names) -> Node:
    first, judged = result.checks[result.baseline], _judged(result).values()
    tests = dict.fromkeys(method.name_of_test(words, each) for each in judged)
    intervals = {name: interval for each in judged for name, interval in each.intervals.items()}
    return (
        _verdicts(words, result, names),
        note(*tests, words("method.compared", alpha=words.number(tail(first.level)))),
        note(method.skipped(words, first), method.interval_methods(words, intervals, first.level)),
        method.made_by(words, first.chance),
    )


def section(setting: Setting, result: Comparison, names: Names) -> Section:
    words, first = setting.words, result.checks[result.baseline]
    choices = {name: words(f"metric.{name}") for name in first.metrics}
    metric = setting.metric if setting.metric in choices else "accuracy"
    chart = _metric_chart(words, result, metric, names)
    head = [words("check.metric"), *names.values()]
    few = len(names) <= _MOST_STACKED
    table = data_table(words("check.all"), head, _rows(words, result), stacked=few)
    figures: Node = [
        table if few else div(".side-by-side")[table],
        note(
            name_positive(words, result.positive),
            words("comparison.intervals", level=words.percent(first.level)),
        ),
        setting.live and select_field("metric", words("guessing.drawn_metric"), choices, metric),
        chart,
    ]
    body: Node = [
        fold("all-metrics", words("check.all"), figures, unfolded=metric != "accuracy"),
        fold("workings", words("method.title"), _methods(words, result, names)),
    ]
    return Section(words("comparison.details"), body, [chart])
