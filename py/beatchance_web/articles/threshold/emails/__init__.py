"""Twenty emails, a threshold and the four boxes of the confusion matrix."""

from htpy import Node

from beatchance._data.confusion import Confusion
from beatchance.wording import Words
from beatchance_web.articles.threshold import link
from beatchance_web.articles.threshold.deck import START, STOCK, Deck
from beatchance_web.articles.threshold.emails import editor, edits
from beatchance_web.articles.threshold.emails.board import view
from beatchance_web.articles.threshold.frame import frame, regions
from beatchance_web.messages import Reply, Request
from beatchance_web.widgets import Widget


def stock_confusion() -> Confusion:
    """The twenty emails at the starting threshold."""
    return STOCK.table[START]


def _render(words: Words) -> Node:
    return [frame(view, words, name="threshold"), editor.markup(words)]


def _deck(request: Request) -> Deck | dict[str, str]:
    if link.FIELD in request.fields:
        return link.read(request.fields[link.FIELD])
    if request.action == "paste":
        from beatchance_web.articles.threshold.emails import pasted

        return pasted.read(request.words, request.fields)
    return edits.read(request.words, request.fields, swap=request.action == "swap")


def _answer(request: Request) -> Reply:
    words, deck = request.words, _deck(request)
    if not isinstance(deck, Deck):
        return Reply(errors=deck, say=next(iter(deck.values())))
    # While the reader types in the rows, they are theirs: only other requests rewrite them.
    rewrite = bool(request.action) or link.FIELD in request.fields
    return Reply(
        regions={**regions(view, words, deck), "truth": editor.truth_heading(words, deck)},
        values={"positive": deck.positive, "negative": deck.negative} if rewrite else {},
        state={link.FIELD: link.write(deck)},
        data=str(editor.rows(words, deck)) if rewrite else None,
    )


WIDGET = Widget(
    render=_render,
    page="threshold",
    scripts=("emails", "emails-editor"),
    styles=("threshold", "emails", "emails-dock", "emails-editor"),
    answer=_answer,
)
