"""The picture under the headline: what happens to the cases."""

from beatchance._analyses.check import Check
from beatchance._analyses.in_use import InUse
from beatchance._data.confusion import CELLS, Confusion, Matrix
from beatchance._views import strips
from beatchance._views.chart import Caption, Chart
from beatchance._views.conditions import left_open
from beatchance._views.parts import name_positive
from beatchance._views.pictogram import pictogram
from beatchance.wording import Words

_FEWEST_POSITIVES = 5
_MOST_CATEGORIES = 8


def cells(confusion: Confusion) -> dict[str, float]:
    return {cell: getattr(confusion, cell) for cell in CELLS}


def expected(in_use: InUse) -> tuple[int, dict[str, float]]:
    """What happens to 1,000 cases in use, or to as many more as hold a few positives."""
    times = 1
    while 0 < in_use.prevalence * in_use.cases * times < _FEWEST_POSITIVES:
        times *= 10
    return in_use.cases * times, {cell: count * times for cell, count in in_use.counts.items()}


def _categories(words: Words, check: Check, matrix: Matrix) -> Chart:
    """A bar for each category; of many, for those with the largest share of errors."""
    rows = [
        (label, hits, size - hits, unanswered)
        for label, hits, size, unanswered in zip(
            matrix.labels, matrix.diagonal, matrix.counts, left_open(check), strict=True
        )
        if size + unanswered
    ]
    title = words("picture.categories")
    if len(rows) > _MOST_CATEGORIES:
        title = words("picture.weakest", n=_MOST_CATEGORIES, total=len(rows))
        rows = sorted(rows, key=lambda row: row[1] / sum(row[1:]))[:_MOST_CATEGORIES]
    panels = []
    for label, hits, wrong, unanswered in rows:
        size = hits + wrong + unanswered
        caption = Caption(f"{label}:", words("picture.right", n=hits, size=size))
        parts = [("tp", hits), ("fn", wrong), ("unanswered", unanswered)]
        panels.append(strips.bar(caption, parts, size))
    return Chart("cases", panels, "bars", Caption(title))


def picture(words: Words, check: Check) -> Chart:
    confusion = check.confusion
    if isinstance(confusion, Matrix):
        return _categories(words, check, confusion)
    if check.in_use:
        cases, counts = expected(check.in_use)
        title = words("picture.in_use", n=cases)
    else:
        counts = cells(confusion)
        unanswered = zip(("positives", "negatives"), left_open(check), strict=True)
        counts |= {f"unanswered_{side}": count for side, count in unanswered if count}
        title = words("picture.tested", n=round(sum(counts.values())))
    return pictogram(words, "cases", title, counts, name_positive(words, check.positive))
