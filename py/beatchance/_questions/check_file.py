"""The whole job in one call, from a file."""

from collections.abc import Iterable
from os import PathLike
from typing import Any, BinaryIO

import beatchance
from beatchance._data.confusion import Confusion, Matrix
from beatchance.errors import InputError
from beatchance.reading import Choices, Reference, read
from beatchance.reading.limits import load


def check_file(
    path: str | PathLike[str] | BinaryIO,
    *,
    truth: str | None = None,
    predicted: str | Iterable[str] | None = None,
    score: str | None = None,
    threshold: float | None = None,
    positive: object = None,
    sheet: str | None = None,
    swap: bool = False,
    **options: Any,
) -> "beatchance.Check | beatchance.ScoreCheck | beatchance.Comparison | beatchance.Chance":
    """Read a CSV, TSV, XLSX, XLS or ODS file, and check what it holds.

    Columns that are not named are proposed; where that is unclear, the `InputError` lists the
    choices. One prediction or a confusion matrix goes to `check`, several to `compare`, a score to
    `check_scores` and a reference alone to `chance`, each with the remaining options.

    >>> from io import BytesIO
    >>> check_file(BytesIO(b"human,model\\nyes,yes\\nno,yes\\nno,no\\n"), positive="yes").confusion
    Confusion(tp=1, fp=1, fn=0, tn=1)
    """
    if predicted and (score or threshold is not None):
        raise InputError("reading.prediction_or_score", "predicted")
    choices = Choices(
        sheet=sheet,
        truth=truth,
        predicted=several(predicted) if threshold is None else (),
        score=score,
        positive=several(positive),
        swap=swap,
    )
    reading = read(load(path), choices)
    content = reading.content
    if reading.question:
        raise reading.question
    if threshold is not None and not reading.score:
        raise InputError("reading.threshold_alone", "threshold")
    if isinstance(content, Confusion | Matrix):
        return beatchance.check(content, **options)
    if isinstance(content, dict):
        return beatchance.compare(content, **options)
    if isinstance(content, Reference):
        if options.get("model", "informed") == "informed":
            options.setdefault("rate", content.rate)
        return beatchance.chance(counts=content.counts, labels=content.labels, **options)
    return beatchance.check_scores(content, threshold=threshold, **options)


def several(names: object) -> tuple[str, ...] | None:
    if isinstance(names, Iterable) and not isinstance(names, str):
        return tuple(map(str, names))
    return None if names is None else (str(names),)
