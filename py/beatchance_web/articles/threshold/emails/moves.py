"""The line that says which case moved, and why."""

from collections.abc import Sequence
from itertools import takewhile

from htpy import Element, p

from beatchance._data.confusion import Confusion
from beatchance_web.articles.threshold.lookup import Lookup


def _sentence(
    lookup: Lookup, side: str, ranks: Sequence[int], matrix: Confusion
) -> tuple[str, int]:
    """About the case or tied pair nearest to the threshold on a side, and how many it names."""
    words, deck = lookup.words, lookup.deck
    cases = [deck.ranked[rank] for rank in ranks]
    named = [*takewhile(lambda case: case.score == cases[0].score, cases[:2])]
    if not named:
        return "", 0
    sentence = words(
        f"moved.{side}",
        n=len(named),
        first=named[0].title(words),
        second=named[-1].title(words),
        score=named[0].written_score(words),
        box=words(f"outcome.{deck.outcome(ranks[0], matrix)}"),
    )
    return sentence, len(named)


def moved_line(lookup: Lookup) -> Element:
    """Holds a sentence for arriving from either side, and one for any number of further moves."""
    words, ranks = lookup.words, range(len(lookup.deck.cases))

    def cell(matrix: Confusion) -> dict[str, str | int]:
        sides = {"flagged": ranks[: matrix.flagged][::-1], "passed": ranks[matrix.flagged :]}
        told: dict[str, str | int] = {}
        for side, nearest_first in sides.items():
            sentence, named = _sentence(lookup, side, nearest_first, matrix)
            told |= {f"data-{side}": sentence, f"data-{side}-named": named}
        return told

    others = "|".join(words("moved.others", n=n) if n else "" for n in ranks)
    hint = lookup.deck.tell(words, "hint")
    return lookup.by_matrix(
        p, cell, class_="moved-line needs-script", data_others=others, data_hint=hint
    )[hint]
