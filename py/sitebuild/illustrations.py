"""A small drawing for each main page. They decorate, and carry no figures."""

import htpy as h

from beatchance_web.articles.chance import common

WIDTH, HEIGHT = 310, 130
_SORTED = (
    "tn tn tn tn fn tn tn | fp tp tp tp",
    "tn tn tn tn tn tn fn | tp fp tp",
    ". tn tn tn . tn . | fp",
)


def _drawing(content: h.Node) -> h.Element:
    return h.svg(".illustration", viewBox=f"0 0 {WIDTH} {HEIGHT}", aria_hidden="true")[content]


def _mark(outcome: str, x: int, y: int) -> h.Element:
    if outcome in ("tp", "fn"):
        return h.path(class_=outcome, d=f"M{x} {y - 10}l10 10-10 10-10-10z")
    return h.circle(class_=outcome, cx=x, cy=y, r=8)


def sorting() -> h.Element:
    """Cases on either side of a threshold."""
    marks = [
        _mark(outcome, 12 + 26 * column, 104 - 30 * row)
        for row, outcomes in enumerate(_SORTED)
        for column, outcome in enumerate(outcomes.split())
        if outcome.isalpha()
    ]
    return _drawing([marks, h.path(".ink", d=f"M0 126H{WIDTH}M194 8V126")])


def histogram(*, with_result: bool = False) -> h.Element:
    """The die's distribution and, if asked, a result that stands clear of it."""
    shape = common.die().histogram("tp")
    low, high = common.span(common.die().bands["tp"])
    step = (0.62 if with_result else 1) * WIDTH / len(shape.shares)
    bars = [
        h.path(
            ".bars" if low <= hits <= high else ".tails",
            d=f"M{step * hits:.0f} 126v-{110 * share / max(shape.shares):.0f}h{step - 3:.0f}V126z",
        )
        for hits, share in enumerate(shape.shares)
    ]
    result = with_result and h.path(".tp", d="M250 126V36a9 9 0 1 1 .1 0")
    return _drawing([bars, result, h.path(".ink", d=f"M0 126H{WIDTH}")])
