"""Several classifiers on one set: who finds more, and who raises fewer false alarms."""

from beatchance._analyses.check import Check
from beatchance._analyses.compare import Comparison
from beatchance._views import bands, conditions, strips
from beatchance._views.chart import Caption, Chart, Panel
from beatchance._views.charts import Span
from beatchance._views.names import Names, classifier_names
from beatchance._views.parts import name_positive, sentences, write_metric, write_score
from beatchance._views.sections import compared, compared_figures, in_use, metrics, pairs, targets
from beatchance._views.view import Setting, View
from beatchance.wording import Words


def _assured(check: Check, metric: str) -> float:
    """A metric with any unanswered cases counted as wrong, so that silence wins nothing."""
    if check.unanswered and any(conditions.left_open(check)) and metric in check.unanswered.ranges:
        return check.unanswered.ranges[metric].low
    return check.metrics[metric] or 0


def _leaders(words: Words, result: Comparison, metric: str, names: Names) -> tuple[list[str], str]:
    """Those at the top in this test, and the clause that says so."""
    values = {name: _assured(check, metric) for name, check in result.checks.items()}
    top = [names[name] for name, value in values.items() if value == max(values.values())]
    if len(top) == len(values):
        return top, words(f"comparison.tied_{metric}")
    return top, words(f"comparison.top_{metric}", n=len(top), names=words.join(top))


def _headline(words: Words, result: Comparison, names: Names) -> str:
    if not result.pairs:
        return compared.beating_chance(words, result, names)
    if len(result.pairs) == 1:
        return pairs.verdict(words, result, result.pairs[0], names)
    (leaders, first), (others, second) = (
        _leaders(words, result, metric, names) for metric in pairs.deciding(result)
    )
    link = "and" if set(leaders) & set(others) else "but"
    both = words(f"headline.{link}", first=first, second=second)
    return words("comparison.in_this_test", findings=both)


def _summary(words: Words, result: Comparison, names: Names) -> str:
    shown = any(pairs.ahead(pair, name) for pair in result.pairs for name in pairs.deciding(result))
    level = len(result.pairs) > 1 and not shown
    unanswered = [
        conditions.unanswered(words, check, names[name]) for name, check in result.checks.items()
    ]
    return sentences(
        words("comparison.no_gap", baseline=names[result.pairs[0].a]) if level else "",
        compared.beating_chance(words, result, names) if result.pairs else "",
        *unanswered,
        conditions.allowances(words, *result.checks.values()),
        compared.cost_advice(words, result, names),
    )


def _brief(words: Words, interval: Span) -> str:
    """`(45–68)`, in percentage points; nothing if it would take too many digits to be true."""
    for digits in (0, 1):
        low, high = (round(100 * end, digits) for end in interval)
        if low < high and (low == 0, high == 100) == (interval[0] == 0, interval[1] == 1):
            return f"({words.decimal(low, digits)}–{words.decimal(high, digits)})"
    return ""


def _panel(words: Words, result: Comparison, name: str, check: Check) -> Panel:
    columns, said = [], []
    for metric in metrics.leading(check):
        estimate = metrics.estimate_of(check, check.chance, metric)
        value, interval = write_metric(words, metric, estimate.value), estimate.interval
        columns.append((sentences(value, _brief(words, interval) if interval else ""), estimate))
        said.append(
            sentences(words(f"metric.{metric}"), value, bands.in_brackets(words, metric, interval))
        )
    detail = ""
    if (scored := result.score_checks.get(name)) is not None:
        detail = words("comparison.at", threshold=write_score(words, scored.threshold))
    axis = bands.whole_axis("recall")
    open_range = metrics.with_unanswered(words, check, metrics.leading(check)[0])
    return strips.twin_strips(
        Caption(name, detail=detail, note=open_range), f"{'; '.join(said)}.", axis, columns
    )


def _picture(words: Words, result: Comparison) -> Chart:
    """Recall and precision of each, with their intervals, against luck."""
    first = next(iter(result.checks.values()))
    heading = strips.twin_heading(words, metrics.leading(first))
    panels = [_panel(words, result, *each) for each in result.checks.items()]
    scale = strips.twin_ends(bands.write_ends(words, bands.whole_axis("recall")))
    positive = name_positive(words, result.positive)
    key = words("comparison.key", level=words.percent(first.level))
    caption = Caption(words("comparison.title"), note=positive, key=key)
    return Chart("leading", [heading, *panels, scale], "strips twins", caption)


def view(setting: Setting, result: Comparison) -> View:
    words = setting.words
    names, has_positive = classifier_names(words, result.checks), not result.chance.counts
    meeting = targets.who_meets(words, result.requirements, names) if result.requirements else ""
    return View.of(
        sentences(meeting, _headline(words, result, names)),
        _summary(words, result, names),
        _picture(words, result),
        {},
        chance=compared.against_chance(words, result, names),
        majority=compared.against_majority(words, result, names),
        target=targets.section(setting, result.requirements, result.positive, names=names),
        in_use=in_use.compared(setting, result.checks, names) if has_positive else None,
        costs=compared.priced(setting, result, names) if has_positive else None,
        pairs=pairs.section(words, result, names),
        metrics=compared_figures.section(setting, result, names),
    )
