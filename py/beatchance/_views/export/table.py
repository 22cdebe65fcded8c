"""The table that a paper reports: a row for each classifier, its counts and every interval."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from beatchance._analyses.check import Check
from beatchance._data.confusion import CELLS, Confusion, Matrix
from beatchance._questions.answer import Answer
from beatchance._views.export import conditions
from beatchance._views.export.findings import Finding, findings, interval_methods, own_tail
from beatchance._views.export.table_formats import Panel, ResultsTable
from beatchance.wording import Words

Cells = dict[str, str]
"""One row's texts, under their columns' headings."""

_ESTIMATES_IN_A_PANEL = 3
_FIRST = ("recall", "specificity", "precision", "npv")
_MOST_CATEGORIES = 30


def results_table(words: Words, answer: Answer) -> ResultsTable | None:
    if not (found := findings(answer.result)):
        return None
    first, name = found[0].counted, words("table.classifier")
    pairs = getattr(answer.result, "pairs", ())
    names = [each.name or words("table.this_one") for each in found]

    def panels(rows: Sequence[Cells], most: int | None = None) -> Iterator[Panel]:
        return _panels(name, dict(zip(names, rows, strict=True)), most)

    estimates = [_estimates(words, each) for each in found]
    parts = [
        *panels([_counts(words, each) for each in found]),
        *(panels(estimates, _ESTIMATES_IN_A_PANEL) if found[1:] else _listed(words, *estimates)),
        *panels([_verdicts(words, each) for each in found], _ESTIMATES_IN_A_PANEL),
        *(panel for each in found for panel in _categories(words, each)),
        *_differences(words, pairs),
    ]
    caption = [
        conditions.reference(words, first),
        words("table.level", level=words.percent(first.level)),
    ]
    notes = [
        words("table.abbreviations") if isinstance(first.confusion, Confusion) else "",
        interval_methods(words, found),
        *conditions.of_the_test(words, found),
        words("methods.holm") if len(found) > 1 else "",
        conditions.of_the_pairs(words, pairs),
    ]
    return ResultsTable(" ".join(caption), parts, " ".join(filter(None, notes)))


def _panels(corner: str, rows: Mapping[str, Cells], most: int | None) -> Iterator[Panel]:
    columns = list(dict.fromkeys(column for cells in rows.values() for column in cells))
    for start in range(0, len(columns), most or len(columns)):
        head = columns[start : start + (most or len(columns))]
        body = [
            [name, *(cells.get(column, "–") for column in head)] for name, cells in rows.items()
        ]
        yield Panel([corner, *head], body)


def _listed(words: Words, estimates: Cells) -> Iterator[Panel]:
    """One classifier's estimates read better down the page than across several panels."""
    yield Panel([words("table.metric"), words("table.value")], list(estimates.items()))


def _counts(words: Words, found: Finding) -> Cells:
    confusion, missing = found.counted.confusion, found.counted.unanswered
    cells = {words("table.cases"): words.count(confusion.cases)}
    if isinstance(confusion, Matrix):
        unanswered = words.count(missing.total if missing else 0)
        right = words.count(confusion.hits)
        return cells | {words("table.right"): right, words("table.unanswered"): unanswered}
    if label := found.counted.positive:
        cells = {words("table.positive"): label, **cells}
    cells |= {words(f"table.{cell}"): words.count(getattr(confusion, cell)) for cell in CELLS}
    by_category = missing.counts if missing else (0, 0)
    return cells | {words("table.unanswered"): " / ".join(map(words.count, by_category))}


def _estimates(words: Words, found: Finding) -> Cells:
    result, check = found.overall, found.counted
    order = [*(name for name in _FIRST if name in result.metrics), *result.metrics]
    cells = {
        _heading(words, name): _metric(
            words, name, result.metrics[name], result.intervals.get(name)
        )
        for name in dict.fromkeys(order)
    }
    if (recall := check.metrics.get("recall")) is not None:
        ends = check.intervals["recall"]
        missed = (1 - recall, 1 - ends.high, 1 - ends.low)
        cells[words("table.missed")] = _estimate(words, *map(words.percent_figure, missed))
    for side, ratio in (check.likelihood_ratios or {}).items():
        cells[words(f"table.ratio_{side}")] = _estimate(words, **conditions.ratio(words, ratio))
    if (costs := check.costs) and costs.weighted_mcc is not None:
        heading = words("table.weighted_mcc", weight=words.number(costs.fn_cost / costs.fp_cost, 3))
        cells[heading] = _metric(words, "mcc", costs.weighted_mcc, costs.weighted_mcc_interval)
    return cells


def _verdicts(words: Words, found: Finding) -> Cells:
    def verdict(name: str, p_value: float | None) -> str:
        shown = "" if p_value is None else f" ({words.p_value(p_value)})"
        return words(f"table.{name}") + shown

    cells = {words("table.chance"): verdict(found.verdict, found.p_value)}
    if found.scored is not None:
        check = found.counted
        cells[words("table.threshold")] = words.number(found.scored.threshold)
        cells[words("table.chance_at_threshold")] = verdict(check.verdict, own_tail(check))
    return cells | {
        words("table.target", target=conditions.target(words, each.metric, each.target)): words(
            f"table.{each.outcome}"
        )
        for each in found.overall.requirements
    }


def _categories(words: Words, found: Finding) -> Iterator[Panel]:
    """With more than two categories, the full counts are the whole matrix."""
    check: Check = found.counted
    matrix = check.confusion
    if not isinstance(matrix, Matrix) or len(matrix.labels) > _MOST_CATEGORIES:
        return
    owner = f"{found.name}: " if found.name else ""
    counted = zip(matrix.labels, matrix.matrix, strict=True)
    rows = [[label, *map(words.count, row)] for label, row in counted]
    yield Panel([owner + words("table.axes"), *matrix.labels], rows)
    each_category = {
        label: {
            _heading(words, name): _metric(words, name, one.metrics[name], one.intervals.get(name))
            for name in ("recall", "precision", "f1")
        }
        for label, one in (check.categories or {}).items()
    }
    yield from _panels(owner + words("table.category"), each_category, None)


def _differences(words: Words, pairs: Sequence[Any]) -> Iterator[Panel]:
    rows = []
    for pair in pairs:
        for name, change in conditions.leading_differences(pair).items():
            written = (
                conditions.figure(words, name, each)
                for each in (change.value, change.low, change.high)
            )
            p_value = words.p_value(change.p_value)
            rows.append(
                [f"{pair.b} − {pair.a}", _heading(words, name), _estimate(words, *written), p_value]
            )
    if rows:
        head = [
            words("table.pair"),
            words("table.metric"),
            words("table.difference"),
            words("table.test"),
        ]
        yield Panel(head, rows)


def _heading(words: Words, metric: str) -> str:
    name = words(f"table.{metric}" if metric in ("cost", "npv") else f"metric.{metric}")
    return words("table.in_percent", name=name) if conditions.is_share(metric) else name


def _metric(words: Words, name: str, value: float | None, interval: Any) -> str:
    if value is None or interval is None:
        return words("metric.undefined")
    return _estimate(
        words, *(conditions.figure(words, name, v) for v in (value, interval.low, interval.high))
    )


def _estimate(words: Words, value: str, low: str, high: str) -> str:
    return words("table.estimate", value=value, low=low, high=high)
