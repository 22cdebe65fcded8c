"""A column of scores, of any type, as 64-bit floats."""

from typing import Any

import numpy as np

from beatchance._data.arrays import Floats
from beatchance.errors import InputError


def as_numbers(scores: Any, rows: int) -> Floats:
    """A column of this many scores, with NaN for those that are missing."""
    column = np.asarray(scores)
    if hasattr(scores, "filled"):  # a masked array
        column = np.where(scores.mask, np.nan, column)
    if column.ndim != 1:
        raise InputError("limit.score_column", "scores")
    if column.size != rows:
        raise InputError("limit.score_each", "scores", rows=rows, given=column.size)
    if column.dtype == np.float32:
        column = _as_written(column)
    try:
        if column.dtype == object:  # None and pandas' NA are missing values
            return np.array([np.nan if str(x) == "<NA>" else x for x in column], np.float64)
        return np.asarray(column, np.float64)
    except (TypeError, ValueError):
        raise InputError("limit.score_column", "scores") from None


def _as_written(scores: Any) -> Floats:
    """Widen 32-bit scores so that 0.35 stays 0.35, at its threshold and not just under it."""
    wide: Floats = scores.astype(np.float64)
    short = wide.round(6)
    np.copyto(wide, short, where=short.astype(np.float32) == scores)
    return wide
