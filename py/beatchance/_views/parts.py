"""Small pieces of markup, and the written figures, that every view shares."""

import math
from collections.abc import Iterable, Mapping, Sequence

from htpy import Element, Node, caption, details, div, fragment, p, span, strong, summary, table
from markupsafe import Markup, escape

from beatchance import metrics
from beatchance._views.axis import Unit
from beatchance._views.shapes import tag
from beatchance.wording import MINUS, Words

_UNITS: dict[str, Unit] = {"count": "count", "share": "percent", "coefficient": "decimal"}
_SCORE_FIGURES = 6


def unit_of(metric: str) -> Unit:
    return _UNITS[metrics.unit(metric)]


def write_metric(words: Words, metric: str, value: float | None, digits: int = 3) -> str:
    """A metric's value in its usual form: a count, a percentage or a coefficient."""
    if value is None:
        return words("metric.undefined")
    unit = unit_of(metric)
    if unit == "percent":
        return words.percent(value, digits - 2)
    return words.decimal(value, digits if unit == "decimal" else 0)


def write_figure(words: Words, metric: str, value: float | None, digits: int = 3) -> str:
    """For a column of a table, where a whole percentage keeps its decimals too."""
    if value is None or unit_of(metric) != "percent":
        return write_metric(words, metric, value, digits)
    return words("number.percent", value=words.percent_figure(value, digits - 2))


def write_given(words: Words, share: float) -> str:
    """A percentage that the user gave, as they gave it."""
    return words("number.percent", value=words.number(100 * share))


def write_prevalence(words: Words, share: float) -> str:
    """A percentage that may be tiny, to three figures."""
    return words.percent(share, max(1, -math.floor(math.log10(share or 1))))


def write_score(words: Words, score: float) -> str:
    """A threshold of any size, to six figures."""
    return words.exactly(float(f"{score:z.{_SCORE_FIGURES}g}")).replace("-", MINUS)


def metric_hooks(metric: str, value: float | None) -> dict[str, str]:
    """The attributes that give scripts a shown metric's unrounded value."""
    return {"data-metric": metric, "data-value": "" if value is None else repr(value)}


def metric_value(words: Words, metric: str, value: float | None, digits: int = 3) -> Markup:
    return tag("span", write_metric(words, metric, value, digits), metric_hooks(metric, value))


def outcome_mark(outcome: str) -> Element:
    """The sign of `tp`, `fp`, `fn` or `tn`: a diamond is a real positive, and filled is flagged."""
    return span(class_=["mark", outcome], aria_hidden="true")


def name_positive(words: Words, label: str | None) -> str:
    """Which label recall and precision are about. Typed counts have none."""
    return "" if label is None else words("check.positive", label=label)


def sentences(*parts: str) -> str:
    return " ".join(filter(None, parts))


def finding(short: str, detail: Node = None, hooks: Mapping[str, str] | None = None) -> Element:
    """A question's answer in a few words, and what it rests on."""
    return p(".finding", hooks or {})[strong[short], detail and (" ", detail)]


def note(*parts: str) -> Node:
    return any(parts) and p(".note")[sentences(*parts)]


def fold(name: str, title: str, content: Node, *, unfolded: bool = False) -> Element:
    return details(id=name, open=unfolded)[summary[title], content]


def with_small(main: str, lesser: str, kind: str = "") -> Markup:
    """A table's cell with a lesser line, which may be empty."""
    return Markup(f"{escape(main)}{lesser and tag('small', lesser, {'class': kind})}")


def _cell(content: Node) -> str:
    return escape(content) if isinstance(content, str) else str(fragment[content])


def data_table(
    title: str, head: Sequence[Node], body: Iterable[Sequence[Node]], *, stacked: bool = False
) -> Element:
    """A table whose rows start with their name. It scrolls by itself when it cannot fit.

    On a phone, a `stacked` one gives each name a line of its own, which leaves the figures room.
    """
    # Cells are most of an answer's elements, and joining them as text is several times quicker.
    columns = "".join(f'<th scope="col">{_cell(cell)}</th>' for cell in head)
    rows = "".join(
        f'<tr><th scope="row">{_cell(name)}</th><td>{"</td><td>".join(map(_cell, cells))}</td></tr>'
        for name, *cells in body
    )
    content = Markup(f"<thead><tr>{columns}</tr></thead><tbody>{rows}</tbody>")
    return div(class_=["table", {"stacked": stacked}], role="group", tabindex=0, aria_label=title)[
        table[caption(".unseen")[title], content]
    ]
