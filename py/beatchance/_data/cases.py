"""Labelled cases, one by one, before they are counted."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from beatchance._data.arrays import Floats, Integers

UNANSWERED = -1


@dataclass(frozen=True, kw_only=True, eq=False)
class Cases:
    """A reference and what each classifier said. Every array has one entry for each case."""

    labels: tuple[str, ...]
    """The categories. With `has_positive` there are two, and the positive one is first."""
    has_positive: bool
    truth: Integers
    """Positions in `labels`. Every case has one."""
    answers: Mapping[str, Integers] = field(default_factory=dict)
    """For each classifier, positions in `labels`, or `UNANSWERED`."""
    scores: Mapping[str, Floats] = field(default_factory=dict)
    """For each classifier, higher for more likely positive, or NaN where it gave none."""
    groups: Integers | None = None
    """From 0 up. Cases with the same number are not independent."""
    weights: Integers | None = None
    """How many cases each entry stands for, when the table was a summary."""
    skipped_rows: int = 0
    """Rows left out because they had no reference."""
