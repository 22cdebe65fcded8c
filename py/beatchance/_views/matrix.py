"""A confusion matrix as a table, and the figures of each of its categories."""

from htpy import Node, h2, p, section, small, strong

from beatchance._analyses.check import Category
from beatchance._data.confusion import Confusion, Matrix
from beatchance._views.parts import data_table, outcome_mark, write_metric
from beatchance.wording import Words

_MOST_COLUMNS = 20
_CATEGORY_METRICS = ("precision", "recall", "f1")


def four_boxes(words: Words, confusion: Confusion) -> Node:
    def box(cell: str) -> Node:
        count = words.count(getattr(confusion, cell))
        return outcome_mark(cell), " ", count, small[words(f"outcome.{cell}")]

    return data_table(
        words("matrix.title"),
        [words("matrix.really"), words("matrix.flagged"), words("matrix.passed")],
        [
            [words("matrix.positive"), box("tp"), box("fn")],
            [words("matrix.negative"), box("fp"), box("tn")],
        ],
    )


def _grid(words: Words, matrix: Matrix) -> Node:
    if len(matrix.labels) > _MOST_COLUMNS:
        return p(".note")[words("matrix.too_wide", n=len(matrix.labels))]
    rows = (
        [label, *(strong[words.count(n)] if i == j else words.count(n) for j, n in enumerate(row))]
        for i, (label, row) in enumerate(zip(matrix.labels, matrix.matrix, strict=True))
    )
    return (
        p(".note")[words("matrix.axes")],
        data_table(words("matrix.title"), [words("matrix.really"), *matrix.labels], rows),
    )


def many_categories(words: Words, matrix: Matrix, categories: dict[str, Category]) -> Node:
    head = [words("matrix.category"), *(words(f"metric.{name}") for name in _CATEGORY_METRICS)]
    rows = (
        [
            (label, small[words("matrix.cases", n=category.confusion.positives)]),
            *(write_metric(words, name, category.metrics[name]) for name in _CATEGORY_METRICS),
        ]
        for label, category in categories.items()
    )
    return section[
        h2[words("matrix.title")],
        _grid(words, matrix),
        data_table(words("matrix.by_category"), head, rows),
    ]
