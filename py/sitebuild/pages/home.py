"""The home page of a language."""

from collections.abc import Iterator

import htpy as h

from beatchance import metrics
from beatchance._data.confusion import Confusion
from beatchance.wording import Words
from sitebuild import illustrations
from sitebuild.page import SECTIONS, Page

_COLUMNS, _ROWS = 10, 5
_SPAM_AT = (16, 32)
_TOOL = "calculator"


def _idle_filter(words: Words) -> h.Element:
    """A filter that flags nothing, and the accuracy that this earns it."""
    emails = _COLUMNS * _ROWS
    counts = Confusion(tp=0, fp=0, fn=len(_SPAM_AT), tn=emails - len(_SPAM_AT))
    accuracy = words.percent(metrics.of(counts)["accuracy"] or 0)
    inbox = [
        illustrations.envelope(
            "fn" if i in _SPAM_AT else "tn", 2 + 33 * (i % _COLUMNS), 2 + 26 * (i // _COLUMNS)
        )
        for i in range(emails)
    ]
    return h.figure(".idle-filter")[
        h.p(".claim")[words("home.claim", accuracy=accuracy)],
        h.svg(".illustration", viewBox="0 0 327 127", aria_hidden="true")[inbox],
        h.figcaption[words.html("home.claim_text", emails=emails, spam=counts.fn, right=counts.tn)],
    ]


def _teaser(words: Words, name: str) -> h.Element:
    return h.section(class_=["teaser", {"tool": name == _TOOL}])[
        h.div(".picture")[illustrations.OF_SECTION[name]()],
        h.div[
            h.p(".kicker")[words(f"home.{name}_kicker")],
            h.h2[h.a(href=f"{name}/")[words(f"home.{name}")]],
            h.p[words(f"home.{name}_text")],
        ],
    ]


def _reuse(words: Words, name: str, path: str) -> h.Element:
    return h.section[h.h2[h.a(href=path)[words(f"site.{name}")]], h.p[words(f"home.{name}_text")]]


def pages(words: Words) -> Iterator[Page]:
    title, standfirst = words("home.title"), words("home.standfirst")
    ways_in = h.div(".actions")[
        h.a(".button.primary", href="threshold/")[words("home.start")],
        h.a(".button", href=f"{_TOOL}/")[words("home.check")],
    ]
    body = [
        h.div(".opening")[
            h.div[h.h1[title], h.p(".standfirst")[standfirst], ways_in], _idle_filter(words)
        ],
        h.div(".teasers")[[_teaser(words, name) for name in SECTIONS]],
        h.div(".reuse")[_reuse(words, "lesson", "class/"), _reuse(words, "embed", "embed/")],
    ]
    yield Page(path="", title=title, description=standfirst, body=body, styles=("home",), wide=True)
