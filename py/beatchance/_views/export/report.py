"""A result as one printable HTML file that needs nothing else."""

import htpy as h

from beatchance._views.styles import DOCUMENT, stylesheet
from beatchance.wording import Words


def report(words: Words, content: h.Node, methods: str, code: str) -> bytes:
    title = words("report.title")
    head = h.head[
        h.meta(charset="utf-8"),
        h.meta(name="viewport", content="width=device-width, initial-scale=1"),
        h.meta(
            http_equiv="Content-Security-Policy",
            content="default-src 'none'; style-src 'unsafe-inline'",
        ),
        h.title[title],
        h.style[stylesheet(*DOCUMENT)],
    ]
    main = h.main(".results")[
        h.h1[title],
        content,
        h.section[h.h2[words("report.methods")], h.p[methods]],
        h.section[h.h2[words("report.code")], h.pre[code]],
    ]
    return str(h.html(".beatchance", lang=words.lang)[head, h.body[main]]).encode()
