"""Every widget on a page of its own, to sit in somebody else's article."""

from collections.abc import Iterator

from htpy import Node, a, div, footer, h1, input, label, span

from beatchance.wording import Words
from beatchance_web import widgets
from sitebuild.page import Page, place_widget, widget_anchor


def _footer(words: Words, name: str) -> Node:
    """The link to the full page, and its address to copy where a sandbox is in the way."""
    address = f"../{widgets.load(name).page}/#{widget_anchor(name)}"
    full_page = a(href=address, data_keeps_state=True)[words("embed.open")]
    return [
        footer[full_page],
        div("#blocked.field", hidden=True)[
            label(for_="blocked-address")[
                span(data_forbidden="tab")[words("embed.blocked")],
                span(data_forbidden="download")[words("embed.no_download")],
            ],
            input("#blocked-address", type="text", readonly=True),
            div(data_forbidden="download")[full_page],
        ],
    ]


def embed_page(words: Words, name: str) -> Page:
    title = words(f"widget.{name}")
    return Page(
        path=f"embed/{name}/",
        title=title,
        description=words(f"widget.{name}_about"),
        body=[h1[title], place_widget(words, name), _footer(words, name)],
        widgets=(name,),
        embedded=True,
    )


def pages(words: Words) -> Iterator[Page]:
    return (embed_page(words, name) for name in widgets.MODULES)
