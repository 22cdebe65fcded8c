"""What flagging as many cases blindly would catch."""

from functools import cache
from urllib.parse import urlencode

from htpy import Element, Node, a, line, p, path, text

from beatchance._data.confusion import CELLS, Confusion
from beatchance._stats.distributions import hypergeometric
from beatchance._stats.verdict import matched_test
from beatchance._views import charts
from beatchance._views.axis import Axis
from beatchance.wording import Words
from beatchance_web.articles.threshold import figures
from beatchance_web.articles.threshold.deck import START
from beatchance_web.articles.threshold.frame import follower
from beatchance_web.articles.threshold.lookup import Lookup

_TOP, _HEIGHT = 58, 100
_MOST_LABELS = 8


class _Catches(Axis):
    """An axis with a number under every bar, while they fit."""

    def ticks(self, words: Words) -> list[tuple[float, str]]:
        counts = range(round(self.high - self.low))
        few = len(counts) <= _MOST_LABELS
        return [(count, words.count(count)) for count in counts] if few else super().ticks(words)


def _shares(matrix: Confusion) -> dict[int, float]:
    """How often blind flagging catches each number of positives."""
    caught, shares = hypergeometric(matrix.cases, matrix.positives, matrix.flagged).likely()
    return dict(zip(map(int, caught), shares.tolist(), strict=True))


def _bar(axis: Axis, caught: int, height: float) -> str:
    """In the units of `charts.stretched`."""
    left, right = (round(1000 * axis.share(caught + side)) for side in (-0.42, 0.42))
    return f"M{left} 1000V{1000 * (1 - height):.0f}H{right}V1000z"


def _chart(lookup: Lookup) -> Element:
    words, deck = lookup.words, lookup.deck
    counts = range(deck.table[START].positives + 1)
    axis = _Catches(-0.5, counts[-1] + 0.5, deck.tell(words, "blind_axis"), "count")
    shares = cache(_shares)

    def height(matrix: Confusion, caught: int) -> float:
        return shares(matrix).get(caught, 0) / max(shares(matrix).values())

    def bars(matrix: Confusion, as_good: bool) -> dict[str, str]:
        chosen = [k for k in shares(matrix) if (k >= matrix.tp) == as_good]
        return {"d": "".join(_bar(axis, k, height(matrix, k)) for k in chosen)}

    def label(caught: int) -> Element:
        def cell(matrix: Confusion) -> dict[str, str | int]:
            share = shares(matrix).get(caught, 0)
            y = _TOP - 5 + round(_HEIGHT * (1 - height(matrix, caught)))
            written = words.percent(share, 0) if share >= 0.005 else ""
            return {"text": written, "y": y}

        return lookup.by_matrix(text, cell, x=axis.at(caught), text_anchor="middle")

    def own(matrix: Confusion) -> dict[str, str]:
        x = axis.at(matrix.tp - 0.5)
        return {"x1": x, "x2": x}

    def own_label(matrix: Confusion) -> dict[str, str | int]:
        late = axis.share(matrix.tp - 0.5) > 0.5
        return {
            "text": deck.tell(words, "blind_own", n=matrix.tp),
            "x": axis.at(matrix.tp - 0.5),
            "dx": -6 if late else 6,
            "text-anchor": "end" if late else "start",
        }

    drawn = [
        lookup.by_matrix(path, lambda matrix: bars(matrix, False), class_="tails"),
        lookup.by_matrix(path, lambda matrix: bars(matrix, True), class_="bars"),
    ]
    content = [
        text(".title", x=0, y=12)[words("blind.title")],
        charts.stretched(_TOP, _HEIGHT, drawn),
        len(counts) <= _MOST_LABELS and [*map(label, counts)],
        lookup.by_matrix(line, own, class_="own", y1=22, y2=_TOP + _HEIGHT),
        lookup.by_matrix(text, own_label, class_="own", y=34),
        charts.x_axis(words, axis, _TOP + _HEIGHT),
    ]
    return charts.frame(
        "blind", words("blind.summary"), _TOP + _HEIGHT + charts.AXIS_HEIGHT, content
    )


def _sentence(lookup: Lookup, matrix: Confusion) -> str:
    words = lookup.words
    verdict, p_value, _ = matched_test(matrix)
    if p_value is None:
        return words("blind.undecidable")
    if matrix.flagged in (0, matrix.cases):
        return words("blind.everything" if matrix.flagged else "blind.nothing")
    if not matrix.tp:
        return words("blind.none_caught")
    rare = p_value < 0.001
    often = words(
        f"blind.{'rarely' if rare else 'often'}", share=words.percent(max(p_value, 0.001))
    )
    odds = lookup.deck.tell(
        words, "blind", flagged=matrix.flagged, cases=matrix.cases, n=matrix.tp, often=often
    )
    return f"{odds} {words(f'blind.{verdict}')}"


def _view(lookup: Lookup) -> tuple[Node, Node]:
    def address(matrix: Confusion) -> dict[str, str]:
        counts = {cell: getattr(matrix, cell) for cell in CELLS}
        return {"href": f"../calculator/?{urlencode(counts)}"}

    reading = lookup.by_matrix(
        p, lambda matrix: _sentence(lookup, matrix), class_="reading long", data_say=True
    )
    return _chart(lookup), [
        figures.scale(lookup),
        reading,
        p[lookup.by_matrix(a, address, class_="button")[lookup.words("blind.open")]],
    ]


WIDGET = follower(_view)
