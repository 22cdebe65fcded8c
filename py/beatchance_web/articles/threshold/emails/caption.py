"""The line under the strip: which case has just moved and why, or what a metric highlights."""

from collections.abc import Iterable, Sequence
from itertools import takewhile

from htpy import Element, Node, p, span

from beatchance._data.confusion import Confusion
from beatchance_web.articles.lookup import lookup, when
from beatchance_web.articles.threshold.renderer import Renderer


def _move(renderer: Renderer, side: str, ranks: Sequence[int], matrix: Confusion) -> Element:
    """About the case or tied pair that is nearest to the threshold on one side."""
    words, deck = renderer.words, renderer.deck
    nearest = [deck.ranked[rank] for rank in ranks[:2]]
    named = [*takewhile(lambda case: case.score == nearest[0].score, nearest)]
    told = span(data_side=side, data_cases=len(ranks), data_named=len(named))
    if not named:
        return told
    sentence = words(
        f"moved.{side}",
        n=len(named),
        first=named[0].title(words),
        second=named[-1].title(words),
        score=named[0].written_score(words),
        box=words(f"outcome.{deck.outcome(ranks[0], matrix)}"),
    )
    return told[sentence]


def caption(renderer: Renderer, highlighted: Iterable[str]) -> Element:
    """The control `caption` picks a sentence, and `others` says how many more cases moved."""
    words, ranks = renderer.words, range(len(renderer.deck.cases))

    def only_for(*captions: str) -> Element:
        return span(when("caption", *captions), hidden=True, data_say=True)

    def flagged(matrix: Confusion) -> Node:
        return _move(renderer, "flagged", ranks[: matrix.flagged][::-1], matrix)

    def passed(matrix: Confusion) -> Node:
        return _move(renderer, "passed", ranks[matrix.flagged :], matrix)

    others = {str(n): words("moved.others", n=n) if n else "" for n in ranks}
    return p(".caption.needs-script")[
        span(when("caption", "hint"))[renderer.tell("hint")],
        [only_for(metric)[words(f"legend.{metric}")] for metric in highlighted],
        renderer.by_matrix(only_for("flagged"), flagged),
        renderer.by_matrix(only_for("passed"), passed),
        " ",
        lookup("others", others, 0, only_for("flagged", "passed")),
    ]
