"""The figures, the marks, the line that says what moved, and every case in its box."""

from htpy import Element, Node, b, button, div, li, small, span, ul

from beatchance import metrics
from beatchance._data.confusion import Confusion
from beatchance._views.parts import outcome_mark
from beatchance_web.articles.threshold import figures
from beatchance_web.articles.threshold.emails.moves import moved_line
from beatchance_web.articles.threshold.frame import slider
from beatchance_web.articles.threshold.lookup import Lookup
from beatchance_web.articles.threshold.strip import small_strip, strip

_SHOWN = (*figures.MAIN, "f1")
_TERMS = {**metrics.PROPORTIONS, "f1": (("tp",), ("tp", "fp", "fn"))}


def _metric_button(lookup: Lookup, metric: str) -> Element:
    above, below = map(" ".join, _TERMS[metric])
    return button(
        type="button",
        aria_pressed="false",
        data_light=metric,
        data_above=above,
        data_below=below,
        data_legend=lookup.words(f"legend.{metric}"),
    )[figures.figure(lookup, metric, hooked=True)]


def _case(lookup: Lookup, rank: int) -> Element:
    words, deck = lookup.words, lookup.deck
    case = deck.ranked[rank]

    def outcome(matrix: Confusion) -> str:
        return deck.outcome(rank, matrix)

    return lookup.by_matrix(li, lambda m: {"class": outcome(m)})[
        lookup.by_matrix(span, lambda m: {"class": f"mark {outcome(m)}"}),
        span(".subject")[case.title(words)],
        span(".score")[case.written_score(words)],
        lookup.by_matrix(span, lambda m: words(f"outcome.{outcome(m)}"), class_="unseen"),
    ]


def _box_heading(lookup: Lookup, outcome: str) -> Element:
    count = lookup.by_matrix(b, lambda matrix: str(getattr(matrix, outcome)))
    return div(".box", data_box=outcome)[
        outcome_mark(outcome), span[lookup.words(f"outcome.{outcome}")], count
    ]


def _boxes(lookup: Lookup, positive: bool) -> Element:
    """The two boxes of one category. Each case keeps its own line, and slides across."""
    words, deck = lookup.words, lookup.deck
    ranks = [rank for rank, case in enumerate(deck.ranked) if case.positive == positive]
    title = words("threshold.really", name=deck.name(words, positive), n=len(ranks))
    return div(".truth")[
        small[title],
        [_box_heading(lookup, outcome) for outcome in (("fn", "tp") if positive else ("tn", "fp"))],
        ul(aria_label=title)[[_case(lookup, rank) for rank in ranks]],
    ]


def _dock(lookup: Lookup) -> Element:
    """A small copy of the controls, which stays in view once they have scrolled away."""
    shown = [div[figures.current(lookup)], *(div[figures.figure(lookup, m)] for m in _SHOWN)]
    return div(".dock.needs-script", hidden=True)[
        div(".figures")[shown], small_strip(lookup), slider(lookup.words)
    ]


def view(lookup: Lookup) -> tuple[Node, Node]:
    buttons = [_metric_button(lookup, metric) for metric in _SHOWN]
    return div(".console")[div(".figures")[buttons], strip(lookup)], [
        figures.sides(lookup),
        moved_line(lookup),
        figures.spoken(lookup),
        _boxes(lookup, True),
        _boxes(lookup, False),
        _dock(lookup),
    ]
