"""How many cases to label."""

from htpy import p

from beatchance._analyses.plan import Plan
from beatchance._views.axis import Axis
from beatchance._views.chart import Chart
from beatchance._views.line_chart import Line, line_chart
from beatchance._views.parts import data_table, sentences, unit_of, write_given
from beatchance._views.sections.targets import write_target
from beatchance._views.view import Section, Setting, View
from beatchance.wording import Words


def _in_a_sentence(words: Words, metric: str, value: float) -> str:
    written = write_target(words, metric, value)
    return words("bands.one_share", share=written) if unit_of(metric) == "percent" else written


def _aim(words: Words, result: Plan) -> str:
    """What the study is to show."""
    aims = [
        words("plan.beats_luck")
        if target.value is None
        else words(
            "plan.reaches",
            metric=words(f"running.{target.metric}"),
            target=_in_a_sentence(words, target.metric, target.value),
        )
        for target in result.require
    ]
    return words.join(aims) or words("plan.beats_luck")


def _chart(words: Words, result: Plan) -> Chart:
    largest, wanted = result.curve[-1].cases, write_given(words, result.target)
    series = [
        Line(
            [(point.cases, point.power) for point in result.curve],
            words("plan.power"),
            dot=(result.cases, result.power),
        ),
        Line(
            [(0, result.target), (largest, result.target)],
            words("plan.wanted", share=wanted),
            "rule",
        ),
    ]
    return line_chart(
        words,
        "plan",
        summary=words("plan.drawn", cases=result.cases, power=words.percent(result.power)),
        x=Axis(0, largest, words("plan.cases"), "count"),
        y=Axis(0, 1, "", "percent"),
        series=series,
        height=150,
    )


def view(setting: Setting, result: Plan) -> View:
    words = setting.words
    used = {
        name: write_given(words, getattr(result, name))
        for name in ("prevalence", "recall", "specificity")
    }
    has_target = any(target.value is not None for target in result.require)
    success = words(
        "plan.succeeds",
        cases=result.cases,
        power=words.percent(result.power),
        level=words.percent(result.level),
    )
    summary = sentences(words("plan.used", **used), "" if has_target else words("plan.minimum"))
    rows = ([words.count(point.cases), words.percent(point.power)] for point in result.curve)
    table = data_table(words("chart.plan"), [words("plan.cases"), words("plan.power")], rows)
    return View.of(
        words("plan.headline", cases=result.cases, n=result.positives, aim=_aim(words, result)),
        summary,
        _chart(words, result),
        {"data-planned": str(result.cases)},
        ranges=Section(words("plan.other_sizes"), [p[success], table]),
    )
