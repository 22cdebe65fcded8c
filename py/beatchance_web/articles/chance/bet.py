"""The reader bets on how often the loaded die agrees with the committee."""

from htpy import Node, b, button, div, p, rect, span, svg

from beatchance.wording import Words
from beatchance_web import examples
from beatchance_web.articles.chance import common
from beatchance_web.articles.chance.lookup import lookup, slider
from beatchance_web.widgets import Widget

_BETS = range(101)
_START = 50
_CLOSE = 3


def _reaction(words: Words, bet: int, answer: int) -> str:
    gap = abs(bet - answer)
    if gap <= _CLOSE:
        return words("bet.close")
    return words("bet.under" if bet < answer else "bet.over", n=gap)


def render(words: Words) -> Node:
    agreement = common.die().bands["accuracy"].mean or 0
    answer = round(100 * agreement)
    approves = words.percent(1 - examples.DENIALS / examples.APPLICATIONS)
    reactions = {str(bet): p[b[_reaction(words, bet, answer)]] for bet in _BETS}
    return [
        p(".ask")[words("bet.question", approves=approves)],
        div(".needs-script")[
            slider(words, "bet", _BETS, _START, lambda bet: words.percent(bet / 100))
        ],
        p(".score.theirs")[
            words("bet.die"),
            " ",
            b(".covered")[span(".cover")["?"], span(".secret")[words.percent(agreement, 0)]],
        ],
        svg(".gauge", width="100%", height=14, aria_hidden="true")[
            rect(width="100%", height=14, rx=7),
            rect(".secret", width=f"{agreement:.1%}", height=14, rx=7),
        ],
        div(".covered")[
            button(".primary.cover", type="button")[words("bet.reveal")],
            div(".secret", tabindex=-1)[
                div(".needs-script")[lookup("bet", reactions, _START)],
                p[words("bet.answer", n=answer)],
            ],
        ],
    ]


WIDGET = Widget(
    render, "chance", scripts=("bet",), styles=("chance",), progress=("bet", "revealed")
)
