"""The two pages that belong to no language: the site's root, and the page for a wrong address."""

from pathlib import Path

import htpy as h

from beatchance.wording import DEFAULT, LANGUAGES, Words
from sitebuild import illustrations, metadata, preview
from sitebuild.address import Address
from sitebuild.document import document
from sitebuild.page import Page

_EACH = [Words(lang) for lang in LANGUAGES]


def _choice(root: str, title: str, text: str) -> h.Node:
    """The same two sentences in every language, each with its way in."""
    return h.main(".languages-page")[
        h.h1["beatchance"],
        illustrations.OF_SECTION["chance"](),
        [
            h.section(lang=words.lang)[
                h.h2[words(title)],
                h.p[words(text)],
                h.a(".button.primary", href=f"{root}{words.lang}/", hreflang=words.lang)[
                    words("home.enter")
                ],
            ]
            for words in _EACH
        ],
    ]


def _in_each(key: str) -> str:
    return " · ".join(words(key) for words in _EACH)


def _write(file: Path, head: h.Node, body: h.Node, *scripts: str) -> None:
    styles = ("base", "page", "home")
    markup = document(DEFAULT, head=head, body=body, scripts=scripts, styles=styles)
    file.write_text(markup, "utf-8")


def publish(out: Path, address: Address) -> None:
    body = _choice("", "home.title", "home.standfirst")
    others = " ".join(words("home.title") for words in _EACH if words.lang != DEFAULT)
    page = Page(path="", title=Words(DEFAULT)("home.title"), description=others, body=body)
    head = metadata.tags(address, page, root="./", image=preview.publish(out, page))
    _write(out / "index.html", head, body)
    head = [h.title[_in_each("home.not_found")], h.meta(name="robots", content="noindex")]
    _write(
        out / "404.html",
        head,
        _choice(address.url, "home.not_found", "home.not_found_text"),
        "not-found",
    )
