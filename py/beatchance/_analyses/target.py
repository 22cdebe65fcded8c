"""What a classifier is required to reach."""

import re
from dataclasses import dataclass
from typing import Self

from beatchance._data import validation
from beatchance.errors import InputError
from beatchance.wording import quoted

BETTER = "better"

_WRITTEN = (
    r"(?P<metric>\w+)\s*(?P<sign>>=?|≥|<=?|≤)\s*(?P<value>-?\d*\.?\d+(?:e-?\d+)?)\s*(?P<percent>%?)"
)


@dataclass(frozen=True)
class Target:
    """A value that a metric has to reach or, as `Target("better")`, beating chance.

    Attributes:
        metric: The name of a metric, or "better".
        value: The worst value that will do.

    >>> Target.parse("recall >= 95%")
    Target(metric='recall', value=0.95)
    """

    metric: str
    value: float | None = None

    def __post_init__(self) -> None:
        if self.metric == BETTER and self.value is None:
            return
        from beatchance import metrics  # It needs NumPy, which the command's --help does without.

        known = dict.fromkeys([*metrics.METRICS, *metrics.for_many_categories(), *metrics.RANKING])
        if self.metric not in known:
            name = quoted(str(self.metric))
            raise InputError("limit.target_metric", "require", name=name, options=", ".join(known))
        value = validation.number(self.value, "require")
        validation.share(value if metrics.unit(self.metric) == "share" else abs(value), "require")
        vars(self)["value"] = value

    @classmethod
    def parse(cls, text: str) -> Self:
        """From "recall>=0.95", "recall>=95%" or "better"."""
        written = text.strip().lower()
        if written == BETTER:
            return cls(BETTER)
        if not (found := re.fullmatch(_WRITTEN, written)):
            raise InputError("limit.target", "require", text=quoted(text))
        value = float(found["value"])
        target = cls(found["metric"], round(value / 100, 14) if found["percent"] else value)
        if (found["sign"][0] in ">≥") != target.is_minimum:
            raise InputError("limit.target_direction", "require", example=str(target))
        return target

    @property
    def is_minimum(self) -> bool:
        """False for a metric in which lower is better."""
        from beatchance import metrics

        return metrics.higher_is_better(self.metric)

    def __str__(self) -> str:
        if self.value is None:
            return self.metric
        sign = ">=" if self.is_minimum else "<="
        return f"{self.metric}{sign}{self.value}"


def targets(require: object) -> tuple[Target, ...]:
    """One target or several, written or parsed, without repeats."""
    several = (require,) if isinstance(require, str | Target) else require
    given = validation.categories(several, "require") if hasattr(several, "__len__") else [several]
    parsed = (each if isinstance(each, Target) else Target.parse(str(each)) for each in given)
    return tuple(dict.fromkeys(parsed))
