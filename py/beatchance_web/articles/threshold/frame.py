"""What surrounds every view of the deck: its slider, its table and its notices."""

from collections.abc import Callable

from htpy import Element, Node, div, input, p

from beatchance.wording import Words
from beatchance_web.articles.threshold import link
from beatchance_web.articles.threshold.deck import START, STOCK, Deck
from beatchance_web.articles.threshold.lookup import Lookup
from beatchance_web.articles.threshold.steps import STEPS
from beatchance_web.messages import Reply, Request
from beatchance_web.widgets import Widget

View = Callable[[Lookup], tuple[Node, Node]]
"""What stands above the slider, and what below. The slider stays put when the deck changes."""


def slider(words: Words, name: str | None = None) -> Node:
    return input(
        ".threshold.needs-script",
        type="range",
        name=name,
        min="0",
        max="1",
        step=str(STEPS[1]),
        value=str(STEPS[START]),
        autocomplete="off",
        aria_label=words("threshold.name"),
    )


def regions(view: View, words: Words, deck: Deck) -> dict[str, Element]:
    lookup = Lookup(words, deck)
    above, below = view(lookup)
    notice = deck != STOCK and p(".note.edited")[words("threshold.edited")]
    return {"above": div[notice, above], "below": div[below, lookup.markup()]}


def frame(view: View, words: Words, name: str | None = None) -> Node:
    parts = regions(view, words, STOCK)
    refusal = words("threshold.bad_threshold", start=words.decimal(STEPS[START]))
    return [
        p(".note.opening", hidden=True)[words("threshold.opening")],
        div(".error", data_error=link.FIELD),
        div(data_region="above")[parts["above"]],
        slider(words, name),
        div(".error", data_refusal=refusal),
        div(data_region="below")[parts["below"]],
    ]


def follower(view: View, *scripts: str) -> Widget:
    """A widget that shows whichever deck the address holds."""

    def answer(request: Request) -> Reply:
        deck = link.read(request.fields.get(link.FIELD, ""))
        return Reply(regions=regions(view, request.words, deck))

    return Widget(
        render=lambda words: frame(view, words),
        page="threshold",
        scripts=("threshold/deck", *scripts),
        styles=("charts", "threshold", "threshold-views"),
        answer=answer,
    )
