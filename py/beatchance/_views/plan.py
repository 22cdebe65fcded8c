"""How many cases to label."""

from htpy import p

from beatchance._analyses.plan import Plan
from beatchance._views import charts
from beatchance._views.axis import Axis
from beatchance._views.parts import data_table
from beatchance._views.view import Section, Setting, View, card
from beatchance.wording import Words


def facts(words: Words, result: Plan) -> dict[str, object]:
    shares = ("prevalence", "recall", "specificity", "power", "target")
    return {name: words.percent(getattr(result, name)) for name in shares} | {
        "cases": result.cases,
        "n": result.positives,
    }


def view(setting: Setting, result: Plan) -> View:
    words, values = setting.words, facts(setting.words, result)
    headline, summary = words("plan.headline", **values), words("plan.summary", **values)
    points = [(point.cases, point.power) for point in result.curve]
    largest = result.curve[-1].cases
    series = [
        charts.Line(points, words("plan.power")),
        charts.Line([(0, result.target), (largest, result.target)], words("plan.target"), "rule"),
    ]
    chart = charts.lines(
        words,
        "plan",
        summary=f"{headline} {summary}",
        x=Axis(0, largest, words("plan.cases"), "count"),
        y=Axis(0, 1, "", "percent"),
        series=series,
        point=(result.cases, result.power),
    )
    rows = ([words.count(cases), words.percent(power)] for cases, power in points)
    table = data_table(words("chart.plan"), [words("plan.cases"), words("plan.power")], rows)
    body = [p[summary], p(".note")[words("plan.minimum")]]
    lead = card(words("plan.question"), headline, body, data_planned=str(result.cases))
    return View.of(
        headline, summary, lead, ranges=Section(words("chart.plan"), [chart, table], [chart])
    )
