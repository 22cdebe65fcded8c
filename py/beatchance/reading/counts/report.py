"""scikit-learn's classification report, which gives rates where a check needs counts."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from beatchance.reading.counts.grid import Grid
from beatchance.reading.formats.rows import Row, filled
from beatchance.reading.limits import refusal
from beatchance.reading.numbers import count, is_number, number

HEADINGS = ["precision", "recall", "f1-score", "support"]
AVERAGES = ("accuracy", "avg")
MAX_TRIED = 1_000_000


class Line(NamedTuple):
    label: str
    rates: Row
    """Precision, recall and F1, as they are written."""
    support: int


def find_report(rows: Sequence[Row]) -> list[Line]:
    """The line of each category, or none when there is no report."""
    cells = [[cell.strip() for cell in filled(row)] for row in rows if filled(row)]
    top = next((i for i, row in enumerate(cells) if row[-4:] == HEADINGS), len(cells))
    lines = []
    for row in cells[top + 1 :]:
        support = count(row[-1])
        if len(row) < 5 or support is None or not all(map(is_number, row[-4:-1])):
            break
        if any(word in row[0] for word in AVERAGES):
            break
        lines.append(Line(" ".join(row[:-4]), row[-4:-1], support))
    return lines


def recovered(report: Sequence[Line]) -> Grid:
    """The one matrix of two categories whose rates round to those of the report."""
    if len(report) != 2 or not all(line.support for line in report):
        raise refusal("rates_only")
    first, second = report
    hits = [candidates(line) for line in report]
    if len(hits[0]) * len(hits[1]) > MAX_TRIED:
        raise refusal("rates_only")
    right, other_right = (each.ravel() for each in np.meshgrid(*hits))
    wrong, other_wrong = first.support - right, second.support - other_right
    fits = np.ones(len(right), bool)
    for line, found, false in ((first, right, other_wrong), (second, other_right, wrong)):
        precision = found / np.maximum(found + false, 1)
        f1 = 2 * found / (found + false + line.support)
        for rates, written in ((precision, line.rates[0]), (f1, line.rates[2])):
            fits &= abs(rates - number(written)) <= rounding(written)
    if fits.sum() != 1:
        raise refusal("rates_only")
    counts = np.array([[right[fits], wrong[fits]], [other_wrong[fits], other_right[fits]]])
    labels = [first.label, second.label]
    return Grid(labels, labels, counts.reshape(2, 2).astype(np.int64))


def rounding(written: str) -> float:
    return float(0.5 * 10.0 ** -len(written.replace(",", ".").partition(".")[2]) + 1e-12)


def candidates(line: Line) -> range:
    """The numbers of right answers that round to a category's recall."""
    recall, slack = min(max(number(line.rates[1]), 0), 1), rounding(line.rates[1])
    least = max(int(np.ceil((recall - slack) * line.support)), 0)
    return range(least, min(int((recall + slack) * line.support), line.support) + 1)
