"""What search engines, social networks and publishing systems read about a page."""

import json

import htpy as h

from beatchance.wording import LANGUAGES, Words
from sitebuild import preview, snippet
from sitebuild.address import Address
from sitebuild.page import Page

OEMBED = "oembed.json"


def tags(address: Address, page: Page, *, folder: str, root: str, image: str) -> h.Node:
    """The head of the page that lives in `folder`. `image` is its preview's path from the root."""
    here = address.url and address.url + folder
    versions = {lang: f"{lang}/{page.path}" for lang in LANGUAGES}
    if not page.path:
        versions["x-default"] = ""
    graph: dict[str, str | int] = {
        "type": "website",
        "site_name": "beatchance",
        "title": page.title,
        "description": page.description,
        "url": here,
        "image": address.of(image, root),
        "image:width": preview.WIDTH,
        "image:height": preview.HEIGHT,
        "image:alt": page.title,
    }
    return [
        h.title[f"{page.title} · beatchance"],
        h.meta(name="description", content=page.description),
        here and h.link(rel="canonical", href=here),
        [
            h.link(rel="alternate", hreflang=lang, href=address.of(path, root))
            for lang, path in versions.items()
        ],
        [h.meta(property=f"og:{name}", content=value) for name, value in graph.items() if value],
        h.meta(name="twitter:card", content="summary_large_image"),
        page.embedded
        and h.link(
            rel="alternate",
            type="application/json+oembed",
            href=address.of(folder + OEMBED, root),
            title=page.title,
        ),
    ]


def oembed(address: Address, words: Words, page: Page, image: str) -> str:
    """A static file cannot read the consumer's query, so it offers the widget as it starts."""
    folder = f"{words.lang}/{page.path}"
    root = "../" * folder.count("/")
    width = snippet.WIDTHS["desktop"]
    frame = snippet.iframe(address.of(folder, root), page.title, snippet.TALLEST, width)
    # WordPress only resizes a frame that follows a quotation, which it then hides.
    quotation = h.blockquote[h.a(href=address.of(folder, root))[page.title]]
    answer = {
        "version": "1.0",
        "type": "rich",
        "title": page.title,
        "provider_name": "beatchance",
        "provider_url": address.of("", root),
        "html": f"{quotation}{frame}",
        "width": width,
        "height": snippet.TALLEST,
        "thumbnail_url": address.of(image, root),
        "thumbnail_width": preview.WIDTH,
        "thumbnail_height": preview.HEIGHT,
    }
    return json.dumps(answer, ensure_ascii=False, indent=2)
