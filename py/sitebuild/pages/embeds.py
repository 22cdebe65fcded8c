"""Every widget on a page of its own, to sit in somebody else's article."""

from collections.abc import Iterator

from htpy import Node, a, div, footer, h1, input, label

from beatchance.wording import Words
from beatchance_web import widgets
from sitebuild.page import Page, place_widget, widget_anchor


def widget_names() -> list[str]:
    return list(widgets.MODULES)


def _way_out(words: Words, name: str) -> Node:
    """The link to the full page, and its address to copy where the host forbids new tabs."""
    page = widgets.load(name).page
    return footer[
        a(href=f"../{page}/#{widget_anchor(name)}", data_keeps_state=True)[words("embed.open")],
        div("#blocked.field", hidden=True)[
            label(for_="blocked-address")[words("embed.blocked")],
            input("#blocked-address", type="text", readonly=True),
        ],
    ]


def embed_page(words: Words, name: str) -> Page:
    title = words(f"widget.{name}")
    return Page(
        path=f"embed/{name}/",
        title=title,
        description=words(f"widget.{name}_about"),
        body=[h1[title], place_widget(words, name), _way_out(words, name)],
        widgets=(name,),
        embedded=True,
    )


def pages(words: Words) -> Iterator[Page]:
    return (embed_page(words, name) for name in widget_names())
