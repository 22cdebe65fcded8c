"""Every camera that is "97% right" on one batch, from finding no defect to finding all."""

from htpy import Node, div, p

from beatchance import metrics
from beatchance._data.confusion import Confusion
from beatchance._stats.verdict import matched_test
from beatchance._views.parts import metric_value
from beatchance.wording import Words
from beatchance_web.articles.chance import common
from beatchance_web.articles.chance.lookup import lookup, slider
from beatchance_web.examples import FACTORY_CLAIM, FACTORY_DEFECTS, FACTORY_PARTS
from beatchance_web.widgets import Widget

MISTAKES = round(FACTORY_PARTS * (1 - FACTORY_CLAIM))
_FOUND = range(FACTORY_DEFECTS + 1)
_START = FACTORY_DEFECTS


def camera(found: int) -> Confusion:
    """The mistakes that are not missed defects are good parts thrown out."""
    missed = FACTORY_DEFECTS - found
    wasted = MISTAKES - missed
    return Confusion(tp=found, fp=wasted, fn=missed, tn=FACTORY_PARTS - FACTORY_DEFECTS - wasted)


def _row(words: Words, found: int) -> Node:
    counts = camera(found)
    scores = metrics.of(counts)
    defects = words("factory.defects", found=found, missed=counts.fn)
    wasted = words("factory.wasted", n=counts.fp)
    return [
        div(data_say=True)[
            p(".tally")[defects],
            common.marks(["tp"] * found + ["fn"] * counts.fn, defects),
            " ",
            p(".tally")[wasted],
            div(".wasted")[common.marks(["fp"] * counts.fp, wasted)],
            " ",
            common.verdict_line(words, matched_test(counts)[0]),
        ],
        common.tiles(
            {
                words("metric.accuracy"): metric_value(words, "accuracy", scores["accuracy"]),
                words("factory.rejected"): words.count(counts.flagged),
                words("metric.mcc"): metric_value(words, "mcc", scores["mcc"], 2),
            }
        ),
    ]


def render(words: Words) -> Node:
    claim = words.percent(FACTORY_CLAIM)
    return [
        p(".ask")[
            words("factory.question", claim=claim, parts=FACTORY_PARTS, defects=FACTORY_DEFECTS)
        ],
        slider(words, "found", _FOUND, _START),
        lookup("found", {str(found): _row(words, found) for found in _FOUND}, _START),
    ]


WIDGET = Widget(render, "chance", scripts=("lookup",), styles=("chance",))
