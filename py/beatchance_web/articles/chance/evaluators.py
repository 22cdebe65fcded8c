"""Five evaluators in one table and on one axis, ranked by accuracy or by MCC."""

from dataclasses import dataclass
from functools import cache

from htpy import Element, Node, p, small, span

from beatchance import metrics
from beatchance._data.confusion import from_margins
from beatchance._views import charts
from beatchance._views.axis import Axis
from beatchance._views.parts import data_table, metric_value, unit_of, write_metric
from beatchance.wording import Words
from beatchance_web import examples
from beatchance_web.articles.chance import common
from beatchance_web.articles.chance.lookup import lookup
from beatchance_web.widgets import Widget

_METRICS = ("accuracy", "mcc")
_VIEWS = {
    "accuracy": ("accuracy", 0.94, 1.0),
    "mcc": ("mcc", -0.06, 1.0),
    "zoom": ("mcc", -0.03, 0.05),
}


@dataclass(frozen=True)
class Evaluator:
    name: str
    denies: int
    scores: dict[str, float | None]
    """`tp` and each metric."""


@cache
def evaluators() -> dict[str, Evaluator]:
    """The die (on average), approving everything, and the three hypothetical evaluators."""
    counts = {"all": from_margins(examples.APPLICATIONS, examples.DENIALS, 0, 0)}
    counts |= {name: examples.evaluator(n) for name, n in examples.EVALUATOR_MATCHES.items()}
    average = {name: band.mean for name, band in common.die().bands.items()}
    return {"die": Evaluator("die", examples.DENIALS, average)} | {
        name: Evaluator(name, own.flagged, metrics.of(own) | {"tp": own.tp})
        for name, own in counts.items()
    }


def _ranking(metric: str) -> list[Evaluator]:
    def score(one: Evaluator) -> float:
        value = one.scores[metric]
        return -2 if value is None else value

    return sorted(evaluators().values(), key=score, reverse=True)


def _title(words: Words, one: Evaluator) -> str:
    if one.name in examples.EVALUATOR_MATCHES:
        return words("evaluators.lettered", letter=one.name)
    return words(f"evaluators.{one.name}")


def _habit(words: Words, one: Evaluator) -> str:
    return words("evaluators.average" if one.name == "die" else "evaluators.denies", n=one.denies)


def _chart_row(words: Words, one: Evaluator, metric: str, axis: Axis) -> charts.Row:
    value = one.scores[metric]
    label = f"{_title(words, one)}: {write_metric(words, metric, value, 4 - (metric == 'mcc'))}"
    if value is not None and value > axis.high:
        return charts.Row(words("evaluators.beyond", label=label))
    return charts.Row(label, value, kind={"die": "luck", "all": "rule"}.get(one.name, "own"))


def _table(words: Words, metric: str) -> Element:
    body: list[list[Node]] = [
        [
            span(data_ranked=one.name)[_title(words, one), small[_habit(words, one)]],
            write_metric(words, "tp", one.scores["tp"]),
            *(
                span(class_={"ranks": name == metric})[
                    metric_value(words, name, one.scores[name], 4 - (name == "mcc"))
                ]
                for name in _METRICS
            ),
        ]
        for one in _ranking(metric)
    ]
    head = [words("evaluators.who"), words("evaluators.found")]
    head += [words(f"metric.{name}") for name in _METRICS]
    return data_table(words(f"evaluators.by_{metric}"), head, body)


def _view(words: Words, view: str) -> Node:
    metric, low, high = _VIEWS[view]
    axis = Axis(low, high, words(f"metric.{metric}"), unit_of(metric))
    summary = words(f"evaluators.{view}_summary")
    chart = charts.rows(
        words,
        "evaluators",
        summary=summary,
        axis=axis,
        items=[_chart_row(words, one, metric, axis) for one in _ranking(metric)],
        band=common.span(common.die().bands[metric]),
        band_label=words("evaluators.band"),
    )
    return [chart, p(".reading", data_say=True)[summary], _table(words, metric)]


def render(words: Words) -> Node:
    choices = {name: words(f"metric.{name}") for name in _METRICS}
    choices["zoom"] = words("evaluators.zoom")
    return [
        common.background(words),
        common.switch("rank", words("evaluators.rank"), choices, "accuracy"),
        lookup("rank", {view: _view(words, view) for view in _VIEWS}, "accuracy"),
    ]


WIDGET = Widget(render, "chance", scripts=("lookup",), styles=("charts", "chance"))
