"""The metrics and the threshold as they are written beside the slider."""

from collections.abc import Iterable

from htpy import Element, Node, b, div, p, small, span

from beatchance import metrics
from beatchance._data.confusion import CELLS, Confusion
from beatchance._views.parts import write_metric
from beatchance.wording import Words
from beatchance_web.articles.threshold.lookup import Lookup

MAIN = ("accuracy", "precision", "recall")


def value(metric: str, matrix: Confusion) -> float | None:
    result: float | None = metrics.METRICS[metric](*(getattr(matrix, cell) for cell in CELLS))
    return result


def written(words: Words, metric: str, matrix: Confusion) -> str:
    return write_metric(words, metric, value(metric, matrix), digits=2)


def _counted(lookup: Lookup, metric: str, matrix: Confusion) -> str:
    """The counts behind a metric, or the reason why it has no value."""
    words = lookup.words
    if value(metric, matrix) is None:
        return words(f"counted.{metric}_undefined")
    if metric == "f1":
        return words("counted.f1", tp=matrix.tp, flagged=matrix.flagged, real=matrix.positives)
    part, whole = metrics.fraction(metric, matrix)
    if metric == "recall":
        return lookup.deck.tell(words, "to_catch", part=part, n=whole)
    return words(f"counted.{metric}", part=part, n=whole)


def figure(lookup: Lookup, metric: str, *, hooked: bool = False) -> Node:
    """A metric's name, value and counts. One set on a page is `hooked`, for scripts to read."""
    words = lookup.words

    def cell(matrix: Confusion) -> dict[str, str]:
        raw = value(metric, matrix)
        return {
            "text": written(words, metric, matrix),
            "data-value": "" if raw is None else repr(raw),
        }

    return [
        span[words(f"metric.{metric}")],
        lookup.by_matrix(b, cell, data_metric=hooked and metric),
        lookup.by_matrix(small, lambda matrix: _counted(lookup, metric, matrix)),
    ]


def figures(lookup: Lookup, names: Iterable[str] = MAIN) -> Element:
    return div(".figures")[[div[figure(lookup, name)] for name in names]]


def current(lookup: Lookup) -> Node:
    words = lookup.words
    return [span[words("threshold.name")], " ", lookup.by_threshold(b, words.decimal)]


def scale(lookup: Lookup) -> Element:
    """The slider's two ends, and the threshold between them."""
    return div(".scale")[span["0"], span[current(lookup)], span["1"]]


def sides(lookup: Lookup) -> Element:
    """What becomes of the cases on each side of the threshold."""
    passed, flagged = (lookup.deck.tell(lookup.words, side) for side in ("passed", "flagged"))
    return div(".sides")[span[passed], span[current(lookup)], span[flagged]]


def main_values(words: Words, matrix: Confusion) -> dict[str, str]:
    return {name: written(words, name, matrix) for name in MAIN}


def spoken(lookup: Lookup) -> Element:
    """The main figures in one sentence, for a screen reader."""

    def sentence(matrix: Confusion) -> str:
        return lookup.words("threshold.summary", **main_values(lookup.words, matrix))

    return lookup.by_matrix(p, sentence, class_="unseen", data_say=True)
