"""What a publishing system such as WordPress embeds when an author pastes a link."""

import json

import htpy as h

from beatchance.wording import Words
from sitebuild import heights, preview, snippet
from sitebuild.address import Address
from sitebuild.page import SECTIONS, Page

FILE = "oembed.json"


def discovery(address: Address, words: Words, page: Page) -> h.Node:
    """An embed offers itself, and a main page the widget that stands for it."""
    widget = page.widgets[0] if page.embedded else SECTIONS.get(page.section)
    return widget and h.link(
        rel="alternate",
        type="application/json+oembed",
        href=address.of(f"{words.lang}/embed/{widget}/{FILE}", page.root),
        title=page.title,
    )


def answer(address: Address, words: Words, page: Page, image: str) -> str:
    """A static file cannot read the consumer's query, so it offers the widget as it starts."""
    folder = f"{words.lang}/{page.path}"
    root = "../" * folder.count("/")
    src = address.of(folder, root)
    width = snippet.WIDTHS["desktop"]
    height = heights.of(words.lang, page.widgets[0]).at(width)
    # WordPress strips styles, and only resizes a frame that follows a quotation, which it hides.
    quotation = h.blockquote[h.a(href=src)[page.title]]
    frame = h.iframe(src=src, title=page.title, width="100%", height=height, frameborder="0")
    fields = {
        "version": "1.0",
        "type": "rich",
        "title": page.title,
        "provider_name": "beatchance",
        "provider_url": address.of("", root),
        "html": f"{quotation}{frame}",
        "width": width,
        "height": height,
        "thumbnail_url": address.of(image, root),
        "thumbnail_width": preview.WIDTH,
        "thumbnail_height": preview.HEIGHT,
    }
    return json.dumps(fields, ensure_ascii=False, indent=2)
