"""Four things to achieve with the threshold."""

from collections.abc import Callable

from htpy import Element, Node, b, div, li, ol, p, span

from beatchance._data.confusion import Confusion
from beatchance_web.articles.threshold import figures
from beatchance_web.articles.threshold.deck import START, Deck
from beatchance_web.articles.threshold.frame import follower
from beatchance_web.articles.threshold.lookup import Lookup
from beatchance_web.articles.threshold.steps import STEPS
from beatchance_web.articles.threshold.strip import strip

Goal = Callable[[Confusion], bool]


def goals(deck: Deck) -> dict[str, Goal]:
    start = deck.table[START]
    fewest_alarms = min(matrix.fp for matrix in deck.table if not matrix.fn)
    most_caught = max((matrix.tp for matrix in deck.table if not matrix.fp), default=0)

    def gains(metric: str, matrix: Confusion) -> bool:
        now, before = figures.value(metric, matrix), figures.value(metric, start)
        return now is not None and before is not None and now > before

    return {
        "all": lambda m: m.tp > 0 and (m.fn, m.fp) == (0, fewest_alarms),
        "clean": lambda m: m.tp > 0 and (m.fp, m.tp) == (0, most_caught),
        "idle": lambda m: m.tn > 0 and m.positives > 0 and not m.flagged,
        "both": lambda m: gains("precision", m) and gains("recall", m),
    }


def _challenge(lookup: Lookup, name: str, goal: Goal) -> Element:
    words, deck = lookup.words, lookup.deck
    solution = next(filter(goal, reversed(deck.table)), None)
    shown = solution or deck.table[-1]
    values = figures.main_values(words, shown)
    task = p[deck.tell(words, f"challenge_{name}", start=words.decimal(STEPS[START]), **values)]
    if solution is None:
        return li(".impossible")[task, p(".note")[words("challenges.impossible")]]
    lesson = words(f"challenges.{name}", **values)
    return lookup.by_matrix(li, lambda matrix: {"data-met": int(goal(matrix))})[
        task, p(".lesson", hidden=True)[b[words("challenges.solved")], " ", span[lesson]]
    ]


def _view(lookup: Lookup) -> tuple[Node, Node]:
    tasks = [_challenge(lookup, name, goal) for name, goal in goals(lookup.deck).items()]
    return div(".console")[figures.figures(lookup), strip(lookup)], [
        figures.sides(lookup),
        figures.spoken(lookup),
        ol(".challenges")[tasks],
    ]


WIDGET = follower(_view, "challenges")
