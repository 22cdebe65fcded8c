"""Lines on two axes, with a key."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from htpy import Node

from beatchance._data.arrays import Floats
from beatchance._views.axis import Axis
from beatchance._views.chart import Chart
from beatchance._views.charts import AXIS_HEIGHT, UNITS, frame, stretched, x_axis
from beatchance._views.shapes import dot, line, path, text
from beatchance.wording import Words

_KEY_LINE = 18

Point = tuple[float, float]


class Line(NamedTuple):
    points: Sequence[Point] | Floats
    label: str
    kind: str = "own"
    dot: Point | None = None


def _trace(x: Axis, y: Axis, points: Sequence[Point] | Floats) -> str:
    xs, ys = np.asarray(points, np.float64).T
    places = (UNITS * np.stack([x.share(xs), 1 - y.share(ys)], axis=1)).round().astype(np.int32)
    moved = np.append(True, (places[1:] != places[:-1]).any(axis=1))
    return "M" + " ".join(map(str, places[moved].ravel().tolist()))


def line_chart(
    words: Words,
    name: str,
    *,
    summary: str,
    x: Axis,
    y: Axis,
    series: Sequence[Line],
    height: int = 180,
) -> Chart:
    """Lines with a key above them."""
    top = _KEY_LINE * len(series) + (34 if y.title else 18)

    def y_at(value: float) -> int:
        return round(top + height * (1 - y.share(value)))

    key = [
        (
            line(f"trace {one.kind}", -36, -10, _KEY_LINE * i + 10, _KEY_LINE * i + 10),
            text(one.kind, 0, _KEY_LINE * i + 14, one.label),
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
    traces = [path(f"trace {one.kind}", _trace(x, y, one.points)) for one in series]
    content: list[Node] = [
        key,
        text("title", -36, top - 14, y.title),
        grid,
        stretched(top, height, traces),
        x_axis(words, x, top + height),
        [dot(one.kind, x.at(one.dot[0]), y_at(one.dot[1]), 6) for one in series if one.dot],
    ]
    return frame(name, summary, top + height + AXIS_HEIGHT, content, gutter=True)
