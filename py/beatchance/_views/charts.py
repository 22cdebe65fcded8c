"""The charts with a full axis: a distribution, rows, and lines."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from htpy import Element, Node, g, svg
from markupsafe import Markup

from beatchance._data.arrays import Floats
from beatchance._views.axis import Axis, Unit
from beatchance._views.chart import Chart as Chart
from beatchance._views.chart import Panel
from beatchance._views.shapes import dot, line, path, rect, text
from beatchance.wording import Words

AXIS_HEIGHT = 44
_ROW_HEIGHT = 44
_UNITS = 1000
_NARROWEST = 256
"""A plot's width on the narrowest phone, in pixels."""
_CHARACTER = 7
_TICKS_HEIGHT = 24
_GAP = 0.07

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
    points: Sequence[Point] | Floats
    label: str
    kind: str = "own"
    dot: Point | None = None


def frame(name: str, summary: str, height: int, content: Node, *, gutter: bool = False) -> Chart:
    """A chart of one panel. A `gutter` leaves room on the left for a vertical axis."""
    return Chart(name, [Panel(summary, height, content)], "plot gutter" if gutter else "plot")


def stretched(top: int, height: int, content: Node) -> Element:
    """A box of 1000 by 1000 units stretched over the plot, since paths take no percentages."""
    box = f"0 0 {_UNITS} {_UNITS}"
    return svg(y=top, width="100%", height=height, viewBox=box, preserveAspectRatio="none")[content]


def label_at(
    axis: Axis, value: float, y: int, label: str, kind: str, narrowest: int = _NARROWEST
) -> Markup:
    """A label centred on a value. Near an end it slides inwards, but never off its value."""
    share, x = axis.share(value), axis.at(value)
    room = round(narrowest * min(share, 1 - share))
    if 2 * room >= _CHARACTER * len(label):
        return text(kind, x, y, label, "middle")
    anchor, shift = ("start", -room - 5) if share < 0.5 else ("end", room + 5)
    return text(kind, x, y, label, anchor, shift)


def band_at(axis: Axis, span: Span, top: int, height: int) -> Markup:
    """Luck's band. Its outline keeps one of no width in sight."""
    width = f"{max(100 * (axis.share(span[1]) - axis.share(span[0])), 0.01):.2f}%"
    return rect("band", axis.at(span[0]), top, width, height)


def across(axis: Axis, span: Span, y: int, kind: str) -> Markup:
    return line(kind, axis.at(span[0]), axis.at(span[1]), y, y)


def upright(axis: Axis, value: float, top: int, bottom: int, kind: str) -> Markup:
    x = axis.at(value)
    return line(kind, x, x, top, bottom)


def x_axis(words: Words, axis: Axis, y: int) -> Element:
    return g(".axis")[
        line("base", 0, "100%", y, y),
        [
            (
                upright(axis, value, y, y + 4, "graduation"),
                text("graduation", axis.at(value), y + 18, label, "middle"),
            )
            for value, label in axis.ticks(words)
        ],
        axis.title and text("title", "50%", y + 37, axis.title, "middle"),
    ]


