"""Precision and recall plotted against the threshold."""

from functools import partial

from htpy import Node, p

from beatchance._data.confusion import Confusion
from beatchance._views.axis import Axis
from beatchance_web.articles.threshold import figures
from beatchance_web.articles.threshold.curves import Curve, plot
from beatchance_web.articles.threshold.frame import follower
from beatchance_web.articles.threshold.lookup import Lookup
from beatchance_web.articles.threshold.steps import STEPS

_KINDS = {"precision": "own", "recall": "second"}


def _view(lookup: Lookup) -> tuple[Node, Node]:
    words, deck = lookup.words, lookup.deck

    def both(matrix: Confusion) -> str:
        return words("tradeoff.both", **{m: figures.written(words, m, matrix) for m in _KINDS})

    samples = (
        words("tradeoff.sample", threshold=words.decimal(threshold), both=both(matrix))
        for threshold, matrix in zip(STEPS[::10], deck.table[::10], strict=True)
    )
    curves = [
        Curve(deck.tell(words, f"key_{metric}"), partial(figures.value, metric), kind)
        for metric, kind in _KINDS.items()
    ]
    y = Axis(0, 1, words("tradeoff.axis"), "percent")
    chart = plot(lookup, "tradeoff", curves, y=y, summary=" ".join(samples))
    return chart, [
        figures.scale(lookup),
        lookup.by_matrix(p, both, class_="reading short", data_say=True),
    ]


WIDGET = follower(_view)
