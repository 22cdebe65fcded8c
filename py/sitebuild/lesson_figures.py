"""The figures in each question of the class sheet and in its answer, computed by the package."""

from itertools import count

from beatchance import metrics
from beatchance._analyses.chance import chance
from beatchance._analyses.check import check
from beatchance._data.confusion import CELLS, Confusion
from beatchance._data.scores import Scores
from beatchance._stats.verdict import matched_test
from beatchance.wording import Words
from beatchance_web import examples
from beatchance_web.articles.threshold.deck import STOCK

_CROWD, _ILL, _TEST_IS_RIGHT = 100_000, 100, 0.99
_TRIES, _LUCKY_PASS = 40, 0.025

Figures = dict[str, dict[str, object]]


def _percent(words: Words, counts: Confusion, metric: str, digits: int = 0) -> str:
    value = metrics.of(counts)[metric]
    assert value is not None
    return words.percent(value, digits)


def _threshold(words: Words) -> Figures:
    scores = Scores.from_labels(*zip(*((c.positive, c.score) for c in STOCK.cases), strict=True))

    def at(name: str, threshold: float) -> dict[str, object]:
        counts = scores.confusion(threshold)
        shown = ("accuracy", "precision", "recall") if counts.flagged else ("accuracy",)
        return {name: words.decimal(threshold)} | {
            f"{name}_{metric}": _percent(words, counts, metric) for metric in shown
        }

    middle = scores.confusion(0.5)
    return {
        "boxes": at("middle", 0.5) | {cell: getattr(middle, cell) for cell in CELLS},
        "accuracy": at("middle", 0.5) | at("top", 1) | {"legitimate": middle.negatives},
        "trade": at("high", 0.8) | at("low", 0.3),
    }


def _chance(words: Words) -> Figures:
    approved = examples.APPLICATIONS - examples.DENIALS
    approve_all = Confusion(tp=0, fp=0, fn=examples.DENIALS, tn=approved)
    found = chance(cases=examples.APPLICATIONS, positives=examples.DENIALS).bands["tp"]
    assert found.low is not None and found.high is not None and found.mean is not None
    first = next(c for c in map(examples.evaluator, count()) if matched_test(c)[0] == "better")
    return {
        "approve_all": {
            "approved": approved,
            "applications": examples.APPLICATIONS,
            "accuracy": _percent(words, approve_all, "accuracy", 1),
        },
        "die": {
            "denials": examples.DENIALS,
            "mean": round(found.mean),
            "low": round(found.low),
            "high": round(found.high),
        },
        "turning": {"denied": first.flagged, "needed": first.tp, "missed": first.fn},
    }


def _recall_range(words: Words, name: str, found: int, cases: int) -> dict[str, object]:
    interval = check(Confusion(tp=found, fp=0, fn=cases - found, tn=cases)).intervals["recall"]
    return {
        f"{name}_found": found,
        f"{name}_cases": cases,
        f"{name}_low": words.percent(interval.low, 0),
        f"{name}_high": words.percent(interval.high, 0),
    }


def _decide(words: Words) -> Figures:
    caught, cleared = (round(_TEST_IS_RIGHT * people) for people in (_ILL, _CROWD - _ILL))
    crowd = Confusion(tp=caught, fp=_CROWD - _ILL - cleared, fn=_ILL - caught, tn=cleared)
    return {
        "positive": {
            "right": words.percent(_TEST_IS_RIGHT),
            "people": _CROWD,
            "ill": _ILL,
            "tp": crowd.tp,
            "fp": crowd.fp,
            "flagged": crowd.flagged,
            "precision": _percent(words, crowd, "precision"),
        },
        "sample": _recall_range(words, "few", 9, 10) | _recall_range(words, "many", 90, 100),
        "best": {
            "tries": _TRIES,
            "each": words.percent(_LUCKY_PASS),
            "some": words.percent(1 - (1 - _LUCKY_PASS) ** _TRIES, 0),
        },
    }


def figures(words: Words) -> Figures:
    """By the question's name."""
    vendor: Figures = {"vendor": {"claim": words.percent(examples.FACTORY_CLAIM)}}
    return _threshold(words) | _chance(words) | _decide(words) | vendor
