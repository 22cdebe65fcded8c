"""The three chart forms: a distribution, rows on one axis, and lines."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from htpy import Element, Node, circle, div, g, line, path, rect, svg, text

from beatchance._views.axis import Axis
from beatchance.wording import Words

AXIS_HEIGHT = 44
_ROW_HEIGHT = 42
_UNITS = 1000

Span = tuple[float, float]
Point = tuple[float, float]


class Mark(NamedTuple):
    """A value that stands out, and what to call it."""

    value: float
    label: str


class Row(NamedTuple):
    """A labelled dot, a range, or both. With neither, the label stands alone."""

    label: str
    value: float | None = None
    span: Span | None = None
    kind: str = "own"


class Line(NamedTuple):
    points: Sequence[Point]
    label: str
    kind: str = "own"


@dataclass(frozen=True)
class Chart:
    """An image whose text equivalent is `summary`. It can be placed in markup, or saved."""

    name: str
    summary: str
    height: int
    content: Node
    gutter: bool = False

    def __html__(self) -> str:
        image = svg(width="100%", height=self.height, role="img", aria_label=self.summary)
        holder = div(class_=["chart", {"gutter": self.gutter}], data_chart=self.name)
        return str(holder[image[self.content]])

    __str__ = __html__


def frame(name: str, summary: str, height: int, content: Node, *, gutter: bool = False) -> Chart:
    return Chart(name, summary, height, content, gutter)


def stretched(top: int, height: int, content: Node) -> Element:
    """A box of 1000 by 1000 units stretched over the plot, since paths take no percentages."""
    box = f"0 0 {_UNITS} {_UNITS}"
    return svg(y=top, width="100%", height=height, viewBox=box, preserveAspectRatio="none")[content]


def label_at(axis: Axis, value: float, y: int, label: str, kind: str) -> Element:
    """A label over a value that slides inwards near the ends, so that it is never cut."""
    share = axis.share(value)
    anchor = "start" if share < 0.3 else "end" if share > 0.7 else "middle"
    return text(class_=kind, x=axis.at(value), y=y, text_anchor=anchor)[label]


def x_axis(words: Words, axis: Axis, y: int) -> Element:
    return g(".axis")[
        line(x1=0, x2="100%", y1=y, y2=y),
        [
            (
                line(x1=axis.at(value), x2=axis.at(value), y1=y, y2=y + 4),
                text(x=axis.at(value), y=y + 18, text_anchor="middle")[label],
            )
            for value, label in axis.ticks(words)
        ],
        text(".title", x="50%", y=y + 37, text_anchor="middle")[axis.title],
    ]


def _band(axis: Axis, span: Span, label: str, top: int, bottom: int) -> Node:
    width = f"{100 * (axis.share(span[1]) - axis.share(span[0])):.2f}%"
    middle = axis.share(sum(span) / 2)
    under_label = span[0] if middle < 0.3 else span[1] if middle > 0.7 else sum(span) / 2
    return (
        rect(".band", x=axis.at(span[0]), y=top, width=width, height=bottom - top),
        label_at(axis, under_label, top - 6, label, "luck"),
    )


def histogram(
    words: Words,
    name: str,
    *,
    summary: str,
    axis: Axis,
    edges: Sequence[float],
    shares: Sequence[float],
    band: Span,
    band_label: str,
    mark: Mark | None = None,
    height: int = 110,
) -> Chart:
    """How often luck gives each value, with its band shaded and a real result marked."""
    top = 44 if mark else 22
    bottom = top + height
    tallest = max(shares) * 1.08
    bars = {True: "", False: ""}
    low, high = band
    for (start, end), share in zip(pairwise(edges), shares, strict=True):
        inside = end > band[0] and start <= band[1]
        if inside:
            low, high = min(low, start), max(high, end)
        if share:
            gap = (end - start) * 0.07
            left, right = (_UNITS * axis.share(x) for x in (start + gap, end - gap))
            y = _UNITS * (1 - share / tallest)
            bars[inside] += f"M{left:.1f} {_UNITS}V{y:.0f}H{right:.1f}V{_UNITS}z"
    content = [
        _band(axis, (low, high), band_label, top, bottom),
        stretched(top, height, (path(".tails", d=bars[False]), path(".bars", d=bars[True]))),
        x_axis(words, axis, bottom),
    ]
    if mark:
        x = axis.at(mark.value)
        content += [
            line(".own", x1=x, x2=x, y1=top, y2=bottom),
            circle(".own", cx=x, cy=top, r=5),
            label_at(axis, mark.value, 14, mark.label, "own"),
        ]
    return frame(name, summary, bottom + AXIS_HEIGHT, content)


def rows(
    words: Words,
    name: str,
    *,
    summary: str,
    axis: Axis,
    items: Sequence[Row],
    band: Span | None = None,
    band_label: str = "",
    rule: Mark | None = None,
) -> Chart:
    """Several results on one axis, against luck's band and a reference line."""
    top = 4 + 18 * bool(band) + 18 * bool(rule)
    bottom = top + _ROW_HEIGHT * len(items) + 6
    content: list[Node] = [band and _band(axis, band, band_label, top, bottom)]
    if rule:
        x = axis.at(rule.value)
        content += [
            line(".rule", x1=x, x2=x, y1=top, y2=bottom),
            label_at(axis, rule.value, 14, rule.label, "rule"),
        ]
    for i, row in enumerate(items):
        y = top + _ROW_HEIGHT * i + 32
        content += [
            text(".name", x=0, y=y - 13)[row.label],
            line(".grid", x1=0, x2="100%", y1=y, y2=y),
        ]
        if row.span:
            start, end = map(axis.at, row.span)
            content.append(line(class_=["span", row.kind], x1=start, x2=end, y1=y, y2=y))
        if row.value is not None:
            content.append(circle(class_=row.kind, cx=axis.at(row.value), cy=y, r=6))
    return frame(name, summary, bottom + AXIS_HEIGHT, [content, x_axis(words, axis, bottom)])


