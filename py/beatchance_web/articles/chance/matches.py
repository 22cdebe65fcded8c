"""How many real denials an evaluator must match before luck stops explaining it."""

from functools import cache

from htpy import Node, button, div, p

from beatchance import metrics
from beatchance._analyses.chance import Chance, chance
from beatchance._stats.verdict import matched_test
from beatchance._views import charts
from beatchance._views.axis import Axis
from beatchance._views.parts import metric_value
from beatchance.wording import Words
from beatchance_web import examples
from beatchance_web.articles.chance import common
from beatchance_web.articles.chance.lookup import lookup, slider
from beatchance_web.examples import DENIALS, EVALUATOR_DENIALS
from beatchance_web.widgets import Widget

MATCHES = range(DENIALS + 1)
_START = examples.EVALUATOR_MATCHES["A"]
# The axis steps back as the evaluator leaves luck behind.
_AXIS_ENDS = (16, 50, DENIALS)
_RARE = 10_000


@cache
def blind() -> Chance:
    """Denying as many applications as the evaluators do, with eyes shut."""
    cases, flagged = examples.APPLICATIONS, EVALUATOR_DENIALS
    return chance(cases=cases, positives=DENIALS, model="matched", flagged=flagged)


def _odds(words: Words, verdict: str, p_value: float, p_worse: float) -> str:
    if verdict == "worse":
        return words("matches.as_badly", share=words.percent(p_worse))
    if p_value < 1 / _RARE:
        return words("matches.hardly_ever", times=_RARE)
    return words("matches.as_well", share=words.percent(p_value, 1 + (p_value < 0.001)))


def _rows(words: Words) -> dict[str, Node]:
    luck, ends = blind().histogram("tp"), common.bounds(words, blind(), "tp")

    def row(matches: int) -> Node:
        counts = examples.evaluator(matches)
        verdict, p_value, p_worse = matched_test(counts)
        scores = metrics.of(counts)
        end = next(end for end in _AXIS_ENDS if matches <= end)
        chart = charts.histogram(
            words,
            "matches",
            summary=words("matches.summary", **ends),
            axis=Axis(-0.5, end + 0.5, words("luck.found_axis", denials=DENIALS), "count"),
            edges=luck.edges,
            shares=luck.shares,
            band=common.span(blind().bands["tp"]),
            band_label=words("matches.band", **ends),
            mark=charts.Mark(matches, words("matches.mark", n=matches)),
            height=90,
        )
        figures: dict[str, Node] = {words("matches.missed"): words.count(counts.fn)}
        for name in ("accuracy", "mcc"):
            figures[words(f"metric.{name}")] = metric_value(words, name, scores[name])
        return [
            chart,
            div(".reading", data_say=True)[
                common.verdict_line(words, verdict),
                " ",
                p[_odds(words, verdict, p_value or 0, p_worse or 0)],
            ],
            common.tiles(figures),
        ]

    return {str(matches): row(matches) for matches in MATCHES}


def render(words: Words) -> Node:
    return [
        p(".ask")[words("matches.question", denies=EVALUATOR_DENIALS, denials=DENIALS)],
        slider(words, "matches", MATCHES, _START),
        lookup("matches", _rows(words), _START),
        div(".actions.needs-script")[
            [
                button(type="button", data_jump=n)[words("matches.like", letter=letter)]
                for letter, n in examples.EVALUATOR_MATCHES.items()
            ]
        ],
    ]


WIDGET = Widget(render, "chance", scripts=("lookup",), styles=("charts", "chance"))
