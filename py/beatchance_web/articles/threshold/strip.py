"""The cases by score, in a lane for each category. The threshold cuts them into the four boxes."""

from collections.abc import Sequence
from functools import cache

from htpy import Element, Node, g, line, svg, text
from markupsafe import Markup

from beatchance_web.articles.threshold.deck import START
from beatchance_web.articles.threshold.renderer import Renderer
from beatchance_web.articles.threshold.score_axis import at, draggable_plot
from beatchance_web.articles.threshold.shapes import shape

# As shares of the drawing's width and height.
_CASE_WIDTH = 0.069
_CASE_HEIGHT = 0.13
_DIVIDE = 0.42
_LANES = {True: (0.33, 0.1), False: (0.93, 0.26)}
"""For positives and negatives: where the lowest case stands, and how far a pile may rise."""


def _levels(scores: Sequence[float]) -> list[int]:
    """For scores from the highest down, the lowest level at which each touches no other."""
    last: dict[int, float] = {}
    levels = []
    for score in scores:
        free = (level for level, above in last.items() if above - score >= _CASE_WIDTH)
        levels.append(next(free, len(last)))
        last[levels[-1]] = score
    return levels


def _heights(renderer: Renderer, positive: bool) -> dict[int, float]:
    ranks, (floor, room) = renderer.deck.ranks(positive), _LANES[positive]
    levels = _levels([renderer.deck.ranked[rank].score for rank in ranks])
    rise = min(_CASE_HEIGHT, room / max([1, *levels]))
    return {rank: floor - rise * level for rank, level in zip(ranks, levels, strict=True)}


def _cases(renderer: Renderer) -> Node:
    deck = renderer.deck
    heights = _heights(renderer, True) | _heights(renderer, False)

    @cache
    def case(rank: int, outcome: str) -> Markup:
        place = {"x": at(deck.ranked[rank].score), "y": at(heights[rank])}
        # The font's size scales the shape.
        size = {"width": "1em", "height": "1em", "viewBox": "0 0 12 12"}
        drawing = shape(deck.of_emails, deck.ranked[rank].positive)
        return Markup(svg(place, size, class_=["case", outcome])[drawing])

    return renderer.by_matrix(
        g(".cases"), lambda matrix: [case(rank, deck.outcome(rank, matrix)) for rank in heights]
    )


def strip(renderer: Renderer, name: str) -> Element:
    counts = renderer.deck.table[START]
    labels = [
        line(".divide", x2="100%", y1=at(_DIVIDE), y2=at(_DIVIDE)),
        text(".side", dx=-28, y="1.15em")[f"← {renderer.tell('passed')}"],
        text(".side.end", x="100%", dx=24, y="1.15em")[f"{renderer.tell('flagged')} →"],
        text(".lane", dx=-28, y=at(_DIVIDE), dy=-6)[renderer.tell("positives", n=counts.positives)],
        text(".lane", dx=-28, y=at(_DIVIDE), dy="1.1em")[
            renderer.tell("negatives", n=counts.negatives)
        ],
    ]
    return draggable_plot(
        renderer,
        name,
        title=renderer.tell("axis"),
        summary=renderer.tell("strip"),
        above=[labels, _cases(renderer)],
    )
