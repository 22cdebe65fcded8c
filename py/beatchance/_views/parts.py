"""Small pieces of markup that every view shares."""

from collections.abc import Iterable, Sequence

from htpy import Element, Node, caption, div, span, table, tbody, td, th, thead, tr

from beatchance._views.axis import Unit
from beatchance.metrics import PROPORTIONS
from beatchance.wording import Words

_COUNTS = ("tp", "hits")
_SHARES = (*PROPORTIONS, "balanced_accuracy", "macro_precision", "macro_recall")


def unit_of(metric: str) -> Unit:
    return "count" if metric in _COUNTS else "percent" if metric in _SHARES else "decimal"


def write_metric(words: Words, metric: str, value: float | None, digits: int = 3) -> str:
    """A metric's value in its usual form: a count, a percentage or a coefficient."""
    if value is None:
        return words("metric.undefined")
    unit = unit_of(metric)
    if unit == "percent":
        return words.percent(value, digits - 2)
    return words.decimal(value, digits if unit == "decimal" else 0)


def metric_value(words: Words, metric: str, value: float | None, digits: int = 3) -> Element:
    """A shown metric, with its unrounded value for scripts."""
    raw = "" if value is None else repr(value)
    return span(data_metric=metric, data_value=raw)[write_metric(words, metric, value, digits)]


def outcome_mark(outcome: str) -> Element:
    """The sign of `tp`, `fp`, `fn` or `tn`: a diamond is a real positive, and filled is flagged."""
    return span(class_=["mark", outcome], aria_hidden="true")


def data_table(
    title: str, head: Sequence[Node], body: Iterable[Sequence[Node]], *, stacked: bool = False
) -> Element:
    """A table whose rows start with their name. It scrolls by itself when it cannot fit.

    On a phone, a `stacked` one gives each name a line of its own, which leaves the figures room.
    """
    return div(class_=["table", {"stacked": stacked}], role="group", tabindex=0, aria_label=title)[
        table[
            caption(".unseen")[title],
            thead[tr[[th(scope="col")[cell] for cell in head]]],
            tbody[[tr[th(scope="row")[name], [td[c] for c in cells]] for name, *cells in body]],
        ]
    ]
