"""A chart's scale, with round ticks written in the reader's language."""

import math
from collections.abc import Iterable
from typing import Literal, NamedTuple, Self

from beatchance.wording import Words

Unit = Literal["count", "percent", "decimal"]
_MOST_INTERVALS = 5


class Axis(NamedTuple):
    low: float
    high: float
    title: str
    unit: Unit

    @classmethod
    def around(cls, values: Iterable[float], title: str, unit: Unit, margin: float = 0.04) -> Self:
        """An axis that holds the values with a little room at each end."""
        low, *_, high = sorted([*values] * 2)
        room = (high - low) * margin or (1 if unit == "count" else 0.01) * (low == high)
        return cls(low - room, high + room, title, unit)

    def share(self, value: float) -> float:
        return (value - self.low) / (self.high - self.low)

    def at(self, value: float) -> str:
        """A position as a percentage, so a chart fits any width and its text keeps its size."""
        return f"{100 * self.share(value):.2f}%"

    def ticks(self, words: Words) -> list[tuple[float, str]]:
        ticks = self._ticks(words, _MOST_INTERVALS)
        crowded = sum(len(label) + 2 for _, label in ticks) > 42
        return ticks[::2] if crowded else ticks

    def _ticks(self, words: Words, intervals: int) -> list[tuple[float, str]]:
        rough = max((self.high - self.low) / intervals, self.unit == "count")
        power = 10.0 ** math.floor(math.log10(rough))
        step = next(power * m for m in (1, 2, 5, 10) if power * m >= rough * 0.9)
        first, last = math.ceil(self.low / step - 1e-9), math.floor(self.high / step + 1e-9)
        digits = -math.floor(math.log10(step) + 1e-9)
        return [(i * step, self._write(words, i * step, digits)) for i in range(first, last + 1)]

    def _write(self, words: Words, value: float, digits: int) -> str:
        if self.unit == "percent":
            return words("number.percent", value=words.decimal(100 * value, max(digits - 2, 0)))
        return words.decimal(value, max(digits, 0))
