"""Article 1: the threshold, the confusion matrix, precision and recall."""

import math
from collections.abc import Iterator

from htpy import span

from beatchance._analyses.check_scores import check_scores
from beatchance._data.confusion import CELLS
from beatchance._stats.verdict import matched_test
from beatchance.metrics import METRICS
from beatchance.wording import Words
from beatchance_web.articles.threshold import cost, figures
from beatchance_web.articles.threshold.deck import STOCK
from beatchance_web.articles.threshold.emails import stock_confusion
from beatchance_web.articles.threshold.steps import STEPS
from sitebuild.articles import article
from sitebuild.page import Page


def _ordering(words: Words) -> dict[str, str]:
    """How the order of the scores compares with every other placing of the spam."""
    matrix = stock_confusion()
    result = check_scores(*zip(*((case.positive, case.score) for case in STOCK.cases), strict=True))
    auc, p_value = result.metrics["auc"], result.p_value
    assert auc is not None and p_value is not None and result.method == "exact"
    placings = math.comb(matrix.cases, matrix.positives)
    return {
        "auc": words.decimal(auc, 3),
        "pairs_won": words.percent(auc, 0),
        "placings": words.count(placings),
        "as_good": words.count(p_value * placings),
        "p": words.decimal(p_value, 4),
    }


def pages(words: Words) -> Iterator[Page]:
    def row(threshold: float) -> dict[str, object]:
        """The counts and the metrics at a threshold."""
        matrix = STOCK.table[STEPS.index(threshold)]
        counts = {name: getattr(matrix, name) for name in (*CELLS, "flagged", "hits")}
        luck = words.percent(matched_test(matrix)[1] or 0)
        return counts | {m: figures.written(words, m, matrix) for m in METRICS} | {"luck": luck}

    def control(threshold: float, lights: str | None = None) -> str:
        """A threshold that the reader can tap, which may also light up a metric's emails."""
        named = span(".named", data_threshold=str(threshold), data_lights=lights)
        return str(named[words.decimal(threshold)])

    computed = {
        "emails": stock_confusion().cases,
        "spam": stock_confusion().positives,
        "legitimate": stock_confusion().negatives,
        "row": row,
        "control": control,
        "cheapest": lambda worth: cost.cheapest(STOCK, worth)[0],
        "ordering": _ordering(words),
    }
    yield article(words, "threshold", computed, scripts=("widgets/threshold/prose",))
