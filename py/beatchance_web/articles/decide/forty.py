"""Forty dice sit a trial, and the best of them sits another."""

from functools import cache

from htpy import Element, Node, div, i, p, span

from beatchance._data.confusion import Confusion, from_margins
from beatchance._stats.distributions import hypergeometric
from beatchance._stats.verdict import Test, matched_test
from beatchance.wording import Words
from beatchance_web.articles import betting, rolling
from beatchance_web.articles.captions import ruling
from beatchance_web.widgets import Widget

DICE = 40
# Chosen so that it takes a six to beat chance, and a six comes up 2.5% of the time.
CASES, RARE, FLAGGED = 400, 9, 121
_TALLIES = ("rounds", "wins", "repeats")
_BET = betting.Bet("forty_")


def counts(found: int) -> Confusion:
    return from_margins(CASES, RARE, FLAGGED, found)


@cache
def judge(found: int) -> Test:
    return matched_test(counts(found))


def _passes(found: int) -> bool:
    return judge(found)[0] == "better"


def pass_mark() -> tuple[int, float]:
    """The fewest rare cases that beat chance, and how often one die finds as many."""
    found = next(filter(_passes, range(RARE + 1)))
    return found, judge(found)[1] or 0


def share_with_winner() -> float:
    """How often the best of the dice beats chance."""
    return 1 - (1 - pass_mark()[1]) ** DICE


def roll(seed: int) -> tuple[list[int], int]:
    """The rare cases that each die finds, and those that the best then finds among new cases."""
    *found, again = rolling.draws(hypergeometric(CASES, RARE, FLAGGED), seed, DICE + 1).tolist()
    return found, again


def _face(found: int, *, best: bool = False) -> Element:
    return i(class_=f"pips-{found}" + " best" * best)


def _result(words: Words, title: str, found: int) -> Element:
    return div(".result", data_say=True)[
        div(".dice", aria_hidden="true")[_face(found)],
        p[span[title], " ", ruling(words, judge(found)[0])],
    ]


def one_round(words: Words, seed: int) -> Node:
    found, again = roll(seed)
    most = max(found)
    best = found.index(most)
    reached = 1 + _passes(most) + (_passes(most) and _passes(again))
    return div(data_drops=" ".join(_TALLIES[:reached]))[
        div(".dice.forty", aria_hidden="true")[
            [_face(each, best=place == best) for place, each in enumerate(found)]
        ],
        div(".after-bet")[
            _result(words, words("forty.best", n=most, rare=RARE), most),
            _result(words, words("forty.new_cases", n=again), again),
        ],
    ]


def render(words: Words) -> Node:
    share, (found, alone) = share_with_winner(), pass_mark()
    facts = {"dice": DICE, "alone": words.percent(alone)}
    tallies = [
        (span[words(f"forty.{name}")], div(data_pile=name, data_tokens=0)) for name in _TALLIES
    ]
    return _BET.render(
        words,
        question=words("forty.question", found=found, **facts),
        share=share,
        answer=words.html("forty.answer", share=words.percent(share, 0), **facts),
        picture=rolling.recording(words, "round", one_round),
        afterwards=[
            div(".tallies.needs-script")[tallies],
            rolling.buttons(words, {"round": words("forty.again", dice=DICE)}),
        ],
        rolls="round",
    )


WIDGET = Widget(
    render,
    "decide",
    scripts=("bet", "rolls"),
    styles=("pictures", "bet", "rolls", "decide"),
    answer=rolling.answering({"round": one_round}),
    progress=(*_BET.progress, "round"),
)
