"""Several classifiers on one set: one table and one chart against chance and the majority rule."""

from htpy import Node, h2, p, section, small, span

from beatchance._analyses.check import Check
from beatchance._analyses.compare import Comparison
from beatchance._views import bands, cards, charts
from beatchance._views.axis import Axis
from beatchance._views.controls import select_field
from beatchance._views.parts import data_table, metric_value, unit_of, write_metric
from beatchance._views.view import Section, Setting, View, card
from beatchance.wording import Words, quoted


def _verdict(words: Words, verdict: str, p_value: float | None, hook: str) -> Node:
    return (
        span({hook: verdict})[words(f"comparison.{verdict}")],
        p_value is not None and small[words.p_value(p_value)],
    )


def _row(words: Words, result: Comparison, name: str, check: Check) -> list[Node]:
    majority = small[words(f"comparison.majority_{check.majority.verdict}")]
    return [
        (
            name,
            small[words("metric.mcc"), " ", metric_value(words, "mcc", check.metrics["mcc"])],
        ),
        (metric_value(words, "accuracy", check.metrics["accuracy"]), majority),
        _verdict(words, check.verdict, check.p_value, "data-verdict"),
        _verdict(words, result.verdicts[name], result.holm[name], "data-holm"),
    ]


def _chart(setting: Setting, result: Comparison, majority: float) -> Node:
    words, chance = setting.words, result.chance
    names = {
        name: words(f"metric.{name}") for name in chance.bands if name != bands.counted(chance)
    }
    metric = setting.metric if setting.metric in names else "accuracy"
    band = chance.bands[metric]
    luck = None if band.low is None or band.high is None else (band.low, band.high)
    values = {name: check.metrics[metric] for name, check in result.checks.items()}
    items = [
        charts.Row(f"{quoted(name)}: {write_metric(words, metric, value)}", value)
        for name, value in values.items()
    ]
    rule = None
    if metric == "accuracy":
        rule = charts.Mark(majority, words("comparison.rule", accuracy=words.percent(majority)))
    reach = [value for value in values.values() if value is not None]
    reach += [*(luck or ()), *([majority] if rule else [])]
    label = words(
        "bands.label",
        level=words.percent(chance.level),
        span=bands.write_band(words, chance, metric),
    )
    return section[
        h2[words("chart.comparison")],
        setting.live and select_field("metric", words("luck.drawn_metric"), names, metric),
        charts.rows(
            words,
            "comparison",
            summary=f"{names[metric]}. {'; '.join(item.label for item in items)}. {label}.",
            axis=Axis.around(reach or (0, 1), names[metric], unit_of(metric)),
            items=items,
            band=luck,
            band_label=label,
            rule=rule,
        ),
        p(".note")[bands.made_by(words, chance), " ", words("comparison.own_verdict")],
    ]


def _costs(words: Words, result: Comparison) -> Node:
    priced = {name: check.costs for name, check in result.checks.items() if check.costs}
    if not priced:
        return None
    totals = [(name, costs.classifier) for name, costs in priced.items()]
    costs, *_ = priced.values()
    totals += [(words(f"costs.{key}"), getattr(costs, key)) for key in cards.COST_OPTIONS[1:]]
    rows = ([name, words.number(total, 9)] for name, total in sorted(totals, key=lambda t: t[1]))
    head = [words("costs.option"), words("costs.total")]
    return section[h2[words("comparison.costs")], data_table(words("costs.total"), head, rows)]


def view(setting: Setting, result: Comparison) -> View:
    words, checks = setting.words, result.checks
    alone = [name for name, check in checks.items() if check.verdict == "better"]
    held = [name for name in alone if result.verdicts[name] == "better"]
    lost = [name for name in alone if name not in held]
    majority = next(iter(checks.values())).majority.accuracy
    ahead = sum(check.majority.verdict == "better" for check in checks.values())
    headline = words("comparison.headline", n=len(held), total=len(checks))
    summary = " ".join(
        words(f"comparison.{key}", n=len(names), names=words.join(names), total=len(checks))
        for key, names in (("held", held), ("lost", lost))
        if names
    )
    body = [
        summary and p[summary],
        p[words("comparison.ahead", n=ahead, accuracy=words.percent(majority))],
        p(".note")[words("comparison.why")],
    ]
    head = [
        words("comparison.classifier"),
        words("metric.accuracy"),
        words("comparison.alone"),
        words("comparison.together"),
    ]
    rows = (_row(words, result, *each) for each in checks.items())
    return View.of(
        headline,
        summary,
        card(words("comparison.question"), headline, body, "better" if held else "within"),
        chance=Section(
            "",
            [
                data_table(words("comparison.question"), head, rows, stacked=True),
                _chart(setting, result, majority),
                _costs(words, result),
            ],
        ),
    )
