"""Is one better than the other? Each classifier is set against the baseline, on the same cases."""

from htpy import Node, h3

from beatchance._analyses.compare import Comparison
from beatchance._analyses.pairs import Difference, Pair
from beatchance._stats.verdict import tail
from beatchance._views import strips
from beatchance._views.axis import Axis
from beatchance._views.chart import Caption, Chart, Panel
from beatchance._views.names import Names
from beatchance._views.parts import data_table, finding, fold, note, sentences, unit_of
from beatchance._views.sections import method
from beatchance._views.view import Section
from beatchance.wording import Words


def deciding(result: Comparison) -> tuple[str, str]:
    """The two metrics on which classifiers are compared."""
    return ("accuracy", "macro_recall") if result.chance.counts else ("recall", "specificity")


def ahead(pair: Pair, metric: str) -> str | None:
    """The classifier that is shown to be better on this metric."""
    difference = pair.differences.get(metric)
    return {"better": pair.b, "worse": pair.a}.get(difference.verdict) if difference else None


def verdict(words: Words, result: Comparison, pair: Pair, names: Names) -> str:
    """Who finds more and who raises fewer false alarms, as far as these cases show."""
    metrics = deciding(result)
    first, second = (ahead(pair, metric) for metric in metrics)
    does = [words(f"pairs.does_{metric}") for metric in metrics]
    if first and second:
        form = "both" if first == second else "split"
        other = names[pair.a if first == pair.b else pair.b]
        return words(f"pairs.{form}", name=names[first], other=other, first=does[0], second=does[1])
    if leader := first or second:
        shown, open_ = does if first else does[::-1]
        other = names[pair.a if leader == pair.b else pair.b]
        return words("pairs.one", name=names[leader], other=other, first=shown, second=open_)
    return words("pairs.neither", a=names[pair.a], b=names[pair.b], first=does[0], second=does[1])


def _write(words: Words, metric: str, value: float | None) -> str:
    """A difference with its sign; between shares, in percentage points."""
    if value is None:
        return words("metric.undefined")
    if metric == "cost":
        written = words.number(value, 4)
    elif unit_of(metric) == "percent":
        written = words.decimal(100 * value, 2 if 0 < abs(value) < 0.001 else 1)
    else:
        written = words.decimal(value, 3)
    return f"+{written}" if value > 0 else written


def _write_interval(words: Words, metric: str, difference: Difference) -> str:
    low, high = (_write(words, metric, end) for end in (difference.low, difference.high))
    return words("bands.span", low=low, high=high)


def _evidence(words: Words, result: Comparison, pair: Pair, names: Names) -> str:
    said = []
    for metric in deciding(result):
        if pair.only_a and pair.only_b and metric in pair.only_a:
            (fewer, behind), (more, in_front) = sorted(
                [(pair.only_a[metric], names[pair.a]), (pair.only_b[metric], names[pair.b])]
            )
            said.append(
                words(f"pairs.only_{metric}", name=in_front, other=behind, n=more, fewer=fewer)
            )
    if "auc" in pair.differences:
        leader = ahead(pair, "auc")
        said.append(words("pairs.auc", name=names[leader]) if leader else words("pairs.auc_level"))
    if "cost" in pair.differences:
        leader = ahead(pair, "cost")
        said.append(
            words("pairs.cost", name=names[leader]) if leader else words("pairs.cost_level")
        )
    if pair.left_out:
        said.append(words("pairs.left_out", n=pair.left_out))
    return sentences(*said)


def _chart(words: Words, result: Comparison, names: Names) -> Chart:
    metrics = deciding(result)
    shown = [
        each for pair in result.pairs for name in metrics if (each := pair.differences.get(name))
    ]
    reach = max([0.001, *(abs(end) for each in shown for end in (each.low, each.high))])
    axis = Axis(-reach, reach, "", "percent")

    def column(metric: str, difference: Difference | None) -> tuple[str, strips.Estimate]:
        if difference is None:
            return words("metric.undefined"), strips.Estimate(rule=0)
        kind = "plain" if difference.verdict == "within" else "own"
        interval = difference.low, difference.high
        label = words("pairs.points", points=_write(words, metric, difference.value))
        return label, strips.Estimate(difference.value, interval, kind=kind, rule=0)

    def panel(pair: Pair) -> Panel:
        columns = [column(metric, pair.differences.get(metric)) for metric in metrics]
        said = "; ".join(
            f"{words(f'metric.{metric}')}: {label}"
            for metric, (label, _) in zip(metrics, columns, strict=True)
        )
        return strips.twin_strips(Caption(names[pair.b]), f"{said}.", axis, columns)

    caption = Caption(
        words("pairs.title", baseline=names[result.pairs[0].a]), key=words("pairs.key")
    )
    panels = [strips.twin_heading(words, metrics), *map(panel, result.pairs)]
    return Chart("pairs", panels, "strips twins tabled", caption)


def _table(words: Words, pair: Pair, level: float, names: Names) -> Node:
    title = f"{names[pair.b]} − {names[pair.a]}"
    head = [
        words("check.metric"),
        words("pairs.difference"),
        words("check.interval", level=words.percent(level)),
        "p",
    ]
    rows = (
        [
            words(f"metric.{metric}"),
            _write(words, metric, difference.value),
            _write_interval(words, metric, difference),
            words.p_value(difference.p_value),
        ]
        for metric, difference in pair.differences.items()
    )
    return h3[title], data_table(title, head, rows, stacked=True)


def _unpaired(words: Words, result: Comparison) -> str:
    typed = [pair for pair in result.pairs if not pair.paired]
    could_tell = any(
        each.verdict == "within"
        and each.p_least is not None
        and each.p_least <= 2 * tail(result.chance.level)
        for pair in typed
        for each in pair.differences.values()
    )
    return sentences(
        words("pairs.unpaired") if typed else "",
        words("pairs.rows_could_tell") if could_tell else "",
    )


def section(words: Words, result: Comparison, names: Names) -> Section | None:
    if not any(pair.differences for pair in result.pairs):
        return None
    chart = _chart(words, result, names)
    findings = [
        (
            finding(verdict(words, result, pair, names), hooks={"data-winner": pair.winner or ""}),
            note(_evidence(words, result, pair, names)),
        )
        for pair in result.pairs
    ]
    tables = [_table(words, pair, result.chance.level, names) for pair in result.pairs]
    used = {name: each.method for pair in result.pairs for name, each in pair.differences.items()}
    tests = method.by_method(words, "difference", used)
    body: Node = [
        findings,
        chart,
        note(_unpaired(words, result)),
        fold(
            "differences", words("pairs.all"), [tables, note(words("method.pairs", methods=tests))]
        ),
    ]
    question = words("pairs.question", n=len(result.pairs), baseline=names[result.pairs[0].a])
    return Section(question, body, [chart])
