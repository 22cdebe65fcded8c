"""What charts share (an axis, labels, luck's band), and the chart of a distribution."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from htpy import Element, Node, g, svg
from markupsafe import Markup

from beatchance._views.axis import Axis, Unit
from beatchance._views.chart import Chart, Panel
from beatchance._views.shapes import dot, line, path, rect, text
from beatchance.wording import Words

AXIS_HEIGHT = 44
UNITS = 1000
_NARROWEST = 256
"""A plot's width on the narrowest phone, in pixels."""
_CHARACTER = 7
_TICKS_HEIGHT = 24
_GAP = 0.07

Span = tuple[float, float]


class Mark(NamedTuple):
    """A value that stands out, and what to call it."""

    value: float
    label: str


def frame(name: str, summary: str, height: int, content: Node, *, gutter: bool = False) -> Chart:
    """A chart of one panel. A `gutter` leaves room on the left for a vertical axis."""
    return Chart(name, [Panel(summary, height, content)], "plot gutter" if gutter else "plot")


def stretched(top: int, height: int, content: Node) -> Element:
    """A box of 1000 by 1000 units stretched over the plot, since paths take no percentages."""
    box = f"0 0 {UNITS} {UNITS}"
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
        x1, x2, y = UNITS * axis.share(left), UNITS * axis.share(right), 1 - share / tallest
        return f"M{x1:.1f} {UNITS}V{UNITS * y:.0f}H{x2:.1f}V{UNITS}z" if left <= right else ""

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
