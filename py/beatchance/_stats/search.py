"""Finding where a condition starts to hold."""

from collections.abc import Callable

from beatchance._data.validation import MAX_CASES


def first_size(enough: Callable[[int], bool], start: int) -> int | None:
    """The size at which there begin to be enough cases, to within one in a thousand."""
    low = high = start
    while not enough(high):
        if high >= MAX_CASES:
            return None
        low, high = high, min(high + high // 4 + 1, MAX_CASES)
    while low and enough(low):
        low, high = low * 4 // 5, low
    while high - low > max(1, high // 1000):
        middle = (low + high) // 2
        low, high = (low, middle) if enough(middle) else (middle, high)
    return high


def boundary(holds: Callable[[float], bool], inside: float, outside: float) -> float:
    """The furthest point from `inside`, towards `outside`, at which a condition still holds."""
    for _ in range(40):
        middle = (inside + outside) / 2
        inside, outside = (middle, outside) if holds(middle) else (inside, middle)
    return inside
