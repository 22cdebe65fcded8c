"""Values plotted against the threshold, with the current one marked."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import groupby

from htpy import Element, Node, circle, line

from beatchance._data.confusion import Confusion
from beatchance._views import charts
from beatchance._views.axis import Axis
from beatchance_web.articles.threshold.lookup import Lookup
from beatchance_web.articles.threshold.steps import STEPS
from beatchance_web.articles.threshold.strip import pointer, score_axis

HEIGHT = 160


@dataclass(frozen=True)
class Curve:
    label: str
    value: Callable[[Confusion], float | None]
    kind: str = "own"


def stretches(values: Sequence[float | None]) -> list[tuple[float, float, float]]:
    """The first and last threshold of each run of one value, and that value."""
    runs = [[*run] for _, run in groupby(zip(STEPS, values, strict=True), lambda pair: pair[1])]
    return [(run[0][0], run[-1][0], run[0][1]) for run in runs if run[0][1] is not None]


def span_of(first: float, last: float) -> charts.Span:
    """Half a step wider at each end, so that neighbouring stretches meet."""
    return max(first - STEPS[1] / 2, 0), min(last + STEPS[1] / 2, 1)


def _staircase(lookup: Lookup, curve: Curve) -> charts.Line:
    steps = stretches([*map(curve.value, lookup.deck.table)])
    points = [(x, value) for first, last, value in steps for x in span_of(first, last)]
    return charts.Line(points, curve.label, curve.kind)


def plot(
    lookup: Lookup,
    name: str,
    curves: Sequence[Curve],
    *,
    y: Axis,
    summary: str,
    over: Callable[[int], Node] = lambda _top: None,
) -> Element:
    series = [_staircase(lookup, curve) for curve in curves]
    top = charts.lines_top(series)

    def dot(curve: Curve) -> Element:
        def cell(matrix: Confusion) -> dict[str, int]:
            value = curve.value(matrix)
            return {
                "cy": top + round(HEIGHT * (1 - y.share(value or 0))),
                "r": 6 * (value is not None),
            }

        return lookup.by_matrix(circle, cell, class_=curve.kind)

    now = pointer(lookup, [line(".cut", y1=top, y2=top + HEIGHT), [*map(dot, curves)]])
    return charts.lines(
        lookup.words,
        name,
        summary=summary,
        x=score_axis(lookup),
        y=y,
        series=series,
        height=HEIGHT,
        over=[now, over(top)],
    )
