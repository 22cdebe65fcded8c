"""Precision and recall as fractions of the very cases on the page."""

from collections.abc import Collection

from htpy import Element, Node, div, small, span

from beatchance import metrics
from beatchance._data.confusion import Confusion
from beatchance_web.articles.threshold import figures
from beatchance_web.articles.threshold.frame import follower
from beatchance_web.articles.threshold.lookup import Lookup


def _marks(lookup: Lookup, outcomes: Collection[str]) -> Element:
    deck = lookup.deck

    def mark(rank: int) -> Element:
        def cell(matrix: Confusion) -> dict[str, str]:
            outcome = deck.outcome(rank, matrix)
            return {"class": f"mark {outcome}" if outcome in outcomes else "absent"}

        return lookup.by_matrix(span, cell)

    kinds = {True: "tp", False: "fp"}
    return div(".marks")[
        [
            mark(rank)
            for positive, flagged in kinds.items()
            for rank, case in enumerate(deck.ranked)
            if case.positive == positive and flagged in outcomes
        ]
    ]


def _ratio(lookup: Lookup, metric: str) -> Element:
    words, deck = lookup.words, lookup.deck
    above, below = metrics.PROPORTIONS[metric]
    return div(".ratio")[
        figures.figures(lookup, [metric]),
        small[deck.tell(words, "caught")],
        _marks(lookup, above),
        _marks(lookup, below),
        small[deck.tell(words, f"below_{metric}")],
    ]


def _view(lookup: Lookup) -> tuple[Node, Node]:
    ratios = div(".ratios")[_ratio(lookup, "precision"), _ratio(lookup, "recall")]
    # Below the slider, since rows of marks come and go and must not push it about.
    return None, [figures.scale(lookup), ratios, figures.spoken(lookup)]


WIDGET = follower(_view)
