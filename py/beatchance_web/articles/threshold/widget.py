"""A widget that shows a deck: the twenty emails at first, and whichever the reader brings."""

from collections.abc import Callable

from htpy import Element, Node, div, p

from beatchance.wording import Words
from beatchance_web.articles.threshold import link
from beatchance_web.articles.threshold.deck import START, STOCK
from beatchance_web.articles.threshold.renderer import Renderer
from beatchance_web.articles.threshold.thresholds import THRESHOLDS
from beatchance_web.messages import Reply, Request
from beatchance_web.widgets import Widget

View = Callable[[Renderer], Node]


def region(words: Words, name: str, tag: Element = div) -> Element:
    """One of `regions.VIEWS` with the twenty emails. Python redraws it for another deck."""
    from beatchance_web.articles.threshold.regions import VIEWS

    return tag(data_region=name)[VIEWS[name](Renderer(words, STOCK))]


def with_notices(words: Words, content: Node) -> Node:
    """A widget's content between the places where a link's faults and delays are told."""
    refusal = words("threshold.bad_threshold", start=words.decimal(THRESHOLDS[START]))
    return [
        p(".notice.opening")[words("threshold.opening")],
        div(data_python_notice=True),
        div(".error", data_error=link.FIELD),
        div(".error", data_refusal=refusal),
        content,
    ]


def answer(request: Request) -> Reply:
    from beatchance_web.articles.threshold.regions import redraw

    return redraw(request)


def deck_widget(name: str, *scripts: str, styles: tuple[str, ...] = ("threshold-views",)) -> Widget:
    return Widget(
        render=lambda words: with_notices(words, region(words, name)),
        page="threshold",
        scripts=("threshold/deck", *scripts),
        styles=("threshold", *styles),
        answer=answer,
    )
