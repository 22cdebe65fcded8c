"""Which categories does it mix up?"""

from htpy import Node, strong

from beatchance._analyses.check import Category, Check
from beatchance._data.confusion import Matrix
from beatchance._views import bands
from beatchance._views.names import category_name
from beatchance._views.parts import data_table, finding, fold, note, with_small, write_figure
from beatchance._views.view import Section
from beatchance.wording import Words

_MOST_COLUMNS = 20
_METRICS = ("recall", "precision", "f1")


def _commonest_error(words: Words, matrix: Matrix) -> str:
    errors = [(*row[:i], 0, *row[i + 1 :]) for i, row in enumerate(matrix.matrix)]
    true = max(range(len(errors)), key=lambda i: max(errors[i]))
    count = max(errors[true])
    really, answered = (
        category_name(matrix.labels[i], matrix.labels) for i in (true, errors[true].index(count))
    )
    return words("matrix.commonest", n=count, really=really, answered=answered)


def _grid(words: Words, matrix: Matrix) -> Node:
    if len(matrix.labels) > _MOST_COLUMNS:
        return note(words("matrix.too_wide", n=len(matrix.labels)))
    rows = (
        [label, *(strong[words.count(n)] if i == j else words.count(n) for j, n in enumerate(row))]
        for i, (label, row) in enumerate(zip(matrix.labels, matrix.matrix, strict=True))
    )
    return (
        data_table(words("matrix.title"), [words("matrix.really"), *matrix.labels], rows),
        note(words("matrix.axes")),
    )


def _row(words: Words, label: str, category: Category) -> list[Node]:
    def figure(metric: str) -> Node:
        interval = bands.in_brackets(words, metric, bands.ends(category.intervals.get(metric)))
        return with_small(write_figure(words, metric, category.metrics[metric]), interval)

    size = words("conditions.cases", n=category.confusion.positives)
    return [with_small(label, size), *map(figure, _METRICS)]


def section(words: Words, check: Check, matrix: Matrix) -> Section:
    title = words("matrix.by_category")
    head = [words("matrix.category"), *(words(f"metric.{name}") for name in _METRICS)]
    rows = (_row(words, *each) for each in (check.categories or {}).items())
    body: Node = [
        finding(_commonest_error(words, matrix)),
        _grid(words, matrix),
        fold("by-category", title, data_table(title, head, rows, stacked=True)),
    ]
    return Section(words("matrix.question"), body)
