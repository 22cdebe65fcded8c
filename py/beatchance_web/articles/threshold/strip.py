"""The cases as marks on the score axis. The threshold cuts its two lanes into the four boxes."""

from collections.abc import Sequence

from htpy import Element, Node, circle, div, line, path, rect, svg, text

from beatchance._views.axis import Axis
from beatchance_web.articles.threshold.lookup import Lookup
from beatchance_web.articles.threshold.steps import STEPS

_MARK_WIDTH = 0.04  # of the axis, on a phone
_LEVEL_HEIGHT = 10


def score_axis(lookup: Lookup) -> Axis:
    return Axis(STEPS[0], STEPS[-1], lookup.words("threshold.name"), "decimal")


def pointer(lookup: Lookup, content: Node) -> Element:
    """Content that travels with the threshold."""
    axis = score_axis(lookup)
    return lookup.by_threshold(svg, lambda value: {"x": axis.at(value)})[content]


def _levels(scores: Sequence[float]) -> list[int]:
    """For scores from the highest down, the lowest level at which each touches no other."""
    last: dict[int, float] = {}
    levels = []
    for score in scores:
        free = (level for level, above in last.items() if above - score >= _MARK_WIDTH)
        levels.append(next(free, len(last)))
        last[levels[-1]] = score
    return levels


def _mark(lookup: Lookup, rank: int, y: int) -> Element:
    deck = lookup.deck
    case = deck.ranked[rank]
    shape = path(d="M0-6 6 0 0 6-6 0z") if case.positive else circle(r=4)
    x = score_axis(lookup).at(case.score)
    return lookup.by_matrix(svg, lambda m: {"class": deck.outcome(rank, m)}, x=x, y=y)[shape]


def _lane(lookup: Lookup, positive: bool, floor: int, room: int) -> Node:
    cases = {rank: c.score for rank, c in enumerate(lookup.deck.ranked) if c.positive == positive}
    levels = _levels([*cases.values()])
    rise = min(_LEVEL_HEIGHT, room / max([1, *levels]))
    return [
        _mark(lookup, rank, round(floor - rise * level))
        for rank, level in zip(cases, levels, strict=True)
    ]


def _drawing(lookup: Lookup, height: int, labels: Node, marks: Node) -> Element:
    flagged_side = svg(".clip")[pointer(lookup, rect(width="100%", height=height))]
    cut = pointer(lookup, line(".cut", y2=height + 6))
    summary = lookup.deck.tell(lookup.words, "strip")
    return div(".strip")[
        svg(width="100%", height=height, role="img", aria_label=summary)[
            flagged_side, labels, cut, marks
        ]
    ]


def strip(lookup: Lookup) -> Element:
    words, deck = lookup.words, lookup.deck
    labels = [
        line(x2="100%", y1=41, y2=41),
        text(x=-14, y=11)[deck.name(words, True)],
        text(x=-14, y=54)[deck.name(words, False)],
        text(x="100%", dx=-4, y=54, text_anchor="end")[words("threshold.axis")],
        text(x=-21, y=110)["0"],
        text(x="100%", dx=14, y=110)["1"],
    ]
    return _drawing(lookup, 92, labels, [_lane(lookup, True, 31, 10), _lane(lookup, False, 84, 20)])


def small_strip(lookup: Lookup) -> Element:
    return _drawing(lookup, 36, None, [_lane(lookup, True, 8, 4), _lane(lookup, False, 30, 9)])
