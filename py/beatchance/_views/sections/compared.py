"""The questions that every classifier faces, answered for several at once."""

from collections.abc import Mapping

from htpy import Node, h3, span

from beatchance._analyses.check import Check
from beatchance._analyses.compare import Comparison
from beatchance._views import bands, strips
from beatchance._views.chart import Caption, Chart, Panel
from beatchance._views.controls import select_field
from beatchance._views.parts import data_table, finding, fold, name_positive, note, write_metric
from beatchance._views.sections import costs, luck, majority, method, metrics, scores
from beatchance._views.view import Section, Setting
from beatchance.wording import Words

Names = Mapping[str, str]


def who(words: Words, key: str, chosen: list[str], names: Names) -> str:
    """A sentence about none, some or all of the classifiers."""
    others = [short for name, short in names.items() if name not in chosen]
    if len(chosen) > 1 and len(others) == 1:
        return words(f"comparison.{key}_all_but", name=others[0])
    if len(chosen) > 1 and not others:
        return words(f"comparison.{key}_{'both' if len(chosen) == 2 else 'all'}")
    return words(
        f"comparison.{key}", n=len(chosen), names=words.join(map(names.__getitem__, chosen))
    )


def beating_luck(words: Words, result: Comparison, names: Names) -> str:
    held = [name for name, verdict in result.verdicts.items() if verdict == "better"]
    return who(words, "beat_luck", held, names)


def against_luck(words: Words, result: Comparison, names: Names) -> Section:
    axis = luck.count_axis(*result.checks.values())

    def panel(name: str, check: Check) -> Panel:
        verdict = words(f"comparison.{result.verdicts[name]}")
        if (scored := result.score_checks.get(name)) is not None:
            return scores.auc_strip(
                words, scored, f"{names[name]} · {words('metric.auc')}", verdict
            )
        found = words(f"comparison.{bands.counted(check.chance)}", n=luck.found(check))
        return luck.count_strip(words, check, Caption(names[name], found, note=verdict), axis)

    lost = [
        names[name]
        for name, check in result.checks.items()
        if result.score_checks.get(name, check).verdict == "better" != result.verdicts[name]
    ]
    alone = words("comparison.lost", n=len(lost), names=words.join(lost), total=len(names))
    chart = Chart("matched", [panel(*each) for each in result.checks.items()], "strips")
    body: Node = [
        finding(beating_luck(words, result, names), alone if lost else None),
        chart,
        note(words("comparison.why"), words("verdict.better_means")),
    ]
    return Section(words("comparison.luck_question"), body, [chart])


def against_majority(words: Words, result: Comparison, names: Names) -> Section:
    checks = result.checks
    ahead = [name for name, check in checks.items() if check.majority.verdict == "better"]
    reversed_ = [names[name] for name in ahead if majority.reversed_in_use(words, checks[name])]
    caveat = words("comparison.behind_in_use", n=len(reversed_), names=words.join(reversed_))
    chart = majority.chart(words, {names[name]: check.confusion for name, check in checks.items()})
    body: Node = [finding(who(words, "ahead", ahead, names), caveat if reversed_ else None), chart]
    return Section(words("comparison.majority_question"), body, [chart])


def cost_advice(words: Words, result: Comparison, names: Names) -> str:
    if not (cheapest := result.cheapest):
        return ""
    when = costs.write_prevalences(words, cheapest.holds)
    name = names.get(cheapest.classifier or "")
    return words(f"comparison.cheapest_{cheapest.option}", name=name, when=when)


def priced(setting: Setting, result: Comparison, names: Names) -> Section | None:
    words = setting.words
    question = words("comparison.costs_question")
    if not result.cheapest:
        return Section(question) if setting.live else None
    chart = costs.chart(words, {names[name]: check for name, check in result.checks.items()})
    hooks = {"data-cheapest": result.cheapest.option}
    return Section(
        question, [finding(cost_advice(words, result, names), hooks=hooks), chart], [chart]
    )


def _metric_chart(words: Words, result: Comparison, metric: str) -> Chart:
    estimates = {
        name: metrics.estimate_of(check, check.chance, metric)
        for name, check in result.checks.items()
    }
    lows = (span[0] for each in estimates.values() for span in (each.interval, each.band) if span)
    axis = bands.whole_axis(metric, *lows)
    panels = [
        strips.strip(
            Caption(
                name,
                write_metric(words, metric, estimate.value),
                bands.in_brackets(words, metric, estimate.interval),
            ),
            metrics.against_luck(words, check, check.chance, metric),
            axis,
            estimate,
            ends=bands.write_ends(words, axis),
            label=words("check.luck"),
        )
        for (name, estimate), check in zip(estimates.items(), result.checks.values(), strict=True)
    ]
    return Chart("comparison", panels, "strips tabled", Caption(words(f"metric.{metric}")))


def _verdicts(words: Words, result: Comparison) -> Node:
    def cell(hook: str, verdict: str, p_value: float | None) -> Node:
        written = "" if p_value is None else f" ({words.p_value(p_value)})"
        return span({hook: verdict})[words(f"comparison.short_{verdict}")], written

    def row(name: str, check: Check) -> list[Node]:
        alone = result.score_checks.get(name, check)
        together = cell("data-holm", result.verdicts[name], result.holm[name])
        return [name, cell("data-verdict", alone.verdict, alone.p_value), together]

    head = [words(f"comparison.{column}") for column in ("classifier", "alone", "together")]
    rows = (row(*each) for each in result.checks.items())
    return data_table(words("comparison.luck_question"), head, rows, stacked=True)


def _methods(words: Words, result: Comparison) -> Node:
    first = next(iter(result.checks.values()))
    each = [
        (
            h3[name],
            name in result.score_checks and scores.rank_method(words, result.score_checks[name]),
            method.paragraphs(words, check),
        )
        for name, check in result.checks.items()
    ]
    return (
        _verdicts(words, result),
        note(method.interval_methods(words, first.intervals, first.level)),
        method.made_by(words, first.chance),
        each,
    )


def every_metric(setting: Setting, result: Comparison) -> Section:
    words, checks = setting.words, result.checks
    choices = {name: words(f"metric.{name}") for name in next(iter(checks.values())).metrics}
    metric = setting.metric if setting.metric in choices else "accuracy"
    chart = _metric_chart(words, result, metric)
    figures = [
        note(name_positive(words, result.positive)),
        setting.live and select_field("metric", words("guessing.drawn_metric"), choices, metric),
        chart,
        [(h3[name], metrics.table(words, check, check.chance)) for name, check in checks.items()],
    ]
    body: Node = [
        fold("all-metrics", words("check.all"), figures, unfolded=metric != "accuracy"),
        fold("method", words("method.title"), _methods(words, result)),
    ]
    return Section(words("comparison.details"), body, [chart])
