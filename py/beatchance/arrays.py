"""The engine's array types. Their width is explicit: in the browser, NumPy's default is 32 bits."""

from typing import Any

import numpy as np

Floats = np.ndarray[Any, np.dtype[np.float64]]
Integers = np.ndarray[Any, np.dtype[np.integer[Any]]]


def ratio(numerator: Floats, denominator: Floats | float) -> Floats:
    """A quotient in which 0/0 is NaN, without a warning."""
    with np.errstate(invalid="ignore"):
        return numerator / denominator


def number_or_none(value: Floats | float) -> float | None:
    number = float(value)
    return None if number != number else number
