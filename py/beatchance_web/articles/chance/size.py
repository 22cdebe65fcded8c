"""Luck's band narrows as the set grows."""

from htpy import Node, line, p

from beatchance._views import charts
from beatchance._views.axis import Axis
from beatchance.wording import Words
from beatchance_web.articles.chance import common
from beatchance_web.articles.chance.lookup import lookup, slider
from beatchance_web.widgets import Widget

SIZES = range(100, 2001, 100)
MODEST_MCC = 0.1
_HEIGHT = 170


def _rows(words: Words) -> dict[str, Node]:
    bands = {size: common.span(common.review("informed", size).bands["mcc"]) for size in SIZES}
    funnel = [(size, bands[size][1]) for size in SIZES]
    funnel += [(size, bands[size][0]) for size in reversed(SIZES)]
    x = Axis(0, SIZES[-1], words("slider.size"), "count")
    y = Axis.around([end for _, end in funnel], words("metric.mcc"), "decimal")
    mcc = words.decimal(MODEST_MCC)
    series = [
        charts.Line(funnel, words("size.band"), "chance"),
        charts.Line([(0, MODEST_MCC), (x.high, MODEST_MCC)], words("size.model", mcc=mcc)),
    ]

    def row(size: int) -> Node:
        low, high = (
            round(charts.lines_top(series) + _HEIGHT * (1 - y.share(end))) for end in bands[size]
        )
        place = "outside" if bands[size][1] < MODEST_MCC else "inside"
        ends = common.bounds(words, common.review("informed", size), "mcc", 2)
        chart = charts.lines(
            words,
            "size",
            summary=words("size.summary"),
            x=x,
            y=y,
            series=series,
            point=(size, MODEST_MCC),
            height=_HEIGHT,
            over=line(".luck.chosen", x1=x.at(size), x2=x.at(size), y1=low, y2=high),
        )
        sentence = words.html(f"size.{place}", size=size, mcc=mcc, **ends)
        return [chart, p(".reading", data_say=True)[sentence]]

    return {str(size): row(size) for size in SIZES}


def render(words: Words) -> Node:
    return [
        p(".ask")[words("size.question", mcc=words.decimal(MODEST_MCC))],
        slider(words, "size", SIZES, SIZES[0]),
        lookup("size", _rows(words), SIZES[0]),
    ]


WIDGET = Widget(render, "chance", scripts=("lookup",), styles=("charts", "chance"))
