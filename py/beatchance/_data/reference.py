"""A reference with no classifier."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Reference:
    """The size of each category. With a positive label: two categories, positive first."""

    labels: tuple[str, ...]
    counts: tuple[int, ...]
    rate: tuple[float, ...] | None = None
    """How often the random classifier picks each category, when the file says."""
