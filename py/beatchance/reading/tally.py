"""From counts by label to what the engine checks, with the positive label settled."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from beatchance._data.confusion import Confusion, Matrix
from beatchance._data.labels import NEGATIVES, POSITIVES, choose_positive, identity
from beatchance.reading.result import Reference

Counts = NDArray[Any]
Positive = tuple[int, ...] | None
"""The positions of the positive labels, or None when every category stands apart."""


def settle(names: Sequence[str], counts: Sequence[int], chosen: tuple[str, ...] | None) -> Positive:
    """Two labels, or several ways to say yes and no, make a yes-or-no question by default."""
    if chosen:
        return choose_positive(names, counts, chosen)
    keys = set(map(identity, names))
    yes_or_no = keys <= POSITIVES | NEGATIVES and not {"0", "-1"} <= keys
    if len(names) < 2 or (chosen is None and (len(names) == 2 or yes_or_no)):
        return choose_positive(names, counts)
    return None


def positive_names(names: Sequence[str], positive: Positive) -> tuple[str, ...]:
    return tuple(names[code] for code in positive or ())


def classifier(
    names: Sequence[str], grid: Counts, positive: Positive, skipped: int = 0
) -> Confusion | Matrix:
    """The classifier in a square of counts that has the reference in its rows."""
    if positive is None:
        return Matrix(labels=tuple(names), matrix=grid.tolist(), skipped_rows=skipped)
    yes = np.isin(np.arange(len(names)), positive)
    tp, fn, fp, tn = (int(grid[r][:, c].sum()) for r in (yes, ~yes) for c in (yes, ~yes))
    return Confusion(tp=tp, fp=fp, fn=fn, tn=tn, skipped_rows=skipped)


def reference(
    names: Sequence[str],
    counts: Sequence[int],
    positive: Positive,
    rate: Sequence[float] | None = None,
) -> Reference:
    groups: list[Sequence[int]] = [[code] for code in range(len(names))]
    if positive is not None:
        groups = [positive, [code for code in range(len(names)) if code not in positive]]
    return Reference(
        labels=tuple(" + ".join(names[code] for code in group) or "–" for group in groups),
        counts=tuple(sum(counts[code] for code in group) for group in groups),
        rate=tuple(sum(rate[code] for code in group) for group in groups) if rate else None,
    )
