"""A bet on a percentage, which the reader places before the picture gives the answer."""

from typing import NamedTuple

from htpy import Element, Node, button, div, p, span

from beatchance.wording import Words
from beatchance_web.articles.lookup import lookup
from beatchance_web.articles.sliders import slider

BETS = range(101)
START = 50
_CLOSE = 3


class Bet(NamedTuple):
    prefix: str = ""
    """Starts its query names, so that a page can hold several bets."""

    @property
    def name(self) -> str:
        return f"{self.prefix}bet"

    @property
    def progress(self) -> tuple[str, str]:
        return self.name, f"{self.prefix}revealed"

    def render(
        self,
        words: Words,
        *,
        question: str,
        share: float,
        answer: Node,
        picture: Node,
        afterwards: Node,
        rolls: str | None = None,
    ) -> Element:
        """The answer takes the question's place, and `afterwards` the slider's.

        The picture's `.after-bet` parts wait too. Placing the bet rolls the region named `rolls`.
        """
        reactions = {str(bet): _reaction(words, bet, round(100 * share)) for bet in BETS}
        place = button(".primary", type="button", data_place=True, data_roll=rolls)
        return div(".bet", data_prefix=self.prefix)[
            div(".swap")[
                p(".ask.until-bet")[question],
                div(".outcome.after-bet", tabindex=-1)[
                    p[answer],
                    div(".reaction.needs-script")[
                        lookup(self.name, reactions, START, p(".if-placed")),
                        button(type="button", data_again=True)[
                            span(".if-placed")[words("bet.again")],
                            span(".if-told")[words("bet.first")],
                        ],
                    ],
                ],
            ],
            picture,
            div(".swap")[
                div(".until-bet.needs-script")[
                    slider(words, self.name, BETS, START, lambda bet: words.percent(bet / 100)),
                    place[words("bet.place")],
                ],
                div(".after-bet")[afterwards],
            ],
        ]


def _reaction(words: Words, bet: int, answer: int) -> str:
    gap, said = abs(bet - answer), words.percent(bet / 100)
    if gap <= _CLOSE:
        return words("bet.close", bet=said)
    return words("bet.under" if bet < answer else "bet.over", bet=said, n=gap)
