"""Cases by name and score. Each keeps its place in every list that it can be in."""

from collections.abc import Callable, Iterable
from functools import cache

from htpy import Node, li, span, ul
from markupsafe import Markup

from beatchance._data.confusion import Confusion
from beatchance_web.articles.threshold.renderer import Renderer
from beatchance_web.articles.threshold.shapes import icon

_OUTCOMES = {(True, True): "tp", (True, False): "fn", (False, True): "fp", (False, False): "tn"}


def case_list(
    renderer: Renderer, ranks: Iterable[int], *, flagged: bool
) -> Callable[[Confusion], Node]:
    """Draws, for a matrix, those of these cases that are on one side of the threshold."""
    words, deck, listed = renderer.words, renderer.deck, [*ranks]

    @cache
    def item(rank: int, here: bool) -> Markup:
        case = deck.ranked[rank]
        outcome = _OUTCOMES[case.positive, flagged]
        return Markup(
            li(class_=outcome if here else "elsewhere")[
                icon(deck.of_emails, outcome),
                span(".subject")[case.title(words)],
                span(".case-score")[case.written_score(words)],
            ]
        )

    def draw(matrix: Confusion) -> Node:
        items = (item(rank, (rank < matrix.flagged) == flagged) for rank in listed)
        return ul(".case-list")[Markup("".join(items))]

    return draw
