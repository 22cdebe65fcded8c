"""A chart's scale, with round ticks written in the reader's language."""

import math
import sys
from collections.abc import Iterable
from typing import Literal, NamedTuple, Self, TypeVar

from beatchance._data.arrays import Floats
from beatchance.wording import Words

Unit = Literal["count", "percent", "decimal"]
Values = TypeVar("Values", float, Floats)
_MOST_INTERVALS = 5
_MOST_CHARACTERS = 42
"""What fits under a chart on the narrowest phone."""
_MOST_PLAIN_DIGITS = 12
_LARGEST = sys.float_info.max


class Axis(NamedTuple):
    low: float
    high: float
    title: str
    unit: Unit

    @classmethod
    def around(cls, values: Iterable[float], title: str, unit: Unit, margin: float = 0.04) -> Self:
        """An axis that holds any finite values with a little room at each end."""
        low, *_, high = sorted([*values] * 2)
        size = max(-low, high)
        if high - low > max(size * 1e-12, 1e-300):
            room = high * margin - low * margin
        else:
            room = max(1 if unit == "count" else 0.01, size * 0.01)
        return cls(max(low - room, -_LARGEST), min(high + room, _LARGEST), title, unit)

    @property
    def _half_length(self) -> float:
        """The whole length can overflow."""
        return self.high / 2 - self.low / 2

    def share(self, value: Values) -> Values:
        return (value / 2 - self.low / 2) / self._half_length

    def at(self, value: float) -> str:
        """A position as a percentage, so a chart fits any width and its text keeps its size."""
        return f"{100 * self.share(value):.2f}%"

    def ticks(self, words: Words) -> list[tuple[float, str]]:
        rough = max(self._half_length / (_MOST_INTERVALS / 2), self.unit == "count")
        power = 10.0 ** math.floor(math.log10(rough))
        step = next(power * m for m in (1, 2, 5, 10) if power * m >= rough * 0.9)
        first, last = math.ceil(self.low / step - 1e-9), math.floor(self.high / step + 1e-9)
        decimals = -math.floor(math.log10(step) + 1e-9)
        ticks = [(i * step, self._write(words, i * step, decimals)) for i in range(first, last + 1)]
        while len(ticks) > 1 and sum(len(label) + 2 for _, label in ticks) > _MOST_CHARACTERS:
            ticks = ticks[::2]
        return ticks

    def _write(self, words: Words, value: float, decimals: int) -> str:
        if self.unit == "percent":
            return words("number.percent", value=words.decimal(100 * value, max(decimals - 2, 0)))
        if max(-self.low, self.high) >= 10**_MOST_PLAIN_DIGITS or decimals > _MOST_PLAIN_DIGITS:
            return words.exactly(float(f"{value:z.14g}"))
        return words.decimal(value, max(decimals, 0))