def shaded(band: Span, unit: Unit) -> Span:
    """A band of counts takes in the whole bar of the count at each end."""
    half = 0.5 * (unit == "count")
    return band[0] - half, band[1] + half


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
    """How often luck gives each value, with its band shaded and a real result marked.

    The mark's label has the top to itself, and the band is then named under the axis.
    """
    top = 26 if mark else 22
    bottom = top + height
    tallest = max(shares) * 1.08
    low, high = shaded(band, axis.unit)

    def bar(left: float, right: float, share: float) -> str:
        x1, x2, y = _UNITS * axis.share(left), _UNITS * axis.share(right), 1 - share / tallest
        return f"M{x1:.1f} {_UNITS}V{_UNITS * y:.0f}H{x2:.1f}V{_UNITS}z" if left <= right else ""

    # A bar that straddles an end of the band is dark only as far as that end.
    light = dark = ""
    for (start, end), share in zip(pairwise(edges), shares, strict=True):
        if share:
            left, right = start + (end - start) * _GAP, end - (end - start) * _GAP
            light += "" if low <= left and right <= high else bar(left, right, share)
            dark += bar(max(left, low), min(right, high), share)
    middle = (low + high) / 2
    content: list[Node] = [
        band_at(axis, (low, high), top, height),
        stretched(top, height, (path("tails", light), path("bars", dark))),
    ]
    if not mark:
        content += [
            label_at(axis, middle, top - 6, band_label, "luck"),
            x_axis(words, axis, bottom),
        ]
        return frame(name, summary, bottom + AXIS_HEIGHT, content)
    bracket = bottom + _TICKS_HEIGHT + 3
    content += [
        x_axis(words, axis._replace(title=""), bottom),
        across(axis, (low, high), bracket, "bracket"),
        label_at(axis, middle, bracket + 16, band_label, "luck"),
        axis.title and text("title", "50%", bracket + 35, axis.title, "middle"),
        upright(axis, mark.value, top, bottom, "own"),
        dot("own", axis.at(mark.value), top, 5),
        label_at(axis, mark.value, 14, mark.label, "own"),
    ]
    return frame(name, summary, bracket + (42 if axis.title else 22), content)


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
    top = 4 + 24 * bool(band) + 24 * bool(rule)
    bottom = top + _ROW_HEIGHT * len(items) + 4
    content: list[Node] = []
    if rule:
        content += [
            label_at(axis, rule.value, 12, rule.label, "rule"),
            upright(axis, rule.value, 16, 26, "rule"),
        ]
    if band:
        content += [
            label_at(axis, sum(band) / 2, top - 14, band_label, "luck"),
            across(axis, band, top - 7, "bracket"),
        ]
    # The band and the rule are drawn row by row, so that no label runs across them.
    for i, row in enumerate(items):
        y = top + _ROW_HEIGHT * i + 32
        place = row.value if row.value is not None else sum(row.span) / 2 if row.span else axis.low
        content += [
            band and band_at(axis, band, y - 9, 18),
            line("grid", 0, "100%", y, y),
            rule and upright(axis, rule.value, y - 9, y + 9, "rule"),
            label_at(axis, place, y - 14, row.label, "name"),
            row.span and across(axis, row.span, y, f"span {row.kind}"),
        ]
        if row.value is not None:
            content.append(dot(row.kind, axis.at(row.value), y, 6))
    return frame(name, summary, bottom + AXIS_HEIGHT, [content, x_axis(words, axis, bottom)])


def _trace(x: Axis, y: Axis, points: Sequence[Point] | Floats) -> str:
    xs, ys = np.asarray(points, np.float64).T
    places = (_UNITS * np.stack([x.share(xs), 1 - y.share(ys)], axis=1)).round().astype(np.int32)
    moved = np.append(True, (places[1:] != places[:-1]).any(axis=1))
    return "M" + " ".join(map(str, places[moved].ravel().tolist()))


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

    key = [
        (
            line(f"trace {one.kind}", -36, -10, 18 * i + 10, 18 * i + 10),
            text(one.kind, 0, 18 * i + 14, one.label),
        )
        for i, one in enumerate(series)
    ]
    grid = [
        (
            line("grid", 0, "100%", y_at(value), y_at(value)),
            text("graduation", -6, y_at(value) + 4, label, "end"),
        )
        for value, label in y.ticks(words)
    ]
    traces = [
        path(f"trace {one.kind}", _trace(x, y, one.points)) for one in series if len(one.points)
    ]
    dots = [(one.kind, one.dot) for one in series] + [("own", point)]
    content: list[Node] = [
        key,
        text("title", -36, top - 14, y.title),
        grid,
        stretched(top, height, traces),
        x_axis(words, x, top + height),
        [dot(kind, x.at(at[0]), y_at(at[1]), 6) for kind, at in dots if at],
        over,
    ]
    return frame(name, summary, top + height + AXIS_HEIGHT, content, gutter=True)


def lines_top(series: Sequence[Line]) -> int:
    return 18 * len(series) + 34