def lines(
    words: Words,
    name: str,
    *,
    summary: str,
    x: Axis,
    y: Axis,
    series: Sequence[Line],
    point: Point | None = None,
    height: int = 180,
    over: Node = None,
) -> Chart:
    """Lines with a key above them. The plot starts `lines_top(series)` pixels down."""
    top = lines_top(series)

    def y_at(value: float) -> int:
        return round(top + height * (1 - y.share(value)))

    def trace(points: Sequence[Point]) -> str:
        return "M" + " ".join(
            f"{_UNITS * x.share(px):.0f} {_UNITS * (1 - y.share(py)):.0f}" for px, py in points
        )

    key = [
        (
            line(class_=["trace", one.kind], x1=-36, x2=-10, y1=18 * i + 10, y2=18 * i + 10),
            text(class_=one.kind, x=0, y=18 * i + 14)[one.label],
        )
        for i, one in enumerate(series)
    ]
    grid = [
        (
            line(".grid", x1=0, x2="100%", y1=y_at(value), y2=y_at(value)),
            text(x=-6, y=y_at(value) + 4, text_anchor="end")[label],
        )
        for value, label in y.ticks(words)
    ]
    traces = [path(class_=["trace", s.kind], d=trace(s.points)) for s in series if s.points]
    content: list[Node] = [
        key,
        text(".title", x=-36, y=top - 14)[y.title],
        grid,
        stretched(top, height, traces),
        x_axis(words, x, top + height),
        circle(".own", cx=x.at(point[0]), cy=y_at(point[1]), r=6) if point else None,
        over,
    ]
    return frame(name, summary, top + height + AXIS_HEIGHT, content, gutter=True)


def lines_top(series: Sequence[Line]) -> int:
    return 18 * len(series) + 34
