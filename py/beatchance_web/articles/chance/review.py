"""A coin and a loaded die screen the same literature review."""

from htpy import Node, p

from beatchance._views import charts
from beatchance._views.axis import Axis
from beatchance._views.parts import unit_of
from beatchance.wording import Words
from beatchance_web.articles.chance import common
from beatchance_web.articles.chance.lookup import lookup
from beatchance_web.examples import REVIEW_REFERENCES, REVIEW_RELEVANT
from beatchance_web.widgets import Widget

_METRICS = ("recall", "accuracy", "mcc")
_BINS = 24


def _view(words: Words, metric: str) -> Node:
    shapes = {kind: common.review(kind).histogram(metric, _BINS) for kind in common.KINDS}
    edges = [edge for shape in shapes.values() for edge in shape.edges]
    axis = Axis.around(edges, words(f"review.{metric}_axis"), unit_of(metric), margin=0)
    shown: list[Node] = []
    for kind, shape in shapes.items():
        guesser, title = common.review(kind), words(f"review.{kind}")
        band = words("review.band", **common.bounds(words, guesser, metric, 2 + (metric == "mcc")))
        chart = charts.histogram(
            words,
            f"review-{kind}",
            summary=f"{title}. {axis.title}. {band}",
            axis=axis,
            edges=shape.edges,
            shares=shape.shares,
            band=common.span(guesser.bands[metric]),
            band_label=band,
            height=64,
        )
        shown += [p(".tally")[title], chart]
    return [shown, p(".reading", data_say=True)[words(f"review.{metric}_summary")]]


def render(words: Words) -> Node:
    question = words("review.question", cases=REVIEW_REFERENCES, relevant=REVIEW_RELEVANT)
    choices = {name: words(f"metric.{name}") for name in _METRICS}
    return [
        p(".ask")[question],
        common.switch("measure", words("review.measure"), choices, "recall"),
        lookup("measure", {name: _view(words, name) for name in _METRICS}, "recall"),
    ]


WIDGET = Widget(render, "chance", scripts=("lookup",), styles=("charts", "chance"))
