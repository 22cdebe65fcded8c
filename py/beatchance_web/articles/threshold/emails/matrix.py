"""The confusion matrix, laid out as the threshold cuts the strip: passed left, flagged right."""

from collections.abc import Callable

from htpy import Element, Node, b, caption, div, span, table, tbody, td, th, thead, tr

from beatchance._data.confusion import Confusion
from beatchance_web.articles.threshold.emails.case_list import case_list
from beatchance_web.articles.threshold.renderer import Renderer
from beatchance_web.articles.threshold.shapes import icon, pile

_ROWS = {True: ("fn", "tp"), False: ("tn", "fp")}


def _matrix(renderer: Renderer, kind: str, contents: Callable[[str, Confusion], Node]) -> Element:
    words, deck = renderer.words, renderer.deck

    def box(outcome: str, matrix: Confusion) -> Element:
        heading = div(".box")[
            span[words(f"outcome.{outcome}")],
            b[words.count(getattr(matrix, outcome))],
        ]
        return td(data_box=outcome)[heading, contents(outcome, matrix)]

    def category(positive: bool) -> Element:
        return th(scope="row")[
            icon(deck.of_emails, _ROWS[positive][0]), span[deck.name(words, positive)]
        ]

    def rows(matrix: Confusion) -> Node:
        return [
            tr[category(positive), [box(outcome, matrix) for outcome in boxes]]
            for positive, boxes in _ROWS.items()
        ]

    sides = [th(scope="col")[renderer.tell(side)] for side in ("passed", "flagged")]
    return table(class_=["boxes", kind])[
        caption(".unseen")[words("threshold.matrix")],
        thead[tr[td, sides]],
        renderer.by_matrix(tbody, rows),
    ]


def compact_matrix(renderer: Renderer) -> Element:
    def cases(outcome: str, matrix: Confusion) -> Element:
        return div(".pile")[pile(renderer.deck.of_emails, outcome, matrix)]

    return _matrix(renderer, "compact", cases)


def listed_matrix(renderer: Renderer) -> Element:
    """With every case in its box."""
    lists = {
        outcome: case_list(renderer, renderer.deck.ranks(positive), flagged=outcome == boxes[1])
        for positive, boxes in _ROWS.items()
        for outcome in boxes
    }
    return _matrix(renderer, "listed", lambda outcome, matrix: lists[outcome](matrix))
