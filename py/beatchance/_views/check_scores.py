"""Scores: the rank test, then the threshold explorer with its curves."""

import numpy as np
from htpy import Node, div, h2, h3, p, section

from beatchance import metrics
from beatchance._analyses.check_scores import ScoreCheck
from beatchance._views import bands, cards, charts, check, matrix
from beatchance._views.axis import Axis
from beatchance._views.charts import Line, Point
from beatchance._views.parts import metric_value
from beatchance._views.view import Section, Setting, View, card
from beatchance.wording import Words


def _along_curve(result: ScoreCheck) -> dict[str, list[float]]:
    tp, fp = np.array(result.curve.tp, float), np.array(result.curve.fp, float)
    cells = tp, fp, result.confusion.positives - tp, result.confusion.negatives - fp
    return {
        "threshold": list(result.curve.thresholds),
        "precision": metrics.precision(*cells).tolist(),
        "recall": metrics.recall(*cells).tolist(),
        "false_alarms": (1 - metrics.specificity(*cells)).tolist(),
    }


def _curves(words: Words, result: ScoreCheck) -> Node:
    along, now = _along_curve(result), result.metrics
    prevalence = result.confusion.positives / result.confusion.cases
    recall, precision = now["recall"] or 0, now["precision"]
    facts = {
        "auc": words.decimal(now["auc"] or 0, 3),
        "average": words.decimal(now["average_precision"] or 0, 3),
        "prevalence": words.percent(prevalence),
    }

    def share(key: str) -> Axis:
        return Axis(0, 1, words(key), "percent")

    def pairs(x: str, y: str) -> list[Point]:
        return list(zip(along[x], along[y], strict=True))

    def plot(name: str, x: Axis, y: Axis, series: list[Line], point: Point | None) -> Node:
        about = words(f"scores.{name}_about", **facts)
        return div[
            h3[words(f"chart.{name}")],
            p(".note")[about],
            charts.lines(words, name, summary=about, x=x, y=y, series=series, point=point),
        ]

    def against_luck(points: list[Point], luck: list[Point]) -> list[Line]:
        return [Line(points, words("check.this_one")), Line(luck, words("check.luck"), "luck")]

    threshold = result.threshold
    tradeoff = [
        Line(pairs("threshold", "precision"), words("metric.precision")),
        Line(pairs("threshold", "recall"), words("metric.recall"), "other"),
        Line([(threshold, 0), (threshold, 1)], words("scores.threshold"), "rule"),
    ]
    thresholds = Axis.around([*along["threshold"], threshold], words("scores.threshold"), "decimal")
    roc = against_luck([*pairs("false_alarms", "recall"), (0, 0)], [(0, 0), (1, 1)])
    hits = against_luck(pairs("recall", "precision"), [(0, prevalence), (1, prevalence)])
    on_roc = 1 - (now["specificity"] or 0), recall
    on_hits = None if precision is None else (recall, precision)
    return (
        plot("tradeoff", thresholds, Axis(0, 1, "", "percent"), tradeoff, None),
        div(".pair")[
            plot("roc", share("scores.false_alarms"), share("metric.recall"), roc, on_roc),
            plot("pr", share("metric.recall"), share("metric.precision"), hits, on_hits),
        ],
    )


def view(setting: Setting, result: ScoreCheck) -> View:
    words, band, auc = setting.words, result.curve.auc_band, result.metrics["auc"]
    if band and auc is not None:
        key = "scores.counts"
        values = {"span": bands.write_span(words, "accuracy", band.low, band.high, "between")}
        values["share"] = words.percent(auc)
    else:
        key, values = "verdict.one_category", {}
    odds = cards.odds(words, result.verdict, result.p_value, result.p_worse)
    overall = [
        (words(f"metric.{name}"), " ", metric_value(words, name, result.metrics[name]), ". ")
        for name in ("auc", "average_precision")
    ]
    body = [
        p[words.html(key, **values), " ", odds],
        p[overall],
        p(".note")[words(f"verdict.{result.verdict}_means"), " ", rank_method(words, result)],
    ]
    headline, at = words(f"verdict.{result.verdict}"), result.at_threshold
    threshold = words.number(result.threshold)
    rest = [
        section[
            h2[words("scores.at", threshold=threshold)],
            matrix.four_boxes(words, result.confusion),
            band is not None and _curves(words, result),
        ],
        cards.chance_card(
            words,
            at,
            words("scores.question_at", threshold=threshold),
            data_at_threshold=at.verdict,
        ),
        p(".note")[words("scores.flattered")],
        check.after_verdict(setting, at),
    ]
    lead = card(
        words("scores.question"), headline, body, result.verdict, data_verdict=result.verdict
    )
    counts = {cell: getattr(result.confusion, cell) for cell in ("tp", "fp", "fn")}
    summary = words("scores.summary", threshold=threshold, **counts)
    return View.of(headline, summary, lead, threshold=Section("", rest))


def rank_method(words: Words, result: ScoreCheck) -> str:
    return words(f"scores.{result.method}", runs=result.runs, seed=str(result.seed))
