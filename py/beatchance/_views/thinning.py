"""A long curve cut down to the points that can be seen."""

import numpy as np

from beatchance._data.arrays import Floats

COLUMNS = 300


def visible_points(x: Floats, y: Floats) -> list[int]:
    """The positions of the first, last, lowest and highest point in each column of a chart.

    `x` runs from 0 to 1 or from 1 to 0. A line through these points reaches every height that the
    whole curve reaches, in the same column: M4, by Jugel and others (2014).
    """
    if len(x) <= 2 * COLUMNS:
        return list(range(len(x)))
    columns = (x * COLUMNS).astype(np.int32)
    starts = (np.flatnonzero(columns[1:] != columns[:-1]) + 1).tolist()
    kept: set[int] = set()
    for start, end in zip([0, *starts], [*starts, len(x)], strict=True):
        heights = y[start:end]
        kept |= {start, end - 1, start + int(heights.argmin()), start + int(heights.argmax())}
    return sorted(kept)
