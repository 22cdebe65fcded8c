"""An answer as one printable HTML file that needs nothing else."""

from collections.abc import Sequence

import htpy as h

from beatchance._questions.answer import Answer
from beatchance._views.export.document import document
from beatchance._views.export.paragraph import paragraph
from beatchance._views.export.python_lines import python_lines
from beatchance._views.export.table import results_table
from beatchance._views.parts import data_table
from beatchance._views.styles import DOCUMENT, stylesheet
from beatchance.wording import Words


def report(words: Words, answer: Answer, filenames: Sequence[str] = (), metric: str = "") -> bytes:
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
        document(words, answer, metric).body,
        _table(words, answer),
        h.section[h.h2[words("report.methods")], h.p[paragraph(words, answer)]],
        h.section[h.h2[words("report.code")], h.pre[python_lines(answer, filenames)]],
    ]
    return str(h.html(".beatchance", lang=words.lang)[head, h.body[main]]).encode()


def _table(words: Words, answer: Answer) -> h.Node:
    if not (table := results_table(words, answer)):
        return None
    title = words("report.table")
    return h.section[
        h.h2[title],
        h.p[table.caption],
        [data_table(title, panel.head, panel.rows) for panel in table.panels],
        h.p(".note")[table.note],
    ]
