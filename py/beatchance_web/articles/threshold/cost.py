"""What the errors cost at each threshold, and which threshold is cheapest."""

from htpy import Node, button, p, rect, span, text

from beatchance._data.confusion import Confusion
from beatchance._stats.costs import costs_of
from beatchance._stats.distributions import tidy
from beatchance._views.axis import Axis
from beatchance._views.charts import Span
from beatchance.wording import Words
from beatchance_web.articles.threshold import figures
from beatchance_web.articles.threshold.curves import HEIGHT, Curve, plot, span_of, stretches
from beatchance_web.articles.threshold.deck import Deck
from beatchance_web.articles.threshold.frame import follower
from beatchance_web.articles.threshold.lookup import Lookup
from beatchance_web.articles.threshold.panels import chooser, panels
from beatchance_web.articles.threshold.strip import score_axis

_WORTHS = {"0.2": "1/5", "0.5": "1/2", "1": "1", "3": "3", "10": "10"}
"""How many misses one false alarm is worth, and how that is written."""
_START = "3"


def _total(matrix: Confusion, worth: float) -> float:
    return tidy(costs_of(matrix, fp_cost=worth, fn_cost=1).classifier)


def cheapest(deck: Deck, worth: float) -> list[Span]:
    """Every stretch of thresholds that shares the lowest cost."""
    totals = [_total(matrix, worth) for matrix in deck.table]
    return [(first, last) for first, last, cost in stretches(totals) if cost == min(totals)]


def _written(words: Words, spans: list[Span]) -> str:
    return words("cost.either").join(
        words(
            "cost.stretch",
            n=len({*ends}),
            first=words.decimal(ends[0]),
            last=words.decimal(ends[1]),
        )
        for ends in spans
    )


def _shading(lookup: Lookup, spans: list[Span], top: int) -> Node:
    axis, edges = score_axis(lookup), [span_of(*ends) for ends in spans]
    middle = min(max(sum(edges[-1]) / 2, 0.2), 0.85)  # so that the label is never cut
    return [
        [rect(".best", x=axis.at(a), y=top, width=axis.at(b - a), height=HEIGHT) for a, b in edges],
        text(".best", x=axis.at(middle), y=top + 16, text_anchor="middle")[
            lookup.words("cost.label")
        ],
    ]


def _panel(lookup: Lookup, key: str) -> tuple[Node, Node]:
    words, deck, worth = lookup.words, lookup.deck, float(key)
    spans = cheapest(deck, worth)
    answer = words("cost.cheapest", stretches=_written(words, spans))

    def bill(matrix: Confusion) -> str:
        return words(
            "cost.bill",
            false_alarms=words("cost.false_alarms", n=matrix.fp),
            worth=_WORTHS[key],
            missed=words("cost.missed", n=matrix.fn),
            total=words.number(_total(matrix, worth)),
        )

    curve = Curve(words("cost.key"), lambda matrix: _total(matrix, worth))
    dearest = max(_total(matrix, worth) for matrix in deck.table)
    y = Axis(0, max(dearest, 1) * 1.1, deck.tell(words, "cost_axis"), "count")
    chart = plot(
        lookup, "cost", [curve], y=y, summary=answer, over=lambda top: _shading(lookup, spans, top)
    )
    go = button(".needs-script", type="button", data_threshold=str(spans[-1][1]))[words("cost.go")]
    return chart, [
        lookup.by_matrix(p, bill, class_="reading", data_say=True),
        p(".answer")[span(data_say=True)[answer], go],
    ]


def _view(lookup: Lookup) -> tuple[Node, Node]:
    drawn = {key: _panel(lookup, key) for key in _WORTHS}
    charts, readings = (
        panels({key: both[i] for key, both in drawn.items()}, _START) for i in (0, 1)
    )
    question = lookup.deck.tell(lookup.words, "cost_question")
    return [chooser("worth", question, _WORTHS, _START), charts], [figures.scale(lookup), readings]


WIDGET = follower(_view, "threshold/panels")
